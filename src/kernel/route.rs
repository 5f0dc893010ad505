//! Getting about on a mask of open squares: distance fields, the steps down them, and regions.

mod flood;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use smallvec::SmallVec;

use self::flood::{Flood, UNVISITED};
use super::board::Square;
use super::grid::Grid;
use super::{Result, Violation};

/// The distance of a square from which no goal can be reached.
pub const FAR: i64 = 1_000_000_000;

/// Steps over `open` squares to the nearest goal, up to `limit`. A goal need not be open, and
/// comes with a handicap: the distance that it starts from.
pub fn distances(open: &Grid, mut goals: Vec<(u32, Square)>, limit: u32) -> Grid {
    let limit = limit.min(FAR as u32 - 1);
    let mut flood = Flood::over(open);
    goals.sort_by_key(|&(handicap, _)| handicap);
    let mut goals = goals.into_iter().peekable();
    let (mut next, mut distance) = (0, 0);
    while distance <= limit {
        while let Some((_, square)) = goals.next_if(|&(handicap, _)| handicap == distance) {
            let goal = flood.layout.slot(square);
            if flood.marks[goal] > distance {
                flood.marks[goal] = distance;
                flood.queue.push(goal);
            }
        }
        let wave = next..flood.queue.len();
        next = wave.end;
        if wave.is_empty() {
            let Some(&(handicap, _)) = goals.peek() else { break };
            distance = handicap;
        } else {
            distance += 1;
            if distance <= limit {
                flood.spread(wave, distance);
            }
        }
    }
    flood.into_grid(open, limit, FAR)
}

/// Like [`distances`], where a step out from the goals costs what `costs` holds for the square that it enters.
/// Each square's value thus includes its own cost, which makes the lowest neighbour the cheapest way back.
pub fn costed_distances(open: &Grid, costs: &Grid, goals: Vec<(u32, Square)>, limit: u32) -> Result<Grid> {
    costs.same_size(open.board())?;
    let is_free = |(&open, &cost): (&i64, &i64)| open != 0 && cost < 1;
    if let Some(square) = open.cells().iter().zip(costs.cells()).position(is_free) {
        let cost = costs.cells()[square];
        return Err(Violation(format!("an open square costs 1 or more, but square {square} costs {cost}")));
    }
    let limit = limit.min(FAR as u32 - 1);
    let mut flood = Flood::over(open);
    let costs = flood.layout.lay_out(costs, |cost| cost.clamp(0, FAR) as u32);
    let start = |(handicap, square)| Reverse((handicap, flood.layout.slot(square) as u32));
    let mut frontier: BinaryHeap<Reverse<(u32, u32)>> = goals.into_iter().map(start).collect();
    while let Some(Reverse((distance, slot))) = frontier.pop().filter(|&Reverse((distance, _))| distance <= limit) {
        // A square costs the same from every side, so its first mark is its last, unless it is a goal.
        let mark = &mut flood.marks[slot as usize];
        if distance <= *mark {
            *mark = distance;
            flood.spread_from(slot as usize, |next| distance + costs[next]);
            frontier.extend(flood.queue.drain(..).map(|next| Reverse((flood.marks[next], next as u32))));
        }
    }
    Ok(flood.into_grid(open, limit, FAR))
}

/// Numbers each connected part of a mask from 1, in reading order; other squares get 0.
pub fn regions(mask: &Grid) -> Grid {
    let mut flood = Flood::over(mask);
    let mut label = 0;
    for start in 0..flood.marks.len() {
        if flood.marks[start] == UNVISITED {
            label += 1;
            flood.marks[start] = label;
            let mut next = flood.queue.len();
            flood.queue.push(start);
            while next < flood.queue.len() {
                let wave = next..flood.queue.len();
                next = wave.end;
                flood.spread(wave, label);
            }
        }
    }
    flood.into_grid(mask, label, 0)
}

/// The neighbours that lie lower on a field, best first: the lowest, then the one with most ways on
/// down, then diagonals.
pub fn downhill(field: &Grid, from: Square) -> SmallVec<[Square; 8]> {
    let height = field.cells();
    let lower = |square: Square| field.board().neighbours(square).filter(move |&next| height[next] < height[square]);
    let mut ranked: SmallVec<[_; 8]> =
        lower(from).map(|next| (height[next], Reverse(lower(next).count()), next)).collect();
    ranked.sort_by_key(|&(height, ways, _)| (height, ways));
    ranked.into_iter().map(|(.., square)| square).collect()
}

/// The lowest neighbour that is below `from` and not `blocked`. Ties go to diagonals.
pub fn step_down(field: &Grid, from: Square, blocked: impl Fn(Square) -> bool) -> Option<Square> {
    let height = field.cells();
    let open = field.board().neighbours(from).filter(|&next| height[next] < height[from] && !blocked(next));
    open.min_by_key(|&next| height[next])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::board::Board;

    fn mask(rows: &[&str]) -> Grid {
        let cells = rows.concat().bytes().map(|cell| i64::from(cell == b'.')).collect();
        Grid::from_cells(Board::plain(rows.len(), rows[0].len()), cells).unwrap()
    }

    #[test]
    fn distances_go_round_walls() {
        let field = distances(&mask(&[".#.", ".#.", "..."]), vec![(0, 0)], u32::MAX);
        assert_eq!(field.cells(), [0, FAR, 4, 1, FAR, 3, 2, 2, 3]);
        assert_eq!(downhill(&field, 5).as_slice(), [7]);
        assert_eq!(step_down(&field, 5, |square| square == 7), None);
    }

    #[test]
    fn a_handicapped_goal_counts_as_farther_and_a_limit_stops_the_flood() {
        let corridor = mask(&["......"]);
        assert_eq!(distances(&corridor, vec![(0, 0), (3, 5)], u32::MAX).cells(), [0, 1, 2, 3, 4, 3]);
        assert_eq!(distances(&corridor, vec![(0, 0), (3, 5)], 2).cells(), [0, 1, 2, FAR, FAR, FAR]);
    }

    #[test]
    fn regions_join_diagonally() {
        assert_eq!(regions(&mask(&[".##.", "#.#."])).cells(), [1, 0, 0, 2, 0, 1, 0, 2]);
    }
}

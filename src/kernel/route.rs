//! Getting about on a mask of open squares: distance fields, the steps down them, and regions.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::board::{Board, Square};
use super::grid::Grid;

/// The distance of a square from which no goal can be reached.
pub const FAR: i64 = 1_000_000_000;

const CLOSED: u32 = u32::MAX;
const UNVISITED: u32 = u32::MAX - 1;

/// A copy of a mask inside a closed border, so that a flood never has to test for an edge.
struct Flood {
    board: Board,
    marks: Vec<u32>,
    queue: Vec<usize>,
}

impl Flood {
    fn over(open: &Grid) -> Self {
        let board = open.board();
        let width = board.columns + 2;
        let mut marks = vec![CLOSED; (board.rows + 2) * width];
        for (padded, row) in marks[width..].chunks_mut(width).zip(open.cells().chunks(board.columns.max(1))) {
            for (mark, &cell) in padded[1..].iter_mut().zip(row) {
                *mark = if cell == 0 { CLOSED } else { UNVISITED };
            }
        }
        Self { board, marks, queue: Vec::with_capacity(board.area()) }
    }

    fn padded(&self, square: Square) -> usize {
        let (row, column) = self.board.row_and_column(square);
        (row + 1) * (self.board.columns + 2) + column + 1
    }

    /// Gives `mark` to the unvisited neighbours of a square, and queues them.
    fn spread(&mut self, from: usize, mark: u32) {
        let width = self.board.columns + 2;
        for start in [from - width - 1, from - 1, from + width - 1] {
            for (offset, slot) in self.marks[start..start + 3].iter_mut().enumerate() {
                if *slot == UNVISITED {
                    *slot = mark;
                    self.queue.push(start + offset);
                }
            }
        }
    }

    fn into_grid(self, like: &Grid, unmarked: i64) -> Grid {
        let width = self.board.columns + 2;
        let mut cells = Vec::with_capacity(self.board.area());
        for row in self.marks.chunks(width).skip(1).take(self.board.rows) {
            cells.extend(row[1..width - 1].iter().map(|&mark| if mark >= UNVISITED { unmarked } else { mark.into() }));
        }
        like.refill(cells.into_iter())
    }
}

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
            let goal = flood.padded(square);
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
                wave.for_each(|index| flood.spread(flood.queue[index], distance));
            }
        }
    }
    flood.into_grid(open, FAR)
}

/// Numbers each connected part of a mask from 1, in reading order; other squares get 0.
pub fn regions(mask: &Grid) -> Grid {
    let mut flood = Flood::over(mask);
    let mut label = 0;
    for start in 0..flood.marks.len() {
        if flood.marks[start] == UNVISITED {
            label += 1;
            flood.marks[start] = label;
            flood.queue.push(start);
            while let Some(square) = flood.queue.pop() {
                flood.spread(square, label);
            }
        }
    }
    flood.into_grid(mask, 0)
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

    fn mask(rows: &[&str]) -> Grid {
        let cells = rows.concat().bytes().map(|cell| i64::from(cell == b'.')).collect();
        Grid::from_cells(Board { rows: rows.len(), columns: rows[0].len() }, cells).unwrap()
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

//! A board worked out in the slowest and plainest way, for the kernel's to be compared with.

use proptest::prelude::*;

pub const FAR: i64 = 1_000_000_000;

#[derive(Debug, Clone, Copy)]
pub struct Model {
    pub rows: i64,
    pub columns: i64,
    pub neighbours: u8,
    pub north_south: bool,
    pub east_west: bool,
}

/// Each of the twelve shapes, at about this size.
pub fn every_shape(rows: i64, columns: i64) -> impl Iterator<Item = Model> {
    let wraps = [(false, false), (false, true), (true, false), (true, true)];
    [4, 6, 8].into_iter().flat_map(move |neighbours| {
        wraps.map(|(north_south, east_west)| {
            let rows = if north_south { rows.max(3) } else { rows };
            let rows = if north_south && neighbours == 6 { rows + rows % 2 } else { rows };
            Model {
                rows,
                columns: if east_west { columns.max(3) } else { columns },
                neighbours,
                north_south,
                east_west,
            }
        })
    })
}

pub fn sizes() -> impl Strategy<Value = (i64, i64)> {
    (1..9_i64, 1..9_i64)
}

impl Model {
    /// The arguments of `set_size`.
    pub fn size(self) -> String {
        let wrap =
            ["none", "east_west", "north_south", "both"][2 * self.north_south as usize + self.east_west as usize];
        format!("{}, {}, #{{ neighbours: {}, wrap: \"{wrap}\" }}", self.rows, self.columns, self.neighbours)
    }

    pub fn area(self) -> usize {
        (self.rows * self.columns) as usize
    }

    /// Squares touch if their centres are close, on the map or on a copy of it laid beyond a wrapping edge.
    pub fn touches(self, from: usize, to: usize) -> bool {
        let centre = |square: usize| {
            let (row, column) = (square as i64 / self.columns, square as i64 % self.columns);
            (row, 2 * column + if self.neighbours == 6 { row % 2 } else { 0 })
        };
        let copies = |wraps: bool, length: i64| if wraps { vec![-length, 0, length] } else { vec![0] };
        let is_close = |down: i64, halves: i64| match self.neighbours {
            4 => matches!((down, halves), (0, 2) | (1, 0)),
            6 => matches!((down, halves), (0, 2) | (1, 1)),
            _ => matches!((down, halves), (0, 2) | (1, 0) | (1, 2)),
        };
        let (from, to) = (centre(from), centre(to));
        copies(self.north_south, self.rows).iter().any(|down| {
            let across = copies(self.east_west, 2 * self.columns);
            across.iter().any(|right| is_close((to.0 + down - from.0).abs(), (to.1 + right - from.1).abs()))
        })
    }

    pub fn around(self, square: usize) -> Vec<usize> {
        (0..self.area()).filter(|&other| self.touches(square, other)).collect()
    }

    /// Dijkstra's algorithm from `(square, handicap)` goals. A cost of 0 closes a square.
    pub fn cheapest(self, costs: &[i64], goals: &[(usize, i64)]) -> Vec<i64> {
        let mut best = vec![FAR; self.area()];
        goals.iter().for_each(|&(goal, handicap)| best[goal] = best[goal].min(handicap));
        let mut waiting: Vec<usize> = (0..self.area()).collect();
        while let Some(index) = (0..waiting.len()).min_by_key(|&index| best[waiting[index]]) {
            let square = waiting.swap_remove(index);
            for next in self.around(square).into_iter().filter(|&next| costs[next] > 0) {
                best[next] = best[next].min(best[square] + costs[next]);
            }
        }
        best
    }

    pub fn steps_from(self, square: usize) -> Vec<i64> {
        self.cheapest(&vec![1; self.area()], &[(square, 0)])
    }
}

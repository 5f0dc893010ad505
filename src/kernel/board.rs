//! The geometry of a rectangle of squares. Edges do not wrap, and a diagonal step counts as one.

use serde::{Deserialize, Serialize};

use super::{Result, ensure};

/// A square's place in reading order: row times width, plus column.
pub type Square = usize;

/// Compass names with their row and column steps. Diagonals come first, so that they win ties.
pub const DIRECTIONS: [(&str, isize, isize); 8] =
    [("nw", -1, -1), ("ne", -1, 1), ("sw", 1, -1), ("se", 1, 1), ("n", -1, 0), ("w", 0, -1), ("e", 0, 1), ("s", 1, 0)];

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub rows: usize,
    pub columns: usize,
}

impl Board {
    pub const MAX_SIDE: usize = 4_000_000;

    pub fn new(rows: i64, columns: i64) -> Result<Self> {
        let sides = 0..=Self::MAX_SIDE as i64;
        ensure!(
            sides.contains(&rows) && sides.contains(&columns),
            "{rows} by {columns} is no size: each side runs from 0 to {}",
            Self::MAX_SIDE
        );
        Ok(Self { rows: rows as usize, columns: columns as usize })
    }

    pub const fn plain(rows: usize, columns: usize) -> Self {
        Self { rows, columns }
    }

    pub fn area(self) -> usize {
        self.rows * self.columns
    }

    /// Checks a square that came from outside the kernel.
    pub fn square(self, index: i64) -> Result<Square> {
        ensure!(
            (0..self.area() as i64).contains(&index),
            "square {index} is outside the {} by {} map",
            self.rows,
            self.columns
        );
        Ok(index as Square)
    }

    pub fn at(self, row: i64, column: i64) -> Option<Square> {
        let inside = (0..self.rows as i64).contains(&row) && (0..self.columns as i64).contains(&column);
        inside.then(|| row as usize * self.columns + column as usize)
    }

    pub fn row_and_column(self, square: Square) -> (usize, usize) {
        (square / self.columns, square % self.columns)
    }

    pub fn distance(self, from: Square, to: Square) -> usize {
        let (from, to) = (self.row_and_column(from), self.row_and_column(to));
        from.0.abs_diff(to.0).max(from.1.abs_diff(to.1))
    }

    pub fn shift(self, square: Square, down: isize, right: isize) -> Option<Square> {
        let (row, column) = self.row_and_column(square);
        self.at(row as i64 + down as i64, column as i64 + right as i64)
    }

    pub fn neighbours(self, square: Square) -> impl Iterator<Item = Square> {
        let (row, column) = self.row_and_column(square);
        DIRECTIONS
            .iter()
            .filter_map(move |&(_, down, right)| self.at(row as i64 + down as i64, column as i64 + right as i64))
    }

    /// The compass direction of a first step towards `to`, unless that is `from` itself.
    pub fn direction(self, from: Square, to: Square) -> Option<&'static str> {
        let (from, to) = (self.row_and_column(from), self.row_and_column(to));
        let step = (to.0.cmp(&from.0) as isize, to.1.cmp(&from.1) as isize);
        DIRECTIONS.iter().find(|&&(_, down, right)| (down, right) == step).map(|&(name, ..)| name)
    }

    /// Every square within `radius` of `centre`, itself included, in reading order.
    pub fn block(self, centre: Square, radius: usize) -> impl Iterator<Item = Square> {
        let (row, column) = self.row_and_column(centre);
        let span =
            |middle: usize, length: usize| middle.saturating_sub(radius)..length.min(middle.saturating_add(radius) + 1);
        let columns = span(column, self.columns);
        span(row, self.rows).flat_map(move |row| columns.clone().map(move |column| row * self.columns + column))
    }

    /// A square as players write it: the row, then the column, each padded to a fixed width.
    pub fn label(self, square: Square) -> String {
        let (row, column) = self.row_and_column(square);
        format!("{row:0rows$}{column:0columns$}", rows = digits(self.rows), columns = digits(self.columns))
    }

    /// Reads a [`label`](Self::label), with or without its leading zeros, or `row,column`.
    pub fn parse_label(self, label: &str) -> Option<Square> {
        if let Some((row, column)) = label.split_once(',') {
            return self.at(row.parse().ok()?, column.parse().ok()?);
        }
        let number: i64 = label.parse().ok()?;
        let base = 10_i64.pow(digits(self.columns) as u32);
        self.at(number / base, number % base)
    }
}

/// The width of the largest of `count` indexes, and at least 2.
fn digits(count: usize) -> usize {
    count.saturating_sub(1).max(10).ilog10() as usize + 1
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOARD: Board = Board { rows: 60, columns: 100 };

    #[test]
    fn labels_read_back() {
        assert_eq!(BOARD.label(4209), "4209");
        assert_eq!(BOARD.label(7), "0007");
        assert_eq!(BOARD.parse_label("42,9"), Some(4209));
        assert_eq!(BOARD.parse_label("6000"), None);
        let wide = Board { rows: 20, columns: 300 };
        assert_eq!(wide.label(305), "01005");
        assert_eq!(wide.parse_label("1005"), Some(305));
    }

    #[test]
    fn edges_do_not_wrap() {
        assert_eq!(BOARD.neighbours(99).collect::<Vec<_>>(), [198, 98, 199]);
        assert_eq!(BOARD.block(0, 1).collect::<Vec<_>>(), [0, 1, 100, 101]);
        assert_eq!(BOARD.distance(99, 100), 99);
    }
}

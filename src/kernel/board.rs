//! The geometry of a rectangle of squares, in any [`Shape`].

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::axis::Axis;
use super::shape::{Neighbours, Shape};
use super::{Result, Violation, ensure};

/// A square's place in reading order: row times width, plus column.
pub type Square = usize;

/// Round a shorter ring, a square would be its own neighbour or have the same one twice.
const SHORTEST_RING: usize = 3;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub rows: usize,
    pub columns: usize,
    #[serde(default, skip_serializing_if = "Shape::is_plain")]
    pub shape: Shape,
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
        Ok(Self::plain(rows as usize, columns as usize))
    }

    /// Eight neighbours, and edges that do not join.
    pub const fn plain(rows: usize, columns: usize) -> Self {
        Self { rows, columns, shape: Shape::PLAIN }
    }

    /// Checks a board that came from outside the kernel.
    pub fn checked(self) -> Result<Self> {
        let Self { rows, columns, shape } = self;
        ensure!(rows.max(columns) <= Self::MAX_SIDE, "{rows} by {columns} is impossibly large");
        for (axis, name) in [(self.down(), "rows"), (self.across(), "columns")] {
            let is_long_enough = !axis.wraps || axis.length >= SHORTEST_RING;
            ensure!(is_long_enough, "it takes at least {SHORTEST_RING} {name} to wrap, not {}", axis.length);
        }
        let rows_mesh = !(shape.is_hex() && shape.wrap.north_south()) || rows.is_multiple_of(2);
        ensure!(rows_mesh, "a hex map that wraps north to south needs an even number of rows, not {rows}");
        ensure!(shape.is_hex() || !shape.starts_indented, "only a hex map has indented rows");
        Ok(self)
    }

    pub fn is_size_of(self, other: Self) -> bool {
        (self.rows, self.columns) == (other.rows, other.columns)
    }

    pub fn down(self) -> Axis {
        Axis { length: self.rows, wraps: self.shape.wrap.north_south() }
    }

    pub fn across(self) -> Axis {
        Axis { length: self.columns, wraps: self.shape.wrap.east_west() }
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

    /// Like [`at`](Self::at), but going on past an edge that joins another.
    pub fn across_edges(self, row: i64, column: i64) -> Option<Square> {
        Some(self.down().place(row)? * self.columns + self.across().place(column)?)
    }

    /// The shortest way between two squares, down and right. On a hex board, right is in half squares.
    fn offset(self, from: Square, to: Square) -> (i64, i64) {
        let (from, to) = (self.row_and_column(from), self.row_and_column(to));
        let right = if self.shape.is_hex() {
            let halves = Axis { length: 2 * self.columns, ..self.across() };
            halves.offset(self.half_squares(from), self.half_squares(to))
        } else {
            self.across().offset(from.1, to.1)
        };
        (self.down().offset(from.0, to.0), right)
    }

    /// How far a hexagon lies from the left edge.
    fn half_squares(self, (row, column): (usize, usize)) -> usize {
        2 * column + usize::from(self.shape.is_indented(row))
    }

    pub fn distance(self, from: Square, to: Square) -> usize {
        let (down, right) = self.offset(from, to);
        let (down, right) = (down.unsigned_abs() as usize, right.unsigned_abs() as usize);
        match self.shape.neighbours {
            Neighbours::Eight => down.max(right),
            Neighbours::Six => down + right.saturating_sub(down) / 2,
            Neighbours::Four => down + right,
        }
    }

    /// The next square in a direction, unless that is off the board.
    pub fn neighbour(self, square: Square, direction: &str) -> Result<Option<Square>> {
        let (row, column) = self.row_and_column(square);
        let step = self.shape.directions(row).iter().find(|(name, ..)| *name == direction);
        let unknown = || Violation(format!("`{direction}` is not one of {}", self.shape.compass()));
        let &(_, down, right) = step.ok_or_else(unknown)?;
        Ok(self.across_edges(row as i64 + down, column as i64 + right))
    }

    pub fn neighbours(self, square: Square) -> impl Iterator<Item = Square> {
        self.steps(square).map(|(_, next)| next)
    }

    /// Each neighbour, with the direction in which it lies.
    fn steps(self, square: Square) -> impl Iterator<Item = (&'static str, Square)> {
        let (row, column) = self.row_and_column(square);
        self.shape.directions(row).iter().filter_map(move |&(name, down, right)| {
            let (row, column) = (row as i64 + down, column as i64 + right);
            Some((name, self.at(row, column).or_else(|| self.across_edges(row, column))?))
        })
    }

    /// The compass direction of a first step towards `to`, unless that is `from` itself.
    pub fn direction(self, from: Square, to: Square) -> Option<&'static str> {
        if self.shape.neighbours == Neighbours::Eight {
            let (down, right) = self.offset(from, to);
            let step = self.shape.directions(0).iter().find(|step| (step.1, step.2) == (down.signum(), right.signum()));
            return step.map(|&(name, ..)| name);
        }
        // Of two steps that are as good, the one nearer to the straight line. A row of hexagons is √3 halves high.
        let row_height_squared = if self.shape.is_hex() { 3 } else { 1 };
        let remaining = |&(_, next): &(&str, Square)| {
            let (down, right) = self.offset(next, to);
            (self.distance(next, to), row_height_squared * down * down + right * right)
        };
        self.steps(from).filter(|_| from != to).min_by_key(remaining).map(|(name, _)| name)
    }

    /// Every square within `radius` of `centre`, itself included, in reading order.
    pub fn block(self, centre: Square, radius: usize) -> impl Iterator<Item = Square> {
        self.block_runs(centre, radius).flatten()
    }

    /// A [`block`](Self::block) as runs of squares, of which some may be empty.
    pub fn block_runs(self, centre: Square, radius: usize) -> impl Iterator<Item = Range<Square>> {
        let centre = self.row_and_column(centre);
        let radius = radius.min(self.rows + self.columns) as i64;
        let [upper, lower] = self.down().span(centre.0 as i64 - radius, centre.0 as i64 + radius);
        upper.chain(lower).flat_map(move |row| {
            let (first, last) = self.reach(centre, radius, row);
            let ([left, right], start) = (self.across().span(first, last), row * self.columns);
            [start + left.start..start + left.end, start + right.start..start + right.end]
        })
    }

    /// The first and last columns of a row within `radius` of `centre`, as if the row had no ends.
    fn reach(self, centre: (usize, usize), radius: i64, row: usize) -> (i64, i64) {
        let rows_away = || self.down().offset(centre.0, row).abs();
        let either_side = |reach: i64| (centre.1 as i64 - reach, centre.1 as i64 + reach);
        match self.shape.neighbours {
            Neighbours::Eight => either_side(radius),
            Neighbours::Four => either_side(radius - rows_away()),
            Neighbours::Six => {
                let middle = self.half_squares(centre) as i64 - i64::from(self.shape.is_indented(row));
                let halves = 2 * radius - rows_away();
                ((middle - halves) / 2, (middle + halves) / 2)
            }
        }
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

    const BOARD: Board = Board::plain(60, 100);

    #[test]
    fn labels_read_back() {
        assert_eq!(BOARD.label(4209), "4209");
        assert_eq!(BOARD.label(7), "0007");
        assert_eq!(BOARD.parse_label("42,9"), Some(4209));
        assert_eq!(BOARD.parse_label("6000"), None);
        let wide = Board::plain(20, 300);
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

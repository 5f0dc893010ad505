//! Rectangles of whole numbers, worked on whole: layers, masks, distance fields and columns.
//! A *mask* is a grid read as true wherever it is not 0.

use super::board::{Board, Square};
use super::{Result, Violation, ensure};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Grid {
    board: Board,
    cells: Vec<i64>,
}

impl Grid {
    pub const MAX_CELLS: usize = 4_000_000;

    pub fn filled(board: Board, value: i64) -> Result<Self> {
        ensure!(
            board.area() <= Self::MAX_CELLS,
            "a {} by {} grid is past the limit of {} cells",
            board.rows,
            board.columns,
            Self::MAX_CELLS
        );
        Ok(Self { board, cells: vec![value; board.area()] })
    }

    pub fn from_cells(board: Board, cells: Vec<i64>) -> Result<Self> {
        ensure!(cells.len() <= Self::MAX_CELLS, "a grid holds at most {} cells", Self::MAX_CELLS);
        ensure!(cells.len() == board.area(), "{} cells do not fill {} by {}", cells.len(), board.rows, board.columns);
        Ok(Self { board, cells })
    }

    /// A grid of one row.
    pub fn row(cells: Vec<i64>) -> Result<Self> {
        Self::from_cells(Board { rows: 1, columns: cells.len() }, cells)
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn cells(&self) -> &[i64] {
        &self.cells
    }

    pub fn cells_mut(&mut self) -> &mut [i64] {
        &mut self.cells
    }

    /// A grid of the same size, from exactly one value per cell.
    pub(super) fn refill(&self, cells: impl Iterator<Item = i64>) -> Self {
        Self { board: self.board, cells: cells.collect() }
    }

    pub fn map(&self, change: impl Fn(i64) -> i64) -> Self {
        self.refill(self.cells.iter().map(|&cell| change(cell)))
    }

    pub fn same_size(&self, other: Board) -> Result<()> {
        let own = self.board;
        ensure!(own == other, "sizes differ: {} by {}, and {} by {}", own.rows, own.columns, other.rows, other.columns);
        Ok(())
    }

    /// Combines each cell with the next of `others`; `None` from `combine` means that it overflowed.
    pub fn combine(
        &self,
        others: impl Iterator<Item = i64>,
        combine: impl Fn(i64, i64) -> Option<i64>,
    ) -> Result<Self> {
        let mut failed = false;
        let result = self.refill(self.cells.iter().zip(others).map(|(&own, other)| {
            let cell = combine(own, other);
            failed |= cell.is_none();
            cell.unwrap_or(0)
        }));
        ensure!(!failed, "arithmetic on a grid overflowed or divided by zero");
        Ok(result)
    }

    /// Replaces each cell by the entry of `table` that it indexes.
    pub fn lookup(&self, table: &[i64]) -> Result<Self> {
        let mut missing = None;
        let result = self.refill(
            self.cells.iter().map(|&cell| table.get(cell as usize).copied().unwrap_or_else(|| *missing.insert(cell))),
        );
        match missing {
            Some(cell) => Err(Violation(format!("a table of {} entries has none for {cell}", table.len()))),
            None => Ok(result),
        }
    }

    pub fn sum(&self) -> Result<i64> {
        let total: i128 = self.cells.iter().map(|&cell| i128::from(cell)).sum();
        total.try_into().map_err(|_| Violation("the sum of a grid overflowed".into()))
    }

    /// The sum of this grid's cells for each value of `labels`, indexed by that value.
    pub fn sum_by(&self, labels: &Self) -> Result<Self> {
        self.same_size(labels.board)?;
        let mut totals = vec![0_i64];
        for (&cell, &label) in self.cells.iter().zip(&labels.cells) {
            ensure!((0..Self::MAX_CELLS as i64).contains(&label), "{label} cannot be a label");
            let label = label as usize;
            if label >= totals.len() {
                totals.resize(label + 1, 0);
            }
            totals[label] = totals[label].saturating_add(cell);
        }
        Self::row(totals)
    }

    /// The squares where this mask is true, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.cells.iter().enumerate().filter(|&(_, &cell)| cell != 0).map(|(square, _)| square)
    }

    /// A row of squares in reading order, each as many times as its cell says.
    pub fn listed(&self) -> Result<Self> {
        let mut squares = Vec::with_capacity(self.total_count()?);
        for (square, &count) in self.cells.iter().enumerate() {
            squares.extend(std::iter::repeat_n(square as i64, count as usize));
        }
        Self::row(squares)
    }

    /// The sum of cells that count things, of which one grid must be able to list all.
    pub fn total_count(&self) -> Result<usize> {
        ensure!(self.cells.iter().all(|&count| count >= 0), "a count cannot be negative");
        let total = self.sum()? as usize;
        ensure!(total <= Self::MAX_CELLS, "a grid holds at most {} cells", Self::MAX_CELLS);
        Ok(total)
    }

    /// For each cell, the sum of those before it in reading order.
    pub fn sums_before(&self) -> Result<Self> {
        let mut total = Some(0_i64);
        let sums = self.refill(self.cells.iter().map(|&cell| {
            let before = total.unwrap_or(0);
            total = total.and_then(|total| total.checked_add(cell));
            before
        }));
        ensure!(total.is_some(), "the sum of a grid overflowed");
        Ok(sums)
    }

    /// A row of the squares, from the lowest cell to the highest. Ties go to the earlier square.
    pub fn order(&self) -> Result<Self> {
        let mut keyed: Vec<(i64, i64)> = self.cells.iter().copied().zip(0..).collect();
        keyed.sort_by_key(|&(cell, _)| cell);
        Self::row(keyed.into_iter().map(|(_, square)| square).collect())
    }

    /// A mask of exactly the `count` lowest cells. Ties go to the earlier square.
    pub fn lowest(&self, count: usize) -> Self {
        let mut order: Vec<Square> = (0..self.cells.len()).collect();
        if count < order.len() {
            order.select_nth_unstable_by_key(count, |&square| (self.cells[square], square));
        }
        let mut mask = self.map(|_| 0);
        order.iter().take(count).for_each(|&square| mask.cells[square] = 1);
        mask
    }

    /// For each square, the sum of the block within `radius` of it. The cost does not depend on the radius.
    pub fn box_sum(&self, radius: usize) -> Result<Self> {
        // Within twice the largest cell, and far quicker to find.
        let largest = self.cells.iter().fold(0, |bits, cell| bits | cell.unsigned_abs());
        ensure!(largest <= i64::MAX as u64 / self.cells.len().max(1) as u64, "the sum of a grid could overflow");
        let Board { rows, columns } = self.board;
        let radius = radius.min(rows.max(columns));
        let mut sums = Vec::with_capacity(self.cells.len());
        // `band` holds each column's sum over the rows in range, and slides down a row at a time.
        let mut band = vec![0; columns];
        // Its running total is padded at both ends, so that the edges need no test.
        let reach = radius.min(columns);
        let mut running = vec![0; columns + 2 * reach + 1];
        let slide = |band: &mut [i64], row: usize, sign: i64| {
            band.iter_mut().zip(&self.cells[row * columns..]).for_each(|(sum, cell)| *sum += sign * cell);
        };
        (0..radius.min(rows)).for_each(|row| slide(&mut band, row, 1));
        for row in 0..rows {
            if row + radius < rows {
                slide(&mut band, row + radius, 1);
            }
            if row > radius {
                slide(&mut band, row - radius - 1, -1);
            }
            let mut total = 0;
            for (slot, sum) in running[reach + 1..].iter_mut().zip(&band) {
                total += sum;
                *slot = total;
            }
            running[reach + 1 + columns..].fill(total);
            sums.extend(running[2 * reach + 1..].iter().zip(&running).map(|(right, left)| right - left));
        }
        Ok(Self { board: self.board, cells: sums })
    }

    /// The part that starts at `top`, `left` and has the given size, which must fit.
    pub fn crop(&self, top: usize, left: usize, size: Board) -> Result<Self> {
        let fits = top + size.rows <= self.board.rows && left + size.columns <= self.board.columns;
        ensure!(fits, "that part reaches outside the grid");
        let rows = (top..top + size.rows).map(|row| &self.cells[row * self.board.columns + left..][..size.columns]);
        Self::from_cells(size, rows.flatten().copied().collect())
    }

    /// The grid turned a quarter clockwise.
    pub fn turned(&self) -> Self {
        let Board { rows, columns } = self.board;
        let cells = (0..columns).flat_map(|column| (0..rows).rev().map(move |row| self.cells[row * columns + column]));
        Self { board: Board { rows: columns, columns: rows }, cells: cells.collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counting(rows: usize, columns: usize) -> Grid {
        Grid::from_cells(Board { rows, columns }, (0..(rows * columns) as i64).collect()).unwrap()
    }

    #[test]
    fn box_sums_equal_the_plain_sum_of_each_block() {
        let grid = counting(5, 7);
        for radius in [0, 1, 2, 9] {
            let block = |square| grid.board().block(square, radius).map(|near| grid.cells()[near]).sum();
            assert_eq!(grid.box_sum(radius).unwrap().cells(), (0..35).map(block).collect::<Vec<i64>>());
        }
    }

    #[test]
    fn a_quarter_turn_puts_the_bottom_row_on_the_left() {
        assert_eq!(counting(2, 3).turned().cells(), [3, 0, 4, 1, 5, 2]);
    }

    #[test]
    fn lowest_takes_an_exact_count_despite_ties() {
        assert_eq!(Grid::row(vec![5, 1, 5, 5]).unwrap().lowest(2).cells(), [1, 1, 0, 0]);
    }

    #[test]
    fn counts_become_columns() {
        let counts = Grid::row(vec![2, 0, 3, 2]).unwrap();
        assert_eq!(counts.listed().unwrap().cells(), [0, 0, 2, 2, 2, 3, 3]);
        assert_eq!(counts.sums_before().unwrap().cells(), [0, 2, 2, 5]);
        assert_eq!(counts.order().unwrap().cells(), [1, 0, 3, 2]);
        assert!(Grid::row(vec![-1, 1]).unwrap().listed().is_err());
        assert!(Grid::row(vec![i64::MAX]).unwrap().listed().is_err());
    }

    #[test]
    fn overflow_is_refused() {
        let grid = Grid::row(vec![i64::MAX, 1]).unwrap();
        assert!(grid.sum().is_err());
        assert!(grid.combine(std::iter::repeat(1), i64::checked_add).is_err());
    }
}

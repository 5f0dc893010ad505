//! Rectangles of whole numbers, worked on whole: layers, masks, distance fields and columns.
//! A *mask* is a grid read as true wherever it is not 0.

mod loops;

use super::axis::Axis;
use super::board::{Board, Square};
use super::shape::{Shape, Wrap};
use super::{Result, Violation, ensure};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Grid {
    board: Board,
    cells: Vec<i64>,
}

impl Grid {
    pub const MAX_CELLS: usize = 4_000_000;

    pub fn check_size(board: Board) -> Result<()> {
        ensure!(
            board.area() <= Self::MAX_CELLS,
            "a {} by {} grid is past the limit of {} cells",
            board.rows,
            board.columns,
            Self::MAX_CELLS
        );
        Ok(())
    }

    pub fn filled(board: Board, value: i64) -> Result<Self> {
        Self::check_size(board)?;
        Ok(Self { board, cells: vec![value; board.area()] })
    }

    pub fn from_cells(board: Board, cells: Vec<i64>) -> Result<Self> {
        ensure!(cells.len() <= Self::MAX_CELLS, "a grid holds at most {} cells", Self::MAX_CELLS);
        ensure!(cells.len() == board.area(), "{} cells do not fill {} by {}", cells.len(), board.rows, board.columns);
        Ok(Self { board, cells })
    }

    /// A grid of one row.
    pub fn row(cells: Vec<i64>) -> Result<Self> {
        Self::from_cells(Board::plain(1, cells.len()), cells)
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
        Self { board: self.board, cells: loops::map(&self.cells, change) }
    }

    pub fn same_size(&self, other: Board) -> Result<()> {
        let own = self.board;
        ensure!(
            own.is_size_of(other),
            "sizes differ: {} by {}, and {} by {}",
            own.rows,
            own.columns,
            other.rows,
            other.columns
        );
        Ok(())
    }

    /// The same cells in the shape of a board of the same size.
    pub fn shaped_like(self, board: Board) -> Result<Self> {
        self.same_size(board)?;
        Ok(Self { board, ..self })
    }

    /// Combines each cell with the same cell of another grid. A plain grid takes the other's shape.
    pub fn combine_grid(&self, other: &Self, combine: impl Fn(i64, i64) -> Option<i64>) -> Result<Self> {
        self.same_size(other.board)?;
        let board = if self.board.shape.is_plain() { other.board } else { self.board };
        Ok(Self { board, ..self.combine(other.cells.iter().copied(), combine)? })
    }

    /// Combines each cell with the next of `others`; `None` from `combine` means that it overflowed.
    pub fn combine(
        &self,
        others: impl Iterator<Item = i64> + Clone,
        combine: impl Fn(i64, i64) -> Option<i64>,
    ) -> Result<Self> {
        let in_full = || self.cells.iter().zip(others.clone()).map(|(&own, other)| combine(own, other)).collect();
        let cells = loops::combine_small(&self.cells, others.clone(), &combine).or_else(in_full);
        let cells = cells.ok_or_else(|| Violation("arithmetic on a grid overflowed or divided by zero".into()))?;
        Ok(Self { board: self.board, cells })
    }

    /// Replaces each cell by the entry of `table` that it indexes.
    pub fn lookup(&self, table: &[i64]) -> Result<Self> {
        let (lowest, highest) = loops::bounds(&self.cells);
        if let Some(cell) = [lowest, highest].into_iter().find(|&cell| table.get(cell as usize).is_none()) {
            ensure!(self.cells.is_empty(), "a table of {} entries has none for {cell}", table.len());
        }
        Ok(self.refill(self.cells.iter().map(|&cell| table[cell as usize])))
    }

    pub fn sum(&self) -> Result<i64> {
        loops::sum(&self.cells).try_into().map_err(|_| Violation("the sum of a grid overflowed".into()))
    }

    /// The first square with the highest value.
    pub fn peak(&self) -> Option<Square> {
        let (_, highest) = loops::bounds(&self.cells);
        self.cells.iter().position(|&cell| cell == highest)
    }

    /// The sum of this grid's cells for each value of `labels`, indexed by that value.
    pub fn sum_by(&self, labels: &Self) -> Result<Self> {
        self.same_size(labels.board)?;
        let (lowest, highest) = loops::bounds(&labels.cells);
        ensure!(lowest >= 0, "{lowest} cannot be a label");
        ensure!(highest < Self::MAX_CELLS as i64, "{highest} cannot be a label");
        let mut totals = vec![0_i64; highest.max(0) as usize + 1];
        for square in self.squares() {
            let total = &mut totals[labels.cells[square] as usize];
            *total = total.saturating_add(self.cells[square]);
        }
        Self::row(totals)
    }

    /// The squares where this mask is true, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        loops::nonzero(&self.cells).into_iter()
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

    /// For each square, the sum of the block within `radius` of it.
    pub fn box_sum(&self, radius: usize) -> Result<Self> {
        let (lowest, highest) = loops::bounds(&self.cells);
        let largest = lowest.unsigned_abs().max(highest.unsigned_abs());
        let is_safe = self.cells.is_empty() || largest <= i64::MAX as u64 / self.cells.len() as u64;
        ensure!(is_safe, "the sum of a grid could overflow");
        if self.board.shape.is_plain() {
            return Ok(Self { board: self.board, cells: loops::box_sum(&self.cells, self.board, radius) });
        }
        let mut before = Vec::with_capacity(self.cells.len() + 1);
        before.push(0);
        self.cells.iter().enumerate().for_each(|(square, cell)| before.push(before[square] + cell));
        let sum = |square| self.board.block_runs(square, radius).map(|run| before[run.end] - before[run.start]).sum();
        Ok(self.refill((0..self.cells.len()).map(sum)))
    }

    /// The rows that [`box_sum`](Self::box_sum) adds up one by one. A plain grid needs none, whatever the radius.
    pub fn box_sum_effort(&self, radius: usize) -> usize {
        let rows = if self.board.shape.is_plain() { 0 } else { radius.saturating_mul(2).saturating_add(1) };
        self.cells.len() * rows.min(self.board.rows)
    }

    /// The part that starts at `top`, `left` and has the given size, which must fit. Edges still join if it has both.
    pub fn crop(&self, top: usize, left: usize, size: Board) -> Result<Self> {
        let fits = top + size.rows <= self.board.rows && left + size.columns <= self.board.columns;
        ensure!(fits, "that part reaches outside the grid");
        let rows = (top..top + size.rows).map(|row| &self.cells[row * self.board.columns + left..][..size.columns]);
        let spans = |axis: Axis, length: usize| axis.wraps && axis.length == length;
        let wrap = Wrap::of(spans(self.board.down(), size.rows), spans(self.board.across(), size.columns));
        let shape = Shape { wrap, ..self.board.shape.cut_at(top) };
        Self::from_cells(Board { shape, ..size }, rows.collect::<Vec<_>>().concat())
    }

    /// The grid turned a quarter clockwise.
    pub fn turned(&self) -> Result<Self> {
        let Board { rows, columns, shape } = self.board;
        ensure!(!shape.is_hex(), "hexagons do not fit their grid after a quarter turn");
        let shape = Shape { wrap: Wrap::of(shape.wrap.east_west(), shape.wrap.north_south()), ..shape };
        let cells = (0..columns).flat_map(|column| (0..rows).rev().map(move |row| self.cells[row * columns + column]));
        Ok(Self { board: Board { rows: columns, columns: rows, shape }, cells: cells.collect() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counting(rows: usize, columns: usize) -> Grid {
        Grid::from_cells(Board::plain(rows, columns), (0..(rows * columns) as i64).collect()).unwrap()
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
        assert_eq!(counting(2, 3).turned().unwrap().cells(), [3, 0, 4, 1, 5, 2]);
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
    fn numbers_past_32_bits_are_combined_and_summed_exactly() {
        let grid = Grid::row(vec![3, 1 << 31, -(1 << 40), -7]).unwrap();
        let tripled = grid.combine(std::iter::repeat(3), i64::checked_mul).unwrap();
        assert_eq!(tripled.cells(), [9, 3 << 31, -(3 << 40), -21]);
        assert_eq!(grid.sum().unwrap(), (1 << 31) - (1 << 40) - 4);
        assert_eq!(Grid::row(vec![i64::MAX, 5, i64::MIN]).unwrap().sum().unwrap(), 4);
    }

    #[test]
    fn a_lookup_names_a_cell_that_is_not_in_the_table() {
        assert_eq!(Grid::row(vec![1, 0]).unwrap().lookup(&[7, 8]).unwrap().cells(), [8, 7]);
        assert!(Grid::row(vec![]).unwrap().lookup(&[]).is_ok());
        for cell in [-1, 2] {
            let refusal = Grid::row(vec![0, cell]).unwrap().lookup(&[7, 8]).unwrap_err();
            assert_eq!(refusal.0, format!("a table of 2 entries has none for {cell}"));
        }
    }

    #[test]
    fn overflow_is_refused() {
        let grid = Grid::row(vec![i64::MAX, 1]).unwrap();
        assert!(grid.sum().is_err());
        assert!(grid.combine(std::iter::repeat(1), i64::checked_add).is_err());
    }
}

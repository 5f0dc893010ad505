//! The scratch sheet on which fields and regions are worked out.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use crate::kernel::board::{Board, Square};
use crate::kernel::grid::Grid;
use crate::kernel::shape::{Neighbours, Wrap};

const CLOSED: u32 = u32::MAX;
pub const UNVISITED: u32 = u32::MAX - 1;

/// Where each square lies on a sheet with a border, so that a flood never has to test for an edge.
/// Hex rows creep left by one slot in every two, which puts each neighbour at a fixed offset.
#[derive(Clone, Copy)]
pub struct Layout {
    board: Board,
    width: usize,
}

impl Layout {
    fn of(board: Board) -> Self {
        Self { board, width: board.columns + 2 + usize::from(board.shape.is_hex()) }
    }

    fn slots(self) -> usize {
        (self.board.rows + 2) * self.width + 1
    }

    /// The border is at row and column -1, and just past the last of each.
    fn slot_at(self, row: i64, column: i64) -> usize {
        let shape = self.board.shape;
        let creep = if shape.is_hex() { (row + i64::from(shape.starts_indented)).div_euclid(2) } else { 0 };
        ((row + 1) * self.width as i64 + column + 1 - creep) as usize
    }

    pub fn slot(self, square: Square) -> usize {
        let (row, column) = self.board.row_and_column(square);
        self.slot_at(row as i64, column as i64)
    }

    /// The slots of each row's squares.
    fn rows(self) -> impl Iterator<Item = Range<usize>> {
        let starts = (0..self.board.rows as i64).map(move |row| self.slot_at(row, 0));
        starts.map(move |start| start..start + self.board.columns)
    }

    /// A slot for each cell, and a closed border.
    pub fn lay_out(self, grid: &Grid, mark: impl Fn(i64) -> u32) -> Vec<u32> {
        let mut marks = vec![CLOSED; self.slots()];
        for (slots, cells) in self.rows().zip(grid.cells().chunks(self.board.columns.max(1))) {
            marks[slots].iter_mut().zip(cells).for_each(|(slot, &cell)| *slot = mark(cell));
        }
        marks
    }

    fn offsets(self) -> SmallVec<[isize; 8]> {
        let width = self.width as isize;
        match self.board.shape.neighbours {
            Neighbours::Eight => smallvec![-width - 1, -width, 1 - width, -1, 1, width - 1, width, width + 1],
            Neighbours::Six => smallvec![-width, 1 - width, -1, 1, width - 1, width],
            Neighbours::Four => smallvec![-width, -1, 1, width],
        }
    }

    /// The slot that a step onto each slot ends on: at a join, the border leads to the far side.
    /// Empty if no edges join.
    fn landings(self) -> Vec<u32> {
        if self.board.shape.wrap == Wrap::None || self.board.area() == 0 {
            return Vec::new();
        }
        let (rows, columns) = (self.board.rows as i64, self.board.columns as i64);
        let ends = (-1..=columns).flat_map(|column| [(-1, column), (rows, column)]);
        let sides = (0..rows).flat_map(|row| [(row, -1), (row, columns)]);
        let mut landings: Vec<u32> = (0..self.slots() as u32).collect();
        for (row, column) in ends.chain(sides) {
            if let Some(square) = self.board.across_edges(row, column) {
                landings[self.slot_at(row, column)] = self.slot(square) as u32;
            }
        }
        landings
    }
}

pub struct Flood {
    pub layout: Layout,
    pub marks: Vec<u32>,
    pub queue: Vec<usize>,
    offsets: SmallVec<[isize; 8]>,
    landings: Vec<u32>,
}

impl Flood {
    pub fn over(open: &Grid) -> Self {
        let layout = Layout::of(open.board());
        Self {
            layout,
            marks: layout.lay_out(open, |cell| if cell == 0 { CLOSED } else { UNVISITED }),
            queue: Vec::with_capacity(open.cells().len()),
            offsets: layout.offsets(),
            landings: layout.landings(),
        }
    }

    /// Gives `mark` to the unvisited neighbours of a stretch of the queue, and queues them.
    pub fn spread(&mut self, wave: Range<usize>, mark: u32) {
        if self.layout.board.shape.is_plain() {
            wave.for_each(|index| self.spread_plainly(self.queue[index], mark));
        } else {
            wave.for_each(|index| self.spread_from(self.queue[index], |_| mark));
        }
    }

    /// Gives each unvisited neighbour of a slot the mark for its own slot, and queues it.
    #[inline]
    pub fn spread_from(&mut self, from: usize, mark: impl Fn(usize) -> u32) {
        let (marks, landings) = (self.marks.as_mut_slice(), self.landings.as_slice());
        for &offset in &self.offsets {
            let next = from.wrapping_add_signed(offset);
            let next = landings.get(next).map_or(next, |&landing| landing as usize);
            if marks[next] == UNVISITED {
                marks[next] = mark(next);
                self.queue.push(next);
            }
        }
    }

    /// On a plain board the neighbours lie in three runs, which is quicker than a table of offsets.
    #[inline]
    fn spread_plainly(&mut self, from: usize, mark: u32) {
        let width = self.layout.width;
        for start in [from - width - 1, from - 1, from + width - 1] {
            for (offset, slot) in self.marks[start..start + 3].iter_mut().enumerate() {
                if *slot == UNVISITED {
                    *slot = mark;
                    self.queue.push(start + offset);
                }
            }
        }
    }

    /// The marks as cells, with `unmarked` for those above `highest`.
    pub fn into_grid(self, like: &Grid, highest: u32, unmarked: i64) -> Grid {
        let mut cells = Vec::with_capacity(like.cells().len());
        for slots in self.layout.rows() {
            cells.extend(self.marks[slots].iter().map(|&mark| if mark > highest { unmarked } else { mark.into() }));
        }
        like.refill(cells.into_iter())
    }
}

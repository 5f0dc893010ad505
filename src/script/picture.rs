//! A grid of glyphs to be drawn, and how to make it fit a screen that the script knows nothing of.

mod runs;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::style::Style;
use crate::kernel::axis::Axis;
use crate::kernel::board::{Board, Square};
use crate::kernel::shape::Wrap;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Ink {
    pub glyph: char,
    pub style: Style,
}

#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, Eq, Ord, Serialize, Deserialize)]
pub struct Cell {
    pub ink: u16,
    pub fresh: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fit {
    Whole,
    /// As much as fits, around a square.
    Around(Square),
    /// Everything, with one glyph for each block of squares: the last ink among them.
    Shrunk,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    pub board: Board,
    #[serde(with = "runs")]
    pub cells: Vec<Cell>,
    pub inks: Rc<Vec<Ink>>,
    /// The row and column that the rulers give the top left cell.
    pub origin: (usize, usize),
    /// The wrapping map that this is a part of, at whose edges the rulers start again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub part_of: Option<Board>,
    pub cursor: Option<Square>,
    pub rulers: bool,
    pub fit: Fit,
}

impl Picture {
    pub fn new(board: Board, cells: Vec<Cell>, inks: Rc<Vec<Ink>>) -> Self {
        Self { board, cells, inks, origin: (0, 0), part_of: None, cursor: None, rulers: false, fit: Fit::Whole }
    }

    /// Whether it can be drawn, which one from a file may not be.
    pub fn is_sound(&self) -> bool {
        let centre = if let Fit::Around(centre) = self.fit { Some(centre) } else { None };
        self.origin.0.max(self.origin.1) <= Board::MAX_SIDE
            && self.part_of.iter().chain([&self.board]).all(|board| board.checked().is_ok())
            && self.cells.len() == self.board.area()
            && self.cells.iter().all(|cell| usize::from(cell.ink) < self.inks.len())
            && self.inks.iter().all(|ink| !ink.glyph.is_control())
            && centre.iter().chain(&self.cursor).all(|&square| square < self.cells.len())
    }

    pub fn ink(&self, square: Square) -> Ink {
        let cell = self.cells[square];
        let Ink { glyph, style } = self.inks[usize::from(cell.ink)];
        Ink { glyph, style: if cell.fresh { style } else { Style { dim: true, bold: false, ..style } } }
    }

    /// The columns of text that a square takes. Hexagons take two, so that a row can be indented by half of one.
    pub fn square_width(&self) -> usize {
        if self.board.shape.is_hex() { 2 } else { 1 }
    }

    /// The line and the column of text in which a square is drawn.
    pub fn position(&self, square: Square) -> (usize, usize) {
        let (row, column) = self.board.row_and_column(square);
        (row, column * self.square_width() + usize::from(self.board.shape.is_indented(row)))
    }

    /// The square in each column of a line of text, or `None` in the gaps between hexagons.
    pub fn line(&self, row: usize) -> impl Iterator<Item = Option<Square>> {
        let (start, width) = (row * self.board.columns, self.square_width());
        let indent = usize::from(self.board.shape.is_indented(row));
        let squares = start..start + self.board.columns;
        squares.flat_map(move |square| (0..width).map(move |part| (part == indent).then_some(square)))
    }

    /// Each row's glyphs, without rulers or colour.
    pub fn lines(&self) -> Vec<String> {
        let glyph = |square: Option<Square>| square.map_or(' ', |square| self.ink(square).glyph);
        (0..self.board.rows).map(|row| self.line(row).map(glyph).collect()).collect()
    }

    /// What the rulers call a row and a column.
    pub fn numbers(&self, row: usize, column: usize) -> (usize, usize) {
        let (row, column) = (self.origin.0 + row, self.origin.1 + column);
        let number = |axis: Axis, index: usize| if axis.wraps { index % axis.length } else { index };
        self.part_of.map_or((row, column), |map| (number(map.down(), row), number(map.across(), column)))
    }

    /// The squares that fit in this much text.
    pub fn squares_in(&self, text: Board) -> Board {
        Board::plain(text.rows, text.columns / self.square_width())
    }

    /// The top left corner of the largest window that fits in `room` and is centred on a square.
    pub fn corner_around(&self, centre: Square, room: Board) -> (usize, usize) {
        let (row, column) = self.board.row_and_column(centre);
        let start = |middle: usize, room: usize, Axis { length, wraps }: Axis| match wraps {
            true => (middle + length - room.min(length) / 2) % length,
            false => middle.saturating_sub(room / 2).min(length.saturating_sub(room)),
        };
        (start(row, room.rows, self.board.down()), start(column, room.columns, self.board.across()))
    }

    /// As much as fits in `room` from a corner. It runs on past an edge that wraps, but shows no square twice.
    pub fn window(&self, (top, left): (usize, usize), room: Board) -> Self {
        let shown = |start: usize, room: usize, axis: Axis| -> Vec<usize> {
            (start..start + room.min(axis.length)).map_while(|index| axis.place(index as i64)).collect()
        };
        let (rows, columns) =
            (shown(top, room.rows, self.board.down()), shown(left, room.columns, self.board.across()));
        let board = Board { rows: rows.len(), columns: columns.len(), shape: self.board.shape.cut_at(top) };
        let line = |row: usize| columns.iter().map(move |column| self.cells[row * self.board.columns + column]);
        let find = |(row, column): (usize, usize)| {
            let index = |shown: &[usize], wanted: usize| shown.iter().position(|&place| place == wanted);
            Some(index(&rows, row)? * board.columns + index(&columns, column)?)
        };
        Self {
            origin: self.numbers(top, left),
            part_of: self.part_of.or((self.board.shape.wrap != Wrap::None).then_some(self.board)),
            cursor: self.cursor.and_then(|square| find(self.board.row_and_column(square))),
            rulers: self.rulers,
            ..Self::new(board, rows.iter().copied().flat_map(line).collect(), self.inks.clone())
        }
    }

    /// The picture as its [`Fit`] asks to be shown in this much text.
    pub fn fitted(&self, text: Board) -> Self {
        let room = self.squares_in(text);
        let room = Board::plain(room.rows.max(1), room.columns.max(1));
        match self.fit {
            Fit::Whole => self.clone(),
            Fit::Around(centre) => self.window(self.corner_around(centre, room), room),
            Fit::Shrunk => self.shrunk(room),
        }
    }

    fn shrunk(&self, room: Board) -> Self {
        let tall = self.board.rows.div_ceil(room.rows).max(1);
        let wide = self.board.columns.div_ceil(room.columns).max(1);
        let (rows, columns) = (self.board.rows.div_ceil(tall), self.board.columns.div_ceil(wide));
        let board = Board { rows, columns, shape: self.board.shape.cut_at(0) };
        let mut cells = vec![Cell { ink: 0, fresh: false }; board.area()];
        for (square, &cell) in self.cells.iter().enumerate() {
            let (row, column) = self.board.row_and_column(square);
            let block = &mut cells[row / tall * board.columns + column / wide];
            *block = cell.max(*block);
        }
        Self::new(board, cells, self.inks.clone())
    }
}

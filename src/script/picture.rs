//! A grid of glyphs to be drawn, and how to make it fit a screen that the script knows nothing of.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::style::Style;
use crate::kernel::board::{Board, Square};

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
    pub cells: Vec<Cell>,
    pub inks: Rc<Vec<Ink>>,
    /// The row and column that the rulers give the top left cell.
    pub origin: (usize, usize),
    pub cursor: Option<Square>,
    pub rulers: bool,
    pub fit: Fit,
}

impl Picture {
    /// Whether it can be drawn, which one from a file may not be.
    pub fn is_sound(&self) -> bool {
        let centre = if let Fit::Around(centre) = self.fit { Some(centre) } else { None };
        let sides = [self.board.rows, self.board.columns, self.origin.0, self.origin.1];
        sides.iter().all(|&side| side <= Board::MAX_SIDE)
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

    /// Each row's glyphs, without rulers or colour.
    pub fn lines(&self) -> Vec<String> {
        let line = |row: usize| {
            (0..self.board.columns).map(|column| self.ink(row * self.board.columns + column).glyph).collect()
        };
        (0..self.board.rows).map(line).collect()
    }

    /// The top left corner of the largest window that fits in `room` and is centred on a square.
    pub fn corner_around(&self, centre: Square, room: Board) -> (usize, usize) {
        let (row, column) = self.board.row_and_column(centre);
        let start = |middle: usize, room: usize, length: usize| {
            middle.saturating_sub(room / 2).min(length.saturating_sub(room))
        };
        (start(row, room.rows, self.board.rows), start(column, room.columns, self.board.columns))
    }

    /// As much as fits in `room` from a corner.
    pub fn window(&self, (top, left): (usize, usize), room: Board) -> Self {
        let board = Board {
            rows: room.rows.min(self.board.rows.saturating_sub(top)),
            columns: room.columns.min(self.board.columns.saturating_sub(left)),
        };
        let row = |row: usize| &self.cells[(top + row) * self.board.columns + left..][..board.columns];
        let cursor = self.cursor.map(|square| self.board.row_and_column(square));
        Self {
            board,
            cells: (0..board.rows).flat_map(row).copied().collect(),
            inks: self.inks.clone(),
            origin: (self.origin.0 + top, self.origin.1 + left),
            cursor: cursor.and_then(|(row, column)| board.at(row as i64 - top as i64, column as i64 - left as i64)),
            rulers: self.rulers,
            fit: Fit::Whole,
        }
    }

    /// The picture as its [`Fit`] asks to be shown in this much room.
    pub fn fitted(&self, room: Board) -> Self {
        let room = Board { rows: room.rows.max(1), columns: room.columns.max(1) };
        match self.fit {
            Fit::Whole => self.clone(),
            Fit::Around(centre) => self.window(self.corner_around(centre, room), room),
            Fit::Shrunk => self.shrunk(room),
        }
    }

    fn shrunk(&self, room: Board) -> Self {
        let tall = self.board.rows.div_ceil(room.rows).max(1);
        let wide = self.board.columns.div_ceil(room.columns).max(1);
        let board = Board { rows: self.board.rows.div_ceil(tall), columns: self.board.columns.div_ceil(wide) };
        let mut cells = vec![Cell { ink: 0, fresh: false }; board.area()];
        for (square, &cell) in self.cells.iter().enumerate() {
            let (row, column) = self.board.row_and_column(square);
            let block = &mut cells[row / tall * board.columns + column / wide];
            *block = cell.max(*block);
        }
        Self { board, cells, inks: self.inks.clone(), origin: (0, 0), cursor: None, rulers: false, fit: Fit::Whole }
    }
}

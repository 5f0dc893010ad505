//! The world's layers, and each seat's memory of them.

use std::rc::Rc;

use smallvec::SmallVec;

use super::board::Square;
use super::digest::Subject;
use super::grid::Grid;
use super::schema::{LayerId, Schema, Sight};
use super::transaction::Change;
use super::world::World;
use super::{Result, Seat};

/// A layer as it is, or as a seat remembers it.
pub type Sheet = (LayerId, Option<Seat>);

impl World {
    /// A sheet that nothing has been written to is all 0, and as large as the map.
    pub fn sheet(&self, sheet: Sheet) -> Result<Rc<Grid>> {
        match self.sheets.get(&sheet) {
            Some(grid) => Ok(grid.clone()),
            None => Grid::filled(self.board, 0).map(Rc::new),
        }
    }

    pub fn cell(&self, sheet: Sheet, square: i64) -> Result<i64> {
        match self.sheets.get(&sheet) {
            Some(grid) => Ok(grid.cells()[grid.board().square(square)?]),
            None => self.board.square(square).map(|_| 0),
        }
    }

    /// Replaces a whole layer. Only a fogged one has to be the size of the map.
    pub fn set_layer(&mut self, layer: LayerId, grid: Rc<Grid>) -> Result<()> {
        let grid = self.fit_to_map(layer, grid)?;
        self.digest.subject(Subject::Layer).detail(layer as u64).detail(grid.board().columns as u64);
        self.digest.shape(grid.board().shape);
        grid.cells().iter().fold(&mut self.digest, |digest, &cell| digest.number(cell as u64));
        let old = self.sheets.insert((layer, None), grid);
        self.log.record(Change::Sheet((layer, None), old));
        Ok(())
    }

    /// A layer of the map's size has the map's shape, however its grid was made.
    pub(super) fn fit_to_map(&self, layer: LayerId, grid: Rc<Grid>) -> Result<Rc<Grid>> {
        let covers_map = self.schema.layers[layer].sight == Sight::Fogged || grid.board().is_size_of(self.board);
        if !covers_map || grid.board() == self.board {
            return Ok(grid);
        }
        Rc::unwrap_or_clone(grid).shaped_like(self.board).map(Rc::new)
    }

    /// Gives the map's shape to layers that were filled before it had one.
    pub(super) fn reshape_layers(&mut self) -> Result<()> {
        for layer in 0..self.schema.layers.len() {
            let is_misshapen = |grid: &&Rc<Grid>| grid.board().is_size_of(self.board) && grid.board() != self.board;
            if let Some(grid) = self.sheets.get(&(layer, None)).filter(is_misshapen) {
                self.set_layer(layer, grid.clone())?;
            }
        }
        Ok(())
    }

    pub fn set_cell(&mut self, layer: LayerId, square: i64, value: i64) -> Result<()> {
        if self.cell((layer, None), square)? != value {
            self.write((layer, None), [(square as Square, value)])?;
        }
        Ok(())
    }

    /// Shows a seat the fogged layers within `radius` of a square, as they are now.
    pub fn reveal(&mut self, seat: Seat, centre: Square, radius: usize) -> Result<()> {
        Grid::check_size(self.board)?;
        let mut block = SmallVec::<[Square; 9]>::new();
        self.board.block(centre, radius).for_each(|square| block.push(square));
        let now = i64::from(self.clock.round) + 1;
        let seen = (Schema::SEEN, Some(seat));
        let mut discovered = false;
        for layer in Schema::SEEN + 1..self.schema.layers.len() {
            if self.schema.layers[layer].sight == Sight::Fogged {
                let news = self.differences((layer, Some(seat)), &block, self.reader((layer, None)));
                // What changed on a square already seen this round is the seat's own doing.
                discovered |= news.iter().any(|&(square, _)| self.reader(seen)(square) != now);
                self.write((layer, Some(seat)), news)?;
            }
        }
        if discovered {
            self.log.record(Change::Discovery);
        }
        self.write(seen, self.differences(seen, &block, |_| now))
    }

    fn reader(&self, sheet: Sheet) -> impl Fn(Square) -> i64 {
        let cells = self.sheets.get(&sheet).map_or(&[][..], |grid| grid.cells());
        move |square| cells.get(square).copied().unwrap_or(0)
    }

    fn differences(
        &self,
        sheet: Sheet,
        squares: &[Square],
        truth: impl Fn(Square) -> i64,
    ) -> SmallVec<[(Square, i64); 9]> {
        let known = self.reader(sheet);
        squares
            .iter()
            .map(|&square| (square, truth(square)))
            .filter(|&(square, value)| known(square) != value)
            .collect()
    }

    fn write(&mut self, sheet: Sheet, cells: impl AsRef<[(Square, i64)]>) -> Result<()> {
        if cells.as_ref().is_empty() {
            return Ok(());
        }
        if !self.sheets.contains_key(&sheet) {
            self.sheets.insert(sheet, self.sheet(sheet)?);
            self.log.record(Change::Sheet(sheet, None));
        }
        let Some(grid) = self.sheets.get_mut(&sheet).map(Rc::make_mut) else { return Ok(()) };
        self.digest.subject(Subject::Cells).detail(sheet.0 as u64).detailed_index(sheet.1);
        for &(square, value) in cells.as_ref() {
            let old = std::mem::replace(&mut grid.cells_mut()[square], value);
            self.log.record(Change::Cell(sheet, square, old));
            self.digest.number(square as u64).number(value as u64);
        }
        Ok(())
    }
}

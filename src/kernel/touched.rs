//! Which parts of the world the open transactions have changed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::Seat;
use super::board::Square;
use super::entity::{EntityId, Series};
use super::fog::Sheet;
use super::store::Scope;
use super::transaction::Change;
use super::world::World;

/// A point in the open transactions. It means nothing once they are over, or have been taken back past it.
#[derive(Clone, Copy, Default)]
pub struct Moment(usize);

/// The parts that a log mentions, each once.
#[derive(Default)]
pub struct Touched<'a> {
    pub seats: BTreeSet<Seat>,
    pub series: BTreeSet<Series>,
    /// With the slots of their attributes.
    pub entities: BTreeMap<EntityId, BTreeSet<usize>>,
    pub spawned: BTreeSet<EntityId>,
    pub sheets: BTreeSet<Sheet>,
    pub cells: BTreeMap<Sheet, BTreeSet<Square>>,
    pub stored: BTreeSet<(&'a Scope, &'a str)>,
    pub dice: BTreeSet<&'a Arc<str>>,
}

impl<'a> Touched<'a> {
    fn note(&mut self, change: &'a Change) {
        match change {
            Change::Seated(seat) | Change::Seat(seat, _) => self.seats.extend([*seat]),
            Change::Numbered(series) => self.series.extend([*series]),
            Change::Spawned(id) => {
                self.spawned.insert(*id);
                self.entities.entry(*id).or_default();
            }
            Change::Destroyed(id, _) | Change::Links(id, _) | Change::Shown(id, _) => {
                self.entities.entry(*id).or_default();
            }
            Change::Attribute(id, slot, _) => self.entities.entry(*id).or_default().extend([*slot]),
            Change::Sheet(sheet, _) => self.sheets.extend([*sheet]),
            Change::Cell(sheet, square, _) => self.cells.entry(*sheet).or_default().extend([*square]),
            Change::Stored(stored) => self.stored.extend([(&stored.0, stored.1.as_str())]),
            Change::Stream(rolled) => self.dice.extend([&rolled.0]),
            Change::Board(_) | Change::Clock(_) | Change::Discovery | Change::Sealed(_) => {}
        }
    }
}

impl World {
    pub fn moment(&self) -> Moment {
        Moment(self.log.changes().len())
    }

    pub fn touched_since(&self, Moment(start): Moment) -> Touched<'_> {
        let mut touched = Touched::default();
        self.log.changes().iter().skip(start).for_each(|change| touched.note(change));
        touched
    }
}

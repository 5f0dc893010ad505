//! Taking changes back. The log holds what each change replaced, so a rollback costs what was
//! touched and not the size of the world.

use std::rc::Rc;
use std::sync::Arc;

use super::Seat;
use super::board::{Board, Square};
use super::digest::Digest;
use super::entity::{Entity, EntityId, Links, Series};
use super::fog::Sheet;
use super::grid::Grid;
use super::rng::Stream;
use super::store::Scope;
use super::value::Value;
use super::world::{Clock, SeatState, World};

/// One change, with whatever it replaced. Rare and large ones are boxed to keep the log compact.
#[derive(Debug)]
pub(super) enum Change {
    Board(Board),
    Clock(Clock),
    Seated(Seat),
    Seat(Seat, Box<SeatState>),
    Spawned(EntityId),
    Destroyed(EntityId, Box<Entity>),
    Numbered(Series),
    Links(EntityId, Links),
    Attribute(EntityId, usize, Value),
    Shown(EntityId, Box<[Seat]>),
    Sheet(Sheet, Option<Rc<Grid>>),
    Cell(Sheet, Square, i64),
    Stored(Box<(Scope, String, Option<Value>)>),
    Stream(Box<(Arc<str>, Option<Stream>)>),
    /// A seat saw something new.
    Discovery,
    /// The rules gave a reason why a player may not take this back.
    Sealed(String),
}

#[derive(Debug, Default)]
pub(super) struct Log {
    changes: Vec<Change>,
    open_transactions: usize,
}

impl Log {
    /// Outside a transaction there is nothing to go back to, so building a world costs no log.
    pub fn record(&mut self, change: Change) {
        if self.open_transactions > 0 {
            self.changes.push(change);
        }
    }

    pub fn changes(&self) -> &[Change] {
        &self.changes
    }
}

/// An open transaction. They nest, and each must be committed or rolled back, innermost first.
#[must_use]
pub struct Transaction {
    start: usize,
    digest: Digest,
}

/// What it takes to reverse a finished transaction.
#[derive(Debug)]
pub struct Undo {
    changes: Vec<Change>,
    digest: Digest,
}

impl Undo {
    /// Why taking this back would let a player keep something learnt, if it would.
    pub fn obstacle(&self) -> Option<&str> {
        self.changes.iter().find_map(|change| match change {
            Change::Stream(_) => Some("the dice were rolled"),
            Change::Discovery => Some("something was discovered"),
            Change::Sealed(reason) => Some(reason),
            _ => None,
        })
    }
}

impl World {
    pub fn begin(&mut self) -> Transaction {
        self.log.open_transactions += 1;
        Transaction { start: self.log.changes.len(), digest: self.digest }
    }

    /// Keeps the changes. An inner transaction leaves them to the outer one, and returns nothing.
    pub fn commit(&mut self, transaction: Transaction) -> Option<Undo> {
        self.log.open_transactions -= 1;
        let outermost = self.log.open_transactions == 0;
        outermost.then(|| Undo { changes: std::mem::take(&mut self.log.changes), digest: transaction.digest })
    }

    pub fn roll_back(&mut self, transaction: Transaction) {
        self.log.open_transactions -= 1;
        let changes = self.log.changes.split_off(transaction.start);
        self.undo(Undo { changes, digest: transaction.digest });
    }

    /// Reverses the latest finished transaction.
    pub fn undo(&mut self, undo: Undo) {
        undo.changes.into_iter().rev().for_each(|change| self.revert(change));
        self.digest = undo.digest;
    }

    pub fn has_open_changes(&self) -> bool {
        !self.log.changes.is_empty()
    }

    /// Marks the open transaction as one that a player may not undo.
    pub fn seal(&mut self, reason: &str) {
        self.log.record(Change::Sealed(reason.to_owned()));
    }

    fn revert(&mut self, change: Change) {
        match change {
            Change::Board(board) => self.board = board,
            Change::Clock(clock) => self.clock = clock,
            Change::Seated(seat) => self.seats.truncate(seat),
            Change::Seat(seat, state) => self.seats[seat] = *state,
            Change::Spawned(id) => {
                self.entities.remove(id);
                self.last_id = id - 1;
            }
            Change::Destroyed(id, entity) => self.entities.insert(id, *entity),
            Change::Numbered(series) => *self.last_numbers.entry(series).or_insert(1) -= 1,
            Change::Links(id, links) => self.entities.relink(id, links),
            Change::Attribute(id, slot, value) => {
                if let Some(entity) = self.entities.get_mut(id) {
                    entity.attributes[slot] = value;
                }
            }
            Change::Shown(id, seats) => {
                if let Some(entity) = self.entities.get_mut(id) {
                    entity.shown_to = seats;
                }
            }
            Change::Sheet(sheet, Some(grid)) => drop(self.sheets.insert(sheet, grid)),
            Change::Sheet(sheet, None) => drop(self.sheets.remove(&sheet)),
            Change::Cell(sheet, square, value) => {
                if let Some(grid) = self.sheets.get_mut(&sheet) {
                    Rc::make_mut(grid).cells_mut()[square] = value;
                }
            }
            Change::Stored(stored) => drop(self.store.replace(&stored.0, &stored.1, stored.2)),
            Change::Stream(rolled) => match *rolled {
                (name, Some(stream)) => drop(self.streams.insert(name, stream)),
                (name, None) => drop(self.streams.remove(&name)),
            },
            Change::Discovery | Change::Sealed(_) => {}
        }
    }
}

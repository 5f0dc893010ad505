//! What a transaction changed, as data that brings another copy of the world to the same state.
//! It goes by index and not by name, so both copies must have one schema.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::{Board, Square};
use super::digest::Digest;
use super::entity::{Entity, EntityId, Links, Series};
use super::fog::Sheet;
use super::grid::Grid;
use super::rng::Stream;
use super::schema::KindId;
use super::snapshot::MAX_COUNTER;
use super::store::Scope;
use super::touched::{Moment, Touched};
use super::value::Value;
use super::world::{Clock, SeatState, World};
use super::{Result, Seat, Violation, ensure};

#[derive(Debug, Serialize, Deserialize)]
pub struct Patch {
    digest: Digest,
    clock: Clock,
    board: Board,
    last_id: EntityId,
    edits: Vec<Edit>,
}

/// The new state of one part of the world.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Edit {
    Seat(Seat, SeatState),
    LastNumber(Series, usize),
    Destroyed(EntityId),
    /// With the attributes that changed, by slot.
    Entity(EntityId, KindId, Links, Box<[Seat]>, Vec<(usize, Value)>),
    Sheet(Sheet, Board, Vec<i64>),
    Cells(Sheet, Vec<(Square, i64)>),
    Stored(Scope, String, Value),
    Forgotten(Scope, String),
    Dice(Arc<str>, Stream),
}

impl Patch {
    /// The seats whose own things it changes.
    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        self.edits.iter().filter_map(|edit| match edit {
            Edit::Seat(seat, _) => Some(*seat),
            Edit::Entity(_, _, links, ..) => links.owner,
            Edit::Stored(scope, ..) | Edit::Forgotten(scope, _) => scope.seat(),
            _ => None,
        })
    }
}

impl World {
    /// What the open transactions have changed so far, if anything.
    pub fn pending_patch(&self) -> Option<Patch> {
        let touched = self.has_open_changes().then(|| self.touched_since(Moment::default()))?;
        let seats = touched.seats.iter().map(|&seat| Edit::Seat(seat, self.seats[seat].clone()));
        let numbers = touched.series.iter().map(|series| Edit::LastNumber(*series, self.last_numbers[series]));
        let entities = touched.entities.iter().map(|(id, slots)| self.entity_edit(*id, slots, &touched.spawned));
        let stored = touched.stored.iter().map(|&(scope, key)| match self.store.get(scope, key) {
            Some(value) => Edit::Stored(scope.clone(), key.to_owned(), value.clone()),
            None => Edit::Forgotten(scope.clone(), key.to_owned()),
        });
        let dice = touched.dice.iter().map(|&name| Edit::Dice(name.clone(), self.streams[name].clone()));
        let edits = seats.chain(numbers).chain(entities).chain(self.sheet_edits(&touched)).chain(stored).chain(dice);
        let Self { digest, clock, board, last_id, .. } = *self;
        Some(Patch { digest, clock, board, last_id, edits: edits.collect() })
    }

    fn entity_edit(&self, id: EntityId, slots: &BTreeSet<usize>, spawned: &BTreeSet<EntityId>) -> Edit {
        let Some(entity) = self.entities.get(id) else { return Edit::Destroyed(id) };
        let attributes = match spawned.contains(&id) {
            true => entity.attributes.iter().cloned().enumerate().collect(),
            false => slots.iter().map(|&slot| (slot, entity.attributes[slot].clone())).collect(),
        };
        Edit::Entity(id, entity.kind, entity.links(), entity.shown_to.clone(), attributes)
    }

    fn sheet_edits(&self, touched: &Touched) -> impl Iterator<Item = Edit> {
        let whole = touched.sheets.iter().map(|sheet| {
            let grid = &self.sheets[sheet];
            Edit::Sheet(*sheet, grid.board(), grid.cells().to_vec())
        });
        let parts = touched.cells.iter().filter(|(sheet, _)| !touched.sheets.contains(sheet));
        whole.chain(parts.map(|(sheet, squares)| {
            let cells = self.sheets[sheet].cells();
            Edit::Cells(*sheet, squares.iter().map(|&square| (square, cells[square])).collect())
        }))
    }

    /// Applies a patch, outside any transaction. Like a save it is not trusted; a world that refuses one is
    /// safe to look at, but holds part of it.
    pub fn apply(&mut self, patch: Patch) -> Result<()> {
        let Patch { digest, clock, board, last_id, edits } = patch;
        ensure!((self.last_id..=MAX_COUNTER).contains(&last_id), "its last id is impossible");
        ensure!(board == self.board || self.board.area() == 0, "it changes the size or shape of the map");
        (self.board, self.last_id) = (board.checked()?, last_id);
        let moved = edits.iter().filter_map(|edit| if let Edit::Entity(id, ..) = edit { Some(*id) } else { None });
        let moved: Vec<EntityId> = moved.collect();
        let applied = edits.into_iter().try_for_each(|edit| self.apply_edit(edit));
        if let Err(violation) = applied.and_then(|()| moved.iter().try_for_each(|&id| self.check_container(id))) {
            moved.into_iter().for_each(|id| self.unpack(id));
            return Err(violation);
        }
        ensure!(clock.turn.max(clock.winner.unwrap_or(0)) < self.seats.len(), "its turn or winner is no seat");
        (self.clock, self.digest) = (clock, digest);
        Ok(())
    }

    fn apply_edit(&mut self, edit: Edit) -> Result<()> {
        match edit {
            Edit::Seat(seat, state) if seat == self.seats.len() => drop(self.add_seat(state)?),
            Edit::Seat(seat, state) => *self.seats.get_mut(seat).ok_or_else(|| missing("seat"))? = state,
            Edit::LastNumber(series, last) => {
                ensure!(last <= MAX_COUNTER, "its numbers are impossibly large");
                self.last_numbers.insert(series, last);
            }
            Edit::Destroyed(id) => drop(self.entities.remove(id)),
            Edit::Entity(id, kind, links, shown_to, attributes) => {
                let entity = self.place_entity(id, kind, links)?;
                entity.shown_to = shown_to;
                for (slot, value) in attributes {
                    *entity.attributes.get_mut(slot).ok_or_else(|| missing("attribute"))? = value;
                }
            }
            Edit::Sheet(sheet, size, cells) => self.restore_grid(sheet, size, cells)?,
            Edit::Cells(sheet, cells) => {
                let grid: &mut Grid = Rc::make_mut(self.sheets.get_mut(&sheet).ok_or_else(|| missing("layer"))?);
                for (square, value) in cells {
                    *grid.cells_mut().get_mut(square).ok_or_else(|| missing("square"))? = value;
                }
            }
            Edit::Stored(scope, key, value) => drop(self.store.replace(&scope, &key, Some(value))),
            Edit::Forgotten(scope, key) => drop(self.store.replace(&scope, &key, None)),
            Edit::Dice(name, stream) => {
                ensure!(!stream.is_stuck(), "its dice are all zeros");
                self.streams.insert(name, stream);
            }
        }
        Ok(())
    }

    /// Gives an entity these links, after making it if it is new.
    fn place_entity(&mut self, id: EntityId, kind: KindId, links: Links) -> Result<&mut Entity> {
        let is_possible = id <= self.last_id
            && links.owner.is_none_or(|owner| owner < self.seats.len())
            && links.place.is_none_or(|place| place < self.board.area())
            && self.last_numbers.get(&(kind, links.owner)).is_some_and(|&last| links.number <= last)
            && self.entities.numbered((kind, links.owner), links.number).is_none_or(|holder| holder == id)
            && self.entities.get(id).is_none_or(|known| known.kind == kind);
        ensure!(is_possible, "entity {id} has an impossible kind, owner, number or place");
        if self.entities.get(id).is_some() {
            self.entities.relink(id, links);
        } else {
            let attributes = self.schema.kinds.get(kind).ok_or_else(|| missing("kind"))?.initial_values();
            self.entities.insert(id, Entity::new(kind, links, attributes));
        }
        self.entities.get_mut(id).ok_or_else(|| missing("entity"))
    }

    /// Takes an entity out of its container, so that a damaged patch leaves no circle of them.
    fn unpack(&mut self, id: EntityId) {
        if let Some(links) = self.entities.get(id).map(Entity::links) {
            self.entities.relink(id, Links { container: None, ..links });
        }
    }
}

fn missing(part: &str) -> Violation {
    Violation(format!("it changes a missing {part}"))
}

//! A world as it is saved: by name and not by index, so that it outlives changes to its schema.
//! Restoring trusts nothing, because a save may have been edited.

mod column;
mod table;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::table::Table;
use super::board::Board;
use super::digest::Digest;
use super::entity::EntityId;
use super::fog::Sheet;
use super::grid::Grid;
use super::rng::Stream;
use super::schema::Schema;
use super::store::Scope;
use super::value::Value;
use super::world::{Clock, SeatState, World};
use super::{Result, Seat, Violation, ensure};

/// Far above any real id or number, and far below overflow.
pub(super) const MAX_COUNTER: usize = 1 << 48;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub seed: i64,
    digest: Digest,
    pub clock: Clock,
    pub seats: Vec<SeatState>,
    dice: BTreeMap<Arc<str>, Stream>,
    board: Board,
    last_id: usize,
    #[serde(rename = "data")]
    pub contents: Contents,
}

/// The part of a world that its game defines, and that a migration may rewrite.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contents {
    stores: Vec<SavedStore>,
    entities: BTreeMap<String, Table>,
    layers: Vec<SavedSheet>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct SavedStore {
    scope: Scope,
    values: BTreeMap<String, Value>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct SavedSheet {
    name: String,
    remembered_by: Option<Seat>,
    size: Board,
    cells: Vec<i64>,
}

impl Snapshot {
    /// Whether two worlds stand alike, whatever news has yet to be read in them.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let unread = |seat: &SeatState| SeatState { inbox: Arc::default(), ..seat.clone() };
        (self.seed, self.clock, self.board, &self.dice) == (other.seed, other.clock, other.board, &other.dice)
            && self.seats.iter().map(unread).eq(other.seats.iter().map(unread))
            && self.contents.stores_of_play().eq(other.contents.stores_of_play())
            && (&self.contents.entities, &self.contents.layers) == (&other.contents.entities, &other.contents.layers)
    }
}

impl Contents {
    fn stores_of_play(&self) -> impl Iterator<Item = &SavedStore> {
        self.stores.iter().filter(|store| !matches!(store.scope, Scope::Notebook(_)))
    }

    /// Spells out every column, which is how a migration wants to see them.
    pub fn expand(&mut self) -> Result<()> {
        self.entities.values_mut().try_for_each(Table::expand)
    }
}

impl World {
    pub fn snapshot(&self) -> Snapshot {
        let stores = self.store.0.iter().filter(|(_, values)| !values.is_empty());
        let kinds = self.schema.kinds.iter().enumerate();
        let contents = Contents {
            stores: stores.map(|(scope, values)| SavedStore { scope: scope.clone(), values: values.clone() }).collect(),
            entities: kinds.filter_map(|(id, kind)| Some((kind.name.clone(), Table::of(self, id)?))).collect(),
            layers: self.saved_sheets(),
        };
        Snapshot {
            seed: self.seed,
            digest: self.digest,
            clock: self.clock,
            seats: self.seats.clone(),
            dice: self.streams.clone(),
            board: self.board,
            last_id: self.last_id,
            contents,
        }
    }

    pub fn restore(schema: Rc<Schema>, snapshot: Snapshot) -> Result<Self> {
        let Snapshot { seed, digest, clock, seats, dice: streams, board, last_id, contents } = snapshot;
        ensure!((1..=Self::MAX_SEATS).contains(&seats.len()), "it has {} seats", seats.len());
        ensure!(clock.turn.max(clock.winner.unwrap_or(0)) < seats.len(), "its turn or winner is no seat");
        ensure!(last_id <= MAX_COUNTER, "its last id is impossibly large");
        ensure!(!streams.values().any(Stream::is_stuck), "its dice are all zeros");
        ensure!(board.rows.max(board.columns) <= Board::MAX_SIDE, "its map is impossibly large");
        let board = board.checked()?;
        let mut world = Self { schema, seed, board, clock, seats, last_id, streams, digest, ..Self::default() };
        let is_unseated = |store: &SavedStore| store.scope.seat().is_some_and(|seat| seat >= world.seats.len());
        ensure!(!contents.stores.iter().any(is_unseated), "a store belongs to a missing seat");
        world.store.0 = contents.stores.into_iter().map(|store| (store.scope, store.values)).collect();
        for sheet in contents.layers {
            let name = sheet.name.clone();
            world.restore_sheet(sheet).map_err(|cause| Violation(format!("layer `{name}`: {cause}")))?;
        }
        for (name, table) in contents.entities {
            table.restore(&mut world, &name).map_err(|cause| Violation(format!("kind `{name}`: {cause}")))?;
        }
        for kind in 0..world.schema.kinds.len() {
            world.entities.of_kind(kind).try_for_each(|id| world.check_container(id))?;
        }
        Ok(world)
    }

    /// Fills a new world with what another held, but for its seats' stores and memories. The seed, the dice,
    /// the clock and the seats stay this world's own.
    pub fn start_from(&mut self, other: Snapshot) -> Result<()> {
        let probe = self.begin();
        let is_outside_transactions = self.commit(probe).is_some();
        let is_empty = self.last_id == 0 && self.board.area() == 0 && self.sheets.is_empty();
        ensure!(is_outside_transactions && is_empty, "only a world that is still empty can start from another");
        let Snapshot { board, last_id, digest, mut contents, .. } = other;
        let mut own = self.snapshot();
        contents.stores.retain(|store| matches!(store.scope, Scope::Public | Scope::Hidden));
        contents.layers.retain(|sheet| sheet.remembered_by.is_none());
        own.digest.number(digest.sum);
        let stored = std::mem::take(&mut own.contents.stores);
        *self = Self::restore(self.schema.clone(), Snapshot { board, last_id, contents, ..own })?;
        for SavedStore { scope, values } in stored {
            self.store.0.entry(scope).or_default().extend(values);
        }
        Ok(())
    }

    fn saved_sheets(&self) -> Vec<SavedSheet> {
        let mut sheets: Vec<_> = self.sheets.iter().collect();
        sheets.sort_by_key(|(sheet, _)| **sheet);
        let save = |(&(layer, remembered_by), grid): (&(usize, Option<Seat>), &Rc<Grid>)| SavedSheet {
            name: self.schema.layers[layer].name.clone(),
            remembered_by,
            size: grid.board(),
            cells: grid.cells().to_vec(),
        };
        sheets.into_iter().map(save).collect()
    }

    fn restore_sheet(&mut self, sheet: SavedSheet) -> Result<()> {
        let layer = self.schema.layer(&sheet.name).ok_or_else(|| Violation("the rules do not declare it".into()))?;
        self.restore_grid((layer, sheet.remembered_by), sheet.size, sheet.cells)
    }

    pub(super) fn restore_grid(&mut self, sheet: Sheet, size: Board, cells: Vec<i64>) -> Result<()> {
        let (layer, remembered_by) = sheet;
        ensure!(layer < self.schema.layers.len(), "the rules do not declare it");
        ensure!(size.rows.max(size.columns) <= Board::MAX_SIDE, "it is impossibly large");
        ensure!(remembered_by.is_none_or(|seat| seat < self.seats.len()), "a missing seat remembers it");
        let grid = self.fit_to_map(layer, Rc::new(Grid::from_cells(size.checked()?, cells)?))?;
        ensure!(size.shape.is_plain() || size == grid.board(), "its shape is not the map's");
        self.sheets.insert(sheet, grid);
        Ok(())
    }

    pub(super) fn check_container(&self, id: EntityId) -> Result<()> {
        let links = self.entity(id)?.links();
        if let Some(container) = links.container {
            let outer = self.entities.get(container).map(|outer| outer.links().place);
            ensure!(outer == Some(links.place), "entity {id} is in a container that is missing or elsewhere");
            ensure!(self.enclosing(id).nth(Self::MAX_NESTING).is_none(), "entity {id} is nested without end");
        }
        Ok(())
    }
}

//! Things in the world, indexed by kind, owner, place and container.
//! Every index is sorted, so the order of results never depends on how the world came about.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::Seat;
use super::board::Square;
use super::schema::KindId;
use super::value::Value;

/// Unique in a world, and never reused.
pub type EntityId = usize;

/// The entities of one kind and owner, which are numbered together.
pub type Series = (KindId, Option<Seat>);

/// The indexed part of an entity.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Links {
    pub owner: Option<Seat>,
    /// Counted within a [`Series`]. Unlike an id, it tells a player nothing about what rivals have made.
    pub number: usize,
    pub place: Option<Square>,
    pub container: Option<EntityId>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Entity {
    pub kind: KindId,
    pub links: Links,
    pub attributes: Box<[Value]>,
    /// Seats that see it although its kind would hide it, in order.
    pub shown_to: Box<[Seat]>,
}

/// Sorted ids under a square or a container.
#[derive(Debug, Default)]
struct Groups(FxHashMap<usize, SmallVec<[EntityId; 2]>>);

impl Groups {
    fn get(&self, key: usize) -> &[EntityId] {
        self.0.get(&key).map_or(&[], |ids| ids)
    }

    fn refile(&mut self, id: EntityId, old: Option<usize>, new: Option<usize>) {
        if old == new {
            return;
        }
        if let Some(key) = old
            && let Some(ids) = self.0.get_mut(&key)
        {
            ids.retain(|other| *other != id);
            if ids.is_empty() {
                self.0.remove(&key);
            }
        }
        if let Some(key) = new {
            let ids = self.0.entry(key).or_default();
            ids.insert(ids.partition_point(|&other| other < id), id);
        }
    }
}

const PAGE: usize = 32;

/// Entities by id. Those made together share a page, so going through many does not jump about in memory.
#[derive(Debug, Default)]
struct Pages {
    pages: FxHashMap<usize, Box<[Option<Box<Entity>>; PAGE]>>,
    count: usize,
}

impl Pages {
    fn get(&self, id: EntityId) -> Option<&Entity> {
        self.pages.get(&(id / PAGE))?[id % PAGE].as_deref()
    }

    fn get_mut(&mut self, id: EntityId) -> Option<&mut Entity> {
        self.pages.get_mut(&(id / PAGE))?[id % PAGE].as_deref_mut()
    }

    fn insert(&mut self, id: EntityId, entity: Box<Entity>) {
        let replaced = self.pages.entry(id / PAGE).or_default()[id % PAGE].replace(entity);
        self.count += usize::from(replaced.is_none());
    }

    fn remove(&mut self, id: EntityId) -> Option<Box<Entity>> {
        let page = self.pages.get_mut(&(id / PAGE))?;
        let entity = page[id % PAGE].take()?;
        if page.iter().all(Option::is_none) {
            self.pages.remove(&(id / PAGE));
        }
        self.count -= 1;
        Some(entity)
    }
}

#[derive(Debug, Default)]
pub struct Entities {
    by_id: Pages,
    by_kind: FxHashMap<KindId, BTreeSet<EntityId>>,
    by_series: FxHashMap<Series, BTreeMap<usize, EntityId>>,
    by_place: Groups,
    by_container: Groups,
}

impl Entities {
    pub const MAX: usize = 2_000_000;

    pub fn count(&self) -> usize {
        self.by_id.count
    }

    pub fn get(&self, id: EntityId) -> Option<&Entity> {
        self.by_id.get(id)
    }

    pub fn of_kind(&self, kind: KindId) -> impl Iterator<Item = EntityId> {
        self.by_kind.get(&kind).into_iter().flatten().copied()
    }

    /// In order of number.
    pub fn in_series(&self, series: Series) -> impl Iterator<Item = EntityId> {
        self.by_series.get(&series).into_iter().flat_map(|ids| ids.values().copied())
    }

    pub fn numbered(&self, series: Series, number: usize) -> Option<EntityId> {
        self.by_series.get(&series)?.get(&number).copied()
    }

    pub fn at(&self, square: Square) -> &[EntityId] {
        self.by_place.get(square)
    }

    pub fn inside(&self, container: EntityId) -> &[EntityId] {
        self.by_container.get(container)
    }

    /// For attributes and `shown_to` only: links change through [`relink`](Self::relink).
    pub(super) fn get_mut(&mut self, id: EntityId) -> Option<&mut Entity> {
        self.by_id.get_mut(id)
    }

    /// Makes room for this many more on the map, so that its index grows once and not many times.
    pub(super) fn reserve(&mut self, count: usize) {
        self.by_place.0.reserve(count);
    }

    pub(super) fn insert(&mut self, id: EntityId, entity: Box<Entity>) {
        let links = entity.links;
        self.by_kind.entry(entity.kind).or_default().insert(id);
        self.by_series.entry((entity.kind, links.owner)).or_default().insert(links.number, id);
        self.by_place.refile(id, None, links.place);
        self.by_container.refile(id, None, links.container);
        self.by_id.insert(id, entity);
    }

    pub(super) fn remove(&mut self, id: EntityId) -> Option<Box<Entity>> {
        let entity = self.by_id.remove(id)?;
        let links = entity.links;
        self.by_kind.entry(entity.kind).or_default().remove(&id);
        self.by_series.entry((entity.kind, links.owner)).or_default().remove(&links.number);
        self.by_place.refile(id, links.place, None);
        self.by_container.refile(id, links.container, None);
        Some(entity)
    }

    pub(super) fn relink(&mut self, id: EntityId, new: Links) {
        let Some(entity) = self.by_id.get_mut(id) else { return };
        let old = std::mem::replace(&mut entity.links, new);
        if (old.owner, old.number) != (new.owner, new.number) {
            self.by_series.entry((entity.kind, old.owner)).or_default().remove(&old.number);
            self.by_series.entry((entity.kind, new.owner)).or_default().insert(new.number, id);
        }
        self.by_place.refile(id, old.place, new.place);
        self.by_container.refile(id, old.container, new.container);
    }
}

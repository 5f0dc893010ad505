//! Things in the world, indexed by kind, owner, place and container.
//! Every index is sorted, so the order of results never depends on how the world came about.

mod pages;
mod runs;

use std::borrow::Cow;
use std::cell::OnceCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use self::pages::Pages;
use self::runs::Runs;
use super::Seat;
use super::batch::Batch;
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
    links: PackedLinks,
    pub attributes: Box<[Value]>,
    /// Seats that see it although its kind would hide it, in order.
    pub shown_to: Box<[Seat]>,
}

impl Entity {
    pub fn new(kind: KindId, links: Links, attributes: Box<[Value]>) -> Self {
        Self { kind, links: links.into(), attributes, shown_to: Box::default() }
    }

    pub fn links(&self) -> Links {
        let PackedLinks { owner, number, place, container } = self.links;
        let narrow = |packed: u32| (packed as usize).checked_sub(1);
        Links { owner: narrow(owner), number, place: narrow(place), container: container.checked_sub(1) }
    }
}

/// [`Links`] in under half the room. Each that may be missing is kept as one more than its value, or else as 0.
#[derive(Debug, Clone, Copy, PartialEq)]
struct PackedLinks {
    owner: u32,
    place: u32,
    number: usize,
    container: usize,
}

impl From<Links> for PackedLinks {
    fn from(Links { owner, number, place, container }: Links) -> Self {
        let packed = |index: Option<usize>| index.map_or(0, |index| index.wrapping_add(1));
        Self { owner: packed(owner) as u32, place: packed(place) as u32, number, container: packed(container) }
    }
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

#[derive(Debug, Default)]
pub struct Entities {
    by_id: Pages,
    /// From each id to itself.
    by_kind: FxHashMap<KindId, Runs>,
    /// From numbers to ids.
    by_series: FxHashMap<Series, Runs>,
    /// Made when it is first asked for, which a world that is only built and saved never does.
    by_place: OnceCell<Groups>,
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

    /// For going once through all of them.
    pub(super) fn peek(&self, id: EntityId) -> Option<Cow<'_, Entity>> {
        self.by_id.peek(id)
    }

    pub fn of_kind(&self, kind: KindId) -> impl Iterator<Item = EntityId> + Clone {
        self.by_kind.get(&kind).into_iter().flat_map(Runs::values)
    }

    /// In order of number.
    pub fn in_series(&self, series: Series) -> impl Iterator<Item = EntityId> {
        self.by_series.get(&series).into_iter().flat_map(Runs::values)
    }

    pub fn numbered(&self, series: Series, number: usize) -> Option<EntityId> {
        self.by_series.get(&series)?.get(number)
    }

    pub fn at(&self, square: Square) -> &[EntityId] {
        self.by_place.get_or_init(|| self.grouped_by_place()).get(square)
    }

    pub fn inside(&self, container: EntityId) -> &[EntityId] {
        self.by_container.get(container)
    }

    fn grouped_by_place(&self) -> Groups {
        let mut groups = Groups::default();
        for id in self.by_kind.values().flat_map(Runs::values) {
            groups.refile(id, None, self.peek(id).and_then(|entity| entity.links().place));
        }
        groups
    }

    /// For attributes and `shown_to` only: links change through [`relink`](Self::relink).
    pub(super) fn get_mut(&mut self, id: EntityId) -> Option<&mut Entity> {
        self.by_id.get_mut(id)
    }

    pub(super) fn insert(&mut self, id: EntityId, entity: Entity) {
        let links = entity.links();
        self.by_kind.entry(entity.kind).or_default().insert(id, id..id + 1);
        self.by_series.entry((entity.kind, links.owner)).or_default().insert(links.number, id..id + 1);
        self.refile(id, Links::default(), links);
        self.by_id.insert(id, entity);
    }

    pub(super) fn insert_batch(&mut self, batch: Batch) {
        let ids = batch.first_id..batch.first_id + batch.count;
        self.by_kind.entry(batch.series.0).or_default().insert(batch.first_id, ids.clone());
        self.by_series.entry(batch.series).or_default().insert(batch.first_number, ids.clone());
        if let Some(by_place) = self.by_place.get_mut() {
            ids.for_each(|id| by_place.refile(id, None, batch.links(id).place));
        }
        self.by_id.insert_batch(&Rc::new(batch));
    }

    pub(super) fn remove(&mut self, id: EntityId) -> Option<Entity> {
        let entity = self.by_id.remove(id)?;
        let links = entity.links();
        self.by_kind.entry(entity.kind).or_default().remove(id);
        self.by_series.entry((entity.kind, links.owner)).or_default().remove(links.number);
        self.refile(id, links, Links::default());
        Some(entity)
    }

    pub(super) fn relink(&mut self, id: EntityId, new: Links) {
        let Some(entity) = self.by_id.get_mut(id) else { return };
        let old = entity.links();
        entity.links = new.into();
        if (old.owner, old.number) != (new.owner, new.number) {
            self.by_series.entry((entity.kind, old.owner)).or_default().remove(old.number);
            self.by_series.entry((entity.kind, new.owner)).or_default().insert(new.number, id..id + 1);
        }
        self.refile(id, old, new);
    }

    fn refile(&mut self, id: EntityId, old: Links, new: Links) {
        if let Some(by_place) = self.by_place.get_mut() {
            by_place.refile(id, old.place, new.place);
        }
        self.by_container.refile(id, old.container, new.container);
    }
}

//! Making, changing, destroying and seeing entities.

use std::ops::Range;

use smallvec::SmallVec;

use super::World;
use crate::kernel::batch::{Batch, Column};
use crate::kernel::board::Square;
use crate::kernel::digest::Subject;
use crate::kernel::entity::{Entities, Entity, EntityId, Links, Series};
use crate::kernel::schema::KindId;
use crate::kernel::transaction::Change;
use crate::kernel::value::Value;
use crate::kernel::{Result, Seat, Violation, ensure};

impl World {
    /// How deep containers may nest.
    pub const MAX_NESTING: usize = 16;

    pub fn entities(&self) -> &Entities {
        &self.entities
    }

    pub fn entity(&self, id: EntityId) -> Result<&Entity> {
        self.entities.get(id).ok_or_else(|| Violation("that entity no longer exists".into()))
    }

    pub fn is_visible(&self, entity: &Entity, seat: Seat) -> bool {
        self.schema.kinds[entity.kind].audience.includes(seat, entity.links().owner) || entity.shown_to.contains(&seat)
    }

    pub fn spawn(&mut self, kind: KindId, owner: Option<Seat>, place: Option<Square>) -> Result<EntityId> {
        self.insert_new(kind, owner, place, self.schema.kinds[kind].initial_values())
    }

    /// Refuses more new entities than the world can hold.
    pub fn need_room(&self, count: usize) -> Result<()> {
        ensure!(count <= Entities::MAX - self.entities.count(), "a world holds at most {} entities", Entities::MAX);
        Ok(())
    }

    /// Makes an entity whose attributes are known, which is quicker than setting them one by one.
    pub fn spawn_with(
        &mut self,
        kind: KindId,
        owner: Option<Seat>,
        place: Option<Square>,
        attributes: Box<[Value]>,
    ) -> Result<EntityId> {
        attributes.iter().fold(&mut self.digest, |digest, value| digest.value(value));
        self.insert_new(kind, owner, place, attributes)
    }

    /// The same for many of one owner, whose ids it returns. Each place must be a square of the map, or nothing.
    pub fn spawn_many(
        &mut self,
        series: Series,
        count: usize,
        places: Column,
        attributes: Vec<Column>,
    ) -> Result<Range<EntityId>> {
        self.need_room(count)?;
        let (first_id, first_number) = (self.last_id + 1, self.last_numbers.get(&series).map_or(1, |last| last + 1));
        for row in 0..count {
            attributes.iter().fold(&mut self.digest, |digest, column| digest.value(&column.get(row)));
            self.log.record(Change::Numbered(series));
            self.note_spawned(series, &places.get(row));
        }
        if count > 0 {
            self.last_numbers.insert(series, first_number + count - 1);
            self.entities.insert_batch(Batch { series, first_id, first_number, count, places, attributes });
        }
        Ok(first_id..first_id + count)
    }

    /// Gives out the next id.
    fn note_spawned(&mut self, (kind, owner): Series, place: &Value) {
        self.last_id += 1;
        self.log.record(Change::Spawned(self.last_id));
        self.digest.subject(Subject::Spawned).detail(kind as u64).number(self.last_id as u64);
        self.digest.value(&owner.into()).value(place);
    }

    fn insert_new(
        &mut self,
        kind: KindId,
        owner: Option<Seat>,
        place: Option<Square>,
        attributes: Box<[Value]>,
    ) -> Result<EntityId> {
        self.need_room(1)?;
        let links = Links { owner, number: self.next_number((kind, owner)), place, container: None };
        self.note_spawned((kind, owner), &place.into());
        self.entities.insert(self.last_id, Entity::new(kind, links, attributes));
        Ok(self.last_id)
    }

    /// Removes an entity and all that it contains.
    pub fn destroy(&mut self, id: EntityId) {
        for inner in self.contents(id) {
            self.destroy(inner);
        }
        if let Some(entity) = self.entities.remove(id) {
            self.log.record(Change::Destroyed(id, Box::new(entity)));
            self.digest.subject(Subject::Destroyed).number(id as u64);
        }
    }

    pub fn set_attribute(&mut self, id: EntityId, slot: usize, value: Value) {
        let Some(entity) = self.entities.get_mut(id) else { return };
        if entity.attributes[slot] != value {
            self.digest.subject(Subject::Attribute).number(id as u64).detail(slot as u64).value(&value);
            let old = std::mem::replace(&mut entity.attributes[slot], value);
            self.log.record(Change::Attribute(id, slot, old));
        }
    }

    /// Hands an entity over. It takes the next number in its new owner's series.
    pub fn set_owner(&mut self, id: EntityId, owner: Option<Seat>) -> Result<()> {
        let (kind, links) = self.entity(id).map(|entity| (entity.kind, entity.links()))?;
        if links.owner != owner {
            let number = self.next_number((kind, owner));
            self.relink(id, links, Links { owner, number, ..links });
        }
        Ok(())
    }

    /// Moves an entity, with its contents, out of any container and to another square.
    pub fn set_place(&mut self, id: EntityId, place: Option<Square>) -> Result<()> {
        let links = self.entity(id)?.links();
        if links.place != place {
            self.carry(id, links, place, None);
        }
        Ok(())
    }

    /// Puts an entity inside another, and so on the same square; or takes it out where it is.
    pub fn set_container(&mut self, id: EntityId, container: Option<EntityId>) -> Result<()> {
        let links = self.entity(id)?.links();
        let mut place = links.place;
        if let Some(container) = container {
            ensure!(self.enclosing(container).all(|outer| outer != id), "an entity cannot contain itself");
            let depth = self.enclosing(container).count() + self.height(id);
            ensure!(depth <= Self::MAX_NESTING, "containers nest at most {} deep", Self::MAX_NESTING);
            place = self.entity(container)?.links().place;
        }
        self.carry(id, links, place, container);
        Ok(())
    }

    /// Lets a seat see an entity that its kind would hide, or takes that back.
    pub fn set_shown(&mut self, id: EntityId, seat: Seat, shown: bool) {
        let Some(entity) = self.entities.get_mut(id) else { return };
        let mut seats = entity.shown_to.to_vec();
        match (seats.binary_search(&seat), shown) {
            (Err(index), true) => seats.insert(index, seat),
            (Ok(index), false) => drop(seats.remove(index)),
            _ => return,
        }
        self.log.record(Change::Shown(id, std::mem::replace(&mut entity.shown_to, seats.into())));
        self.digest.subject(Subject::Shown).number(id as u64).number(seat as u64).detail(shown.into());
        if shown {
            self.log.record(Change::Discovery);
        }
    }

    /// The entity, its container, that one's container, and so on.
    pub(in crate::kernel) fn enclosing(&self, id: EntityId) -> impl Iterator<Item = EntityId> {
        std::iter::successors(Some(id), |&inner| self.entities.get(inner)?.links().container)
    }

    fn height(&self, id: EntityId) -> usize {
        1 + self.entities.inside(id).iter().map(|&inner| self.height(inner)).max().unwrap_or(0)
    }

    fn contents(&self, id: EntityId) -> SmallVec<[EntityId; 8]> {
        self.entities.inside(id).into()
    }

    fn carry(&mut self, id: EntityId, links: Links, place: Option<Square>, container: Option<EntityId>) {
        self.relink(id, links, Links { place, container, ..links });
        for inner in self.contents(id) {
            if let Some(entity) = self.entities.get(inner) {
                self.carry(inner, entity.links(), place, Some(id));
            }
        }
    }

    fn relink(&mut self, id: EntityId, old: Links, new: Links) {
        if old != new {
            self.entities.relink(id, new);
            self.log.record(Change::Links(id, old));
            self.digest
                .subject(Subject::Links)
                .number(id as u64)
                .value(&new.owner.into())
                .value(&new.place.into())
                .value(&new.container.into());
        }
    }

    fn next_number(&mut self, series: Series) -> usize {
        self.log.record(Change::Numbered(series));
        let last = self.last_numbers.entry(series).or_default();
        *last += 1;
        *last
    }
}

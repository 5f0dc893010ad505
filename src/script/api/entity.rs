//! A handle on one entity, as the rules or a view may see it.

use rhai::Dynamic;

use crate::kernel::entity::{self, EntityId, Links};
use crate::kernel::schema::{Audience, Kind, KindId};
use crate::kernel::world::World;
use crate::kernel::{Seat, ensure};
use crate::script::access::Access;
use crate::script::suggest::did_you_mean;
use crate::script::{Fallible, data};

#[derive(Clone)]
pub struct Entity {
    pub access: Access,
    pub id: EntityId,
}

/// What a view cannot see is, to the view, not there.
pub fn visible(world: &World, viewer: Option<Seat>, id: EntityId) -> Option<&entity::Entity> {
    world.entities().get(id).filter(|entity| viewer.is_none_or(|seat| world.is_visible(entity, seat)))
}

pub fn kind_named(world: &World, name: &str) -> Fallible<KindId> {
    world.schema().kind(name).ok_or_else(|| {
        let hint = did_you_mean(name, world.schema().kinds.iter().map(|kind| kind.name.as_str()));
        format!("there is no kind `{name}`.{hint}").into()
    })
}

pub fn slot_named(kind: &Kind, name: &str) -> Fallible<usize> {
    kind.slot(name).ok_or_else(|| {
        let hint = did_you_mean(name, kind.attributes().iter().map(|attribute| attribute.name.as_str()));
        format!("a {} has no attribute `{name}`.{hint}", kind.name).into()
    })
}

pub fn may_read(audience: Audience, viewer: Option<Seat>, owner: Option<Seat>) -> bool {
    viewer.is_none_or(|seat| audience.includes(seat, owner))
}

pub fn seat_or_none(world: &World, owner: &Dynamic) -> Fallible<Option<Seat>> {
    if owner.is_unit() { Ok(None) } else { Ok(Some(world.seat(data::int(owner)?)?)) }
}

pub fn square_or_none(world: &World, place: &Dynamic) -> Fallible<Option<usize>> {
    if place.is_unit() { Ok(None) } else { Ok(Some(world.board().square(data::int(place)?)?)) }
}

impl Entity {
    /// The entity with this id, or `()` if the access cannot see one.
    pub fn or_unit(access: &Access, id: Option<EntityId>) -> Dynamic {
        let id = id.filter(|&id| visible(&access.world(), access.viewer(), id).is_some());
        id.map_or(Dynamic::UNIT, |id| Dynamic::from(Self { access: access.clone(), id }))
    }

    pub fn read<T>(&self, read: impl FnOnce(&Kind, &entity::Entity) -> Fallible<T>) -> Fallible<T> {
        let world = self.access.world();
        let entity =
            visible(&world, self.access.viewer(), self.id).ok_or("that entity is gone. Test `.exists` first.")?;
        read(&world.schema().kinds[entity.kind], entity)
    }

    pub fn links(&self) -> Fallible<Links> {
        self.read(|_, entity| Ok(entity.links()))
    }

    pub fn get(&self, name: &str) -> Fallible<Dynamic> {
        self.read(|kind, entity| {
            let slot = slot_named(kind, name)?;
            let allowed = may_read(kind.attributes()[slot].audience, self.access.viewer(), entity.links().owner);
            ensure!(allowed, "this {}'s `{name}` is hidden from this view.", kind.name);
            Ok(data::from_value(&entity.attributes[slot]))
        })
    }

    pub fn set(&self, name: &str, value: &Dynamic) -> Fallible<()> {
        let value = data::to_value(value)?;
        let changed = self.read(|kind, entity| {
            let slot = slot_named(kind, name)?;
            kind.check_type(slot, &value)?;
            // A view must not learn a hidden value by finding the one that it may "write".
            let readable = may_read(kind.attributes()[slot].audience, self.access.viewer(), entity.links().owner);
            Ok((!readable || entity.attributes[slot] != value).then_some(slot))
        })?;
        if let Some(slot) = changed {
            self.access.world_mut()?.set_attribute(self.id, slot, value);
        }
        Ok(())
    }

    /// Changes one link, unless it already has that value.
    pub fn relink(
        &self,
        old: Option<usize>,
        new: Option<usize>,
        change: fn(&mut World, EntityId, Option<usize>) -> crate::kernel::Result<()>,
    ) -> Fallible<()> {
        if old == new { Ok(()) } else { Ok(change(&mut *self.access.world_mut()?, self.id, new)?) }
    }

    pub fn id(&self) -> Fallible<i64> {
        let is_secret =
            self.access.viewer().is_some() && self.read(|kind, _| Ok(kind.audience != Audience::Everyone))?;
        ensure!(!is_secret, "ids would tell a view how much its rivals have made. Use `number`.");
        Ok(self.id as i64)
    }

    /// Everything about it that the access may read.
    pub fn to_map(&self) -> Fallible<rhai::Map> {
        self.read(|kind, entity| {
            let Links { owner, number, place, .. } = entity.links();
            let links = [("owner", owner), ("number", Some(number)), ("place", place)];
            let mut map: rhai::Map = links.map(|(name, link)| (name.into(), data::index_or_unit(link))).into();
            map.insert("kind".into(), kind.name.clone().into());
            for (attribute, value) in kind.attributes().iter().zip(&entity.attributes) {
                if may_read(attribute.audience, self.access.viewer(), owner) {
                    map.insert(attribute.name.as_str().into(), data::from_value(value));
                }
            }
            Ok(map)
        })
    }
}

//! Making entities, and working on single ones.

use rhai::Dynamic;

use super::column;
use super::entity::{Entity, kind_named, seat_or_none, slot_named, square_or_none, visible};
use super::game::Game;
use super::selection::Selection;
use crate::kernel::batch::Column;
use crate::kernel::ensure;
use crate::kernel::entity::EntityId;
use crate::kernel::value::Value;
use crate::kernel::world::World;
use crate::script::halt::Halt;
use crate::script::registry::{Api, When};
use crate::script::{Fallible, data, meter};

fn create(game: Game, kind: &str, fields: Dynamic) -> Fallible<Entity> {
    let fields = data::entries(fields)?;
    let id = {
        let mut world = game.access.world_mut()?;
        let owner = seat_or_none(&world, fields.get("owner").unwrap_or(&Dynamic::UNIT))?;
        let place = square_or_none(&world, fields.get("place").unwrap_or(&Dynamic::UNIT))?;
        let kind = kind_named(&world, kind)?;
        world.spawn(kind, owner, place)?
    };
    let entity = Entity { access: game.access, id };
    for (name, value) in fields.iter() {
        match name.as_str() {
            "owner" | "place" => {}
            "container" => set_container(&mut entity.clone(), value.clone())?,
            _ => entity.set(name, value)?,
        }
    }
    Ok(entity)
}

fn create_many(game: Game, kind: &str, count: i64, fields: Dynamic) -> Fallible<Selection> {
    let count = data::amount(count)?;
    game.access.world_mut()?.need_room(count)?;
    let schema = game.access.world().schema().clone();
    let kind_id = kind_named(&game.access.world(), kind)?;
    let kind = &schema.kinds[kind_id];
    let mut attributes: Vec<Column> = kind.initial_values().into_iter().map(Column::Same).collect();
    let (mut owners, mut places) = (Column::Same(Value::Unit), Column::Same(Value::Unit));
    for (name, given) in data::entries(fields)?.iter() {
        let column = column::read(given, count)?;
        match name.as_str() {
            "owner" => owners = column,
            "place" => places = column,
            _ => {
                let slot = slot_named(kind, name)?;
                column.samples().iter().try_for_each(|value| kind.check_type(slot, value))?;
                attributes[slot] = column;
            }
        }
    }
    meter::charge(count.saturating_mul(attributes.len()))?;
    let mut world = game.access.world_mut()?;
    let owner_in = |world: &World, row: usize| seat_or_none(world, &data::from_value(&owners.get(row)));
    let place_in = |world: &World, row: usize| square_or_none(world, &data::from_value(&places.get(row)));
    let ids: Vec<_> = if matches!(owners, Column::Same(_)) && count > 0 {
        (0..count).try_for_each(|row| place_in(&world, row).map(drop))?;
        let series = (kind_id, owner_in(&world, 0)?);
        world.spawn_many(series, count, places.clone(), attributes)?.collect()
    } else {
        let spawn = |row: usize| {
            let (owner, place) = (owner_in(&world, row)?, place_in(&world, row)?);
            Ok(world.spawn_with(kind_id, owner, place, attributes.iter().map(|column| column.get(row)).collect())?)
        };
        (0..count).map(spawn).collect::<Fallible<_>>()?
    };
    drop(world);
    Selection::of(&game.access, ids.into_iter())
}

fn start_from(game: Game, world: &str) -> Fallible<()> {
    let misfit = |cause: String| Halt::Rejected(format!("cannot start from that save: {cause}.")).throw();
    meter::reserve(world.len())?;
    let snapshot = serde_json::from_str(world).map_err(|cause| misfit(cause.to_string()))?;
    game.access.world_mut()?.start_from(snapshot).map_err(|cause| misfit(cause.0))
}

fn set_container(entity: &mut Entity, container: Dynamic) -> Fallible<()> {
    let id = container.read_lock::<Entity>().map(|container| container.id);
    ensure!(id.is_some() || container.is_unit(), "a container is an entity, or ().");
    entity.relink(entity.links()?.container, id, World::set_container)
}

pub fn register(api: &mut Api) {
    api.name_type::<Entity>("Entity");
    api.section(
        "Entities",
        When::Playing,
        "An entity has a kind, an owner, a place, a container and the attributes that its kind declares. A variable \
         holds the entity itself and not a copy.",
        r#"let ship = game.create("unit", #{ owner: 0, place: 12, hits: 3 });
let crew = game.create("unit", #{ owner: 0, container: ship });
ship.place += 1;
ship.hits -= 1;
say(`Unit ${crew.number} is at ${game.label(crew.place)}.`);"#,
    );
    api.add(
        "Game.create(kind: string, fields: map) -> Entity",
        "Makes an entity, with any of `owner`, `place`, `container` and its attributes.",
        create,
    );
    api.add(
        "Game.create_many(kind: string, count: int, columns: map) -> Selection",
        "Makes that many at once, from a column for any of `owner`, `place` and their attributes.",
        create_many,
    );
    api.add(
        "Game.start_from(world: string)",
        "First thing in `setup`, takes over the map, entities, layers and the common and hidden stores of another \
         game's save, as an option with `save_of` gives it. This game must declare the same kinds and layers.",
        start_from,
    );
    api.add(
        "Game.entity(id: int) -> Entity",
        "The entity with this id, or `()`. A view finds only kinds that everyone sees.",
        |game: Game, id: i64| {
            let found = Entity { access: game.access, id: id as EntityId };
            Entity::or_unit(&found.access, found.id().ok().map(|_| found.id))
        },
    );
    api.add(
        "Game.numbered(kind: string, owner: any, number: int) -> Entity",
        "The entity that has this number among its owner's, or `()`.",
        |game: Game, kind: &str, owner: Dynamic, number: i64| -> Fallible<Dynamic> {
            let world = game.access.world();
            let series = (kind_named(&world, kind)?, seat_or_none(&world, &owner)?);
            Ok(Entity::or_unit(&game.access, world.entities().numbered(series, number as usize)))
        },
    );
    api.describe(
        &["Entity.ATTRIBUTE -> any", "Entity.ATTRIBUTE = any"],
        "An attribute. It keeps the type of its first value, unless that or the new one is `()`.",
    );
    api.also("Entity[attribute: string] -> any", |entity: &mut Entity, name: &str| entity.get(name));
    api.also("Entity[attribute: string] = any", |entity: &mut Entity, name: &str, value: Dynamic| {
        entity.set(name, &value)
    });
    api.add(
        "Entity.id -> int",
        "Unique and never reused: the thing to store. Views get it only for kinds that everyone sees.",
        |entity: &mut Entity| entity.id(),
    );
    api.add(
        "Entity.number -> int",
        "Counts from 1 for each kind and owner, and changes with the owner. Players type it.",
        |entity: &mut Entity| entity.links().map(|links| links.number as i64),
    );
    api.add("Entity.kind -> string", "The name of its kind.", |entity: &mut Entity| {
        entity.read(|kind, _| Ok(kind.name.clone()))
    });
    api.add("Entity.exists -> bool", "False once it is destroyed, or out of a view's sight.", |entity: &mut Entity| {
        visible(&entity.access.world(), entity.access.viewer(), entity.id).is_some()
    });
    api.add("Entity.owner -> any", "A seat, or `()`.", |entity: &mut Entity| {
        entity.links().map(|links| data::index_or_unit(links.owner))
    });
    api.also("Entity.owner = any", |entity: &mut Entity, owner: Dynamic| {
        let owner = seat_or_none(&entity.access.world(), &owner)?;
        entity.relink(entity.links()?.owner, owner, World::set_owner)
    });
    api.add(
        "Entity.place -> any",
        "A square, or `()`. Moving takes its contents along, and takes it out of its container.",
        |entity: &mut Entity| entity.links().map(|links| data::index_or_unit(links.place)),
    );
    api.also("Entity.place = any", |entity: &mut Entity, place: Dynamic| {
        let place = square_or_none(&entity.access.world(), &place)?;
        entity.relink(entity.links()?.place, place, World::set_place)
    });
    api.add(
        "Entity.container -> any",
        "The entity that it is in, and whose place it shares, or `()`.",
        |entity: &mut Entity| entity.links().map(|links| Entity::or_unit(&entity.access, links.container)),
    );
    api.also("Entity.container = any", set_container);
    api.add("Entity.contents -> Selection", "What is in it, oldest first.", |entity: &mut Entity| {
        entity.links()?;
        Selection::of(&entity.access, entity.access.world().entities().inside(entity.id).iter().copied())
    });
    api.add("Entity.destroy()", "Removes it and its contents.", |entity: Entity| {
        entity.access.world_mut().map(|mut world| world.destroy(entity.id))
    });
    api.add("Entity.to_map() -> map", "A copy of everything about it that may be read.", |entity: Entity| {
        entity.to_map()
    });
    api.add("Entity == any -> bool", "Whether both are the same entity.", |entity: Entity, other: Dynamic| {
        is_same(&entity, &other)
    });
    api.also("Entity != any -> bool", |entity: Entity, other: Dynamic| !is_same(&entity, &other));
}

fn is_same(entity: &Entity, other: &Dynamic) -> bool {
    other.read_lock::<Entity>().is_some_and(|other| other.id == entity.id)
}

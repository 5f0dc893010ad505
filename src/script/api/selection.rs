//! Queries: groups of entities that are found, narrowed and changed in bulk.

use std::cmp::Ordering;
use std::rc::Rc;

use rhai::{Array, Dynamic};

use super::entity::{kind_named, may_read, seat_or_none, slot_named, visible};
use super::grid::Sheet;
use super::{Entity, Game};
use crate::kernel::entity::{self, EntityId};
use crate::kernel::grid::Grid;
use crate::kernel::value::Value;
use crate::kernel::world::World;
use crate::kernel::{Violation, ensure};
use crate::script::access::Access;
use crate::script::registry::{Api, When};
use crate::script::{Fallible, data, meter};

#[derive(Clone)]
pub struct Selection {
    access: Access,
    ids: Rc<[EntityId]>,
}

impl Selection {
    /// Those of these entities that the access can see.
    pub fn of(access: &Access, ids: impl Iterator<Item = EntityId>) -> Fallible<Self> {
        let world = access.world();
        let ids: Rc<[EntityId]> = match access.viewer() {
            None => ids.collect(),
            viewer => ids.filter(|&id| visible(&world, viewer, id).is_some()).collect(),
        };
        meter::charge(ids.len())?;
        Ok(Self { access: access.clone(), ids })
    }

    /// The members that are still there.
    fn members<'a>(&'a self, world: &'a World) -> impl Iterator<Item = (EntityId, &'a entity::Entity)> {
        self.ids.iter().filter_map(|&id| Some((id, visible(world, self.access.viewer(), id)?)))
    }

    fn keep(&self, wanted: impl Fn(&entity::Entity) -> bool) -> Fallible<Self> {
        meter::charge(self.ids.len())?;
        let ids = self.members(&self.access.world()).filter(|(_, entity)| wanted(entity)).map(|(id, _)| id).collect();
        Ok(Self { access: self.access.clone(), ids })
    }

    /// Hands `visit` each member's value of an attribute, or of `owner`, `number`, `place` or `container`.
    fn each_value(&self, name: &str, mut visit: impl FnMut(EntityId, &Value) -> Fallible<()>) -> Fallible<()> {
        meter::charge(self.ids.len())?;
        let world = self.access.world();
        let link: Option<fn(&entity::Links) -> Option<usize>> = match name {
            "owner" => Some(|links| links.owner),
            "number" => Some(|links| Some(links.number)),
            "place" => Some(|links| links.place),
            _ => None,
        };
        let mut known = None;
        for (id, entity) in self.members(&world) {
            if let Some(link) = link {
                visit(id, &link(&entity.links()).into())?;
                continue;
            }
            let kind = &world.schema().kinds[entity.kind];
            let slot = match known {
                Some((known_kind, slot)) if known_kind == entity.kind => slot,
                _ => known.insert((entity.kind, slot_named(kind, name)?)).1,
            };
            let allowed = may_read(kind.attributes()[slot].audience, self.access.viewer(), entity.links().owner);
            ensure!(allowed, "a {}'s `{name}` is hidden from this view.", kind.name);
            visit(id, &entity.attributes[slot])?;
        }
        Ok(())
    }

    fn filter(&self, name: &str, wanted: impl Fn(&Value) -> bool) -> Fallible<Self> {
        let mut ids = Vec::new();
        self.each_value(name, |id, value| {
            ids.extend(wanted(value).then_some(id));
            Ok(())
        })?;
        Ok(Self { access: self.access.clone(), ids: ids.into() })
    }

    fn matching(&self, name: &str, value: &Dynamic, wanted: bool) -> Fallible<Self> {
        match data::to_value(value)? {
            Value::List(values) => self.filter(name, |own| values.contains(own) == wanted),
            value => self.filter(name, |own| (*own == value) == wanted),
        }
    }

    fn column(&self, name: &str) -> Fallible<Grid> {
        let mut cells = Vec::with_capacity(self.ids.len());
        self.each_value(name, |_, value| {
            cells.push(
                value
                    .as_int()
                    .ok_or_else(|| Violation(format!("`{name}` is {}, not a whole number.", value.type_name())))?,
            );
            Ok(())
        })?;
        Ok(Grid::row(cells)?)
    }

    fn sorted_by(&self, name: &str) -> Fallible<Self> {
        let mut keyed = Vec::new();
        self.each_value(name, |id, value| {
            keyed.push((value.clone(), id));
            Ok(())
        })?;
        keyed.sort_by(|(first, _), (second, _)| first.compare(second));
        Ok(Self { access: self.access.clone(), ids: keyed.into_iter().map(|(_, id)| id).collect() })
    }

    fn places(&self) -> Vec<usize> {
        self.members(&self.access.world()).filter_map(|(_, entity)| entity.links().place).collect()
    }

    /// Sets an attribute of each member to the next of `values`.
    fn assign(&self, name: &str, values: impl Iterator<Item = Value>) -> Fallible<()> {
        meter::charge(self.ids.len())?;
        let mut world = self.access.world_mut()?;
        let schema = world.schema().clone();
        let members: Vec<_> = self.members(&world).map(|(id, entity)| (id, &schema.kinds[entity.kind])).collect();
        for ((id, kind), value) in members.into_iter().zip(values) {
            let slot = slot_named(kind, name)?;
            kind.check_type(slot, &value)?;
            world.set_attribute(id, slot, value);
        }
        Ok(())
    }

    fn set(&self, name: &str, value: Dynamic) -> Fallible<()> {
        match value.try_cast_result::<Sheet>() {
            Ok(column) => {
                let (column, count) = (column.whole()?, self.count());
                ensure!(
                    column.cells().len() == count,
                    "{} values cannot be set on {count} entities.",
                    column.cells().len()
                );
                self.assign(name, column.cells().iter().map(|&cell| cell.into()))
            }
            Err(value) => self.assign(name, std::iter::repeat(data::to_value(&value)?)),
        }
    }

    fn count(&self) -> usize {
        self.members(&self.access.world()).count()
    }

    fn set_shown(&self, seat: i64, shown: bool) -> Fallible<()> {
        meter::charge(self.ids.len())?;
        let mut world = self.access.world_mut()?;
        let seat = world.seat(seat)?;
        self.ids.iter().for_each(|&id| world.set_shown(id, seat, shown));
        Ok(())
    }
}

/// Skips members that were destroyed earlier in the same loop.
impl IntoIterator for Selection {
    type Item = Dynamic;
    type IntoIter = Box<dyn Iterator<Item = Dynamic>>;

    fn into_iter(self) -> Self::IntoIter {
        let entities = (0..self.ids.len()).map(move |index| Entity::or_unit(&self.access, Some(self.ids[index])));
        Box::new(entities.filter(|entity| !entity.is_unit()))
    }
}

fn at(game: &Game, kind: &str, square: i64, radius: usize) -> Fallible<Selection> {
    let world = game.access.world();
    let (kind, centre, entities) = (kind_named(&world, kind)?, world.board().square(square)?, world.entities());
    let squares = radius.saturating_mul(radius).min(world.board().area());
    meter::charge(squares)?;
    // A wide search for a rare kind goes faster through the kind than through the squares.
    if entities.of_kind(kind).nth(squares).is_none() {
        let placed = entities.of_kind(kind).filter_map(|id| Some((entities.get(id)?.links().place?, id)));
        let mut found: Vec<_> = placed.filter(|&(place, _)| world.board().distance(centre, place) <= radius).collect();
        found.sort_unstable();
        return Selection::of(&game.access, found.into_iter().map(|(_, id)| id));
    }
    let nearby = world.board().block(centre, radius).flat_map(|square| entities.at(square)).copied();
    Selection::of(&game.access, nearby.filter(|&id| entities.get(id).is_some_and(|entity| entity.kind == kind)))
}

pub fn register(api: &mut Api) {
    api.name_type::<Selection>("Selection");
    api.module.set_iterable::<Selection>();
    api.section(
        "Selections",
        When::Playing,
        "A selection is a list of entities that `for` can walk. Narrowing one costs far less than testing each member in \
         a script. Destroyed members drop out. Wherever an attribute is named, `owner`, `number` and `place` work too.",
        r#"let wounded = game.owned("unit", 0).below("hits", 3);
wounded.set("hits", wounded.column("hits") + 1);
for unit in wounded.sorted_by("hits") { say(`Unit ${unit.number} has ${unit.hits} hits.`); }"#,
    );
    api.add(
        "Game.all(kind: string) -> Selection",
        "Every entity of a kind, oldest first.",
        |game: Game, kind: &str| {
            let world = game.access.world();
            Selection::of(&game.access, world.entities().of_kind(kind_named(&world, kind)?))
        },
    );
    api.add(
        "Game.owned(kind: string, owner: any) -> Selection",
        "Those of a seat, or of `()`, by number.",
        |game: Game, kind: &str, owner: Dynamic| {
            let world = game.access.world();
            Selection::of(
                &game.access,
                world.entities().in_series((kind_named(&world, kind)?, seat_or_none(&world, &owner)?)),
            )
        },
    );
    api.add(
        "Game.at(kind: string, square: int) -> Selection",
        "Those on a square, or within a radius of it.",
        |game: Game, kind: &str, square: i64| at(&game, kind, square, 0),
    );
    api.also(
        "Game.near(kind: string, square: int, radius: int) -> Selection",
        |game: Game, kind: &str, square: i64, radius: i64| at(&game, kind, square, data::amount(radius)?),
    );
    register_narrowing(api);
    register_results(api);
}

fn register_narrowing(api: &mut Api) {
    api.add(
        "Selection.having(attribute: string, value: any) -> Selection",
        "Those whose attribute is, or is not, this value or one of an array of values.",
        |group: Selection, name: &str, value: Dynamic| group.matching(name, &value, true),
    );
    api.also(
        "Selection.lacking(attribute: string, value: any) -> Selection",
        |group: Selection, name: &str, value: Dynamic| group.matching(name, &value, false),
    );
    let beyond = |side: Ordering| {
        move |group: Selection, name: &str, bound: Dynamic| {
            let bound = data::to_value(&bound)?;
            group.filter(name, |value| value.is_number() && value.compare(&bound) == side)
        }
    };
    api.add(
        "Selection.above(attribute: string, bound: any) -> Selection",
        "Those whose number is beyond a bound.",
        beyond(Ordering::Greater),
    );
    api.also("Selection.below(attribute: string, bound: any) -> Selection", beyond(Ordering::Less));
    api.add("Selection.on(mask: Grid) -> Selection", "Those that stand on a mask.", |group: Selection, mask: Sheet| {
        let mask = mask.grid()?;
        mask.same_size(group.access.world().board())?;
        group.keep(|entity| entity.links().place.is_some_and(|square| mask.cells()[square] != 0))
    });
    api.add("Selection.outside() -> Selection", "Those that are in no container.", |group: Selection| {
        group.keep(|entity| entity.links().container.is_none())
    });
    api.add(
        "Selection.sorted_by(attribute: string) -> Selection",
        "In rising order of an attribute, or of the cell that each stands on. Ties keep their order.",
        |group: Selection, name: &str| group.sorted_by(name),
    );
    api.also(
        "Selection.sorted_by(field: Grid) -> Selection",
        |group: Selection, field: Sheet| -> Fallible<Selection> {
            meter::charge(group.ids.len())?;
            let (field, world) = (field.grid()?, group.access.world());
            field.same_size(world.board())?;
            let mut members: Vec<_> = group.members(&world).map(|(id, entity)| (entity.links().place, id)).collect();
            members.sort_by_key(|&(place, _)| place.map_or(i64::MAX, |square| field.cells()[square]));
            Ok(Selection { access: group.access.clone(), ids: members.into_iter().map(|(_, id)| id).collect() })
        },
    );
    api.add("Selection.reversed() -> Selection", "In the opposite order.", |group: Selection| {
        Selection::of(&group.access, group.ids.iter().rev().copied())
    });
    api.add("Selection.limit(count: int) -> Selection", "The first few.", |group: Selection, count: i64| {
        Selection::of(&group.access, group.members(&group.access.world()).map(|(id, _)| id).take(data::amount(count)?))
    });
}

fn register_results(api: &mut Api) {
    api.add("Selection.count() -> int", "How many there are.", |group: Selection| group.count() as i64);
    api.also("Selection.is_empty() -> bool", |group: Selection| group.members(&group.access.world()).next().is_none());
    api.add("Selection.first() -> any", "The first, or `()`.", |group: Selection| {
        Entity::or_unit(&group.access, group.members(&group.access.world()).next().map(|(id, _)| id))
    });
    api.add("Selection.to_array() -> array", "The entities as an array.", |group: Selection| {
        group.into_iter().collect::<Array>()
    });
    api.add(
        "Selection.column(attribute: string) -> Grid",
        "A grid of one row, with each member's whole number.",
        |group: Selection, name: &str| group.column(name).map(Sheet::from),
    );
    api.add(
        "Selection.set(attribute: string, value: any)",
        "Sets an attribute of all, to one value or from a column.",
        |group: Selection, name: &str, value: Dynamic| group.set(name, value),
    );
    api.add(
        "Selection.places() -> Grid",
        "A grid the size of the map, with the number of members on each square.",
        |group: Selection| -> Fallible<Sheet> {
            let mut counts = Grid::filled(group.access.world().board(), 0)?;
            meter::charge(counts.cells().len())?;
            group.places().into_iter().for_each(|square| counts.cells_mut()[square] += 1);
            Ok(counts.into())
        },
    );
    api.add(
        "Selection.reveal(seat: int, radius: int)",
        "Reveals the map around each member to a seat.",
        |group: Selection, seat: i64, radius: i64| -> Fallible<()> {
            let (places, radius) = (group.places(), data::amount(radius)?);
            let mut world = group.access.world_mut()?;
            let seat = world.seat(seat)?;
            meter::charge(radius.saturating_mul(radius).min(world.board().area()).saturating_mul(places.len()))?;
            Ok(places.into_iter().try_for_each(|square| world.reveal(seat, square, radius))?)
        },
    );
    api.add(
        "Selection.show_to(seat: int)",
        "Lets a seat see entities that their kind would hide, or takes that back.",
        |group: Selection, seat: i64| group.set_shown(seat, true),
    );
    api.also("Selection.hide_from(seat: int)", |group: Selection, seat: i64| group.set_shown(seat, false));
}

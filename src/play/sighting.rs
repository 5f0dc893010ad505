//! All that a seat could see at one moment, as a bot is sent it: whole, or as the changes since an earlier moment.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::{Map, Value as Json, json};

use super::menu::Menu;
use crate::kernel::Seat;
use crate::kernel::board::Square;
use crate::kernel::entity::{Entity, EntityId};
use crate::kernel::grid::Grid;
use crate::kernel::schema::{Audience, KindId, LayerId, Schema, Sight};
use crate::kernel::store::Scope;
use crate::kernel::value::Value;
use crate::kernel::world::World;
use crate::script::data;

/// How a player tells entities apart: by kind, owner and number.
type Name = (KindId, Option<Seat>, usize);

pub struct Sighting {
    schema: Rc<Schema>,
    /// The fields of the view that are sent whole whenever they change.
    fields: Map<String, Json>,
    entities: BTreeMap<Name, Seen>,
    layers: Vec<(LayerId, Rc<Grid>)>,
}

/// An entity, without what is hidden of it.
#[derive(PartialEq)]
struct Seen {
    id: EntityId,
    place: Option<Square>,
    /// The container's number.
    container: Option<usize>,
    attributes: Vec<Option<Value>>,
}

impl Sighting {
    pub(super) fn of(menu: &Menu) -> Self {
        let (world, seat) = (menu.umpire.world(), menu.seat);
        let schema = world.schema().clone();
        let ids = (0..schema.kinds.len()).flat_map(|kind| world.entities().of_kind(kind));
        let visible =
            ids.filter_map(|id| Some((id, world.entities().get(id).filter(|it| world.is_visible(it, seat))?)));
        let entities = visible.map(|(id, it)| ((it.kind, it.links.owner, it.links.number), seen(&world, id, it, seat)));
        let known = schema.layers.iter().enumerate().filter(|(_, layer)| layer.sight != Sight::Hidden);
        let layers = known.filter_map(|(index, layer)| {
            Some((index, world.sheet((index, (layer.sight == Sight::Fogged).then_some(seat))).ok()?))
        });
        Self { fields: fields(menu), entities: entities.collect(), layers: layers.collect(), schema }
    }

    pub fn whole(&self) -> Json {
        let mut entities: Vec<(&Name, &Seen)> = self.entities.iter().collect();
        entities.sort_unstable_by_key(|(_, seen)| seen.id);
        let mut view = Json::from(self.fields.clone());
        view["entities"] = self.schema.kinds.iter().map(|kind| (kind.name.clone(), json!([]))).collect();
        entities.into_iter().for_each(|(name, seen)| self.list(&mut view["entities"], name, self.entity(name, seen)));
        view["layers"] =
            self.layers.iter().map(|(layer, grid)| (self.layer_name(*layer), json!(grid.cells()))).collect();
        view
    }

    /// Only the parts that differ are present.
    pub fn changes_since(&self, old: &Self) -> Json {
        let is_new = |(key, value): &(&String, &Json)| old.fields.get(*key) != Some(value);
        let mut changes: Json = self.fields.iter().filter(is_new).map(|(key, value)| (key, value.clone())).collect();
        for (name, seen) in self.entities.iter().filter(|(name, seen)| old.entities.get(name) != Some(seen)) {
            self.list(&mut changes["entities"], name, self.entity(name, seen));
        }
        for name @ (_, owner, number) in old.entities.keys().filter(|name| !self.entities.contains_key(name)) {
            self.list(&mut changes["gone"], name, json!({ "owner": owner, "number": number }));
        }
        for (layer, grid) in &self.layers {
            match old.layers.iter().find(|(known, before)| known == layer && before.board() == grid.board()) {
                Some((_, before)) if Rc::ptr_eq(before, grid) || before.cells() == grid.cells() => {}
                Some((_, before)) => changes["cells"][self.layer_name(*layer)] = changed_cells(before, grid),
                None => changes["layers"][self.layer_name(*layer)] = json!(grid.cells()),
            }
        }
        changes
    }

    /// Whether changes from the other to this one can be told, as they cannot across a reload of the rules.
    pub fn follows(&self, old: &Self) -> bool {
        Rc::ptr_eq(&self.schema, &old.schema)
    }

    fn layer_name(&self, layer: LayerId) -> &str {
        &self.schema.layers[layer].name
    }

    /// Adds to the array of an entity's kind.
    fn list(&self, kinds: &mut Json, &(kind, ..): &Name, item: Json) {
        match &mut kinds[&self.schema.kinds[kind].name] {
            Json::Array(items) => items.push(item),
            missing => *missing = json!([item]),
        }
    }

    fn entity(&self, &(kind, owner, number): &Name, seen: &Seen) -> Json {
        let kind = &self.schema.kinds[kind];
        let mut fields = json!({ "number": number, "owner": owner, "place": seen.place, "container": seen.container });
        if kind.audience == Audience::Everyone {
            fields["id"] = seen.id.into();
        }
        for (attribute, value) in kind.attributes().iter().zip(&seen.attributes) {
            value.iter().for_each(|value| fields[&attribute.name] = json!(value));
        }
        fields
    }
}

fn seen(world: &World, id: EntityId, entity: &Entity, seat: Seat) -> Seen {
    let container = entity.links.container.and_then(|outer| world.entities().get(outer));
    let declared = world.schema().kinds[entity.kind].attributes().iter().zip(&entity.attributes);
    let shown = declared.map(|(about, value)| about.audience.includes(seat, entity.links.owner).then(|| value.clone()));
    Seen {
        id,
        place: entity.links.place,
        container: container.filter(|outer| world.is_visible(outer, seat)).map(|outer| outer.links.number),
        attributes: shown.collect(),
    }
}

fn fields(menu: &Menu) -> Map<String, Json> {
    let (umpire, world) = (&menu.umpire, menu.umpire.world());
    let store = |scope: Scope| -> Json {
        world.store().keys(&scope).map(|key| (key, json!(world.store().get(&scope, key)))).collect()
    };
    let fields = [
        ("game", json!(umpire.manifest().about.name)),
        ("seat", json!(menu.seat)),
        ("seats", json!(world.seats().len())),
        ("round", json!(world.clock().round)),
        ("mode", json!(menu.mode().name)),
        ("rows", json!(world.board().rows)),
        ("columns", json!(world.board().columns)),
        ("options", json!(data::to_value(&umpire.stage.frozen_options[1]).unwrap_or_default())),
        ("me", store(Scope::Seat(menu.seat))),
        ("common", store(Scope::Public)),
    ];
    let shape = (!world.board().shape.is_plain()).then(|| ("shape", json!(world.board().shape)));
    fields.into_iter().chain(shape).map(|(name, value)| (name.to_owned(), value)).collect()
}

/// `[square, value]` for each cell that differs.
fn changed_cells(before: &Grid, after: &Grid) -> Json {
    let pairs = before.cells().iter().zip(after.cells()).enumerate();
    pairs.filter(|(_, (old, new))| old != new).map(|(square, (_, new))| json!([square, new])).collect()
}

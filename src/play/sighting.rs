//! What a bot has been told of its view, from which follows what it has yet to be told.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde_json::{Map, Value as Json, json};

use super::menu::Menu;
use super::view::View;
use crate::kernel::Seat;
use crate::kernel::board::Square;
use crate::kernel::entity::{Entity, EntityId};
use crate::kernel::fog::Sheet;
use crate::kernel::schema::{Audience, KindId, Schema, Sight};
use crate::kernel::store::Scope;
use crate::kernel::touched::Moment;
use crate::kernel::value::Value;
use crate::kernel::world::World;
use crate::script::data;

#[derive(Default)]
pub struct Sighting {
    schema: Rc<Schema>,
    /// The fields of the view that are sent whole whenever they change.
    fields: Map<String, Json>,
    entities: BTreeMap<EntityId, Seen>,
    layers: BTreeMap<Sheet, Vec<i64>>,
    moment: Moment,
}

/// An entity, without what is hidden of it.
#[derive(PartialEq)]
struct Seen {
    kind: KindId,
    owner: Option<Seat>,
    number: usize,
    place: Option<Square>,
    /// The container's number.
    container: Option<usize>,
    attributes: Vec<Option<Value>>,
}

impl Sighting {
    /// Starts afresh, and returns the whole view.
    pub fn whole(&mut self, view: &View) -> Json {
        *self = Self { schema: view.0.umpire.world().schema().clone(), ..Self::default() };
        let mut whole = self.changes(view);
        let mut found = whole["entities"].take();
        let all_of = |name: &str| found.get_mut(name).map_or(json!([]), Json::take);
        let names = || self.schema.kinds.iter().map(|kind| kind.name.as_str());
        whole["entities"] = names().zip(names().map(all_of)).collect();
        whole
    }

    /// Whether changes can be told, as they cannot at first or after a reload of the rules.
    pub fn can_follow(&self, view: &View) -> bool {
        Rc::ptr_eq(&self.schema, view.0.umpire.world().schema())
    }

    /// The parts of the view that differ from what was told.
    pub fn changes(&mut self, View(menu): &View) -> Json {
        let (world, mut changes) = (menu.umpire.world(), json!({}));
        self.update_fields(menu, &mut changes);
        let present = (0..self.schema.kinds.len()).flat_map(|kind| world.entities().of_kind(kind));
        let ids: BTreeSet<EntityId> = present.chain(self.entities.keys().copied()).collect();
        ids.into_iter().for_each(|id| self.update_entity(&world, menu.seat, id, &mut changes));
        visible_sheets(&world, menu.seat).for_each(|sheet| self.update_layer(&world, sheet, None, &mut changes));
        self.moment = world.moment();
        changes
    }

    /// The same later in the turn, at the cost of only what has been touched meanwhile.
    pub fn changes_in_turn(&mut self, View(menu): &View) -> Json {
        let (world, mut changes) = (menu.umpire.world(), json!({}));
        let touched = world.touched_since(self.moment);
        if !touched.stored.is_empty() || !touched.seats.is_empty() {
            self.update_fields(menu, &mut changes);
        }
        let with_contents = |&id: &EntityId| world.entities().inside(id).iter().copied().chain([id]);
        for id in touched.entities.keys().flat_map(with_contents) {
            self.update_entity(&world, menu.seat, id, &mut changes);
        }
        for sheet in visible_sheets(&world, menu.seat) {
            match touched.cells.get(&sheet) {
                _ if touched.sheets.contains(&sheet) => self.update_layer(&world, sheet, None, &mut changes),
                Some(squares) => self.update_layer(&world, sheet, Some(squares), &mut changes),
                None => {}
            }
        }
        self.moment = world.moment();
        changes
    }

    fn update_fields(&mut self, menu: &Menu, changes: &mut Json) {
        for (name, value) in fields(menu) {
            if self.fields.get(name) != Some(&value) {
                changes[name] = value.clone();
                self.fields.insert(name.to_owned(), value);
            }
        }
    }

    fn update_entity(&mut self, world: &World, seat: Seat, id: EntityId, changes: &mut Json) {
        let entity = world.entities().get(id).filter(|entity| world.is_visible(entity, seat));
        let (before, now) = (self.entities.get(&id), entity.map(|entity| Seen::of(world, entity, seat)));
        if before == now.as_ref() {
            return;
        }
        let is_gone = |old: &&Seen| now.as_ref().is_none_or(|now| (now.owner, now.number) != (old.owner, old.number));
        if let Some(Seen { kind, owner, number, .. }) = before.filter(is_gone) {
            push(&mut changes["gone"][&self.schema.kinds[*kind].name], json!({ "owner": owner, "number": number }));
        }
        let Some(now) = now else { return drop(self.entities.remove(&id)) };
        push(&mut changes["entities"][&self.schema.kinds[now.kind].name], now.as_json(id, &self.schema));
        self.entities.insert(id, now);
    }

    /// Compares these squares, or else all.
    fn update_layer(&mut self, world: &World, sheet: Sheet, squares: Option<&BTreeSet<Square>>, changes: &mut Json) {
        let (Ok(grid), name) = (world.sheet(sheet), &self.schema.layers[sheet.0].name) else { return };
        let Some(known) = self.layers.get_mut(&sheet).filter(|known| known.len() == grid.cells().len()) else {
            changes["layers"][name] = json!(grid.cells());
            return drop(self.layers.insert(sheet, grid.cells().to_vec()));
        };
        let compare = |square: Square| {
            let value = grid.cells()[square];
            if std::mem::replace(&mut known[square], value) != value {
                push(&mut changes["cells"][name], json!([square, value]));
            }
        };
        match squares {
            Some(squares) => squares.iter().copied().for_each(compare),
            None => (0..grid.cells().len()).for_each(compare),
        }
    }
}

impl Seen {
    fn of(world: &World, entity: &Entity, seat: Seat) -> Self {
        let (kind, links) = (entity.kind, entity.links());
        let container = links.container.and_then(|outer| world.entities().get(outer));
        let container = container.filter(|outer| world.is_visible(outer, seat)).map(|outer| outer.links().number);
        let declared = world.schema().kinds[kind].attributes().iter().zip(&entity.attributes);
        let attributes =
            declared.map(|(about, value)| about.audience.includes(seat, links.owner).then(|| value.clone())).collect();
        Self { kind, owner: links.owner, number: links.number, place: links.place, container, attributes }
    }

    fn as_json(&self, id: EntityId, schema: &Schema) -> Json {
        let (Self { owner, number, place, container, .. }, kind) = (self, &schema.kinds[self.kind]);
        let mut fields = json!({ "number": number, "owner": owner, "place": place, "container": container });
        if kind.audience == Audience::Everyone {
            fields["id"] = id.into();
        }
        for (attribute, value) in kind.attributes().iter().zip(&self.attributes) {
            value.iter().for_each(|value| fields[&attribute.name] = json!(value));
        }
        fields
    }
}

/// Adds to an array that may not be there yet.
fn push(array: &mut Json, item: Json) {
    match array {
        Json::Array(items) => items.push(item),
        missing => *missing = vec![item].into(),
    }
}

fn visible_sheets(world: &World, seat: Seat) -> impl Iterator<Item = Sheet> {
    let known = world.schema().layers.iter().enumerate().filter(|(_, layer)| layer.sight != Sight::Hidden);
    known.map(move |(index, layer)| (index, (layer.sight == Sight::Fogged).then_some(seat)))
}

fn fields(menu: &Menu) -> impl Iterator<Item = (&'static str, Json)> {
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
    fields.into_iter().chain(shape)
}

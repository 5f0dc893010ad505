//! Output and views as JSON, for `--json` and for bots.

use serde_json::{Map, Value as Json, json};

use super::menu::Menu;
use super::reply::Reply;
use crate::kernel::Seat;
use crate::kernel::board::Board;
use crate::kernel::schema::{Audience, Sight};
use crate::kernel::store::Scope;
use crate::kernel::value::Value;
use crate::kernel::world::World;
use crate::script::output::Block;
use crate::script::picture::Picture;

/// The room for a picture when there is no terminal: what an 80 by 24 screen would leave.
pub const PLAIN_ROOM: Board = Board::plain(21, 79);

pub fn object<'a>(pairs: impl IntoIterator<Item = (&'a String, &'a Value)>) -> Json {
    pairs.into_iter().map(|(key, value)| (key.clone(), json!(value))).collect::<Map<_, _>>().into()
}

pub fn status(pairs: &[(String, Value)]) -> Json {
    object(pairs.iter().map(|(key, value)| (key, value)))
}

pub fn blocks(output: &[Block]) -> Vec<Json> {
    let grid = |picture: &Picture| json!({ "grid": picture.fitted(PLAIN_ROOM).lines() });
    let convert = |block: &Block| match block {
        Block::Text(text, _) => vec![json!({ "text": text })],
        Block::Notice(text, _, square) => vec![json!({ "text": text, "square": square })],
        Block::Table(table) => {
            let rows: Vec<Json> = table.rows.iter().map(|row| object(table.columns.iter().zip(row))).collect();
            vec![json!({ "table": table.name, "rows": rows })]
        }
        Block::Picture(picture) => vec![grid(picture)],
        Block::Movie(frames) => {
            frames.iter().flat_map(|(caption, picture)| [json!({ "text": caption }), grid(picture)]).collect()
        }
        Block::Handover(seat) => vec![json!({ "text": handover(*seat) })],
    };
    output.iter().flat_map(convert).collect()
}

pub fn handover(seat: Seat) -> String {
    format!("It is player {}'s turn.", seat + 1)
}

/// One line of `--json`. The reason for a refusal or an error is its last text.
pub fn reply(line: usize, command: &str, reply: &Reply, status: Json) -> Json {
    let mut output = blocks(&reply.output);
    output.extend((!reply.message.is_empty()).then(|| json!({ "text": reply.message })));
    json!({ "line": line, "command": command, "result": reply.outcome, "status": status, "output": output })
}

/// All that a seat's view holds.
pub(super) fn view(menu: &Menu) -> Json {
    let (umpire, seat) = (&menu.umpire, menu.seat);
    let world = umpire.world();
    let store = |scope: Scope| -> Map<String, Json> {
        world.store().keys(&scope).map(|key| (key.to_owned(), json!(world.store().get(&scope, key)))).collect()
    };
    let mut view = json!({
        "game": umpire.manifest().about.name,
        "seat": seat,
        "seats": world.seats().len(),
        "round": world.clock().round,
        "mode": menu.mode().name,
        "rows": world.board().rows,
        "columns": world.board().columns,
        "options": crate::script::data::to_value(&umpire.stage.frozen_options[1]).unwrap_or_default(),
        "me": store(Scope::Seat(seat)),
        "common": store(Scope::Public),
        "entities": entities(&world, seat),
        "layers": layers(&world, seat),
    });
    if !world.board().shape.is_plain() {
        view["shape"] = json!(world.board().shape);
    }
    view
}

fn entities(world: &World, seat: Seat) -> Map<String, Json> {
    let mut kinds = Map::new();
    for (index, kind) in world.schema().kinds.iter().enumerate() {
        let all = world.entities().of_kind(index).filter_map(|id| Some((id, world.entities().get(id)?)));
        let seen = all.filter(|(_, entity)| world.is_visible(entity, seat)).map(|(id, entity)| {
            let links = entity.links;
            let container = links.container.and_then(|outer| world.entities().get(outer));
            let container = container.filter(|outer| world.is_visible(outer, seat)).map(|outer| outer.links.number);
            let mut fields =
                json!({ "number": links.number, "owner": links.owner, "place": links.place, "container": container });
            if kind.audience == Audience::Everyone {
                fields["id"] = id.into();
            }
            for (attribute, value) in kind.attributes().iter().zip(&entity.attributes) {
                if attribute.audience.includes(seat, links.owner) {
                    fields[&attribute.name] = json!(value);
                }
            }
            fields
        });
        kinds.insert(kind.name.clone(), seen.collect());
    }
    kinds
}

fn layers(world: &World, seat: Seat) -> Map<String, Json> {
    let known = world.schema().layers.iter().enumerate().filter(|(_, layer)| layer.sight != Sight::Hidden);
    let cells = known.filter_map(|(index, layer)| {
        let grid = world.sheet((index, (layer.sight == Sight::Fogged).then_some(seat))).ok()?;
        Some((layer.name.clone(), json!(grid.cells())))
    });
    cells.collect()
}

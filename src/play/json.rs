//! Output as JSON, for `--json` and for bots.

use serde_json::{Map, Value as Json, json};

use super::reply::Reply;
use crate::kernel::Seat;
use crate::kernel::board::Board;
use crate::kernel::value::Value;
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

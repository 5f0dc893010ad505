//! A picture's cells as they are stored and sent: each with how many in a row are like it.

use serde::{Deserialize, Deserializer, Serializer};

use super::Cell;
use crate::kernel::board::Board;

#[derive(Deserialize)]
#[serde(untagged)]
enum Run {
    Many(u16, bool, usize),
    /// As the first release wrote every cell.
    One(Cell),
}

pub fn serialize<Output: Serializer>(cells: &[Cell], output: Output) -> Result<Output::Ok, Output::Error> {
    output.collect_seq(cells.chunk_by(Cell::eq).map(|run| (run[0].ink, run[0].fresh, run.len())))
}

pub fn deserialize<'de, Input: Deserializer<'de>>(input: Input) -> Result<Vec<Cell>, Input::Error> {
    let cells = Vec::<Run>::deserialize(input)?.into_iter().flat_map(|run| match run {
        Run::Many(ink, fresh, count) => std::iter::repeat_n(Cell { ink, fresh }, count),
        Run::One(cell) => std::iter::repeat_n(cell, 1),
    });
    Ok(cells.take(Board::MAX_SIDE * Board::MAX_SIDE).collect())
}

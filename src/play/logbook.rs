//! The messages that each seat has had since the game was opened, for `log`. They are no part of the world.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use crate::kernel::Seat;
use crate::kernel::value::Value;
use crate::kernel::world::World;
use crate::script::output::{Block, Table};
use crate::script::style::Style;

const MOST_KEPT: usize = 100;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Message {
    /// Counted from 1, for each seat.
    pub number: usize,
    pub round: u32,
    pub text: String,
    pub style: Style,
    /// The label of the square that it is about.
    pub place: Option<String>,
}

#[derive(Default)]
pub struct Logbook(BTreeMap<Seat, VecDeque<Message>>);

impl Logbook {
    pub fn add(&mut self, seat: Seat, world: &World, output: &[Block]) {
        let (round, board) = (world.clock().round, world.board());
        for block in &output[output.len().saturating_sub(MOST_KEPT)..] {
            let (text, style, place) = match block {
                Block::Text(text, style) => (text.clone(), *style, None),
                Block::Notice(text, style, square) => {
                    (text.clone(), *style, (*square < board.area()).then(|| board.label(*square)))
                }
                _ => continue,
            };
            let messages = self.0.entry(seat).or_default();
            let number = messages.back().map_or(1, |last| last.number + 1);
            messages.drain(..messages.len().saturating_sub(MOST_KEPT - 1));
            messages.push_back(Message { number, round, text, style, place });
        }
    }

    /// Oldest first.
    pub fn of(&self, seat: Seat) -> impl DoubleEndedIterator<Item = &Message> {
        self.0.get(&seat).into_iter().flatten()
    }

    pub fn table(&self, seat: Seat) -> Block {
        let row = |message: &Message| {
            let (number, round) = (Value::from(Some(message.number)), Value::Int(message.round.into()));
            vec![number, round, message.place.clone().unwrap_or_default().into(), message.text.as_str().into()]
        };
        match self.of(seat).map(row).collect::<Vec<_>>() {
            rows if rows.is_empty() => Block::text("There have been no messages."),
            rows => Block::Table(Table::new("log", &["number", "round", "place", "message"], rows)),
        }
    }

    pub fn forget(&mut self, seat: Seat) {
        self.0.remove(&seat);
    }
}

//! A running checksum of a world's changes. Journals hold its values, so an edition of it never changes.

use serde::{Deserialize, Serialize};

use super::shape::Shape;
use super::value::Value;

const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edition {
    /// That of format 1, which is kept to verify its journals. It leaves out every [`Digest::detail`].
    First,
    #[default]
    Second,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Digest {
    pub sum: u64,
    #[serde(skip)]
    pub edition: Edition,
}

/// What was changed, so that equal numbers in different places do not add up alike.
#[derive(Clone, Copy)]
pub enum Subject {
    Board,
    Clock,
    Seat,
    Letter,
    Stored,
    Dice,
    Spawned,
    Destroyed,
    Attribute,
    Links,
    Shown,
    Layer,
    Cells,
}

impl Digest {
    pub fn number(&mut self, number: u64) -> &mut Self {
        self.sum = (self.sum.rotate_left(23) ^ number).wrapping_add(1).wrapping_mul(MULTIPLIER);
        self
    }

    /// A number that the first edition overlooked.
    pub fn detail(&mut self, number: u64) -> &mut Self {
        if self.edition == Edition::First { self } else { self.number(number) }
    }

    pub fn subject(&mut self, subject: Subject) -> &mut Self {
        self.detail(subject as u64)
    }

    pub fn detailed_text(&mut self, text: &str) -> &mut Self {
        if self.edition == Edition::First { self } else { self.text(text) }
    }

    /// One more than an index, and 0 for none.
    pub fn detailed_index(&mut self, index: Option<usize>) -> &mut Self {
        self.detail(index.map_or(0, |index| (index as u64).wrapping_add(1)))
    }

    /// A plain shape adds nothing, so that journals from before there were others still verify.
    pub fn shape(&mut self, shape: Shape) -> &mut Self {
        if shape.is_plain() {
            return self;
        }
        self.number(shape.neighbours as u64).number(shape.wrap as u64).number(shape.starts_indented.into())
    }

    pub fn bytes(&mut self, text: &str) -> &mut Self {
        text.bytes().fold(self, |digest, byte| digest.number(byte.into()))
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        self.detail(text.len() as u64).bytes(text)
    }

    /// Each type has a number of its own before it, and whatever has a length has that too.
    pub fn value(&mut self, value: &Value) -> &mut Self {
        match value {
            Value::Unit => self.detail(0).number(0),
            Value::Bool(flag) => self.detail(1).number(u64::from(*flag)),
            Value::Int(number) => self.detail(2).number(*number as u64),
            Value::Float(number) => self.detail(3).number(number.to_bits()),
            Value::Text(text) => self.detail(4).text(text),
            Value::List(items) => items.iter().fold(self.detail(5).detail(items.len() as u64), Self::value),
            Value::Map(entries) => {
                let start = self.detail(6).detail(entries.len() as u64);
                entries.iter().fold(start, |digest, (key, item)| digest.text(key).value(item))
            }
        }
    }
}

//! A running checksum whose values are part of the save format, so it must never change.

use serde::{Deserialize, Serialize};

use super::value::Value;

const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Digest(pub u64);

impl Digest {
    pub fn number(&mut self, number: u64) -> &mut Self {
        self.0 = (self.0.rotate_left(23) ^ number).wrapping_add(1).wrapping_mul(MULTIPLIER);
        self
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        text.bytes().fold(self, |digest, byte| digest.number(byte.into()))
    }

    pub fn value(&mut self, value: &Value) -> &mut Self {
        match value {
            Value::Unit => self.number(0),
            Value::Bool(flag) => self.number(u64::from(*flag)),
            Value::Int(number) => self.number(*number as u64),
            Value::Float(number) => self.number(number.to_bits()),
            Value::Text(text) => self.text(text),
            Value::List(items) => items.iter().fold(self, Self::value),
            Value::Map(entries) => entries.iter().fold(self, |digest, (key, item)| digest.text(key).value(item)),
        }
    }
}

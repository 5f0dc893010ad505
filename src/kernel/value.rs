//! Plain data: all that a script may keep in the world, so that the world can always be saved.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

#[derive(Debug, Clone, Default, PartialEq, serde::Serialize)]
#[serde(untagged)]
pub enum Value {
    #[default]
    Unit,
    Bool(bool),
    Int(i64),
    /// Always finite, because JSON has no other kind.
    Float(f64),
    Text(Arc<String>),
    List(Arc<Vec<Value>>),
    Map(Arc<BTreeMap<String, Value>>),
}

impl Value {
    /// How deep lists and maps may nest; well inside what the JSON reader accepts.
    pub const MAX_DEPTH: usize = 32;

    pub fn as_int(&self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(*number),
            _ => None,
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// An entry of a map.
    pub fn get(&self, key: &str) -> Option<&Self> {
        match self {
            Self::Map(entries) => entries.get(key),
            _ => None,
        }
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Int(_) | Self::Float(_))
    }

    /// A total order: numbers by size, text and arrays like a dictionary, and unlike types by type.
    pub fn compare(&self, other: &Self) -> Ordering {
        // As floats first and as whole numbers second, which stays consistent past 2^53.
        let numeric = |value: &Self| match *value {
            Self::Int(number) => Some((number as f64, number)),
            Self::Float(number) => Some((number + 0.0, number as i64)),
            _ => None,
        };
        match (self, other, numeric(self).zip(numeric(other))) {
            (.., Some((own, other))) => own.0.total_cmp(&other.0).then(own.1.cmp(&other.1)),
            (Self::Bool(own), Self::Bool(other), _) => own.cmp(other),
            (Self::Text(own), Self::Text(other), _) => own.cmp(other),
            (Self::List(own), Self::List(other), _) => {
                let difference =
                    own.iter().zip(other.iter()).map(|(own, other)| own.compare(other)).find(|order| order.is_ne());
                difference.unwrap_or(own.len().cmp(&other.len()))
            }
            _ => (self.is_number(), self.type_name()).cmp(&(other.is_number(), other.type_name())),
        }
    }

    /// The type as a message would name it.
    pub fn type_name(&self) -> &'static str {
        match self {
            Self::Unit => "()",
            Self::Bool(_) => "true or false",
            Self::Int(_) => "a whole number",
            Self::Float(_) => "a decimal number",
            Self::Text(_) => "text",
            Self::List(_) => "an array",
            Self::Map(_) => "a map",
        }
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Int(number)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(Arc::new(text))
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Option<usize>> for Value {
    fn from(index: Option<usize>) -> Self {
        index.map_or(Self::Unit, |index| Self::Int(index as i64))
    }
}

impl From<Vec<Value>> for Value {
    fn from(items: Vec<Value>) -> Self {
        Self::List(Arc::new(items))
    }
}

impl From<BTreeMap<String, Value>> for Value {
    fn from(entries: BTreeMap<String, Value>) -> Self {
        Self::Map(Arc::new(entries))
    }
}

/// The value as a table cell or the status bar shows it.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unit => Ok(()),
            Self::Bool(flag) => out.write_str(if *flag { "yes" } else { "no" }),
            Self::Int(number) => write!(out, "{number}"),
            Self::Float(number) => write!(out, "{number:?}"),
            Self::Text(text) => out.write_str(text),
            Self::List(items) => out.write_str(&items.iter().map(Self::to_string).collect::<Vec<_>>().join(", ")),
            Self::Map(entries) => {
                let pairs: Vec<String> = entries.iter().map(|(key, item)| format!("{key} {item}")).collect();
                out.write_str(&pairs.join(", "))
            }
        }
    }
}

// Written out because the derived form buffers all its input, and saves hold millions of values.
impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("plain data")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Unit)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::Bool(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Int(number))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Value, E> {
        i64::try_from(number).map(Value::Int).map_err(|_| E::custom(format!("{number} is too large")))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Float(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Value, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(items)).map(Value::from)
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<Value, A::Error> {
        BTreeMap::deserialize(de::value::MapAccessDeserializer::new(entries)).map(Value::from)
    }
}

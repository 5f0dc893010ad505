//! Named values that belong to scripts, in scopes that decide who may see them.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Seat;
use super::digest::Digest;
use super::value::Value;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scope {
    Public,
    Hidden,
    Seat(Seat),
    /// What the named AI remembers in a seat.
    Memory(Seat, Arc<str>),
    /// A seat's records of play. They are no part of play itself, and so are not in the digest.
    Notebook(Seat),
}

impl Scope {
    pub fn seat(&self) -> Option<Seat> {
        match self {
            Self::Public | Self::Hidden => None,
            Self::Seat(seat) | Self::Memory(seat, _) | Self::Notebook(seat) => Some(*seat),
        }
    }

    pub(super) fn add_to(&self, digest: &mut Digest) {
        digest.detailed_index(self.seat()).detail(u64::from(*self == Self::Hidden));
        digest.detailed_text(if let Self::Memory(_, ai) = self { ai } else { "" });
    }
}

#[derive(Debug, Default)]
pub struct Store(pub(super) BTreeMap<Scope, BTreeMap<String, Value>>);

impl Store {
    pub fn get(&self, scope: &Scope, key: &str) -> Option<&Value> {
        self.0.get(scope)?.get(key)
    }

    pub fn keys(&self, scope: &Scope) -> impl Iterator<Item = &str> {
        self.0.get(scope).into_iter().flat_map(|entries| entries.keys().map(String::as_str))
    }

    /// Sets or removes a value, and returns the one that was there.
    pub(super) fn replace(&mut self, scope: &Scope, key: &str, value: Option<Value>) -> Option<Value> {
        let entries = self.0.entry(scope.clone()).or_default();
        match (entries.get_mut(key), value) {
            (Some(slot), Some(value)) => Some(std::mem::replace(slot, value)),
            (None, Some(value)) => entries.insert(key.to_owned(), value),
            (_, None) => entries.remove(key),
        }
    }
}

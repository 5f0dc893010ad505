//! What a game declares about its world: kinds of entity, layers, and who may see them.

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::value::Value;
use super::{Result, Seat, ensure};

pub type KindId = usize;
pub type LayerId = usize;

/// The seats that may see an entity, or one of its attributes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Audience {
    Everyone,
    #[default]
    Owner,
    Nobody,
}

impl Audience {
    pub fn includes(self, seat: Seat, owner: Option<Seat>) -> bool {
        self == Self::Everyone || (self == Self::Owner && owner == Some(seat))
    }
}

#[derive(Debug, Clone)]
pub struct Attribute {
    pub name: String,
    pub initial: Value,
    pub audience: Audience,
}

#[derive(Debug, Clone)]
pub struct Kind {
    pub name: String,
    pub audience: Audience,
    attributes: Vec<Attribute>,
    slots: FxHashMap<String, usize>,
}

impl Kind {
    pub fn new(name: &str, audience: Audience) -> Self {
        Self { name: name.to_owned(), audience, attributes: Vec::new(), slots: FxHashMap::default() }
    }

    pub fn add(&mut self, attribute: Attribute) {
        self.slots.insert(attribute.name.clone(), self.attributes.len());
        self.attributes.push(attribute);
    }

    pub fn attributes(&self) -> &[Attribute] {
        &self.attributes
    }

    pub fn slot(&self, name: &str) -> Option<usize> {
        self.slots.get(name).copied()
    }

    /// An attribute keeps the type of its first value. `()` fits any, and takes any.
    pub fn check_type(&self, slot: usize, value: &Value) -> Result<()> {
        let Attribute { name, initial, .. } = &self.attributes[slot];
        let fits = std::mem::discriminant(value) == std::mem::discriminant(initial);
        ensure!(
            fits || *value == Value::Unit || *initial == Value::Unit,
            "a {}'s `{name}` is {}, and cannot be set to {}.",
            self.name,
            initial.type_name(),
            value.type_name()
        );
        Ok(())
    }

    pub fn initial_values(&self) -> Box<[Value]> {
        self.attributes.iter().map(|attribute| attribute.initial.clone()).collect()
    }
}

/// What seats know of a layer.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sight {
    Public,
    Hidden,
    /// Each seat remembers every square as it last saw it, and 0 for the rest.
    Fogged,
}

#[derive(Debug, Clone)]
pub struct Layer {
    pub name: String,
    pub sight: Sight,
}

#[derive(Debug, Clone)]
pub struct Schema {
    pub kinds: Vec<Kind>,
    pub layers: Vec<Layer>,
}

impl Schema {
    /// The built-in layer in which a seat remembers when it saw each square: the round plus one.
    pub const SEEN: LayerId = 0;

    pub fn kind(&self, name: &str) -> Option<KindId> {
        self.kinds.iter().position(|kind| kind.name == name)
    }

    pub fn layer(&self, name: &str) -> Option<LayerId> {
        self.layers.iter().position(|layer| layer.name == name)
    }
}

impl Default for Schema {
    fn default() -> Self {
        Self { kinds: Vec::new(), layers: vec![Layer { name: "seen".into(), sight: Sight::Fogged }] }
    }
}

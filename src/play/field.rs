//! Something to be filled in, be it the answer to a question or a command's argument, as any front end needs it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::arguments::Binder;
use super::menu::Menu;
use crate::kernel::value::Value;
use crate::script::types::{Form, Type};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Field {
    pub label: String,
    /// What it takes, in words.
    pub expects: String,
    /// What an empty answer stands for. Without one it is required.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "present")]
    pub default: Option<Value>,
    /// The words that it could be, where there is a list of them.
    pub choices: Vec<String>,
    /// Single keys that answer it, each with the word that it stands for.
    pub keys: BTreeMap<String, String>,
    pub is_secret: bool,
}

/// A default of `()` is written as null, and is not the same as none.
fn present<'de, Input: serde::Deserializer<'de>>(input: Input) -> Result<Option<Value>, Input::Error> {
    Value::deserialize(input).map(Some)
}

impl Field {
    /// One that needs no game to say what it takes.
    pub fn new(label: String, kind: &Type) -> Self {
        let keys = match &kind.form {
            Form::Flag => [("y", "yes"), ("n", "no")].map(|(key, name)| (key.into(), name.into())).into(),
            Form::OneOf(choices) => choices.shorts.clone(),
            _ => BTreeMap::new(),
        };
        let (expects, is_secret) = (kind.describe(), matches!(kind.form, Form::Secret));
        Self { label, expects, default: kind.default.clone(), choices: Vec::new(), keys, is_secret }
    }

    /// One with the choices that the actor has now.
    pub(super) fn offered(menu: &Menu, label: String, kind: &Type) -> Self {
        let choices = Binder::new(&menu.umpire, menu.seat).candidates(&kind.form).unwrap_or_default();
        Self { choices, ..Self::new(label, kind) }
    }
}

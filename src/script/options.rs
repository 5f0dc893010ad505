//! The flags that a game declares.

use serde::Deserialize;

use super::types::{Form, Type};
use crate::kernel::value::Value;

/// What the shell does with an option, besides handing it to scripts.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    SaveFile,
    AutosaveRounds,
    Delay,
    /// Seeds the dice, unless it is 0 or `--seed` is given.
    Seed,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct OptionSettings {
    pub short: Option<char>,
    pub env: Option<String>,
    /// Asked on a terminal when a new game starts without it.
    pub question: Option<String>,
    /// Stands in for the default when a person starts a game, on a terminal or in the lobby.
    pub suggested: Option<Value>,
    /// Flags with any of which it is neither asked for nor suggested.
    pub unless: Vec<String>,
    /// Taken from the command line even when a save is loaded.
    pub per_run: bool,
    /// Whether a shared world's administrator may change it in play, and not only for the next season.
    pub live: bool,
    /// Whether a mod may take its name. The game then has it as `own_NAME`, by which it always reads it.
    pub yields: bool,
    /// Kept out of views.
    pub hidden: bool,
    pub controls: Option<Control>,
    /// The file must be a save of this game, and the script gets its world.
    pub save_of: Option<String>,
}

impl OptionSettings {
    /// Whether its value is this run's, and not a save's.
    pub fn is_for_one_run(&self) -> bool {
        self.per_run || self.controls.is_some()
    }
}

#[derive(Debug, Clone)]
pub struct GameOption {
    pub name: String,
    pub help: String,
    pub kind: Type,
    pub settings: OptionSettings,
}

impl GameOption {
    /// Its second name, while it has the first and may yet yield it.
    pub fn own_name(&self) -> Option<String> {
        self.settings.yields.then(|| format!("own_{}", self.name))
    }

    pub fn yield_name(&mut self) {
        if let Some(name) = self.own_name() {
            (self.name, self.settings.yields) = (name, false);
        }
    }

    /// Whether it is a choice about the game, and reaches nothing on the host's machine.
    pub fn can_be_set_remotely(&self) -> bool {
        !matches!(self.kind.form, Form::Path | Form::File | Form::Secret) && self.settings.controls.is_none()
    }
}

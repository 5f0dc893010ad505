//! What `reload` is asked to do about mods.

use crate::script::halt::Halt;

#[derive(Debug, Clone, PartialEq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reloading {
    Same,
    With(Vec<String>),
    Without(Vec<String>),
}

impl Reloading {
    /// Reads the words after the command.
    pub fn read(words: Vec<String>) -> Result<Self, Halt> {
        let Some((first, mods)) = words.split_first() else { return Ok(Self::Same) };
        match first.to_lowercase().as_str() {
            "with" if !mods.is_empty() => Ok(Self::With(mods.to_vec())),
            "without" if !mods.is_empty() => Ok(Self::Without(mods.to_vec())),
            _ => Err(Halt::Rejected("write `reload`, `reload with MOD` or `reload without MOD`.".into())),
        }
    }
}

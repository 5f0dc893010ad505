//! What the lobby can start. Loading games is the business of whoever runs the server.

use std::path::Path;

use crate::kernel::value::Value;
use crate::script::page::Palette;

pub trait Catalogue: Send + Sync {
    fn cards(&self) -> Vec<Card>;

    /// All that can be chosen for the game on a card.
    fn offer(&self, game: &str) -> Result<Offer, String>;

    /// Makes a world as `satrap host GAME FLAGS` would, with an administrator who needs no password.
    fn found(&self, game: &str, flags: &[String], path: &Path, owner: &str) -> Result<(), String>;
}

#[derive(Clone)]
pub struct Card {
    pub name: String,
    pub title: String,
    pub palette: Palette,
    pub seats: (usize, usize),
    pub is_drop_in: bool,
}

pub struct Offer {
    pub card: Card,
    /// The usual one first.
    pub themes: Vec<Choice>,
    pub mods: Vec<Choice>,
    pub ais: Vec<Choice>,
    /// Who sits where, unless others are chosen. Empty if there is no choice.
    pub players: Vec<String>,
    pub settings: Vec<Setting>,
}

pub struct Choice {
    pub name: String,
    pub summary: String,
}

/// One of a game's options.
pub struct Setting {
    pub name: String,
    /// With its dashes.
    pub flag: String,
    pub help: String,
    pub expects: String,
    pub choices: Vec<String>,
    pub default: Value,
    pub suggested: Option<Value>,
    /// Flags with any of which nothing is suggested.
    pub unless: Vec<String>,
    /// Whether it is among those that a terminal would ask for.
    pub is_prominent: bool,
    /// The mod that declares it, if one does.
    pub of_mod: Option<String>,
}

impl Setting {
    /// Whether it only says who plays, which the form asks seat by seat.
    pub fn fills_seats(&self) -> bool {
        self.unless.iter().any(|flag| flag == "seats")
    }
}

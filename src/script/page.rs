//! What a game declares for browsers: its pages, and its colours. A page is data, which the server draws.

mod diagram;
mod paint;
mod part;
mod target;
mod tiles;

use serde::Deserialize;

pub use self::diagram::{Diagram, Plot, Series, Spot, SpotShape, Stroke};
pub use self::paint::{Icon, Paint};
pub use self::part::{Action, Choice, Control, Entry, Layout, Look, Part};
pub use self::tiles::{Click, Layer, Route, Runs, Tile, TileMap};
use super::handler::Handler;

#[derive(Debug, Default)]
pub struct Site {
    /// The first that is on offer is the home page.
    pub pages: Vec<Page>,
    /// What stands above every page.
    pub banners: Vec<Handler>,
    pub palette: Palette,
}

#[derive(Debug, Clone)]
pub struct Page {
    pub name: String,
    pub title: String,
    pub draw: Handler,
    pub icon: Option<Icon>,
    /// Its heading in the navigation.
    pub group: String,
    pub is_listed: bool,
    pub sees_all: bool,
    /// Whether a message about a square links to it.
    pub shows_places: bool,
    pub available: Option<Handler>,
    pub badge: Option<Handler>,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Palette {
    pub page: Option<Paint>,
    pub panel: Option<Paint>,
    pub text: Option<Paint>,
    pub accent: Option<Paint>,
    pub headings: Typeface,
    pub emblem: Option<Icon>,
}

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Typeface {
    #[default]
    Sans,
    Serif,
    Mono,
}

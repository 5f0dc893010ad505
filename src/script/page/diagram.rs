//! Drawings that are not made of squares: star maps, trees and plots.

use serde::Deserialize;

use super::paint::{Icon, Paint};
use super::target::Target;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Diagram {
    /// Left, top, width and height.
    pub area: [f64; 4],
    /// The middle of what is shown first, and its width.
    pub focus: Option<[f64; 3]>,
    /// Whether its units are pixels, so that it scrolls and does not zoom.
    #[serde(default)]
    pub fixed: bool,
    /// The distance between faint lines.
    pub grid: Option<f64>,
    #[serde(default)]
    pub rings: Vec<Ring>,
    #[serde(default)]
    pub lines: Vec<Stroke>,
    #[serde(default)]
    pub spots: Vec<Spot>,
    pub on_click: Option<Target>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ring {
    pub at: [f64; 2],
    pub radius: f64,
    pub color: Paint,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stroke {
    pub from: [f64; 2],
    pub to: [f64; 2],
    pub color: Paint,
    #[serde(default)]
    pub dashed: bool,
    /// Whether it leaves and arrives level, as the branches of a tree do.
    #[serde(default)]
    pub curved: bool,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Spot {
    pub at: [f64; 2],
    /// In pixels, as its size is, so that things in one place stay apart at any zoom.
    pub offset: [f64; 2],
    pub size: Option<f64>,
    pub shape: SpotShape,
    pub color: Option<Paint>,
    pub icon: Option<Icon>,
    pub label: Option<String>,
    pub note: Option<String>,
    /// Whether its label waits until the map is zoomed in.
    pub minor: bool,
    pub chosen: bool,
    pub hint: Option<String>,
    pub link: Option<String>,
    pub command: Option<String>,
    pub then: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SpotShape {
    #[default]
    Dot,
    Glow,
    Ring,
    /// A card that holds its label and note.
    Box,
}

#[derive(Debug, Clone)]
pub struct Plot {
    /// What the horizontal axis counts.
    pub across: String,
    pub series: Vec<Series>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Series {
    pub name: String,
    pub color: Option<Paint>,
    pub points: Vec<[f64; 2]>,
}

//! A map of squares or hexagons, as the browser is sent it.

use serde::{Deserialize, Serialize};

use super::paint::{Icon, Paint};
use super::target::Target;
use crate::kernel::board::{Board, Square};
use crate::script::picture::{Fit, Ink, Picture};

/// Each value of a grid, followed by how many squares in a row have it.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Runs(Vec<u32>);

impl FromIterator<u32> for Runs {
    fn from_iter<Values: IntoIterator<Item = u32>>(values: Values) -> Self {
        let mut runs = Vec::new();
        for value in values {
            match runs.as_mut_slice() {
                [.., last, count] if *last == value => *count += 1,
                _ => runs.extend([value, 1]),
            }
        }
        Self(runs)
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tile {
    shape: TileShape,
    #[serde(skip_serializing_if = "Option::is_none")]
    fill: Option<Paint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    edge: Option<Paint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    icon: Option<Icon>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    color: Option<Paint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum TileShape {
    #[default]
    Square,
    /// It joins up with its neighbours in the layer, and has round corners elsewhere.
    Blob,
    Token,
    Disc,
    /// A small disc in a corner.
    Badge,
}

#[derive(Debug, Clone, Serialize)]
pub struct Layer {
    pub cells: Runs,
    /// What each value looks like, if like anything.
    pub tiles: Vec<Option<Tile>>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Route {
    pub from: Square,
    pub to: Square,
    pub color: Paint,
}

#[derive(Debug, Clone, Serialize)]
pub struct Click {
    /// Everywhere, if there is none.
    pub mask: Option<Runs>,
    pub target: Target,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct TileMap {
    #[serde(skip)]
    pub board: Board,
    pub rows: usize,
    pub columns: usize,
    /// For hexagons, whether the first row and the second are indented.
    pub indents: Option<[bool; 2]>,
    pub layers: Vec<Layer>,
    pub dim: Option<Runs>,
    pub marks: Vec<(Square, Tile)>,
    pub routes: Vec<Route>,
    pub cursor: Option<Square>,
    pub focus: Option<Square>,
    /// The last that covers a square counts.
    pub clicks: Vec<Click>,
    pub takes_keys: bool,
}

impl TileMap {
    pub fn new(board: Board) -> Self {
        let indents = board.shape.is_hex().then(|| [0, 1].map(|row| board.shape.is_indented(row)));
        Self { board, rows: board.rows, columns: board.columns, indents, ..Self::default() }
    }
}

impl From<Ink> for Tile {
    fn from(Ink { glyph, style }: Ink) -> Self {
        let paint = Paint::from(style);
        let wash = Paint::try_from(format!("{}{}", paint.css(), if style.reverse { "80" } else { "24" })).ok();
        Self { text: Some(glyph.into()), color: Some(paint), fill: wash.filter(|_| glyph != ' '), ..Self::default() }
    }
}

impl From<&Picture> for TileMap {
    fn from(picture: &Picture) -> Self {
        let cells = picture.cells.iter().map(|cell| cell.ink.into()).collect();
        Self {
            layers: vec![Layer { cells, tiles: picture.inks.iter().map(|&ink| Some(ink.into())).collect() }],
            dim: Some(picture.cells.iter().map(|cell| u32::from(!cell.fresh)).collect()),
            cursor: picture.cursor,
            focus: if let Fit::Around(square) = picture.fit { Some(square) } else { None },
            ..Self::new(picture.board)
        }
    }
}

//! Which squares of a board touch: how many neighbours each has, and which edges join.

use serde::{Deserialize, Serialize};

use super::{Result, Violation};

/// A compass name with its row and column steps.
pub type Direction = (&'static str, i64, i64);

// Diagonals come first, so that they win ties.
const EIGHT_WAYS: [Direction; 8] =
    [("nw", -1, -1), ("ne", -1, 1), ("sw", 1, -1), ("se", 1, 1), ("n", -1, 0), ("w", 0, -1), ("e", 0, 1), ("s", 1, 0)];
const FOUR_WAYS: [Direction; 4] = [("n", -1, 0), ("w", 0, -1), ("e", 0, 1), ("s", 1, 0)];
const FROM_FLUSH_ROW: [Direction; 6] =
    [("nw", -1, -1), ("ne", -1, 0), ("sw", 1, -1), ("se", 1, 0), ("w", 0, -1), ("e", 0, 1)];
const FROM_INDENTED_ROW: [Direction; 6] =
    [("nw", -1, 0), ("ne", -1, 1), ("sw", 1, 0), ("se", 1, 1), ("w", 0, -1), ("e", 0, 1)];

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub enum Neighbours {
    #[default]
    Eight = 8,
    /// Hexagons, with every other row indented by half of one.
    Six = 6,
    Four = 4,
}

impl TryFrom<i64> for Neighbours {
    type Error = Violation;

    fn try_from(count: i64) -> Result<Self> {
        let found = [Self::Eight, Self::Six, Self::Four].into_iter().find(|&known| known as i64 == count);
        found.ok_or_else(|| Violation(format!("a square has 4, 6 or 8 neighbours, not {count}")))
    }
}

impl From<Neighbours> for i64 {
    fn from(neighbours: Neighbours) -> Self {
        neighbours as Self
    }
}

/// The edges that join.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wrap {
    #[default]
    None,
    EastWest,
    NorthSouth,
    Both,
}

impl Wrap {
    pub fn of(north_south: bool, east_west: bool) -> Self {
        match (north_south, east_west) {
            (false, false) => Self::None,
            (false, true) => Self::EastWest,
            (true, false) => Self::NorthSouth,
            (true, true) => Self::Both,
        }
    }

    pub fn named(name: &str) -> Result<Self> {
        match name {
            "none" => Ok(Self::None),
            "east_west" => Ok(Self::EastWest),
            "north_south" => Ok(Self::NorthSouth),
            "both" => Ok(Self::Both),
            _ => Err(Violation(format!("`wrap` is none, east_west, north_south or both, not `{name}`"))),
        }
    }

    pub fn north_south(self) -> bool {
        matches!(self, Self::NorthSouth | Self::Both)
    }

    pub fn east_west(self) -> bool {
        matches!(self, Self::EastWest | Self::Both)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shape {
    pub neighbours: Neighbours,
    pub wrap: Wrap,
    /// A hex map indents its odd rows, so a part cut from one of those indents its even rows.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub starts_indented: bool,
}

impl Shape {
    pub const PLAIN: Self = Self { neighbours: Neighbours::Eight, wrap: Wrap::None, starts_indented: false };

    pub fn is_plain(&self) -> bool {
        *self == Self::PLAIN
    }

    pub fn is_hex(self) -> bool {
        self.neighbours == Neighbours::Six
    }

    pub fn is_indented(self, row: usize) -> bool {
        self.is_hex() && row.is_multiple_of(2) == self.starts_indented
    }

    /// The steps that lead out of a square in this row.
    pub fn directions(self, row: usize) -> &'static [Direction] {
        match self.neighbours {
            Neighbours::Eight => &EIGHT_WAYS,
            Neighbours::Four => &FOUR_WAYS,
            Neighbours::Six if self.is_indented(row) => &FROM_INDENTED_ROW,
            Neighbours::Six => &FROM_FLUSH_ROW,
        }
    }

    /// The names of the directions, as a message lists them.
    pub fn compass(self) -> &'static str {
        match self.neighbours {
            Neighbours::Eight => "n, ne, e, se, s, sw, w and nw",
            Neighbours::Six => "ne, e, se, sw, w and nw",
            Neighbours::Four => "n, e, s and w",
        }
    }

    /// The shape of a part that starts at row `top`, and whose edges do not join.
    pub fn cut_at(self, top: usize) -> Self {
        Self { wrap: Wrap::None, starts_indented: self.is_indented(top), ..self }
    }
}

//! What a script says, as data. The shell decides how it looks and does any writing.

use serde::{Deserialize, Serialize};

use super::picture::Picture;
use super::style::Style;
use crate::kernel::Seat;
use crate::kernel::board::Square;
use crate::kernel::value::Value;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Block {
    Text(String, Style),
    /// Text about a square.
    Notice(String, Style, Square),
    Table(Table),
    Picture(Box<Picture>),
    /// Captioned pictures that a terminal plays in place.
    Movie(Vec<(String, Picture)>),
    /// What follows is for another person at the same keyboard.
    Handover(Seat),
}

impl Block {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into(), Style::default())
    }

    /// Whether it can be drawn, which one from a file may not be.
    pub fn is_sound(&self) -> bool {
        match self {
            Self::Text(..) | Self::Notice(..) => true,
            Self::Table(table) => table.rows.iter().all(|row| row.len() == table.columns.len()),
            Self::Picture(picture) => picture.is_sound(),
            Self::Movie(frames) => frames.iter().all(|(_, picture)| picture.is_sound()),
            Self::Handover(_) => false,
        }
    }
}

/// Text that a script wants written to a file.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Writing {
    pub path: String,
    pub content: String,
    pub append: bool,
}

/// One thing that a script has put out.
#[derive(Debug, Clone)]
pub enum Said {
    To(Seat, Block),
    File(Writing),
    /// For whoever holds a seat in a shared world, wherever they are.
    Alert(Seat, String),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub name: String,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Value>>,
    /// One row, drawn as a line per column.
    pub upright: bool,
}

impl Table {
    pub fn new(name: &str, columns: &[&str], rows: Vec<Vec<Value>>) -> Self {
        let columns = columns.iter().map(|&column| column.to_owned()).collect();
        Self { name: name.to_owned(), columns, rows, upright: false }
    }
}

/// A key such as `tech_level` as a heading: "Tech level".
pub fn title(key: &str) -> String {
    let mut letters = key.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A number with commas between its thousands.
pub fn grouped(number: i64) -> String {
    let digits = number.unsigned_abs().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{}{}", if number < 0 { "-" } else { "" }, groups.join(","))
}

/// A value as a table or the status bar shows it.
pub fn shown(value: &Value, groups_digits: bool) -> String {
    match value {
        Value::Int(number) if groups_digits => grouped(*number),
        other => other.to_string(),
    }
}

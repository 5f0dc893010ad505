//! What a script says, as data. The shell decides how it looks and does any writing.

use std::borrow::Cow;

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
    /// For the bot in a seat: a map whose `event` says what happened.
    Event(Seat, Value),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub name: String,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Value>>,
    /// One row, drawn as a line per column.
    pub upright: bool,
    /// In an upright table, what follows each value when people read it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub units: Vec<String>,
    /// Whether only programs are shown it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_quiet: bool,
}

impl Table {
    /// A cell as people read it.
    pub fn cell(&self, column: usize, value: &Value, groups_digits: bool) -> String {
        let unit = self.units.get(column).filter(|unit| !unit.is_empty());
        unit.iter().fold(shown(value, groups_digits), |value, unit| format!("{value} {unit}"))
    }

    pub fn new(name: &str, columns: &[&str], rows: Vec<Vec<Value>>) -> Self {
        let columns = columns.iter().map(|&column| column.to_owned()).collect();
        Self { name: name.to_owned(), columns, rows, upright: false, units: Vec::new(), is_quiet: false }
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

/// A number in at most five characters, as `540m` or `2.5k`. It is never shown as more than it is.
pub fn rounded(number: i64) -> String {
    const UNITS: [(i64, char); 4] = [(1_000_000_000_000, 't'), (1_000_000_000, 'b'), (1_000_000, 'm'), (1_000, 'k')];
    match UNITS.into_iter().find(|(unit, _)| number / unit != 0).filter(|_| number / 10_000 != 0) {
        Some((unit, letter)) if number / unit / 10 == 0 => {
            format!("{:.1}{letter}", (number / (unit / 10)) as f64 / 10.0)
        }
        Some((unit, letter)) => format!("{}{letter}", number / unit),
        None => number.to_string(),
    }
}

/// A value as a table or the status bar shows it.
pub fn shown(value: &Value, groups_digits: bool) -> String {
    match value {
        Value::Int(number) if groups_digits => grouped(*number),
        Value::Int(number) => number.to_string(),
        other => other.to_string(),
    }
}

/// Whether a character could move a cursor, reorder a line or command a terminal.
pub fn is_unsafe(letter: char) -> bool {
    (letter.is_control() && letter != '\n') || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text that stays text.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(is_unsafe) { text.replace('\t', " ").replace(is_unsafe, "\u{fffd}").into() } else { text.into() }
}

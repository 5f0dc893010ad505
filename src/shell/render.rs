//! Turning output into styled lines, and those into text for a terminal or a pipe.

mod tables;

use std::fmt::Write;

use unicode_width::UnicodeWidthStr;

use crate::kernel::board::Board;
use crate::kernel::value::Value;
use crate::play::json::{PLAIN_ROOM, handover};
use crate::play::{Field, Manner};
pub use crate::script::output::printable;
use crate::script::output::{Block, Table, rounded, shown, title};
use crate::script::picture::{Fit, Ink, Picture};
use crate::script::style::{Color, Style};

/// A status bar takes a second line sooner than cut a text shorter than this.
const SHORTEST_TEXT: usize = 6;
/// Columns of text between two numbers on a ruler.
const RULER_STEP: usize = 10;
/// The width of the row numbers beside a picture.
pub const RULER_WIDTH: usize = 5;
pub const DIM: Style = Style { color: None, bold: false, dim: true, reverse: false };

/// Runs of text, each in one style.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Line(pub Vec<(String, Style)>);

impl Line {
    pub fn new(text: &str, style: Style) -> Self {
        Self(vec![(printable(text).into_owned(), style)])
    }

    pub fn push(&mut self, letter: char, style: Style) {
        match self.0.last_mut() {
            Some((text, last)) if *last == style => text.push(letter),
            _ => self.0.push((letter.to_string(), style)),
        }
    }

    /// The part that is `width` columns wide and starts `skip` columns in.
    pub fn clip(&self, skip: usize, width: usize) -> Self {
        let (mut clipped, mut column) = (Self::default(), 0);
        for (letter, style) in self.0.iter().flat_map(|(text, style)| text.chars().map(move |letter| (letter, *style)))
        {
            let start = column;
            column += unicode_width::UnicodeWidthChar::width(letter).unwrap_or(0);
            if start >= skip && column <= skip + width {
                clipped.push(letter, style);
            }
        }
        clipped
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|(text, _)| text.width()).sum()
    }

    pub fn write_to(&self, out: &mut String, in_color: bool) {
        for (text, style) in &self.0 {
            if in_color && *style != Style::default() {
                let _ = write!(out, "\x1b[{}m{text}\x1b[0m", codes(*style));
            } else {
                out.push_str(text);
            }
        }
    }
}

fn codes(style: Style) -> String {
    let color = style.color.map(|color| match color {
        Color::Named(index @ 0..8) => (30 + index).to_string(),
        Color::Named(index) => (90 + index - 8).to_string(),
        Color::Rgb(red, green, blue) => format!("38;2;{red};{green};{blue}"),
    });
    let effects = [(style.bold, "1"), (style.dim, "2"), (style.reverse, "7")];
    let effects = effects.into_iter().filter(|&(on, _)| on).map(|(_, code)| code.to_owned());
    effects.chain(color).collect::<Vec<_>>().join(";")
}

/// A question with its default, ready to be answered.
pub fn worded(field: &Field) -> String {
    match field.default.as_ref().filter(|default| !field.is_secret && **default != Value::Unit) {
        Some(default) => format!("{} [{default}] ", field.label),
        None => format!("{} ", field.label),
    }
}

#[derive(Debug, Clone, Default)]
pub struct Renderer {
    /// The terminal's size. Without one, output never depends on where it goes.
    pub screen: Option<Board>,
    pub manner: Manner,
}

impl Renderer {
    /// One of the shell's own styles, which the theme's `colors` may change.
    pub fn style(&self, role: &str) -> Style {
        let chosen = self.manner.colors.get(role).and_then(Value::as_text);
        let usual = match role {
            "status" => "reverse",
            "refusal" => "yellow",
            "error" => "red",
            _ => "bold",
        };
        Style::parse(chosen.unwrap_or(usual)).unwrap_or_default()
    }

    pub fn block(&self, block: &Block) -> Vec<Line> {
        match block {
            Block::Text(text, style) | Block::Notice(text, style, _) => self.text(text, *style),
            Block::Table(table) if table.is_quiet => Vec::new(),
            Block::Table(table) => self.table(table),
            Block::Picture(picture) => self.picture(picture),
            Block::Movie(frames) => frames.iter().flat_map(|(caption, picture)| self.frame(caption, picture)).collect(),
            Block::Handover(seat) => self.text(&handover(*seat), self.style("heading")),
        }
    }

    pub fn frame(&self, caption: &str, picture: &Picture) -> Vec<Line> {
        [self.text(caption, Style::default()), self.picture(picture)].concat()
    }

    pub fn text(&self, text: &str, style: Style) -> Vec<Line> {
        match self.screen {
            Some(screen) => textwrap::wrap(&printable(text), screen.columns.max(1))
                .iter()
                .map(|line| Line::new(line, style))
                .collect(),
            None => text.split('\n').map(|line| Line::new(line, style)).collect(),
        }
    }

    /// The status bar. Where numbers run large, it is made to fit `room`: by rounding them, then by leaving out the
    /// names of texts, and then by cutting those texts short.
    pub fn status(&self, pairs: &[(String, Value)], room: usize) -> String {
        let bar = |between: &str, entry: &dyn Fn(&str, &Value) -> String| {
            let entries: Vec<String> = pairs.iter().map(|(name, value)| entry(&title(name), value)).collect();
            format!(" {} ", entries.join(between).replace('\n', " "))
        };
        let exact = |name: &str, value: &Value| format!("{name} {}", self.cell(value));
        let full = bar(" | ", &exact);
        if !self.manner.groups_digits || full.width() <= room {
            return full;
        }
        let brief = |name: &str, value: &Value, longest: usize| match value {
            Value::Int(number) => format!("{name} {}", rounded(*number)),
            Value::Text(text) => {
                Line::new(text, Style::default()).clip(0, longest).0.into_iter().map(|(run, _)| run).collect()
            }
            other => exact(name, other),
        };
        let cut = (SHORTEST_TEXT..=room).rev().map(|longest| bar("  ", &|name, value| brief(name, value, longest)));
        [bar("  ", &exact)].into_iter().chain(cut).find(|bar| bar.width() <= room).unwrap_or(full)
    }

    fn cell(&self, value: &Value) -> String {
        shown(value, self.manner.groups_digits)
    }

    fn table(&self, table: &Table) -> Vec<Line> {
        let lines = tables::lines(table, self.manner.groups_digits, self.screen.map(|screen| screen.columns));
        let style = |index: usize| if index == 0 && !table.upright { self.style("heading") } else { Style::default() };
        lines.into_iter().enumerate().map(|(index, line)| Line(vec![(line, style(index))])).collect()
    }

    fn picture(&self, picture: &Picture) -> Vec<Line> {
        let spare = |screen: Board| Board::plain(screen.rows.saturating_sub(3), screen.columns.saturating_sub(1));
        let mut room = self.screen.map_or(PLAIN_ROOM, spare);
        if picture.rulers && picture.fit != Fit::Shrunk {
            room = Board::plain(room.rows.saturating_sub(1), room.columns.saturating_sub(RULER_WIDTH));
        }
        draw(&picture.fitted(room))
    }
}

/// A picture as it is, with its rulers. They point at the cursor too, for screens without colour.
pub fn draw(picture: &Picture) -> Vec<Line> {
    let cursor = picture.cursor.map(|square| picture.position(square));
    let mut lines = vec![Line::default(); picture.board.rows];
    for (row, line) in lines.iter_mut().enumerate() {
        for square in picture.line(row) {
            let ink = square.map_or(Ink { glyph: ' ', style: Style::default() }, |square| picture.ink(square));
            let is_cursor = square.is_some() && square == picture.cursor;
            line.push(ink.glyph, Style { reverse: ink.style.reverse != is_cursor, ..ink.style });
        }
        if picture.rulers {
            let pointer = if cursor.is_some_and(|at| at.0 == row) { '<' } else { ' ' };
            line.0.push((format!("{pointer}{:02}", picture.numbers(row, 0).0), DIM));
        }
    }
    if picture.rulers {
        lines.push(Line::new(&column_ruler(picture, cursor.map(|at| at.1)), DIM));
    }
    lines
}

fn column_ruler(picture: &Picture, cursor: Option<usize>) -> String {
    let width = picture.square_width();
    let mut ruler = " ".repeat(picture.board.columns * width + RULER_STEP);
    // From the right, so that at a wrapping edge the 0 is kept, and not a number that would run into it.
    let mut taken_from = usize::MAX;
    for column in (0..picture.board.columns).rev() {
        let number = picture.numbers(0, column).1;
        if number.is_multiple_of(RULER_STEP / width) {
            let label = number.to_string();
            let place = column * width..column * width + label.len();
            if place.end < taken_from && !cursor.is_some_and(|cursor| place.contains(&cursor)) {
                taken_from = place.start;
                ruler.replace_range(place, &label);
            }
        }
    }
    if let Some(cursor) = cursor {
        ruler.replace_range(cursor..=cursor, "^");
    }
    ruler.trim_end().to_owned()
}

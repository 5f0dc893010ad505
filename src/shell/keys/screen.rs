//! Laying out the full screen.

use std::io;

use super::painter::Painter;
use super::sidebar;
use crate::kernel::axis::Axis;
use crate::kernel::board::Board;
use crate::play::Message;
use crate::script::output::Block;
use crate::script::picture::{Fit, Picture};
use crate::script::style::Style;
use crate::shell::render::{self, Line, RULER_WIDTH, Renderer};
use crate::shell::terminal;

/// The columns that a screen needs to have a sidebar.
pub const WIDE: usize = 120;
/// It takes what the map leaves, within these bounds.
const SIDEBAR_COLUMNS: (usize, usize) = (38, 56);
pub const MESSAGE_LINES: usize = 3;
/// The status bar and the footer.
const BOTTOM_LINES: usize = 2;
/// The map scrolls when its focus comes this close to an edge.
const SCROLL_MARGIN: usize = 3;

/// Lines that cover everything above the footer, scrolled to a row and a column.
#[derive(Default)]
pub struct Page {
    pub lines: Vec<Line>,
    pub top: usize,
    pub left: usize,
}

#[derive(Default)]
pub struct Screen {
    /// Only the last few are shown.
    pub messages: Vec<Line>,
    pub status: (String, Style),
    pub footer: Line,
    /// The column of the footer at which the player is typing, if they are.
    pub caret: Option<usize>,
    pub page: Option<Page>,
    /// What the game puts beside the map, and the messages that go below that.
    pub sidebar: Vec<Block>,
    pub news: Vec<Message>,
    pub renderer: Renderer,
    picture: Option<Picture>,
    corner: Option<(usize, usize)>,
    painter: Painter,
}

impl Screen {
    pub fn new(in_color: bool) -> Self {
        Self { painter: Painter::new(in_color), ..Self::default() }
    }

    pub fn set_picture(&mut self, picture: Option<Picture>) {
        // A focus without a cursor is a place that the player asked to see, so it goes to the middle.
        let focus = |picture: &Option<Picture>| picture.as_ref().map(|picture| picture.fit);
        if picture.as_ref().is_none_or(|new| new.cursor.is_none()) && focus(&picture) != focus(&self.picture) {
            self.corner = None;
        }
        self.picture = picture;
    }

    /// Makes the next drawing start from a clear screen.
    pub fn forget(&mut self) {
        self.painter.forget();
    }

    pub fn draw(&mut self) -> io::Result<()> {
        let size = terminal::size();
        let (mut lines, cursor) = match &self.page {
            Some(page) => (
                page.lines
                    .iter()
                    .skip(page.top)
                    .map(|line| line.clip(page.left, size.columns))
                    .take(size.rows)
                    .collect(),
                None,
            ),
            None => self.compose(size),
        };
        lines.resize(size.rows - 1, Line::default());
        lines.push(self.footer.clip(self.caret.unwrap_or(0).saturating_sub(size.columns - 1), size.columns - 1));
        let caret = self.caret.map(|column| (size.rows - 1, column.min(size.columns - 1)));
        self.painter.paint(size, &lines, caret.or(cursor))
    }

    /// The columns that the sidebar takes, if there is one.
    fn sidebar_columns(&self, size: Board) -> Option<usize> {
        let of_map = self.picture.as_ref().map_or(0, |map| map.board.columns * map.square_width() + RULER_WIDTH);
        let (least, most) = SIDEBAR_COLUMNS;
        (size.columns >= WIDE && !self.sidebar.is_empty())
            .then(|| size.columns.saturating_sub(of_map).clamp(least, most))
    }

    /// Messages, map and status bar, and where the cursor goes.
    fn compose(&mut self, size: Board) -> (Vec<Line>, Option<(usize, usize)>) {
        self.messages.drain(..self.messages.len().saturating_sub(MESSAGE_LINES));
        let mut lines = self.messages.clone();
        lines.resize(MESSAGE_LINES, Line::default());
        let rows = size.rows.saturating_sub(MESSAGE_LINES + BOTTOM_LINES);
        let side = self.sidebar_columns(size);
        let room = Board::plain(rows, size.columns - side.unwrap_or(0));
        let window = self.window(room);
        lines.extend(window.iter().flat_map(render::draw));
        lines.resize(size.rows.saturating_sub(BOTTOM_LINES), Line::default());
        let panel =
            side.map(|columns| sidebar::lines(&self.renderer, &self.sidebar, &self.news, Board::plain(rows, columns)));
        for (line, beside) in lines.iter_mut().skip(MESSAGE_LINES).zip(panel.unwrap_or_default()) {
            *line = line.clip(0, room.columns);
            line.0.push((" ".repeat(room.columns - line.width().min(room.columns)), Style::default()));
            line.0.extend(beside.0);
        }
        lines.push(Line::new(&format!("{:1$}", self.status.0, size.columns), self.status.1));
        let cursor = window.and_then(|window| Some(window.position(window.cursor?)));
        (lines, cursor.map(|(row, column)| (row + MESSAGE_LINES, column)))
    }

    /// The part of the map to show. It stays put for as long as the focus is well inside it.
    fn window(&mut self, mut room: Board) -> Option<Picture> {
        let picture = self.picture.as_ref()?;
        if picture.rulers {
            room = Board::plain(room.rows.saturating_sub(1), room.columns.saturating_sub(RULER_WIDTH));
        }
        if picture.fit == Fit::Shrunk {
            return Some(picture.fitted(room));
        }
        let room = picture.squares_in(room);
        let focus = match (picture.cursor, picture.fit) {
            (Some(focus), _) | (_, Fit::Around(focus)) => focus,
            _ => return Some(picture.window((0, 0), room)),
        };
        let (row, column) = picture.board.row_and_column(focus);
        let centred = picture.corner_around(focus, room);
        let (top, left) = self.corner.unwrap_or(centred);
        let top = if is_well_inside(row, top, room.rows, picture.board.down()) { top } else { centred.0 };
        let left = if is_well_inside(column, left, room.columns, picture.board.across()) { left } else { centred.1 };
        Some(picture.window(*self.corner.insert((top, left)), room))
    }
}

/// Whether a window of `room` places from `start` shows a place with a margin round it.
fn is_well_inside(place: usize, start: usize, room: usize, Axis { length, wraps }: Axis) -> bool {
    if wraps {
        let inset = (place + length - start % length) % length;
        return start < length && inset >= SCROLL_MARGIN && inset + SCROLL_MARGIN < room.min(length);
    }
    let (first, last) = (place.saturating_sub(SCROLL_MARGIN), (place + SCROLL_MARGIN).min(length - 1));
    start <= first && last < start + room && start + room.min(length) <= length
}

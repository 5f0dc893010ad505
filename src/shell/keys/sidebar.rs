//! The panel beside the map on a wide screen: what the game has to show, and below it the latest news.

use crate::kernel::board::Board;
use crate::play::Message;
use crate::script::output::Block;
use crate::shell::render::{self, DIM, Line, Renderer};

const BORDER: &str = "| ";
/// The news gets at least this share of the rows, and a picture at most that.
const NEWS_SHARE: usize = 5;
const PICTURE_SHARE: usize = 3;

/// Exactly as many lines as there is room for.
pub fn lines(renderer: &Renderer, blocks: &[Block], news: &[Message], room: Board) -> Vec<Line> {
    let inside = Board::plain(room.rows, room.columns - BORDER.len());
    let renderer = Renderer { screen: Some(inside), ..renderer.clone() };
    let draw = |block: &Block| match block {
        Block::Picture(picture) => {
            render::draw(&picture.fitted(Board::plain(inside.rows / PICTURE_SHARE, inside.columns)))
        }
        other => renderer.block(other),
    };
    let mut lines: Vec<Line> = blocks.iter().flat_map(draw).collect();
    if !news.is_empty() {
        lines.truncate(room.rows.saturating_sub(room.rows / NEWS_SHARE + 2));
        lines.extend([Line::default(), Line::new("News (Ctrl-P for more)", renderer.style("heading"))]);
        let told: Vec<Line> = news.iter().flat_map(|message| renderer.text(&message.text, message.style)).collect();
        lines.extend_from_slice(&told[told.len().saturating_sub(room.rows.saturating_sub(lines.len()))..]);
    }
    lines.resize(room.rows, Line::default());
    lines.iter().map(|line| Line([Line::new(BORDER, DIM).0, line.clip(0, inside.columns).0].concat())).collect()
}

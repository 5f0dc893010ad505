//! What commands say, as HTML.

use maud::{Markup, html};

use crate::kernel::board::Board;
use crate::kernel::value::Value;
use crate::play::View;
use crate::script::output::{Block, Table, printable, title};
use crate::script::page::{Paint, TileMap};
use crate::script::picture::{Fit, Picture};
use crate::script::style::Style;

/// More lines than this do not fit beside the prompt.
const FEW_LINES: usize = 3;
/// The room for a picture that is drawn in glyphs.
const ROOM: Board = Board::plain(40, 100);

pub fn is_large(output: &[Block], was_look: bool) -> bool {
    let lines = |block: &Block| match block {
        Block::Text(text, _) | Block::Notice(text, ..) => usize::from(was_look) * text.lines().count(),
        Block::Table(table) if table.is_quiet => 0,
        Block::Picture(_) if !was_look => 0,
        _ => FEW_LINES + 1,
    };
    output.iter().map(lines).sum::<usize>() > FEW_LINES
}

pub fn styled(text: &str, style: Style) -> Markup {
    let text = printable(text);
    let tint = style.color.map(|_| Paint::from(style));
    html! {
        @if style == Style::default() { (text) }
        @else { span.bold[style.bold].dim[style.dim].reverse[style.reverse] data-tint=[tint.as_ref().map(Paint::css)] { (text) } }
    }
}

pub fn all(output: &[Block], view: &View) -> Markup {
    let about = &view.rules().manifest.about;
    let map = view.rules().manifest.site.pages.iter().find(|page| page.shows_places);
    html! {
        @for block in output {
            @match block {
                Block::Notice(text, style, square) if let Some(page) = map => {
                    p.said { a.place href={ "#" (page.name) "/" (square) } title="Show on the map" { (styled(text, *style)) } }
                },
                Block::Notice(text, style, square) if let Some(line) = view.jump_to(*square) => {
                    p.said { button.place type="button" data-command=(line) title="Show on the map" { (styled(text, *style)) } }
                },
                // Text that is laid out with spaces needs letters of one width.
                Block::Text(text, style) | Block::Notice(text, style, _) => p.said.spaced[text.contains("   ")] { (styled(text, *style)) },
                Block::Table(table) if table.is_quiet => {},
                Block::Table(table) if table.upright => (details(table, about.grouped_digits)),
                Block::Table(table) => (self::table(table, about.grouped_digits)),
                Block::Picture(picture) => (glyphs(picture)),
                Block::Movie(frames) => (movie(frames)),
                Block::Handover(_) => {},
            }
        }
    }
}

fn details(table: &Table, groups_digits: bool) -> Markup {
    html! {
        dl.facts {
            @for (column, (name, value)) in table.rows.iter().flat_map(|row| table.columns.iter().zip(row).enumerate()) {
                div { dt { (printable(&title(name))) } dd { (printable(&table.cell(column, value, groups_digits))) } }
            }
        }
    }
}

fn table(table: &Table, groups_digits: bool) -> Markup {
    let is_numeric: Vec<bool> =
        (0..table.columns.len()).map(|column| table.rows.iter().any(|row| row[column].is_number())).collect();
    let cell = |column: usize, value: &Value| html! { td.number[is_numeric[column]] { (printable(&table.cell(column, value, groups_digits))) } };
    html! {
        div.scrolls tabindex="0" {
            table data-name=(table.name) {
                thead { tr { @for (name, &is_numeric) in table.columns.iter().zip(&is_numeric) { th.number[is_numeric] { (printable(&title(name))) } } } }
                tbody { @for row in &table.rows { tr { @for (column, value) in row.iter().enumerate() { (cell(column, value)) } } } }
            }
        }
    }
}

fn glyphs(picture: &Picture) -> Markup {
    let picture = picture.fitted(ROOM);
    let ink = |square: Option<usize>| {
        let (glyph, style) =
            square.map(|square| picture.ink(square)).map_or((' ', Style::default()), |ink| (ink.glyph, ink.style));
        (glyph, Style { reverse: style.reverse != (square.is_some() && square == picture.cursor), ..style })
    };
    html! {
        pre.picture.scrolls tabindex="0" {
            @for row in 0..picture.board.rows {
                @for run in picture.line(row).map(ink).collect::<Vec<_>>().chunk_by(|one, next| one.1 == next.1) {
                    (styled(&run.iter().map(|(glyph, _)| glyph).collect::<String>(), run[0].1))
                }
                "\n"
            }
        }
    }
}

/// The page's script plays it.
fn movie(frames: &[(String, Picture)]) -> Markup {
    let whole = |picture: &Picture| TileMap::from(&Picture { fit: Fit::Whole, ..picture.clone() });
    let frames: Vec<_> = frames.iter().map(|(caption, picture)| (printable(caption), whole(picture))).collect();
    html! { satrap-movie data-frames=(serde_json::to_string(&frames).unwrap_or_default()) {} }
}

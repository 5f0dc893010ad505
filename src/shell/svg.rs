//! Styled lines as an SVG picture.

use std::fmt::Write;

use super::render::Line;
use crate::script::style::{Color, Style};

const CELL_WIDTH: usize = 9;
const CELL_HEIGHT: usize = 16;
const MARGIN: usize = 10;
pub const BACKGROUND: &str = "#101418";
pub const FOREGROUND: &str = "#d8dee9";
/// The terminal's sixteen colours, chosen to read well on the background.
const PALETTE: [&str; 16] = [
    "#3b4252", "#e0605a", "#6fbf73", "#d9b44a", "#5b8fd9", "#c078c8", "#4aa8c0", FOREGROUND, "#7b8594", "#ff8a80",
    "#9be29f", "#ffe082", "#8ab4f8", "#e3a4ea", "#80deea", "#ffffff",
];

pub fn escape(text: &str) -> String {
    let text = super::render::printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub fn fill(color: Option<Color>) -> String {
    match color {
        None => FOREGROUND.to_owned(),
        Some(Color::Named(index)) => PALETTE[usize::from(index)].to_owned(),
        Some(Color::Rgb(red, green, blue)) => format!("#{red:02x}{green:02x}{blue:02x}"),
    }
}

/// A whole picture of this size around `body`.
pub fn document(width: usize, height: usize, body: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"15\" fill=\"{FOREGROUND}\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"{BACKGROUND}\"/>\n{body}</svg>\n"
    )
}

pub fn from_lines(lines: &[Line]) -> String {
    let mut body = String::new();
    for (row, line) in lines.iter().enumerate() {
        let mut column = 0;
        let _ = write!(body, "<text y=\"{}\">", MARGIN + (row + 1) * CELL_HEIGHT - 4);
        for (text, style) in &line.0 {
            write_run(&mut body, text, *style, &mut column);
        }
        body.push_str("</text>\n");
    }
    let columns = lines.iter().map(Line::width).max().unwrap_or(0);
    document(2 * MARGIN + columns * CELL_WIDTH, 2 * MARGIN + lines.len() * CELL_HEIGHT, &body)
}

/// Places each word by itself, so that columns line up whatever font the viewer has.
fn write_run(body: &mut String, text: &str, style: Style, column: &mut usize) {
    let effects = [
        (style.bold, " font-weight=\"bold\""),
        (style.dim, " fill-opacity=\"0.55\""),
        (style.reverse, " text-decoration=\"underline\""),
    ];
    let effects: String = effects.iter().filter(|(on, _)| *on).map(|(_, attribute)| *attribute).collect();
    for word in text.split(' ') {
        if !word.is_empty() {
            let x = MARGIN + *column * CELL_WIDTH;
            let _ = write!(body, "<tspan x=\"{x}\" fill=\"{}\"{effects}>{}</tspan>", fill(style.color), escape(word));
        }
        *column += unicode_width::UnicodeWidthStr::width(word) + 1;
    }
    *column -= 1;
}

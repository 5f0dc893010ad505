//! Getting a screenful of lines to the terminal. Ratatui sends only the cells that have changed.

use std::io::{self, BufWriter, Stdout};

use crossterm::terminal::{Clear, ClearType};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::style::{self, Modifier};
use ratatui::text::{self, Span};
use ratatui::{Terminal, TerminalOptions, Viewport};

use crate::kernel::board::Board;
use crate::script::style::{Color, Style};
use crate::shell::render::Line;

/// Enough for a whole screen to go out in one write.
const BUFFER_BYTES: usize = 1 << 17;

type Canvas = Terminal<CrosstermBackend<BufWriter<Stdout>>>;

#[derive(Default)]
pub struct Painter {
    /// With the size that it was made for.
    terminal: Option<(Canvas, Board)>,
    in_color: bool,
}

impl Painter {
    pub fn new(in_color: bool) -> Self {
        // The console has weighed NO_COLOR against --color already.
        crossterm::style::force_color_output(in_color);
        Self { terminal: None, in_color }
    }

    /// Makes the next drawing start from a clear screen.
    pub fn forget(&mut self) {
        self.terminal = None;
    }

    /// The cursor is a row and a column.
    pub fn paint(&mut self, size: Board, lines: &[Line], cursor: Option<(usize, usize)>) -> io::Result<()> {
        let (area, in_color) = (Rect::new(0, 0, size.columns as u16, size.rows as u16), self.in_color);
        let fitting = self.terminal.take().filter(|(_, made_for)| *made_for == size).map(|(terminal, _)| terminal);
        let (terminal, _) = self.terminal.insert((fitting.map_or_else(|| cleared(area), Ok)?, size));
        terminal.draw(|frame| {
            for (line, row) in lines.iter().zip(area.rows()) {
                let spans = line
                    .0
                    .iter()
                    .map(|(run, style)| Span::styled(run, convert(if in_color { *style } else { Style::default() })));
                frame.render_widget(text::Line::from_iter(spans), row);
            }
            cursor.into_iter().for_each(|(row, column)| frame.set_cursor_position((column as u16, row as u16)));
        })?;
        Ok(())
    }
}

fn cleared(area: Rect) -> io::Result<Canvas> {
    let mut output = BufWriter::with_capacity(BUFFER_BYTES, io::stdout());
    crossterm::queue!(output, Clear(ClearType::All))?;
    Terminal::with_options(CrosstermBackend::new(output), TerminalOptions { viewport: Viewport::Fixed(area) })
}

fn convert(Style { color, bold, dim, reverse }: Style) -> style::Style {
    let effects = [(bold, Modifier::BOLD), (dim, Modifier::DIM), (reverse, Modifier::REVERSED)];
    let add_modifier = effects.into_iter().filter(|&(is_on, _)| is_on).map(|(_, effect)| effect).collect();
    let fg = color.map(|color| match color {
        Color::Named(index) => style::Color::Indexed(index),
        Color::Rgb(red, green, blue) => style::Color::Rgb(red, green, blue),
    });
    style::Style { fg, add_modifier, ..style::Style::default() }
}

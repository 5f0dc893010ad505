//! What key mode shows besides the map: messages, pages, the log, and handovers.

use std::io;
use std::time::Duration;

use super::Desk;
use super::input::Key;
use super::screen::{MESSAGE_LINES, Page};
use crate::kernel::Seat;
use crate::play::{Message, json};
use crate::script::output::Block;
use crate::script::style::Style;
use crate::shell::render::Line;
use crate::shell::terminal;

const SIDEWAYS_STEP: usize = 10;

impl Desk {
    /// Shows output in the way that suits it, and says whether that covered the map. Text that the player asked for
    /// is paged, never scrolled away.
    pub(super) fn show(&mut self, output: &[Block], was_asked_for: bool) -> io::Result<bool> {
        let lines = self.lines(output);
        let is_large = |block: &Block| match block {
            Block::Table(table) => !table.is_quiet,
            other => matches!(other, Block::Picture(_)) && !is_map(other),
        };
        let is_paged = output.iter().any(is_large) || (was_asked_for && lines.len() > MESSAGE_LINES);
        if is_paged { self.page(lines) } else { self.post(output, true) }?;
        let mut movies =
            output.iter().filter_map(|block| if let Block::Movie(frames) = block { Some(frames) } else { None });
        movies.try_fold(is_paged, |_, frames| self.play(frames).map(|()| true))
    }

    pub(super) fn lines(&mut self, output: &[Block]) -> Vec<Line> {
        self.renderer.screen = Some(terminal::size());
        let still = output.iter().filter(|block| !is_map(block) && !matches!(block, Block::Movie(_)));
        still.flat_map(|block| self.renderer.block(block)).collect()
    }

    /// Adds to the message lines, pausing before unread ones scroll off. A key ends the pauses, and is
    /// kept for what follows unless it is Enter.
    pub(super) fn post(&mut self, output: &[Block], may_pause: bool) -> io::Result<()> {
        let mut delay = if may_pause { self.delay } else { Duration::ZERO };
        for (index, screenful) in self.lines(output).chunks(MESSAGE_LINES).enumerate() {
            if index > 0 && !delay.is_zero() && self.pause(delay, "More to come; Enter skips")? {
                delay = Duration::ZERO;
                let key = self.keyboard.next()?;
                if key != Key::Enter {
                    self.keyboard.put_back(key);
                }
            }
            self.screen.messages.extend_from_slice(screenful);
        }
        Ok(())
    }

    /// Draws with another footer and waits. True if a key cut that short.
    pub(super) fn pause(&mut self, delay: Duration, footer: &str) -> io::Result<bool> {
        let usual = std::mem::replace(&mut self.screen.footer, Line::new(footer, self.renderer.style("status")));
        self.screen.draw()?;
        self.screen.footer = usual;
        self.keyboard.is_waiting(delay)
    }

    /// Covers the map until the player has read to the end. A key that means nothing here is kept.
    fn page(&mut self, lines: Vec<Line>) -> io::Result<()> {
        let (height, width) = (lines.len(), lines.iter().map(Line::width).max().unwrap_or(0));
        let usual = self.screen.footer.clone();
        self.screen.page = Some(Page { lines, top: 0, left: 0 });
        while let Some(&Page { top, left, .. }) = self.screen.page.as_ref() {
            let size = terminal::size();
            let rows = size.rows.saturating_sub(1);
            let (last_top, last_left) = (height.saturating_sub(rows), width.saturating_sub(size.columns));
            let footer =
                if top < last_top { "Space for more; arrows scroll; Esc returns" } else { "Space or Esc returns" };
            self.screen.footer = Line::new(footer, self.renderer.style("status"));
            let scrolled = match self.read_key()? {
                Key::Char(' ') | Key::Named("pagedown") if top < last_top => Some((top + rows, left)),
                Key::Named("pageup") => Some((top.saturating_sub(rows), left)),
                Key::Named("down") => Some((top + 1, left)),
                Key::Named("up") => Some((top.saturating_sub(1), left)),
                Key::Named("right") => Some((top, left + SIDEWAYS_STEP)),
                Key::Named("left") => Some((top, left.saturating_sub(SIDEWAYS_STEP))),
                key => {
                    if matches!(key, Key::Char(letter) if letter != ' ') {
                        self.keyboard.put_back(key);
                    }
                    None
                }
            };
            let page = self.screen.page.take().zip(scrolled);
            self.screen.page =
                page.map(|(page, (top, left))| Page { top: top.min(last_top), left: left.min(last_left), ..page });
        }
        self.screen.footer = usual;
        Ok(())
    }

    /// Lets one person read their last news, then blanks the screen until the next is ready.
    pub(super) fn hand_over(&mut self, last_news: &[Block], next: Seat) -> io::Result<()> {
        let news = self.lines(last_news);
        let blank = vec![Line::new(&json::handover(next), self.renderer.style("heading"))];
        for (lines, footer) in
            [(news, "Your turn is over. Press Enter to clear the screen."), (blank, "Press Enter to begin.")]
        {
            if !lines.is_empty() {
                self.screen.page = Some(Page { lines, ..Page::default() });
                self.screen.footer = Line::new(footer, self.renderer.style("status"));
                while !matches!(self.read_key()?, Key::Enter | Key::Control('c' | 'd')) {}
            }
        }
        self.screen.page = None;
        self.screen.messages.clear();
        Ok(())
    }

    /// Lists the log over the map. Returns the number of the message whose place the player wants to see.
    pub(super) fn choose_message(&mut self, messages: Vec<Message>) -> io::Result<Option<usize>> {
        let Some(last) = messages.len().checked_sub(1) else {
            return Ok(self.notify("There have been no messages.").and(None));
        };
        let (usual, mut chosen) = (self.screen.footer.clone(), last);
        let number = loop {
            let rows = terminal::size().rows.saturating_sub(1).max(1);
            let line = |(index, message): (usize, &Message)| {
                let (pointer, place) =
                    (if index == chosen { '>' } else { ' ' }, message.place.as_deref().unwrap_or_default());
                let text =
                    format!("{pointer} round {:<4} {place:>6}  {}", message.round, message.text.replace('\n', " "));
                Line::new(&text, Style { reverse: index == chosen, ..message.style })
            };
            let top = (chosen + 1 + rows / 2).min(messages.len()).saturating_sub(rows);
            self.screen.page = Some(Page { lines: messages.iter().enumerate().map(line).collect(), top, left: 0 });
            self.screen.footer =
                Line::new("Arrows choose; Enter goes to the place; Esc returns", self.renderer.style("status"));
            chosen = match self.read_key()? {
                Key::Named("up") | Key::Control('p') => chosen.saturating_sub(1),
                Key::Named("down") | Key::Control('n') => last.min(chosen + 1),
                Key::Named("pageup") => chosen.saturating_sub(rows),
                Key::Named("pagedown") => last.min(chosen + rows),
                Key::Enter => break Some(messages[chosen].number),
                _ => break None,
            };
        };
        (self.screen.page, self.screen.footer) = (None, usual);
        Ok(number)
    }
}

/// A picture with a cursor is the line-mode stand-in for the map, which is on the screen anyway.
fn is_map(block: &Block) -> bool {
    matches!(block, Block::Picture(picture) if picture.cursor.is_some())
}

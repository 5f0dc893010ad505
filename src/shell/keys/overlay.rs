//! What key mode shows besides the map: messages, pages, movies, handovers, and a line being typed.

use std::io;
use std::time::Duration;

use super::Desk;
use super::input::Key;
use super::screen::{MESSAGE_LINES, Page};
use crate::kernel::Seat;
use crate::play::{View, json};
use crate::script::output::Block;
use crate::script::picture::Picture;
use crate::script::style::Style;
use crate::shell::prompt::{completions, concealed};
use crate::shell::render::Line;
use crate::shell::terminal;

/// However short the delay, a movie stays slow enough to see.
const SHORTEST_FRAME: Duration = Duration::from_millis(30);
/// A frame lasts this fraction of the pause that a screenful of text gets.
const FRAMES_PER_PAUSE: u32 = 10;
const SIDEWAYS_STEP: usize = 10;

impl Desk {
    /// Shows output in the way that suits it. Text that the player asked for is paged, never scrolled away.
    pub(super) fn show(&mut self, output: &[Block], was_asked_for: bool) -> io::Result<()> {
        let lines = self.lines(output);
        let is_large =
            output.iter().any(|block| !is_map(block) && matches!(block, Block::Table(_) | Block::Picture(_)));
        if is_large || (was_asked_for && lines.len() > MESSAGE_LINES) {
            self.page(lines)?;
        } else {
            self.post(output, true)?;
        }
        output.iter().try_for_each(|block| if let Block::Movie(frames) = block { self.play(frames) } else { Ok(()) })
    }

    fn lines(&mut self, output: &[Block]) -> Vec<Line> {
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
    fn pause(&mut self, delay: Duration, footer: &str) -> io::Result<bool> {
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

    fn play(&mut self, frames: &[(String, Picture)]) -> io::Result<()> {
        let delay = (self.delay / FRAMES_PER_PAUSE).max(SHORTEST_FRAME);
        for (caption, picture) in frames {
            self.renderer.screen = Some(terminal::size());
            self.screen.page = Some(Page { lines: self.renderer.frame(caption, picture), ..Page::default() });
            if self.pause(delay, "Any key skips to the end")? && self.keyboard.next()? != Key::Resize {
                break;
            }
        }
        self.screen.page = None;
        frames.last().map_or(Ok(()), |(caption, picture)| self.page(self.renderer.frame(caption, picture)))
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

    /// Reads a line on the footer; `None` if the player backs out. It is not the line editor, because
    /// changing readers would drop the keys that one of them had already taken in.
    pub(super) fn edit(&mut self, prompt: &str, view: Option<&View>, history: &[String]) -> io::Result<Option<String>> {
        self.edit_as(prompt, view, history, |line| concealed(view, line).into_owned())
    }

    pub(super) fn edit_secret(&mut self, prompt: &str) -> io::Result<Option<String>> {
        self.edit_as(prompt, None, &[], |_| String::new())
    }

    fn edit_as(
        &mut self,
        prompt: &str,
        view: Option<&View>,
        history: &[String],
        shown: impl Fn(&str) -> String,
    ) -> io::Result<Option<String>> {
        let usual = self.screen.footer.clone();
        let (mut line, mut recalled) = (String::new(), history.len());
        let is_entered = loop {
            self.screen.footer = Line::new(&format!("{prompt}{}", shown(&line)), Style::default());
            self.screen.caret = Some(self.screen.footer.width());
            let hint = view.and_then(|view| view.hint(&line));
            self.screen.footer.0.extend(hint.map(|hint| (hint, Style { dim: true, ..Style::default() })));
            match self.read_key()? {
                Key::Enter => break true,
                Key::Escape | Key::Control('c' | 'd') => break false,
                Key::Backspace if line.pop().is_none() => break false,
                Key::Char(letter) if line.len() < crate::storage::text::MAX_LINE => line.push(letter),
                Key::Control('u') => line.clear(),
                Key::Control('w') => line.truncate(line.trim_end().rfind(' ').map_or(0, |space| space + 1)),
                Key::Tab => view.into_iter().for_each(|view| self.complete(view, &mut line)),
                Key::Named(way @ ("up" | "down")) => {
                    recalled = if way == "up" { recalled.saturating_sub(1) } else { history.len().min(recalled + 1) };
                    line = history.get(recalled).cloned().unwrap_or_default();
                }
                _ => {}
            }
        };
        (self.screen.footer, self.screen.caret) = (usual, None);
        Ok(is_entered.then(|| line.trim().to_owned()))
    }

    fn complete(&mut self, view: &View, line: &mut String) {
        let (start, words) = completions(view, line);
        if let Some(shared) =
            rustyline::completion::longest_common_prefix(&words).filter(|shared| shared.len() >= line.len() - start)
        {
            line.replace_range(start.., shared);
        }
        if words.len() > 1 {
            self.screen.messages = self.lines(&[Block::text(words.join("  "))]);
            self.screen.messages.truncate(MESSAGE_LINES);
        }
    }
}

/// A picture with a cursor is the line-mode stand-in for the map, which is on the screen anyway.
fn is_map(block: &Block) -> bool {
    matches!(block, Block::Picture(picture) if picture.cursor.is_some())
}

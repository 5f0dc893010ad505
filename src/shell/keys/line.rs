//! Reading a line on the footer. It is not the line editor, because changing readers would drop the keys that one of
//! them had already taken in.

use std::io;

use super::Desk;
use super::input::Key;
use super::screen::MESSAGE_LINES;
use crate::script::output::Block;
use crate::script::style::Style;
use crate::shell::outlook::Outlook;
use crate::shell::prompt::{completions, concealed};
use crate::shell::render::Line;
use crate::storage::text::MAX_LINE;

#[derive(Default)]
struct Editing<'a> {
    prompt: &'a str,
    /// Present if the line is a command.
    view: Option<&'a dyn Outlook>,
    history: &'a [String],
    is_secret: bool,
}

impl Desk {
    /// `None` if the player backs out.
    pub(super) fn edit_command(
        &mut self,
        view: &dyn Outlook,
        history: &[String],
        start: String,
    ) -> io::Result<Option<String>> {
        self.edit(&Editing { prompt: ":", view: Some(view), history, is_secret: false }, start)
    }

    pub(super) fn edit_answer(&mut self, prompt: &str, is_secret: bool) -> io::Result<Option<String>> {
        let answer = self.edit(&Editing { prompt, is_secret, ..Editing::default() }, String::new());
        self.keyboard.take_pasted();
        answer
    }

    /// A paste of several lines ends it, and leaves the others with the keyboard.
    fn edit(&mut self, editing: &Editing, mut line: String) -> io::Result<Option<String>> {
        let (usual, history) = (self.screen.footer.clone(), editing.history);
        let mut recalled = history.len();
        let is_entered = loop {
            self.show_line(editing, &line);
            match self.read_key()? {
                Key::Enter => break true,
                Key::Escape | Key::Control('c' | 'd') => break false,
                Key::Backspace if line.pop().is_none() => break false,
                Key::Char(letter) if line.len() < MAX_LINE => line.push(letter),
                Key::Paste if self.keyboard.paste_into(&mut line) => break true,
                Key::Control('u') => line.clear(),
                Key::Control('w') => line.truncate(line.trim_end().rfind(' ').map_or(0, |space| space + 1)),
                Key::Tab => editing.view.into_iter().for_each(|view| self.complete(view, &mut line)),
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

    fn show_line(&mut self, editing: &Editing, line: &str) {
        let shown = match editing.view {
            _ if editing.is_secret => String::new(),
            Some(view) => concealed(view, line),
            None => line.to_owned(),
        };
        self.screen.footer = Line::new(&format!("{}{shown}", editing.prompt), Style::default());
        self.screen.caret = Some(self.screen.footer.width());
        let hint = editing.view.and_then(|view| view.hint(line));
        self.screen
            .footer
            .0
            .extend(hint.into_iter().flat_map(|hint| Line::new(&hint, Style { dim: true, ..Style::default() }).0));
    }

    fn complete(&mut self, view: &dyn Outlook, line: &mut String) {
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

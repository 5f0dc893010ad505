//! Those who attend commands that nobody types at a prompt.

use std::io;

use crate::play::{Field, Progress, Reply};
use crate::script::meter::Cancel;
use crate::script::output::Block;
use crate::shell::console::Console;
use crate::shell::outlook::Outlook;
use crate::shell::render::{printable, worded};
use crate::shell::session::Attendant;
use crate::shell::terminal;
use crate::storage::text::Lines;

/// Attends a command that came from a file: it asks nothing, and prints as the turns go by.
pub struct Batch<'a> {
    pub console: &'a mut Console,
    pub cancel: &'a Cancel,
}

impl Attendant for Batch<'_> {
    fn carry_on(&mut self, _: &dyn Outlook, progress: &mut Progress) -> bool {
        // If the output has failed, stopping lets the next write report it.
        self.console.show_progress(&mut progress.news).is_ok() && !self.cancel.is_requested()
    }
}

/// Answers the questions of a game's `launch` hook from the input.
pub struct Interviewee<'a, 'input> {
    console: &'a mut Console,
    /// `None` on a terminal, which shows what is typed by itself.
    piped: Option<&'a mut Lines<'input>>,
    lines_read: usize,
    /// With `--json`, what was said before the answers, since it all goes in the opening's one object.
    held: Vec<Block>,
}

impl<'a, 'input> Interviewee<'a, 'input> {
    pub fn new(console: &'a mut Console, piped: Option<&'a mut Lines<'input>>) -> Self {
        Self { console, piped, lines_read: 0, held: Vec::new() }
    }

    /// Puts what was held back at the start of the opening, and returns how many lines were read.
    pub fn finish(self, opening: &mut Reply) -> usize {
        opening.output.splice(..0, self.held);
        self.lines_read
    }

    /// The next line that is not a comment; `None` at the end of the input.
    fn next_line(&mut self) -> io::Result<Option<String>> {
        self.console.flush()?;
        let Some(lines) = &mut self.piped else { return terminal::read_line("") };
        while let Some(Ok(line)) = lines.next()? {
            self.lines_read += 1;
            if !line.trim_start().starts_with('#') {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    fn converse(&mut self, output: Vec<Block>, field: &Field) -> io::Result<String> {
        if self.console.json {
            self.held.extend(output.into_iter().chain([Block::text(&field.label)]));
            return self.next_line().map(Option::unwrap_or_default);
        }
        self.console.show(&output)?;
        self.console.write_raw(&printable(&worded(field)))?;
        let answer = self.next_line()?;
        if self.piped.is_some() || answer.is_none() {
            self.console.say(answer.as_deref().unwrap_or("(end of input)"))?;
        }
        Ok(answer.unwrap_or_default())
    }
}

impl Attendant for Interviewee<'_, '_> {
    fn ask(&mut self, output: Vec<Block>, field: &Field) -> Option<String> {
        self.converse(output, field).ok()
    }
}

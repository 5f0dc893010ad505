//! Running a game's `launch` hook, whose questions are answered from the input, piped or not.

use std::io::{self, Read};

use super::Driver;
use crate::play::text::Lines;
use crate::play::{Attendant, Outcome, Reply};
use crate::script::halt::Question;
use crate::script::output::Block;
use crate::shell::console::Console;
use crate::shell::render::printable;
use crate::shell::repl::worded;
use crate::shell::terminal;

struct Reader<'a, R> {
    console: &'a mut Console,
    /// `None` on a terminal, which shows what is typed by itself.
    piped: Option<&'a mut Lines<R>>,
    lines_read: usize,
    /// With `--json`, what was said before the answers, since it all goes in the opening's one object.
    held: Vec<Block>,
}

impl<R: Read> Reader<'_, R> {
    /// The next line that is not a comment; `None` at the end of the input.
    fn next_line(&mut self) -> io::Result<Option<String>> {
        let Some(lines) = &mut self.piped else {
            return self.console.flush().and_then(|()| terminal::read_line(""));
        };
        while let Some(Ok(line)) = lines.next(&mut || self.console.flush())? {
            self.lines_read += 1;
            if !line.trim_start().starts_with('#') {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    fn converse(&mut self, output: Vec<Block>, question: &Question) -> io::Result<String> {
        if self.console.json {
            self.held.extend(output.into_iter().chain([Block::text(&question.text)]));
            return self.next_line().map(Option::unwrap_or_default);
        }
        self.console.show(&output)?;
        self.console.write_raw(&printable(&worded(question)))?;
        let answer = self.next_line()?;
        if self.piped.is_some() || answer.is_none() {
            self.console.say(answer.as_deref().unwrap_or("(end of input)"))?;
        }
        Ok(answer.unwrap_or_default())
    }
}

impl<R: Read> Attendant for Reader<'_, R> {
    fn ask(&mut self, output: Vec<Block>, question: &Question) -> String {
        // If input or output has failed, the empty answer takes the safe default.
        self.converse(output, question).unwrap_or_default()
    }
}

impl Driver {
    /// Lets a new game's `launch` hook add to the opening, and perhaps end the run. Returns how many lines
    /// its questions took.
    pub fn launch(&mut self, piped: Option<&mut Lines<impl Read>>) -> usize {
        if !std::mem::take(&mut self.is_new) {
            return 0;
        }
        let mut opening: Reply = self.opening.take().unwrap_or_default();
        let mut reader = Reader { console: &mut self.console, piped, lines_read: 0, held: Vec::new() };
        if let Err(halt) = self.session.launch(&mut reader, &mut opening) {
            opening.fail(&halt);
            opening.outcome = Outcome::Error;
            self.has_quit = true;
        }
        let Reader { held, lines_read, .. } = reader;
        opening.output.splice(..0, held);
        self.settle(&mut opening);
        self.opening = Some(opening);
        lines_read
    }
}

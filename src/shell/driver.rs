//! Running lines from a pipe or a file, and what follows any command, however it was given.

mod attendants;

use std::fs::File;
use std::io::{self, Read};

use serde_json::Value as Json;

use self::attendants::{Batch, Interviewee};
use super::console::Console;
use super::render::{Line, Renderer};
use super::session::{self, Session};
use super::{saves, svg};
use crate::play::{Outcome, Reply, Request, is_blank, json};
use crate::script::halt::Halt;
use crate::script::meter::Cancel;
use crate::script::output::Block;
use crate::script::style::Style;
use crate::script::suggest::excerpt;
use crate::storage::text::{Lines, MAX_LINE, TooLong};
use crate::storage::{Exports, cause};

const MAX_SOURCE_DEPTH: usize = 16;
/// For all the files that one `source` leads on to, which could otherwise fan out without end.
const MAX_NESTED_LINES: usize = 1_000_000;
/// How much input is still run once nobody reads the output. More than this may never end.
const MAX_UNWATCHED_INPUT: u64 = 16 << 20;

pub struct Driver {
    pub session: Box<dyn Session>,
    pub console: Console,
    pub cancel: Cancel,
    /// The first screen, until it has been shown.
    pub opening: Option<Reply>,
    pub had_error: bool,
    /// Whether any error was a script's.
    pub had_fault: bool,
    pub has_quit: bool,
    is_strict: bool,
    exports: Exports,
    nested_lines: usize,
}

/// Whether to go on reading the files that are open.
#[derive(PartialEq)]
enum Flow {
    Continue,
    Abandon,
}

/// Where a line stands.
#[derive(Clone, Copy)]
struct Place<'a> {
    name: &'a str,
    number: usize,
    /// How many `source` commands led there.
    depth: usize,
}

impl Driver {
    pub fn new(
        session: Box<dyn Session>,
        opening: Reply,
        mut console: Console,
        cancel: Cancel,
        is_strict: bool,
    ) -> Self {
        (console.renderer.manner, console.outlasts_reader) = (session.manner(), true);
        let (had_error, had_fault, has_quit, exports, nested_lines) = Default::default();
        let opening = Some(opening);
        Self { session, console, cancel, opening, had_error, had_fault, has_quit, is_strict, exports, nested_lines }
    }

    /// Shows the opening and runs every line of `input`.
    pub fn run_input(&mut self, input: impl Read, name: &str) -> io::Result<()> {
        let mut lines = Lines::new(input);
        let answers = self.launch(Some(&mut lines));
        self.show_opening()?;
        if !self.has_quit {
            self.run_lines(lines, Place { name, number: answers + 1, depth: 0 })?;
        }
        self.console.flush()
    }

    /// Lets a new game add to the opening, and perhaps end the run. Its questions are answered from the input,
    /// piped or not. Returns how many lines they took.
    pub fn launch(&mut self, piped: Option<&mut Lines>) -> usize {
        let mut reader = Interviewee::new(&mut self.console, piped);
        let mut opening = self.session.launch(&mut reader, self.opening.take().unwrap_or_default());
        let lines_read = reader.finish(&mut opening);
        self.settle(&mut opening);
        self.opening = Some(opening);
        lines_read
    }

    /// Shows the opening as plain lines or as JSON.
    pub fn show_opening(&mut self) -> io::Result<()> {
        let Some(opening) = self.opening.take() else { return Ok(()) };
        self.report(opening, Place { name: &self.session.manner().game, number: 0, depth: 0 }, "")?;
        self.console.flush()
    }

    /// Runs a file for a `source` that was typed at the prompt.
    pub fn source(&mut self, path: &str) -> io::Result<()> {
        match self.open(path, 0) {
            Ok(file) => self.run_lines(Lines::new(file), Place { name: path, number: 1, depth: 1 }).map(drop),
            Err(halt) => self.console.complain(&halt.to_string()),
        }
    }

    /// What has come in from a shared world since the last reply, ready to be written, if anything has.
    pub fn fetch_news(&mut self) -> Option<String> {
        let reply = self.session.has_news().then(|| session::run(&mut *self.session, "", &mut session::Unattended))?;
        let failure = (reply.outcome != Outcome::Ok)
            .then(|| Block::Text(reply.sentence(), self.console.renderer.style("refusal")));
        self.console.renderer.screen = Some(super::terminal::size());
        let lines: Vec<Line> =
            reply.output.iter().chain(&failure).flat_map(|block| self.console.renderer.block(block)).collect();
        (!lines.is_empty()).then(|| as_text(&lines, self.console.in_color))
    }

    /// Puts the game away.
    pub fn close(&mut self) -> io::Result<()> {
        let mut reply = self.session.close();
        self.had_error |= reply.outcome == Outcome::Error;
        self.console.show_progress(&mut reply).and_then(|()| self.console.flush())
    }

    /// The opening, for a caller and not for the console.
    pub fn opening_as_json(&mut self) -> io::Result<Json> {
        let opening = self.opening.take().unwrap_or_default();
        self.hand_over(opening, 0, "")
    }

    /// Runs a line for a caller.
    pub fn answer(&mut self, line: &str, number: usize) -> io::Result<Json> {
        if line.len() > MAX_LINE {
            return self.hand_over(Reply::failed(&Halt::Rejected(TooLong.to_string())), number, "");
        }
        let shown = self.session.view().masked(line);
        let mut reply = if is_blank(line) { Reply::default() } else { self.run_unattended(line) };
        if self.settle(&mut reply).is_some() {
            reply.fail(&Halt::Rejected("`source` is not offered here: run the file's lines one by one.".into()));
        }
        self.hand_over(reply, number, &shown)
    }

    /// Does what is left of any command: export, or quit. Returns a file that is to be sourced.
    pub fn settle(&mut self, reply: &mut Reply) -> Option<String> {
        self.console.renderer.manner = self.session.manner();
        let mut source = None;
        match reply.request.take() {
            Some(Request::Source(path)) => source = Some(path),
            Some(Request::Export(path)) => self.export(reply, &path).unwrap_or_else(|halt| reply.fail(&halt)),
            Some(Request::Quit(_)) => self.has_quit = true,
            _ => {}
        }
        self.had_error |= reply.outcome == Outcome::Error;
        source
    }

    fn run_lines(&mut self, mut lines: Lines, first: Place) -> io::Result<Flow> {
        let mut is_watched = true;
        for place in (first.number..).map(|number| Place { number, ..first }) {
            if !lines.is_ready() {
                self.console.flush()?;
            }
            if self.console.has_lost_reader
                && std::mem::take(&mut is_watched)
                && !lines.read_ahead(MAX_UNWATCHED_INPUT)?
            {
                return self.give_up(place, "nobody reads the output, and the input shows no sign of ending.");
            }
            self.nested_lines += usize::from(place.depth > 1);
            let flow = match lines.next()? {
                _ if place.depth > 1 && self.nested_lines > MAX_NESTED_LINES => self.give_up(
                    place,
                    &format!("the files that one `source` leads to hold over {MAX_NESTED_LINES} lines."),
                )?,
                None => break,
                Some(Ok(line)) if is_blank(&line) => Flow::Continue,
                Some(Ok(line)) => self.run_line(line.trim(), place)?,
                // What follows such a line is unlikely to be commands, and may never end.
                Some(Err(too_long)) => self.give_up(place, &too_long.to_string())?,
            };
            if flow == Flow::Abandon || self.has_quit || self.cancel.is_requested() {
                return Ok(Flow::Abandon);
            }
        }
        Ok(Flow::Continue)
    }

    fn give_up(&mut self, place: Place, reason: &str) -> io::Result<Flow> {
        let reply = Reply::failed(&Halt::Rejected(format!("{reason} The rest of the input is ignored.")));
        self.report(reply, place, "").map(|()| Flow::Abandon)
    }

    fn run_line(&mut self, line: &str, place: Place) -> io::Result<Flow> {
        let shown =
            if self.console.echo || self.console.json { self.session.view().masked(line) } else { String::new() };
        if self.console.echo && !self.console.json {
            let mut echo =
                Line::new(&format!("{}> ", self.session.view().prompt()), self.console.renderer.style("prompt"));
            echo.0.extend(Line::new(&shown, Style::default()).0);
            self.console.write_lines(&[echo])?;
        }
        let mut reply = self.run_unattended(line);
        let source = self.settle(&mut reply);
        let opened =
            source.and_then(|path| Some((self.open(&path, place.depth).map_err(|halt| reply.fail(&halt)).ok()?, path)));
        // One error ends a loop of files, which could otherwise fan out for ever.
        let is_fatal = reply.outcome == Outcome::Error && (self.is_strict || place.depth == MAX_SOURCE_DEPTH);
        self.report(reply, place, &shown)?;
        let Some((file, path)) = opened else { return Ok(if is_fatal { Flow::Abandon } else { Flow::Continue }) };
        let flow = self.run_lines(Lines::new(file), Place { name: &path, number: 1, depth: place.depth + 1 })?;
        Ok(if place.depth == 0 && !(self.is_strict && self.had_error) { Flow::Continue } else { flow })
    }

    fn run_unattended(&mut self, line: &str) -> Reply {
        session::run(&mut *self.session, line, &mut Batch { console: &mut self.console, cancel: &self.cancel })
    }

    fn open(&mut self, path: &str, depth: usize) -> Result<File, Halt> {
        if depth == MAX_SOURCE_DEPTH {
            return Err(Halt::Rejected(format!(
                "`source` nests at most {MAX_SOURCE_DEPTH} deep. Does {path} run itself?"
            )));
        }
        if depth == 0 {
            self.nested_lines = 0;
        }
        let file = File::open(path).and_then(|file| {
            if file.metadata()?.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { Ok(file) }
        });
        file.map_err(|error| Halt::Rejected(format!("cannot read {}: {}.", excerpt(path), cause(&error))))
    }

    /// Writes a reply's output to a file, the same on any terminal, and says so in its place.
    fn export(&mut self, reply: &mut Reply, path: &str) -> Result<(), Halt> {
        let renderer = Renderer { screen: None, manner: self.console.renderer.manner.clone() };
        let lines: Vec<Line> =
            std::mem::take(&mut reply.output).iter().flat_map(|block| renderer.block(block)).collect();
        let text = if path.to_lowercase().ends_with(".svg") { svg::from_lines(&lines) } else { as_text(&lines, false) };
        let backup = self.exports.write(path, &text).map_err(Halt::Rejected)?;
        reply.output.push(Block::text(saves::confirmation("Wrote", path, backup)));
        Ok(())
    }

    fn as_json(&self, reply: &mut Reply, number: usize, command: &str) -> Json {
        let status = self.session.view().status().map_err(|halt| reply.fail(&halt)).unwrap_or_default();
        json::reply(number, command, reply, json::status(&status))
    }

    fn hand_over(&mut self, mut reply: Reply, number: usize, command: &str) -> io::Result<Json> {
        self.console.show_notes(&mut reply)?;
        Ok(self.as_json(&mut reply, number, command))
    }

    fn report(&mut self, mut reply: Reply, Place { name, number, .. }: Place, command: &str) -> io::Result<()> {
        if self.console.json {
            self.console.write_json(&self.as_json(&mut reply, number, command))?;
        }
        self.console.show_progress(&mut reply)?;
        if reply.outcome == Outcome::Ok {
            return Ok(());
        }
        self.had_error |= reply.outcome == Outcome::Error;
        self.had_fault |= reply.is_fault;
        let place = if number == 0 { name.to_owned() } else { format!("{name}:{number}") };
        self.console.show_failure(&reply, Some(&place))
    }
}

fn as_text(lines: &[Line], in_color: bool) -> String {
    let mut text = String::new();
    for line in lines {
        line.write_to(&mut text, in_color);
        text.push('\n');
    }
    text
}

//! Running lines from a pipe or a file, and what follows any command, however it was given.

mod answers;
mod launch;

use std::fs::File;
use std::io::{self, Read};
use std::sync::atomic::Ordering;

use super::autosave::Autosave;
use super::console::Console;
use super::render::{Line, Renderer};
use super::svg;
use crate::play::INTERRUPT;
use crate::play::text::Lines;
use crate::play::{Attendant, Outcome, Reply, Request, Session, files, json};
use crate::script::halt::Halt;
use crate::script::style::Style;
use crate::script::suggest::excerpt;

const MAX_SOURCE_DEPTH: usize = 16;

pub struct Driver {
    pub session: Session,
    pub console: Console,
    pub autosave: Autosave,
    /// The first screen, until it has been shown.
    pub opening: Option<Reply>,
    pub had_error: bool,
    /// Whether any error was a script's.
    pub had_fault: bool,
    pub has_quit: bool,
    /// Whether the game is a new one that has yet to be launched.
    pub is_new: bool,
    is_strict: bool,
}

/// Whether to go on reading the files that are open.
#[derive(PartialEq)]
enum Flow {
    Continue,
    Abandon,
}

/// Attends a command that came from a file: it asks nothing, and prints as the turns go by.
struct Batch<'a> {
    console: &'a mut Console,
    autosave: &'a mut Autosave,
}

impl Attendant for Batch<'_> {
    fn carry_on(&mut self, session: &Session, reply: &mut Reply) -> bool {
        self.autosave.consider(session, reply);
        // If the pipe has closed, stopping lets the next write report it.
        self.console.show_progress(reply).is_ok() && !INTERRUPT.load(Ordering::Relaxed)
    }
}

impl Driver {
    pub fn new(session: Session, opening: Reply, console: Console, autosave: Autosave, is_strict: bool) -> Self {
        Self {
            session,
            console,
            autosave,
            opening: Some(opening),
            had_error: false,
            had_fault: false,
            has_quit: false,
            is_new: false,
            is_strict,
        }
    }

    /// Shows the opening and runs every line of `input`.
    pub fn run_input(&mut self, input: impl Read, name: &str) -> io::Result<()> {
        let mut lines = Lines::new(input);
        let answers = self.launch(Some(&mut lines));
        self.show_opening()?;
        if !self.has_quit {
            self.run_lines(lines, name, answers + 1, 0)?;
        }
        self.console.flush()
    }

    /// Shows the opening as plain lines or as JSON.
    pub fn show_opening(&mut self) -> io::Result<()> {
        let Some(opening) = self.opening.take() else { return Ok(()) };
        let game = self.session.manifest().about.name.clone();
        self.report(opening, &game, 0, "")?;
        self.console.flush()
    }

    /// Runs a file for a `source` that was typed at the prompt.
    pub fn source(&mut self, path: &str) -> io::Result<()> {
        match open(path, 0) {
            Ok(file) => self.run_lines(Lines::new(file), path, 1, 1).map(drop),
            Err(halt) => self.console.complain(&halt.to_string()),
        }
    }

    fn run_lines(&mut self, mut lines: Lines<impl Read>, name: &str, first: usize, depth: usize) -> io::Result<Flow> {
        for number in first.. {
            let flow = match lines.next(&mut || self.console.flush())? {
                None => break,
                Some(Ok(line)) if Session::is_blank(&line) => Flow::Continue,
                Some(Ok(line)) => self.run_line(line.trim(), name, number, depth)?,
                // What follows such a line is unlikely to be commands, and may never end.
                Some(Err(too_long)) => {
                    let mut reply = Reply::default();
                    reply.fail(&Halt::Rejected(format!("{too_long} The rest of the input is ignored.")));
                    self.report(reply, name, number, "")?;
                    Flow::Abandon
                }
            };
            if flow == Flow::Abandon || self.has_quit || INTERRUPT.load(Ordering::Relaxed) {
                return Ok(Flow::Abandon);
            }
        }
        Ok(Flow::Continue)
    }

    fn run_line(&mut self, line: &str, name: &str, number: usize, depth: usize) -> io::Result<Flow> {
        let shown = if self.console.echo || self.console.json { self.session.masked(line) } else { String::new() };
        if self.console.echo && !self.console.json {
            let mut echo = Line::new(&self.session.prompt(), self.console.renderer.style("prompt"));
            echo.0.extend(Line::new(&shown, Style::default()).0);
            self.console.write_lines(&[echo])?;
        }
        let mut reply = self.session.run(line, &mut Batch { console: &mut self.console, autosave: &mut self.autosave });
        let source = self.settle(&mut reply);
        let opened = source.and_then(|path| Some((open(&path, depth).map_err(|halt| reply.fail(&halt)).ok()?, path)));
        // One error ends a loop of files, which could otherwise fan out for ever.
        let is_fatal = reply.outcome == Outcome::Error && (self.is_strict || depth == MAX_SOURCE_DEPTH);
        self.report(reply, name, number, &shown)?;
        match opened {
            Some((file, path)) => {
                let flow = self.run_lines(Lines::new(file), &path, 1, depth + 1)?;
                Ok(if depth == 0 && !(self.is_strict && self.had_error) { Flow::Continue } else { flow })
            }
            None => Ok(if is_fatal { Flow::Abandon } else { Flow::Continue }),
        }
    }

    /// Does what follows any command: autosave, export, quit. Returns a file that is to be sourced.
    pub fn settle(&mut self, reply: &mut Reply) -> Option<String> {
        if self.autosave.consider(&self.session, reply) {
            self.session.mark_saved();
        }
        self.console.renderer.theme = self.session.rules().theme.clone();
        let source = match reply.request.take() {
            Some(Request::Source(path)) => Some(path),
            Some(Request::Export(path)) => {
                export(reply, &path, &self.console.renderer).map_err(|halt| reply.fail(&halt)).ok().and(None)
            }
            Some(Request::Quit) => {
                self.has_quit = true;
                None
            }
            None => None,
        };
        self.had_error |= reply.outcome == Outcome::Error;
        source
    }

    fn as_json(&self, reply: &mut Reply, number: usize, command: &str) -> serde_json::Value {
        let status = self.session.status().map_err(|halt| reply.fail(&halt)).unwrap_or_default();
        json::reply(number, command, reply, json::status(&status))
    }

    fn report(&mut self, mut reply: Reply, name: &str, number: usize, command: &str) -> io::Result<()> {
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

fn open(path: &str, depth: usize) -> Result<File, Halt> {
    if depth == MAX_SOURCE_DEPTH {
        return Err(Halt::Rejected(format!("`source` nests at most {MAX_SOURCE_DEPTH} deep. Does {path} run itself?")));
    }
    let file = File::open(path)
        .and_then(|file| if file.metadata()?.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { Ok(file) });
    file.map_err(|error| Halt::Rejected(format!("cannot read {}: {}.", excerpt(path), files::cause(&error))))
}

/// Writes a reply's output to a file, the same on any terminal, and says so in its place.
fn export(reply: &mut Reply, path: &str, shown_by: &Renderer) -> Result<(), Halt> {
    let renderer = Renderer { screen: None, theme: shown_by.theme.clone() };
    let lines: Vec<Line> = std::mem::take(&mut reply.output).iter().flat_map(|block| renderer.block(block)).collect();
    let mut text = String::new();
    if path.to_lowercase().ends_with(".svg") {
        text = svg::from_lines(&lines);
    } else {
        for line in &lines {
            line.write_to(&mut text, false);
            text.push('\n');
        }
    }
    files::write_text(path, &text).map_err(Halt::Rejected)?;
    reply.output.push(crate::script::output::Block::text(format!("Wrote {path}.")));
    Ok(())
}

//! Where replies are written: standard output and error, or a transcript.

use std::io::{self, BufWriter, IsTerminal, Write};

use clap::ArgMatches;

use super::render::{Line, Renderer, printable};
use super::terminal;
use crate::play::{Outcome, Reply};
use crate::script::output::{Block, is_unsafe};

pub struct Console {
    out: Box<dyn Write>,
    /// `None` in a transcript, which has errors in their place among the output, and no log.
    errors: Option<Box<dyn Write>>,
    pub renderer: Renderer,
    pub in_color: bool,
    pub json: bool,
    pub echo: bool,
    fits_terminal: bool,
    /// Whether work goes on unseen once nobody reads the output, because it may have files to write.
    pub outlasts_reader: bool,
    pub has_lost_reader: bool,
}

impl Console {
    pub fn standard(flags: &ArgMatches, is_interactive: bool) -> Self {
        Self {
            json: flags.get_flag("json"),
            echo: flags.get_flag("echo"),
            ..Self::new(flags.get_one::<String>("color").map(String::as_str), is_interactive)
        }
    }

    /// For tools, which have no game's theme to follow.
    pub fn plain(color: Option<&str>) -> Self {
        Self::new(color, io::stdout().is_terminal())
    }

    fn new(color: Option<&str>, fits_terminal: bool) -> Self {
        let is_declined = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let in_color = match color {
            Some("always") => true,
            Some("never") => false,
            _ => fits_terminal && !is_declined && !terminal::is_dumb(),
        };
        let (out, errors) = (Box::new(BufWriter::with_capacity(1 << 16, io::stdout())), Box::new(io::stderr()));
        Self {
            out,
            errors: Some(errors),
            renderer: Renderer::default(),
            in_color,
            json: false,
            echo: false,
            fits_terminal,
            outlasts_reader: false,
            has_lost_reader: false,
        }
    }

    pub fn transcript(out: Box<dyn Write>, json: bool) -> Self {
        Self { out, errors: None, json, echo: true, ..Self::new(Some("never"), false) }
    }

    pub fn show(&mut self, blocks: &[Block]) -> io::Result<()> {
        if self.fits_terminal {
            self.renderer.screen = Some(terminal::size());
        }
        blocks.iter().try_for_each(|block| self.write_lines(&self.renderer.block(block)))
    }

    pub fn say(&mut self, text: impl Into<String>) -> io::Result<()> {
        self.show(&[Block::text(text)])
    }

    pub fn write_lines(&mut self, lines: &[Line]) -> io::Result<()> {
        let mut text = String::new();
        for line in lines {
            line.write_to(&mut text, self.in_color);
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
        self.write_raw(&text)
    }

    /// Writes text as it is; it must come from the program and not from a user or a script.
    pub fn write_raw(&mut self, text: &str) -> io::Result<()> {
        let written = self.out.write_all(text.as_bytes());
        self.heed(written)
    }

    pub fn write_json(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        self.write_raw(&(inert(serde_json::to_string(value)?) + "\n"))?;
        self.flush()
    }

    /// Shows and empties what a reply holds so far.
    pub fn show_progress(&mut self, reply: &mut Reply) -> io::Result<()> {
        if !self.json {
            self.show(&std::mem::take(&mut reply.output))?;
        }
        self.show_notes(reply)
    }

    /// Writes and empties a reply's log and warnings.
    pub fn show_notes(&mut self, reply: &mut Reply) -> io::Result<()> {
        let log = std::mem::take(&mut reply.log);
        if self.errors.is_some() {
            log.iter().try_for_each(|line| self.complain(line))?;
        }
        std::mem::take(&mut reply.warnings).iter().try_for_each(|warning| self.complain(&format!("warning: {warning}")))
    }

    /// Says why a command failed. `place` is where it stood in a file.
    pub fn show_failure(&mut self, reply: &Reply, place: Option<&str>) -> io::Result<()> {
        match (reply.outcome, place) {
            (Outcome::Refused, _) if !self.json => {
                self.show(&[Block::Text(reply.message.clone(), self.renderer.style("refusal"))])
            }
            (Outcome::Error, Some(place)) => self.complain(&format!("{place}: {}", reply.message)),
            (Outcome::Error, None) => self.show(&[Block::Text(reply.sentence(), self.renderer.style("error"))]),
            _ => Ok(()),
        }
    }

    /// Writes to standard error, after all that came before it.
    pub fn complain(&mut self, message: &str) -> io::Result<()> {
        let line = format!("{}\n", printable(message));
        if self.errors.is_none() {
            return self.write_raw(&line);
        }
        self.flush()?;
        let written = self.errors.iter_mut().try_for_each(|errors| errors.write_all(line.as_bytes()));
        self.heed(written)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let flushed = self.out.flush();
        self.heed(flushed)
    }

    fn heed(&mut self, written: io::Result<()>) -> io::Result<()> {
        if self.outlasts_reader && written.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            (self.out, self.has_lost_reader) = (Box::new(io::sink()), true);
            return Ok(());
        }
        written
    }
}

/// The same JSON, with what could command a terminal escaped. Such characters can only be inside its strings.
fn inert(json: String) -> String {
    if !json.contains(is_unsafe) {
        return json;
    }
    let escaped =
        |letter: char| if is_unsafe(letter) { format!("\\u{:04x}", u32::from(letter)) } else { letter.into() };
    json.chars().map(escaped).collect()
}

//! Play at a terminal, a line at a time. It hands over to key mode where the game asks for that.

use std::io;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use rustyline::error::ReadlineError;
use unicode_width::UnicodeWidthStr;

use super::console::Console;
use super::driver::Driver;
use super::failure::Failure;
use super::outlook::Outlook;
use super::prompt::Prompt;
use super::render::{Line, worded};
use super::session::{self, Attendant};
use super::{keys, signals, terminal};
use crate::play::{Field, Progress, Reply, is_blank, json};
use crate::script::meter::Cancel;
use crate::script::output::Block;

/// Work that is over sooner than this gets no progress bar.
const PATIENCE: Duration = Duration::from_millis(300);

pub fn run(driver: &mut Driver, wants_lines: bool) -> Result<(), Failure> {
    driver.launch(None);
    if driver.has_quit {
        return Ok(driver.show_opening()?);
    }
    terminal::guard()?;
    signals::catch_interrupts(&driver.cancel)?;
    let broken = |error: ReadlineError| Failure::Broken(format!("cannot use the terminal: {error}"));
    let mut prompt = Prompt::new(&*driver.session, driver.console.in_color).map_err(broken)?;
    let takes_keys =
        |driver: &Driver| !wants_lines && !terminal::is_dumb() && driver.session.view().key_hint().is_some();
    let mut reply = driver.opening.take().unwrap_or_default();
    let (mut typed_ahead, mut shown_status) = (String::new(), String::new());
    loop {
        if takes_keys(driver) && !driver.has_quit {
            driver.console.flush()?;
            (reply, typed_ahead) = keys::run(driver, &mut prompt, reply)?;
            continue;
        }
        show(&mut driver.console, &mut prompt, reply)?;
        if driver.has_quit {
            return Ok(driver.console.flush()?);
        }
        show_status(driver, &mut shown_status)?;
        let Some(line) = next_line(driver, &mut prompt, &mut typed_ahead).map_err(broken)? else {
            reply = Reply::default();
            continue;
        };
        reply = run_line(driver, &mut prompt, &line)?;
    }
}

/// The next command, or `None` if there was only a blank line or Ctrl-C.
fn next_line(driver: &mut Driver, prompt: &mut Prompt, typed_ahead: &mut String) -> rustyline::Result<Option<String>> {
    let whole_lines: String = typed_ahead.drain(..typed_ahead.rfind('\n').map_or(0, |end| end + 1)).collect();
    prompt.waiting.extend(whole_lines.lines().map(str::to_owned));
    let read = match prompt.waiting.pop_front() {
        Some(line) => {
            let view = driver.session.view();
            terminal::write_line(&format!("{}> {}", view.prompt(), view.masked(line.trim())))?;
            Ok(line)
        }
        None => prompt.read_command(driver, &std::mem::take(typed_ahead)),
    };
    match read {
        // Pasted lines come as one.
        Ok(lines) if lines.trim().contains(['\n', '\r']) => {
            prompt.waiting.extend(lines.split(['\n', '\r']).filter(|line| !is_blank(line)).map(str::to_owned));
            Ok(None)
        }
        // In a shared world, Enter alone brings the news.
        Ok(line) if is_blank(&line) => Ok(driver.session.is_shared().then(String::new)),
        Ok(line) => {
            prompt.remember(&driver.session.view().masked(line.trim()));
            Ok(Some(line))
        }
        Err(ReadlineError::Eof) => Ok(Some("quit".into())),
        Err(ReadlineError::Interrupted) => {
            terminal::write_line("To leave, type `quit` or press Ctrl-D.").map(|()| None).map_err(Into::into)
        }
        Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
            terminal::write_line("That was not UTF-8 text.").map(|()| None).map_err(Into::into)
        }
        Err(error) => Err(error),
    }
}

fn run_line(driver: &mut Driver, prompt: &mut Prompt, line: &str) -> io::Result<Reply> {
    driver.cancel.withdraw();
    let (console, cancel) = (&mut driver.console, &driver.cancel);
    let mut player = Player { console, cancel, prompt, started: Instant::now(), bar: None };
    let mut reply = session::run(&mut *driver.session, line, &mut player);
    player.bar.inspect(ProgressBar::finish_and_clear);
    if driver.cancel.is_requested() {
        prompt.waiting.clear();
    }
    driver.cancel.withdraw();
    if let Some(path) = driver.settle(&mut reply) {
        driver.source(&path)?;
        driver.cancel.withdraw();
    }
    Ok(reply)
}

fn show(console: &mut Console, prompt: &mut Prompt, mut reply: Reply) -> io::Result<()> {
    for block in std::mem::take(&mut reply.output) {
        let Block::Handover(seat) = block else {
            console.show(&[block])?;
            continue;
        };
        console.flush()?;
        prompt.turn_to(seat);
        let _ = prompt.read_answer("Your turn is over. Press Enter to clear the screen. ");
        terminal::clear_all()?;
        let _ = prompt.read_answer(&format!("{} Press Enter to begin. ", json::handover(seat)));
    }
    console.show_notes(&mut reply)?;
    console.show_failure(&reply, None)
}

/// Breaks a status bar that is too wide between its entries.
fn fold_status(status: &str, columns: usize) -> Vec<String> {
    if status.width() <= columns {
        return vec![status.to_owned()];
    }
    let mut lines: Vec<String> = Vec::new();
    for entry in status.split('|') {
        match lines.last_mut().filter(|line| line.width() + entry.width() < columns) {
            Some(line) => line.extend(["|", entry]),
            None => lines.push(entry.to_owned()),
        }
    }
    lines
}

/// Shows the status bar whenever it has changed.
fn show_status(driver: &mut Driver, shown: &mut String) -> io::Result<()> {
    let (renderer, pairs) = (&driver.console.renderer, driver.session.view().status());
    let status =
        pairs.as_ref().map_or_else(ToString::to_string, |pairs| renderer.status(pairs, terminal::size().columns));
    if status != *shown && !status.trim().is_empty() {
        let draw = |line: &String| Line::new(line, renderer.style("status"));
        let lines = match pairs {
            Ok(_) => fold_status(&status, terminal::size().columns).iter().map(draw).collect(),
            Err(_) => renderer.text(&status, renderer.style("error")),
        };
        driver.console.write_lines(&lines)?;
    }
    *shown = status;
    driver.console.flush()
}

struct Player<'a> {
    console: &'a mut Console,
    cancel: &'a Cancel,
    prompt: &'a mut Prompt,
    started: Instant,
    bar: Option<ProgressBar>,
}

impl Attendant for Player<'_> {
    fn can_ask(&self) -> bool {
        true
    }

    fn ask(&mut self, output: Vec<Block>, field: &Field) -> Option<String> {
        self.console.show(&output).and_then(|()| self.console.flush()).ok()?;
        match field.is_secret {
            true => terminal::read_secret(&worded(field)).filter(|_| !self.cancel.is_requested()),
            false => self.prompt.read_answer(&worded(field)).ok(),
        }
    }

    fn carry_on(&mut self, _: &dyn Outlook, Progress { news, done, left }: &mut Progress) -> bool {
        let (done, left) = (u64::from(*done), u64::from(*left));
        if self.bar.is_none() && left > 1 && self.started.elapsed() > PATIENCE {
            self.bar = Some(
                terminal::progress_bar(left + done, "turns").with_position(done).with_elapsed(self.started.elapsed()),
            );
        }
        let has_news = news.has_news();
        let mut show = || self.console.show_progress(news).and_then(|()| self.console.flush());
        let shown = match &self.bar {
            Some(bar) => {
                bar.set_position(bar.length().unwrap_or(0).saturating_sub(left));
                if has_news { bar.suspend(show) } else { Ok(()) }
            }
            None => show(),
        };
        shown.is_ok() && !self.cancel.is_requested()
    }
}

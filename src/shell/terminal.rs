//! The terminal itself: its size, plain questions, and leaving it as it was found.

use std::io::{self, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use indicatif::{ProgressBar, ProgressStyle};
use rustix::termios::{self, OptionalActions, Termios};
use signal_hook::consts::SIGTSTP;

use crate::kernel::board::Board;
use crate::kernel::value::Value;
use crate::play::read_plain;
use crate::script::types::Form;

static FOUND: OnceLock<Termios> = OnceLock::new();
static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);

pub fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|name| name == "dumb")
}

pub fn size() -> Board {
    let (columns, rows) =
        crossterm::terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0).unwrap_or((80, 24));
    Board::plain(rows.into(), columns.into())
}

/// Arranges for the terminal to be put back even if the program is killed or panics.
pub fn guard() -> io::Result<()> {
    let found = termios::tcgetattr(io::stdin())?;
    FOUND.get_or_init(|| found);
    super::signals::before_dying(restore)?;
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
    }));
    Ok(())
}

fn restore() {
    if IS_FULL_SCREEN.swap(false, Ordering::Relaxed) {
        // Not through `stdout()`, whose lock another thread may hold.
        let mut codes = Vec::new();
        let _ =
            crossterm::queue!(codes, SetAttribute(Attribute::Reset), Show, DisableBracketedPaste, LeaveAlternateScreen);
        let _ = rustix::io::write(rustix::stdio::stdout(), &codes);
    }
    let _ = crossterm::terminal::disable_raw_mode();
    if let Some(found) = FOUND.get() {
        let _ = termios::tcsetattr(io::stdin(), OptionalActions::Now, found);
    }
}

/// The alternate screen in raw mode, for as long as this lives.
pub struct FullScreen(());

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        let screen = Self(());
        screen.take_over()?;
        Ok(screen)
    }

    fn take_over(&self) -> io::Result<()> {
        crossterm::terminal::enable_raw_mode()?;
        IS_FULL_SCREEN.store(true, Ordering::Relaxed);
        crossterm::execute!(io::stdout(), EnterAlternateScreen, EnableBracketedPaste, Clear(ClearType::All))
    }

    /// Does what Ctrl-Z would outside raw mode.
    pub fn suspend(&self) -> io::Result<()> {
        restore();
        signal_hook::low_level::emulate_default_handler(SIGTSTP)?;
        self.take_over()
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
    }
}

/// Clears the screen and what has scrolled off it.
pub fn clear_all() -> io::Result<()> {
    crossterm::execute!(io::stdout(), MoveTo(0, 0), Clear(ClearType::All), Clear(ClearType::Purge))
}

pub fn write_now(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush())
}

pub fn write_line(text: &str) -> io::Result<()> {
    write_now(&format!("{}\n", super::render::printable(text)))
}

/// Asks without the line editor, which would swallow whatever is typed ahead. `None` at end of input.
pub fn read_line(prompt: &str) -> io::Result<Option<String>> {
    write_now(&super::render::printable(prompt))?;
    let mut line = Vec::new();
    let count = io::BufRead::read_until(&mut io::stdin().lock(), b'\n', &mut line)?;
    Ok((count > 0).then(|| String::from_utf8_lossy(&line).trim().to_owned()))
}

/// Asks for yes or no, and takes Enter for yes. `None` at end of input.
pub fn confirm(question: &str) -> io::Result<Option<bool>> {
    while let Some(answer) = read_line(&format!("{question} [yes] "))? {
        match read_plain(&Form::Flag, if answer.is_empty() { "yes" } else { &answer }) {
            Ok(flag) => return Ok(Some(flag == Value::Bool(true))),
            Err(reason) => write_line(&reason)?,
        }
    }
    Ok(None)
}

/// Reads a password with the echo off. `None` if the person backs out.
pub fn read_secret(prompt: &str) -> Option<String> {
    rpassword::prompt_password(super::render::printable(prompt)).ok().map(|password| password.trim().to_owned())
}

/// A bar on standard error, drawn only if that is a terminal.
pub fn progress_bar(length: u64, unit: &str) -> ProgressBar {
    let template = format!("{{wide_bar}} {{pos}}/{{len}} {unit}, {{eta}} left; Ctrl-C stops");
    ProgressBar::new(length)
        .with_style(ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar()))
}

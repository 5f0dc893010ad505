//! The line editor, with completion, hints and history.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use rustyline::completion::{Completer, FilenameCompleter};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::history::FileHistory;
use rustyline::validate::Validator;
use rustyline::{ColorMode, CompletionType, Config, Context, Editor, ExternalPrinter, Helper};
use unicode_width::UnicodeWidthStr;

use super::driver::Driver;
use super::outlook::Outlook;
use super::render::{Line, printable};
use super::session::Session;
use crate::kernel::Seat;
use crate::script::style::Style;

const HISTORY_LIMIT: usize = 2_000;
/// How often a shared world is asked for news while nothing is typed.
pub const NEWS_INTERVAL: Duration = Duration::from_millis(300);

type Query = Box<dyn FnOnce(&dyn Outlook) + Send>;

pub struct Prompt {
    editor: Editor<Assistant, FileHistory>,
    history_file: Option<PathBuf>,
    /// Whose lines the history holds.
    seat: Seat,
    in_color: bool,
    /// In a shared world, what writes news above the line that is being typed.
    printer: Option<Box<dyn ExternalPrinter>>,
    /// Whole lines that were pasted or typed ahead, and have yet to be run.
    pub waiting: VecDeque<String>,
}

/// The editor has a thread of its own, so that the game's can go on listening for news. It asks that one about lines.
struct Assistant {
    /// `None` while a question is being answered.
    queries: Option<Sender<Query>>,
    style: Style,
    in_color: bool,
}

impl Prompt {
    pub fn new(session: &dyn Session, in_color: bool) -> rustyline::Result<Self> {
        let config = Config::builder()
            .completion_type(CompletionType::List)
            .keyseq_timeout(Some(50))
            // Even without colour, since it is the highlighter that hides passwords.
            .color_mode(ColorMode::Forced)
            .max_history_size(HISTORY_LIMIT)?;
        let mut editor = Editor::with_config(config.build())?;
        let folder = dirs::state_dir().or_else(dirs::data_local_dir).map(|state| state.join("satrap"));
        // History is a convenience: a home folder that cannot be written must not stop the game.
        // Rivals keep none, as they may share a keyboard or come in as one user of the host.
        let (is_alone, game) = (!session.is_shared() && !session.view().is_hot_seat(), session.manner().game);
        let history_file = folder
            .filter(|folder| is_alone && crate::storage::make_folder(folder).is_ok())
            .map(|folder| folder.join(format!("{game}.history")));
        if let Some(file) = &history_file {
            let _ = editor.load_history(file);
        }
        let printer = session.is_shared().then(|| editor.create_external_printer().ok()).flatten();
        let printer = printer.map(|printer| Box::new(printer) as Box<dyn ExternalPrinter>);
        Ok(Self { editor, history_file, seat: session.view().seat(), in_color, printer, waiting: VecDeque::new() })
    }

    /// Forgets the history when the keyboard passes to another seat, since it shows secret moves.
    pub fn turn_to(&mut self, seat: Seat) {
        if std::mem::replace(&mut self.seat, seat) != seat {
            let _ = self.editor.clear_history();
            self.history_file = None;
        }
    }

    pub fn read_command(&mut self, driver: &mut Driver, typed_ahead: &str) -> rustyline::Result<String> {
        self.turn_to(driver.session.view().seat());
        let ((queries, asked), style) = (mpsc::channel::<Query>(), driver.console.renderer.style("prompt"));
        self.editor.set_helper(Some(Assistant { queries: Some(queries), style, in_color: self.in_color }));
        let (editor, prompt) =
            (&mut self.editor, printable(&format!("{}> ", driver.session.view().prompt())).into_owned());
        std::thread::scope(|threads| {
            let reader = threads.spawn(|| {
                let line = editor.readline_with_initial(&*prompt, (typed_ahead, ""));
                editor.set_helper(None);
                line
            });
            loop {
                match (asked.recv_timeout(NEWS_INTERVAL), &mut self.printer) {
                    (Ok(query), _) => query(&*driver.session.view()),
                    (Err(RecvTimeoutError::Timeout), _) if reader.is_finished() => break,
                    (Err(RecvTimeoutError::Timeout), Some(printer)) => {
                        drop(driver.fetch_news().map(|news| printer.print(news)))
                    }
                    (Err(RecvTimeoutError::Timeout), None) => {}
                    (Err(RecvTimeoutError::Disconnected), _) => break,
                }
            }
            reader.join().unwrap_or(Err(rustyline::error::ReadlineError::Eof))
        })
    }

    pub fn read_answer(&mut self, question: &str) -> rustyline::Result<String> {
        self.editor.set_helper(Some(Assistant { queries: None, style: Style::default(), in_color: self.in_color }));
        self.editor.readline(&*printable(question))
    }

    /// Adds a line, whose secrets must already be masked, to the history.
    pub fn remember(&mut self, line: &str) {
        if self.editor.add_history_entry(line).unwrap_or(false)
            && let Some(file) = &self.history_file
        {
            let _ = self.editor.append_history(file);
        }
    }

    /// Oldest first.
    pub fn history(&self) -> Vec<String> {
        self.editor.history().iter().cloned().collect()
    }
}

/// Where the word at the end of `line` starts, and what it could become.
pub fn completions(view: &dyn Outlook, line: &str) -> (usize, Vec<String>) {
    let Some((start, words)) = view.complete(line) else {
        let (start, files) = FilenameCompleter::new().complete_path(line, line.len()).unwrap_or_default();
        return (start, files.into_iter().map(|file| file.replacement).collect());
    };
    let end = if words.len() == 1 { " " } else { "" };
    (start, words.iter().map(|word| printable(word).into_owned() + end).collect())
}

impl Completer for Assistant {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.ask(&line[..cursor], completions).unwrap_or_default())
    }
}

/// A hint that is only to be read, so the right arrow does not type it in.
struct Usage(String);

impl Hint for Usage {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Hinter for Assistant {
    type Hint = Usage;

    fn hint(&self, line: &str, cursor: usize, _: &Context) -> Option<Usage> {
        self.ask(line, |view, line| view.hint(line))?.filter(|_| cursor == line.len()).map(Usage)
    }
}

/// Half-typed lines with a star in place of each cell of their passwords.
pub fn concealed(view: &dyn Outlook, lines: &str) -> String {
    let conceal = |line: &str| match view.secret_start(line) {
        Some(start) => format!("{}{}", &line[..start], "*".repeat(line[start..].width())),
        None => line.to_owned(),
    };
    lines.split('\n').map(conceal).collect::<Vec<_>>().join("\n")
}

impl Assistant {
    fn ask<T: Send + 'static>(&self, line: &str, question: fn(&dyn Outlook, &str) -> T) -> Option<T> {
        let ((answer, answered), line) = (mpsc::channel(), line.to_owned());
        self.queries.as_ref()?.send(Box::new(move |view| drop(answer.send(question(view, &line))))).ok()?;
        answered.recv().ok()
    }

    fn styled(&self, text: &str, style: Style) -> Cow<'static, str> {
        let mut out = String::new();
        Line::new(text, style).write_to(&mut out, self.in_color);
        out.into()
    }
}

impl Highlighter for Assistant {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        self.ask(line, concealed).map_or(line.into(), Cow::Owned)
    }

    fn highlight_char(&self, line: &str, _: usize, _: CmdKind) -> bool {
        self.ask(line, concealed).is_some_and(|shown| shown != line)
    }

    fn highlight_prompt<'b, 's: 'b, 'p: 'b>(&'s self, prompt: &'p str, _: bool) -> Cow<'b, str> {
        self.styled(prompt, self.style)
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        self.styled(hint, Style { dim: true, ..Style::default() })
    }
}

impl Validator for Assistant {}

impl Helper for Assistant {}

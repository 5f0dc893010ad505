//! The line editor, with completion, hints and history.

use std::borrow::Cow;
use std::path::PathBuf;

use rustyline::completion::{Completer, FilenameCompleter};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::history::FileHistory;
use rustyline::validate::Validator;
use rustyline::{ColorMode, CompletionType, Config, Context, Editor, Helper};
use unicode_width::UnicodeWidthStr;

use super::render::{Line, printable};
use super::session::Session;
use crate::kernel::Seat;
use crate::play::{Actor, View};
use crate::script::style::Style;

const HISTORY_LIMIT: usize = 2_000;

pub struct Prompt {
    editor: Editor<Assistant, FileHistory>,
    history_file: Option<PathBuf>,
    /// Whose lines the history holds.
    seat: Seat,
    in_color: bool,
}

struct Assistant {
    /// `None` while a question is being answered.
    view: Option<View>,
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
        let table = session.game().table();
        let is_alone = session.actor() == Actor::Keyboard && table.seating().humans() == 1;
        let game = &table.rules().manifest.about.name;
        let history_file = folder
            .filter(|folder| is_alone && crate::storage::make_folder(folder).is_ok())
            .map(|folder| folder.join(format!("{game}.history")));
        if let Some(file) = &history_file {
            let _ = editor.load_history(file);
        }
        Ok(Self { editor, history_file, seat: session.view().seat(), in_color })
    }

    /// Forgets the history when the keyboard passes to another seat, since it shows secret moves.
    pub fn turn_to(&mut self, seat: Seat) {
        if std::mem::replace(&mut self.seat, seat) != seat {
            let _ = self.editor.clear_history();
            self.history_file = None;
        }
    }

    pub fn read_command(
        &mut self,
        session: &dyn Session,
        style: Style,
        typed_ahead: &str,
    ) -> rustyline::Result<String> {
        self.turn_to(session.view().seat());
        self.editor.set_helper(Some(Assistant { view: Some(session.view()), style, in_color: self.in_color }));
        self.editor.readline_with_initial(&*printable(&format!("{}> ", session.view().prompt())), (typed_ahead, ""))
    }

    pub fn read_answer(&mut self, question: &str) -> rustyline::Result<String> {
        self.editor.set_helper(Some(Assistant { view: None, style: Style::default(), in_color: self.in_color }));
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
pub fn completions(view: &View, line: &str) -> (usize, Vec<String>) {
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
        Ok(self.view.as_ref().map(|view| completions(view, &line[..cursor])).unwrap_or_default())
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
        self.view.as_ref().filter(|_| cursor == line.len())?.hint(line).map(Usage)
    }
}

/// A half-typed line with a star in place of each cell of its passwords.
pub fn concealed<'a>(view: Option<&View>, line: &'a str) -> Cow<'a, str> {
    match view.and_then(|view| view.secret_start(line)) {
        Some(start) => format!("{}{}", &line[..start], "*".repeat(line[start..].width())).into(),
        None => line.into(),
    }
}

impl Assistant {
    fn styled(&self, text: &str, style: Style) -> Cow<'static, str> {
        let mut out = String::new();
        Line::new(text, style).write_to(&mut out, self.in_color);
        out.into()
    }
}

impl Highlighter for Assistant {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        concealed(self.view.as_ref(), line)
    }

    fn highlight_char(&self, line: &str, _: usize, _: CmdKind) -> bool {
        matches!(concealed(self.view.as_ref(), line), Cow::Owned(_))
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

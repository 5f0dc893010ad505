//! Resuming a save at start-up, and saving as play goes on.

use std::path::Path;

use super::invocation::Invocation;
use crate::play::{Reply, Session, save};
use crate::script::manifest::Control;

const USUAL_ROUNDS: i64 = 10;

#[derive(Default)]
pub struct Autosave {
    /// `None` when it is off.
    path: Option<String>,
    saved_round: u32,
}

/// The file that the user chose, or on a terminal the game's own.
fn save_file(invocation: &Invocation, is_interactive: bool) -> Option<String> {
    let manifest = &invocation.rules.manifest;
    let chosen =
        manifest.control(Control::SaveFile).and_then(|option| invocation.setup.options.get(&option.name)?.as_text());
    let saves = &manifest.about.saves;
    let usual = saves.file.as_deref().filter(|_| saves.resume && is_interactive);
    // With --load, the usual file may hold another game that is still being played.
    let usual = usual.filter(|&usual| {
        invocation.save.as_ref().is_none_or(|(_, loaded)| loaded == usual || !Path::new(usual).exists())
    });
    chosen.or(usual).map(str::to_owned)
}

impl Autosave {
    pub fn new(invocation: &Invocation, is_interactive: bool) -> Self {
        Self { path: save_file(invocation, is_interactive), saved_round: 0 }
    }

    pub fn file_to_resume(invocation: &Invocation, is_interactive: bool) -> Option<String> {
        save_file(invocation, is_interactive).filter(|path| invocation.save.is_none() && Path::new(path).exists())
    }

    pub fn note_round(&mut self, session: &Session) {
        self.saved_round = session.clock().round;
    }

    /// Saves if the game's interval has passed, or if a round has and play is back in the first mode.
    /// Returns whether it did.
    pub fn consider(&mut self, session: &Session, reply: &mut Reply) -> bool {
        let Some(path) = &self.path else { return false };
        let rounds =
            session.control(Control::AutosaveRounds).and_then(|rounds| rounds.as_int()).unwrap_or(USUAL_ROUNDS);
        let is_at_rest = session.turns_left() == 0 && session.mode().name == session.manifest().modes[0].name;
        let passed = i64::from(session.clock().round.abs_diff(self.saved_round));
        if passed < if is_at_rest { 1 } else { rounds.max(1) } {
            return false;
        }
        let about = &session.manifest().about;
        let saved = match save::may_replace(path, &about.name, about.version) {
            true => session.to_save().write(path),
            false => Err(format!("{path} holds something other than a save that this game can read.")),
        };
        self.note_round(session);
        if let Err(cause) = &saved {
            reply.warnings.push(format!("{cause} Autosave is now off."));
            self.path = None;
        }
        saved.is_ok()
    }
}

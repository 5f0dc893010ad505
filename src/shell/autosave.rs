//! Saving as play goes on.
//!
//! On a terminal every change goes to the shelf. A game may also have a named file, its `-f` or its original's, which
//! is written by rounds as the original did, so that going back to it means something.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::command_line::{CommandLine, has_launch};
use super::saves;
use crate::play::{Actor, Game, Reply, Revision, Table};
use crate::script::manifest::Control;
use crate::script::output::Block;
use crate::storage::{SaveFile, Shelf, Tenant};

const USUAL_ROUNDS: i64 = 10;
/// However slow its rounds, a long command is shelved this often.
const LONGEST_UNSHELVED: Duration = Duration::from_secs(1);

/// Where a run may autosave.
#[derive(Clone, Default)]
pub struct Places {
    pub shelf: Option<Shelf>,
    pub named: Option<String>,
    /// Whether the user means the named file to be this game's, even if it has to make way for it.
    pub is_insistent: bool,
}

pub struct Autosave {
    shelf: Option<Shelf>,
    shelved: Option<SaveFile>,
    named: Option<SaveFile>,
    /// The state that was last in a file of the user's own, or was too new to be worth one.
    safe: Option<Revision>,
    /// The state that needs no copy on the shelf, since it is untouched or in a file that is resumed.
    settled: Option<Revision>,
    is_insistent: bool,
    named_round: u32,
    shelved_at: (u32, Instant),
    /// Whether a file that the user counts on could not be written.
    pub has_failed: bool,
}

impl Autosave {
    /// Takes the files for a game that has just begun, or come from `origin`.
    pub fn begin(places: &Places, table: &Table, origin: Option<&Path>, reply: &mut Reply) -> Self {
        let from_shelf = origin.filter(|origin| places.shelf.as_ref().is_some_and(|shelf| shelf.holds(origin)));
        let round = table.world().clock().round;
        let mut autosave = Self {
            shelf: places.shelf.clone(),
            shelved: None,
            named: None,
            safe: from_shelf.is_none().then(|| table.revision()),
            settled: from_shelf.is_none().then(|| table.revision()),
            is_insistent: places.is_insistent,
            named_round: round,
            shelved_at: (round, Instant::now()),
            has_failed: false,
        };
        match places.named.as_ref().map(SaveFile::take) {
            Some(Ok(file)) => autosave.keep_named_if_ours(file, table, reply),
            Some(Err(cause)) => autosave.yield_named(&cause, reply),
            None => {}
        }
        // Holding a file from the start is what tells another terminal that the game is open.
        if from_shelf.is_some() || !has_launch(&table.rules().manifest) {
            autosave.shelve(table, origin, reply);
        }
        autosave
    }

    /// Saves what is due. It is called after each command, and between the turns of a long one.
    pub fn consider(&mut self, game: &Game, reply: &mut Reply) {
        if self.named.is_none() && self.shelf.is_none() {
            return;
        }
        let table = game.table();
        let interval =
            table.control(Control::AutosaveRounds).and_then(|rounds| rounds.as_int()).unwrap_or(USUAL_ROUNDS);
        let since = |round: u32| i64::from(table.world().clock().round.abs_diff(round));
        let is_at_rest =
            !game.is_busy() && game.view(Actor::Keyboard).mode().name == table.rules().manifest.modes[0].name;
        if since(self.named_round) >= if is_at_rest { 1 } else { interval.max(1) } {
            self.write_named(table, reply, |file| file.update(table, true));
        }
        let (round, time) = self.shelved_at;
        let is_due = !game.is_busy() || since(round) >= interval || time.elapsed() > LONGEST_UNSHELVED;
        let is_wanted = self.shelved.is_some() || !self.is_settled(table);
        if is_due && is_wanted && !self.is_shelved(table) {
            self.shelve(table, None, reply);
        }
    }

    /// Saves for the `save` command, and returns the name of the backup if one was made.
    pub fn save(&mut self, table: &Table, path: &str) -> Result<Option<PathBuf>, String> {
        let keeps_last = CommandLine::of(&table.rules().manifest).saves.backup;
        let held = [&mut self.named, &mut self.shelved].into_iter().flatten().find(|file| file.is_at(path.as_ref()));
        let backup = match held {
            Some(file) => file.write(table, keeps_last),
            None => SaveFile::take(path)?.write(table, keeps_last),
        }?;
        let is_final =
            has_launch(&table.rules().manifest) || self.named.as_ref().is_some_and(|file| file.is_current(table));
        self.safe = Some(table.revision());
        if is_final {
            self.settled = self.safe;
        }
        Ok(backup)
    }

    /// Whether leaving now would lose something that the player has not been promised back.
    pub fn is_at_risk(&self, table: &Table) -> bool {
        let resumes = self.is_shelved(table) && !has_launch(&table.rules().manifest);
        self.is_unsaved(table) && !resumes && self.named.is_none()
    }

    /// Leaves the game's files tidy, and says whether play has been saved for resuming. Unless `keeps`, the named
    /// file stays as it is.
    pub fn leave(&mut self, table: &Table, keeps: bool, reply: &mut Reply) -> bool {
        let is_behind = |file: &SaveFile| file.has_updates() || !self.is_settled(table);
        if keeps && self.named.as_ref().is_some_and(is_behind) {
            self.write_named(table, reply, |file| file.write(table, false));
        }
        let is_declined = !keeps && has_launch(&table.rules().manifest);
        let is_redundant = self.is_settled(table) || is_declined;
        let is_kept =
            (self.is_shelved(table) && !is_redundant) || self.named.as_ref().is_some_and(|file| file.is_current(table));
        match self.shelved.take() {
            Some(file) if is_redundant => file.discard(),
            Some(mut file) if file.has_updates() => drop(file.write(table, false)),
            _ => {}
        }
        (self.named, self.shelf) = (None, None);
        is_kept && !table.world().clock().over
    }

    pub fn is_named(&self, path: &Path) -> bool {
        self.named.as_ref().is_some_and(|file| file.is_at(path))
    }

    /// Whether the game has changed since it was last in a file of the user's own.
    fn is_unsaved(&self, table: &Table) -> bool {
        self.safe != Some(table.revision())
    }

    fn is_settled(&self, table: &Table) -> bool {
        self.settled == Some(table.revision())
    }

    fn is_shelved(&self, table: &Table) -> bool {
        self.shelved.as_ref().is_some_and(|file| file.is_current(table))
    }

    fn keep_named_if_ours(&mut self, mut file: SaveFile, table: &Table, reply: &mut Reply) {
        let (tenant, path) = (file.tenant(&table.to_save()), file.name().display().to_string());
        match tenant {
            Ok(Tenant::Nobody | Tenant::Ancestor) => self.named = Some(file),
            Ok(Tenant::Sibling | Tenant::Stranger) if self.is_insistent => self.named = Some(file),
            Ok(_) => self.yield_named(&format!("{path} holds something other than a save of this game."), reply),
            Err(cause) => self.yield_named(&cause, reply),
        }
    }

    /// Leaves the named file to what it holds. That is no loss while the shelf has the game.
    fn yield_named(&mut self, cause: &str, reply: &mut Reply) {
        if self.shelf.is_none() || self.is_insistent {
            self.give_up_named(cause, reply);
        }
    }

    fn write_named(
        &mut self,
        table: &Table,
        reply: &mut Reply,
        write: impl FnOnce(&mut SaveFile) -> Result<Option<PathBuf>, String>,
    ) {
        self.named_round = table.world().clock().round;
        if let Some(file) = self.named.take_if(|file| !file.is_ours()) {
            self.keep_named_if_ours(file, table, reply);
        }
        let Some(file) = &mut self.named else { return };
        match write(file) {
            Ok(backup) => {
                let note = backup.map(|backup| saves::confirmation("Saved to", file.name(), Some(backup)));
                reply.output.extend(note.map(Block::text));
                (self.safe, self.settled) = (Some(table.revision()), Some(table.revision()));
            }
            Err(cause) => self.give_up_named(&cause, reply),
        }
    }

    fn give_up_named(&mut self, cause: &str, reply: &mut Reply) {
        let effect = if self.shelf.is_some() { "The game is autosaved elsewhere." } else { "Autosave is now off." };
        reply.warnings.push(format!("{cause} {effect}"));
        (self.named, self.has_failed) = (None, true);
    }

    fn shelve(&mut self, table: &Table, origin: Option<&Path>, reply: &mut Reply) {
        let Some(shelf) = &self.shelf else { return };
        let round = table.world().clock().round;
        // Syncing takes longer than most commands, and only a power cut could undo a write without it.
        let synced = std::mem::replace(&mut self.shelved_at, (round, Instant::now())).0 != round;
        let file = self.shelved.take().map_or_else(|| shelf.claim(&table.to_save(), origin), Ok);
        match file.and_then(|mut file| file.update(table, synced).map(|_| file)) {
            Ok(file) => self.shelved = Some(file),
            Err(cause) => {
                reply.warnings.push(format!("{cause} Autosave is now off."));
                (self.shelf, self.has_failed) = (None, true);
            }
        }
    }
}

//! A file that a game is saved to, once or over and over.

use std::io;
use std::path::{Path, PathBuf};

use super::content::Content;
use super::save::{self, Mark};
use super::spot::{self, Old, Spot};
use crate::play::{Revision, Save, Table};

/// Updates may weigh this much before even the smallest save is written anew.
const LEAST_BACKLOG: u64 = 2 << 20;

/// What a file holds, as one game sees it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tenant {
    Nobody,
    /// This game, as it is or as it was.
    Ancestor,
    /// A state that this game has yet to reach, or will never reach.
    Sibling,
    /// Another game of the same name.
    Stranger,
    /// Anything else, a damaged save included.
    Unknown,
}

/// While it lives, no other Satrap writes to the file or resumes it.
pub struct SaveFile {
    spot: Spot,
    written: Option<Written>,
}

/// What this process has put in the file.
#[derive(Clone, Copy)]
struct Written {
    revision: Revision,
    mark: Mark,
    /// The size of the file without its updates.
    base: u64,
}

impl SaveFile {
    /// Fails if another process has the file.
    pub fn take(path: impl AsRef<Path>) -> Result<Self, String> {
        Spot::to_write(path).map(|spot| Self { spot, written: None })
    }

    /// Whether a process is playing from this file.
    pub fn is_open(path: impl AsRef<Path>) -> bool {
        Spot::take(path).is_err_and(|error| error.kind() == spot::BUSY)
    }

    pub fn name(&self) -> &Path {
        self.spot.name()
    }

    pub fn is_at(&self, path: &Path) -> bool {
        self.name() == path || self.spot.is_at(path)
    }

    /// Whether it holds just what this process last wrote to it.
    pub fn is_ours(&self) -> bool {
        self.written.is_some() && self.spot.is_undisturbed()
    }

    /// Whether this process has written the game's present state to it.
    pub fn is_current(&self, table: &Table) -> bool {
        self.written.is_some_and(|written| written.revision == table.revision()) && self.is_ours()
    }

    pub fn tenant(&mut self, game: &Save) -> Result<Tenant, String> {
        if !self.spot.is_undisturbed() {
            self.spot.let_go();
            *self = Self::take(self.name())?;
        }
        Ok(if self.written.is_some() { Tenant::Ancestor } else { tenant_of(&self.spot, game) })
    }

    /// Writes the game whole. What was there is kept as a backup, whose name is returned, unless it was an earlier
    /// state of this game; and even then if `keeps_last`. A world or binary data is refused.
    pub fn write(&mut self, table: &Table, keeps_last: bool) -> Result<Option<PathBuf>, String> {
        let game = table.to_save();
        let old = match (self.tenant(&game)?, self.spot.content()) {
            (_, content @ (Content::World | Content::Binary)) => return Err(content.refusal(self.name())),
            (Tenant::Ancestor, _) if keeps_last => self.last_backup(&game),
            (Tenant::Ancestor, _) | (_, Content::Nothing) => Old::Drop,
            _ => Old::Keep,
        };
        let backup = self.spot.fill(old, |file| save::write(&game, file)).map_err(|error| self.cannot(&error))?;
        self.written =
            Some(Written { revision: table.revision(), mark: Mark::of(table.journal()), base: self.spot.length() });
        Ok(backup)
    }

    /// Brings the file up to date, at a cost that does not grow with the journal: it adds an update, until the
    /// updates outweigh the rest. Unless it is `synced`, a power cut may leave the state before.
    pub fn update(&mut self, table: &Table, synced: bool) -> Result<Option<PathBuf>, String> {
        let fits = |written: &Written| {
            let backlog = self.spot.length().saturating_sub(written.base);
            written.revision.rewrites == table.revision().rewrites && backlog < written.base.max(LEAST_BACKLOG)
        };
        let Some(written) = self.written.filter(|written| fits(written) && self.spot.is_undisturbed()) else {
            return self.write(table, false);
        };
        let line = save::update(&table.to_save(), written.mark);
        line.and_then(|line| self.spot.append(&line, synced)).map_err(|error| self.cannot(&error))?;
        self.written = Some(Written { revision: table.revision(), mark: Mark::of(table.journal()), ..written });
        Ok(None)
    }

    /// Copies it to a backup, and returns that one's name.
    pub fn back_up(&self) -> Result<PathBuf, String> {
        self.spot.back_up(Old::Keep).map(Option::unwrap_or_default).map_err(|error| self.cannot(&error))
    }

    /// Whether it has updates, and so is not one plain JSON object.
    pub fn has_updates(&self) -> bool {
        self.written.is_some_and(|written| written.base != self.spot.length())
    }

    /// Deletes a file whose game is safe elsewhere. If that fails, it is only one copy too many.
    pub fn discard(self) {
        let _ = self.spot.remove();
    }

    /// The backup that holds this game's previous save, if one does. No other is ever replaced.
    fn last_backup(&self, game: &Save) -> Old {
        let is_ours = |name: &PathBuf| Spot::take(name).is_ok_and(|spot| tenant_of(&spot, game) == Tenant::Ancestor);
        spot::backup_names(self.name()).take_while(|name| name.exists()).find(is_ours).map_or(Old::Keep, Old::KeepAs)
    }

    fn cannot(&self, error: &io::Error) -> String {
        self.spot.cannot_write(error)
    }
}

fn tenant_of(spot: &Spot, game: &Save) -> Tenant {
    if spot.is_vacant() {
        return Tenant::Nobody;
    }
    let is_readable = |held: &Save| held.game == game.game && held.game_version <= game.game_version;
    match spot.read().ok().and_then(|bytes| save::parse(&bytes).ok()).filter(is_readable) {
        Some(held) if game.follows(&held) => Tenant::Ancestor,
        Some(held) if held.journal.id == game.journal.id => Tenant::Sibling,
        Some(_) => Tenant::Stranger,
        None => Tenant::Unknown,
    }
}

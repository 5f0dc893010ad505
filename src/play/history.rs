//! What has been played: the journal, and how to take its latest entries back.

use std::collections::VecDeque;

use super::journal::{Entry, Journal};
use crate::kernel::Undo;
use crate::kernel::world::World;
use crate::script::halt::Halt;

const UNDO_LIMIT: usize = 200;

/// Tells a game's states apart, so that whoever saves it can see what is yet to be written.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Revision {
    /// Goes up when the journal grows, or its last entry is amended.
    pub additions: u64,
    /// Goes up when it changes in any other way.
    pub rewrites: u64,
}

pub struct History {
    pub journal: Journal,
    pub revision: Revision,
    /// False in a shared world, where each process sees only its own commands.
    is_kept: bool,
    /// The newest last.
    undo: VecDeque<Undo>,
    /// Why nothing before those can be taken back.
    barrier: Option<String>,
}

impl History {
    pub fn new(journal: Journal, is_kept: bool) -> Self {
        Self { journal, revision: Revision::default(), is_kept, undo: VecDeque::new(), barrier: None }
    }

    /// Adds an entry. Without an `undo` it ended the turn.
    pub fn add(&mut self, entry: Entry, undo: Option<Undo>) {
        self.journal.entries.extend(self.is_kept.then_some(entry));
        self.revision.additions += 1;
        let obstacle = undo.as_ref().map_or(Some("the turn has ended"), Undo::obstacle).map(str::to_owned);
        match undo.filter(|_| obstacle.is_none()) {
            Some(undo) => {
                self.undo.drain(..self.undo.len().saturating_sub(UNDO_LIMIT - 1));
                self.undo.push_back(undo);
            }
            None => (self.undo, self.barrier) = (VecDeque::new(), obstacle),
        }
    }

    pub fn amend(&mut self, amend: impl FnOnce(&mut Entry)) {
        self.journal.entries.last_mut().map(amend);
        self.revision.additions += 1;
    }

    /// Takes the latest command back, and returns its line.
    pub fn take_back(&mut self, world: &mut World) -> Result<String, Halt> {
        let Some(undo) = self.undo.pop_back() else {
            let reason = self.barrier.as_ref().map(|reason| format!("That cannot be undone, because {reason}."));
            return Err(Halt::Refused(reason.unwrap_or_else(|| "There is nothing to undo.".into())));
        };
        world.undo(undo);
        self.revision.rewrites += 1;
        Ok(self.journal.entries.pop().map(|entry| entry.line).unwrap_or_default())
    }

    /// Makes the world as it is the place that a replay starts from. `reason` can follow "because".
    pub fn start_checkpoint(&mut self, world: &World, reason: &str) {
        let line = format!("# A checkpoint, because {reason}.");
        self.journal
            .start_checkpoint(world.snapshot(), Entry { line, digest: Some(world.digest()), ..Entry::default() });
        self.revision.rewrites += 1;
        (self.undo, self.barrier) = (VecDeque::new(), Some(reason.to_owned()));
    }
}

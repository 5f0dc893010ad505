//! The kinds of work that a game does, none of which takes more than one transaction.

use super::journal::Entry;

pub enum Chore {
    /// A script's command and the first turn that it ends, with the journal's entry unless it only looks.
    Command(Option<Entry>),
    /// The next of the turns that a human asked to end, or else of the rounds that an administrator did.
    Turn,
    /// The next round that is due at this time.
    DueRound(u64),
    /// A round of a game between programs.
    MatchRound,
    /// The turns of programs, up to a human's.
    Programs,
    /// Calls off the rest of a long command.
    CallOff,
    /// Gives the latest entry of the journal its digest, if it has none.
    CloseEntry,
    /// Starts a checkpoint, for a reason that can follow "because".
    Checkpoint(&'static str),
    /// Tells whoever is now at the prompt what they have missed.
    Arrive,
    Say(String),
    /// A hook that only speaks.
    Look(&'static str),
    /// Delivers what scripts have already said.
    Deliver,
}

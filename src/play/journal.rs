//! The record of a game's inputs. From its latest checkpoint on, it can be played again.

use serde::{Deserialize, Serialize};

use super::arguments::ANSWERS_MARK;
use super::words::quoted;
use crate::kernel::digest::Edition;
use crate::kernel::snapshot::Snapshot;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Checkpoint {
    /// A new game, from the saved options.
    Setup {
        seed: i64,
        players: Vec<String>,
    },
    World(Box<Snapshot>),
}

/// A command that changed something. In a game between programs, an empty line stands for a round.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    pub line: String,
    /// What was answered on a terminal.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<String>,
    /// How many turns a long command had finished when it was stopped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped_after: Option<u32>,
    /// How many rounds the real-time clock ran. The line is then only a comment that says so.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timed_rounds: Option<u32>,
    /// The world's digest afterwards. A save made in the middle of the command has none.
    pub digest: Option<u32>,
}

impl Entry {
    /// Whether this is the same entry, perhaps after more of its turns or rounds.
    pub(super) fn follows(&self, other: &Self) -> bool {
        match (self.timed_rounds, other.timed_rounds) {
            (Some(own), Some(other)) if own > other => true,
            _ if other.digest.is_none() => {
                self.line == other.line && self.stopped_after.is_none_or(|own| Some(own) >= other.stopped_after)
            }
            _ => self == other,
        }
    }

    /// A line that does the same when it is piped in.
    pub fn as_command(&self) -> String {
        let mut line = self.line.clone();
        if let Some(turns) = self.stopped_after {
            match line.rsplit_once(' ').filter(|(_, count)| count.parse::<u32>().is_ok()) {
                Some((command, _)) => line = format!("{command} {turns}"),
                None => return format!("{line} # was stopped after {turns} turns"),
            }
        }
        if !self.answers.is_empty() {
            let answers: Vec<String> = self.answers.iter().map(|answer| quoted(answer)).collect();
            line = format!("{line} {ANSWERS_MARK} {}", answers.join(" "));
        }
        line
    }
}

/// What an outside bot did in one turn.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BotTurn {
    pub commands: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Journal {
    /// Names the game, whatever state it has reached. It is a fingerprint of how the game began.
    #[serde(default)]
    pub id: String,
    /// How the digests since the checkpoint were worked out.
    #[serde(default = "first_edition")]
    pub digests: Edition,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub past: Option<Past>,
    pub checkpoint: Checkpoint,
    pub entries: Vec<Entry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bot_turns: Vec<BotTurn>,
    /// In a game with a `pace`, when the present round began, in seconds since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round_began: Option<u64>,
}

/// What came before the checkpoint. It is kept as a record: the rules that it was played under may be gone.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Past {
    /// The seed and the players, if the record goes back to the start.
    pub setup: Option<(i64, Vec<String>)>,
    /// With a comment wherever a checkpoint was made.
    pub entries: Vec<Entry>,
    pub bot_turns: Vec<BotTurn>,
}

fn first_edition() -> Edition {
    Edition::First
}

impl Journal {
    pub fn new(id: String, checkpoint: Checkpoint) -> Self {
        let (entries, bot_turns) = Default::default();
        Self { id, digests: Edition::default(), past: None, checkpoint, entries, bot_turns, round_began: None }
    }

    /// Every entry, those before the checkpoint too.
    pub fn all_entries(&self) -> impl Iterator<Item = &Entry> {
        self.past.iter().flat_map(|past| &past.entries).chain(&self.entries)
    }

    /// The seed and the players that the game began with, if the record goes back so far.
    pub fn setup(&self) -> Option<(i64, &[String])> {
        match (&self.checkpoint, &self.past) {
            (Checkpoint::Setup { seed, players }, _) => Some((*seed, players)),
            (_, past) => past.as_ref()?.setup.as_ref().map(|(seed, players)| (*seed, players.as_slice())),
        }
    }

    /// Goes on from `world`, and moves all before it into the past, followed by `mark`.
    pub(super) fn start_checkpoint(&mut self, world: Snapshot, mark: Entry) {
        let setup = self.setup().map(|(seed, players)| (seed, players.to_vec()));
        let past = self.past.get_or_insert_with(|| Past { setup, ..Past::default() });
        past.entries.extend(self.entries.drain(..).chain([mark]));
        past.bot_turns.append(&mut self.bot_turns);
        (self.checkpoint, self.digests) = (Checkpoint::World(Box::new(world)), Edition::default());
    }
}

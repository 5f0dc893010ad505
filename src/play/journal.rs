//! The record of a game's inputs since a checkpoint, from which it can be played again.

use serde::{Deserialize, Serialize};

use super::arguments::ANSWERS_MARK;
use super::words::quoted;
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
    pub checkpoint: Checkpoint,
    pub entries: Vec<Entry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bot_turns: Vec<BotTurn>,
    /// In a game with a `pace`, when the present round began, in seconds since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round_began: Option<u64>,
}

impl Journal {
    pub fn from(checkpoint: Checkpoint) -> Self {
        Self { checkpoint, entries: Vec::new(), bot_turns: Vec::new(), round_began: None }
    }
}

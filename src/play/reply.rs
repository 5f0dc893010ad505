//! What a command has to say, and how it ended.

use serde::{Deserialize, Serialize};

use super::reloading::Reloading;
use crate::kernel::value::Value;
use crate::script::fault::Place;
use crate::script::halt::Halt;
use crate::script::output::Block;

/// How a command ended.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// It was carried out.
    #[default]
    Ok,
    /// It was understood, but the rules said no.
    Refused,
    /// It was not understood, or a script had a fault.
    Error,
}

/// What a command leaves to whoever drives the game, because it reaches outside.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// With the answer that the line gave to the offer to save.
    Quit(Option<String>),
    Save(Option<String>),
    Load(Option<String>),
    Reload(Reloading),
    Source(String),
    /// Write the output to this file in place of showing it.
    Export(String),
    /// Submit the line again, with the text of these files.
    Read(Vec<String>),
    Hosted(Box<HostedOrder>),
    /// Act on what a hook returned.
    Heed(String),
}

/// One of a host's own commands, with what followed its name.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct HostedOrder {
    pub name: String,
    pub arguments: Vec<Value>,
    #[serde(skip)]
    pub passwords: Vec<String>,
    /// A password with a space in it spills into these.
    #[serde(skip)]
    pub answers: Vec<String>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Reply {
    pub outcome: Outcome,
    pub output: Vec<Block>,
    /// Why it was refused, or what the error was.
    pub message: String,
    /// Whether the error is a script's and not the player's.
    pub is_fault: bool,
    /// Where that script went wrong.
    #[serde(skip_deserializing)]
    pub place: Option<Box<Place>>,
    /// Whether the command only looked, so that its output is what the player asked to read.
    pub was_look: bool,
    /// Faults of AIs and forfeits of bots, which cost them their turn but do not fail the command.
    pub warnings: Vec<String>,
    /// What scripts printed.
    pub log: Vec<String>,
    #[serde(skip_deserializing)]
    pub request: Option<Request>,
}

impl Reply {
    pub fn saying(text: impl Into<String>) -> Self {
        Self { output: vec![Block::text(text)], ..Self::default() }
    }

    pub fn failed(halt: &Halt) -> Self {
        let mut reply = Self::default();
        reply.fail(halt);
        reply
    }

    pub fn fail(&mut self, halt: &Halt) {
        let is_refusal = matches!(halt, Halt::Refused(_) | Halt::Interrupted);
        self.outcome = if is_refusal { Outcome::Refused } else { Outcome::Error };
        self.is_fault = matches!(halt, Halt::Fault(_));
        self.place = halt.place().cloned().map(Box::new);
        self.message = halt.to_string();
    }

    /// Its message where no place comes before it. A fault starts with a path, which keeps its case.
    pub fn sentence(&self) -> String {
        let mut letters = self.message.chars();
        match letters.next().filter(|_| self.place.is_none()) {
            Some(first) => first.to_uppercase().chain(letters).collect(),
            None => self.message.clone(),
        }
    }

    pub fn has_news(&self) -> bool {
        !(self.output.is_empty() && self.warnings.is_empty() && self.log.is_empty())
    }

    /// Takes all that has been said so far, and leaves how the command ends.
    pub fn take_news(&mut self) -> Self {
        let Self { output, warnings, log, .. } = self;
        let (output, warnings, log) = (std::mem::take(output), std::mem::take(warnings), std::mem::take(log));
        Self { output, warnings, log, ..Self::default() }
    }

    /// Adds what another reply says, and keeps this one's ending.
    pub fn add_news(&mut self, mut later: Self) {
        self.output.append(&mut later.output);
        self.warnings.append(&mut later.warnings);
        self.log.append(&mut later.log);
    }

    /// Adds what followed, whose ending is now this reply's.
    pub fn append(&mut self, mut later: Self) {
        if self.has_news() {
            self.add_news(later.take_news());
            later.add_news(self.take_news());
        }
        *self = later;
    }
}

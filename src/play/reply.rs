//! What comes back from a command, and what a session needs from whoever is running it.

use super::Session;
use crate::script::fault::Faults;
use crate::script::halt::Halt;
use crate::script::halt::Question;
use crate::script::output::Block;

/// How a command ended.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Outcome {
    /// It was carried out.
    #[default]
    Ok,
    /// It was understood, but the rules said no.
    Refused,
    /// It was not understood, or a script had a fault.
    Error,
}

/// What a command leaves for the shell to do.
#[derive(Debug, Clone, PartialEq)]
pub enum Request {
    Quit,
    Source(String),
    /// Write the output to this file in place of showing it.
    Export(String),
}

#[derive(Debug, Default)]
pub struct Reply {
    pub outcome: Outcome,
    pub output: Vec<Block>,
    /// Why it was refused, or what the error was.
    pub message: String,
    /// Whether the error is a script's and not the player's.
    pub is_fault: bool,
    /// Whether the command only looked, so that its output is what the player asked to read.
    pub was_look: bool,
    /// Faults of AIs and forfeits of bots, which cost them their turn but do not fail the command.
    pub warnings: Vec<String>,
    /// What scripts printed.
    pub log: Vec<String>,
    pub request: Option<Request>,
}

impl Reply {
    pub fn fail(&mut self, halt: &Halt) {
        self.outcome =
            if matches!(halt, Halt::Refused(_) | Halt::Interrupted) { Outcome::Refused } else { Outcome::Error };
        self.is_fault = matches!(halt, Halt::Fault(_));
        self.message = halt.to_string();
    }
}

/// Whoever gives a session its commands.
pub trait Attendant {
    /// Whether there is a person to put questions to.
    fn can_ask(&self) -> bool {
        false
    }

    /// Shows what led up to a question and returns the answer; an empty one takes the default.
    fn ask(&mut self, _output: Vec<Block>, _question: &Question) -> String {
        String::new()
    }

    /// Reads a password without showing it; `None` if there is nobody to ask, or they back out.
    fn ask_secret(&mut self, _prompt: &str) -> Option<String> {
        None
    }

    /// Called between the turns of a long command. It may take the output so far; false stops the command.
    fn carry_on(&mut self, _session: &Session, _reply: &mut Reply) -> bool {
        true
    }
}

/// Keeps a shared world, and so stands between the lines that are typed and the session.
pub trait Host {
    /// Runs a line. An empty one only brings the news.
    fn run(&mut self, session: &mut Session, line: &str, attendant: &mut dyn Attendant) -> Reply;
}

/// Why a game could not be started or opened.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The user asked for something that makes no sense.
    #[error("{0}")]
    Usage(String),
    /// A script or a file is at fault.
    #[error("{0}")]
    Broken(String),
    /// A bad flag, or a request for help.
    #[error(transparent)]
    Flags(clap::Error),
    /// Whoever was reading the output has stopped, which is no error.
    #[error("the output was closed")]
    ClosedPipe,
}

impl From<Faults> for Failure {
    fn from(faults: Faults) -> Self {
        Self::Broken(faults.to_string())
    }
}

impl From<Halt> for Failure {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Rejected(message) => Self::Usage(message),
            other => Self::Broken(other.to_string()),
        }
    }
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Self {
        Self::Rejected(failure.to_string())
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        if error.kind() == std::io::ErrorKind::BrokenPipe { Self::ClosedPipe } else { Self::Broken(error.to_string()) }
    }
}

//! Why the program could not do what it was started for.

use crate::script::fault::Faults;
use crate::script::halt::Halt;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The user asked for something that makes no sense.
    #[error("{0}")]
    Usage(String),
    /// A file is at fault, or the system.
    #[error("{0}")]
    Broken(String),
    /// A script is at fault. The message starts with its file and line, where editors look for them.
    #[error("{0}")]
    Script(String),
    /// A bad flag, or a request for help.
    #[error(transparent)]
    Flags(clap::Error),
    /// Whoever was reading the output has stopped, which is no error.
    #[error("the output was closed")]
    ClosedPipe,
}

impl From<Faults> for Failure {
    fn from(faults: Faults) -> Self {
        Halt::Fault(faults).into()
    }
}

impl From<Halt> for Failure {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Rejected(message) => Self::Usage(message),
            placed if placed.place().is_some() => Self::Script(placed.to_string()),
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

//! The mechanisms that every game is built from. Plain Rust: no scripting and no I/O.

pub mod axis;
pub mod batch;
pub mod board;
pub mod combat;
pub mod digest;
pub mod economy;
pub mod entity;
pub mod fog;
pub mod grid;
pub mod patch;
pub mod rng;
pub mod route;
pub mod schema;
pub mod shape;
pub mod snapshot;
pub mod store;
pub mod touched;
mod transaction;
pub mod value;
pub mod world;

pub use transaction::{Transaction, Undo};

/// A player's place in the order of play, counted from 0.
pub type Seat = usize;

/// A request that would break one of the kernel's invariants.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct Violation(pub String);

impl From<Violation> for String {
    fn from(violation: Violation) -> Self {
        violation.0
    }
}

pub type Result<T> = std::result::Result<T, Violation>;

/// Returns a [`Violation`], or an error made from one, unless the condition holds.
macro_rules! ensure {
    ($holds:expr, $($message:tt)+) => {
        if !$holds {
            return Err($crate::kernel::Violation(format!($($message)+)).into());
        }
    };
}
pub(crate) use ensure;

// Lets a script host turn a violation into its own error with `?`.
impl AsRef<str> for Violation {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

//! One running game: reading commands, seats and turns, transactions, the journal, and saves.

mod arguments;
mod bot;
mod complete;
pub mod files;
mod guest;
mod help;
pub mod journal;
pub mod json;
pub mod launch;
mod number;
mod random;
mod reply;
mod resolve;
pub mod save;
mod secrets;
mod session;
pub mod text;
mod turns;
mod umpire;
mod words;

pub use arguments::read_plain;
pub use complete::Wanted;
pub use guest::{Guest, NOBODY};
pub use reply::{Attendant, Failure, Host, Outcome, Reply, Request};
pub use session::{Advisor, HostedOrder, Order, Session, Setup, now};
pub use words::quoted;

/// Set by Ctrl-C.
pub static INTERRUPT: std::sync::LazyLock<std::sync::Arc<std::sync::atomic::AtomicBool>> =
    std::sync::LazyLock::new(Default::default);

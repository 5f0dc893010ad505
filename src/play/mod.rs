//! One running game: reading commands, seats and turns, transactions, the journal, and saves.

mod arguments;
mod bot;
mod complete;
pub mod files;
mod help;
pub mod journal;
pub mod json;
pub mod launch;
mod number;
mod random;
mod reply;
mod resolve;
pub mod save;
mod session;
pub mod text;
mod turns;
mod umpire;
mod words;

pub use arguments::read_plain;
pub use complete::Wanted;
pub use reply::{Attendant, Failure, Outcome, Reply, Request};
pub use session::{Advisor, Session, Setup};
pub use words::quoted;

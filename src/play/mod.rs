//! One running game, and the one way that a command goes through it.
//!
//! [`Game`] is a state machine that never waits, and touches no file, clock or process. Whatever needs one of
//! those comes back to its caller as data. `docs/architecture.md` follows a command through it.

mod actor;
mod arguments;
mod chore;
mod complete;
mod dispatch;
mod events;
mod field;
mod game;
mod help;
mod history;
pub mod journal;
pub mod json;
mod leg;
mod letters;
mod logbook;
mod manner;
mod menu;
mod migration;
mod mirror;
mod number;
mod order;
mod pages;
mod random;
mod referee;
mod reloading;
mod reply;
mod resolve;
mod salt;
mod save;
pub mod season;
mod seating;
mod secrets;
mod setup;
mod sighting;
mod step;
mod table;
mod task;
#[cfg(test)]
mod tests;
mod turns;
mod umpire;
mod view;
mod words;

pub use actor::{Actor, Guest, NOBODY};
pub use arguments::read_plain;
pub use field::Field;
pub use game::{Game, Parked};
pub use history::Revision;
pub use logbook::Message;
pub use manner::Manner;
pub use mirror::Mirror;
pub use order::Input;
pub use pages::{Drawn, Tab};
pub use reloading::Reloading;
pub use reply::{HostedOrder, Outcome, Reply, Request};
pub use save::Save;
pub use seating::Seating;
pub use setup::{Options, Setup};

pub use crate::kernel::world::is_bot;
pub use sighting::Sighting;
pub use step::{Ask, Glimpse, Pause, Progress, Step};
pub use table::Table;
pub use view::View;
pub use words::{as_read, is_blank, quoted};

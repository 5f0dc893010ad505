//! Worlds that several people share. Each process, be it a player's or a server, keeps a copy of the world, and one
//! SQLite file puts their changes in order. `docs/worlds.md` describes it.

mod accounts;
mod alerts;
mod chat;
pub mod clock;
mod commands;
mod conduct;
mod duties;
mod errand;
mod founding;
mod invitations;
mod journal;
mod news;
mod origin;
mod password;
mod policy;
mod replica;
mod seasons;
mod settings;
mod standing;
mod stay;
mod strikes;
mod summary;
mod upgrade;
mod venue;
mod visit;
mod visitor;
pub mod wire;

pub use accounts::{Pass, checked_login};
pub use alerts::Alerts;
pub use commands::{UPGRADE_NOTICE, declarations};
pub use founding::{Founder, create};
pub use origin::Compile;
pub use password::{Hashed, HashingJob, advice};
pub use policy::Admission;
pub use summary::Summary;
pub use upgrade::{Upgraded, upgrade};
pub use venue::{Pulse, Venue};
pub use visit::Visit;
pub use visitor::{Attending, Visitor};

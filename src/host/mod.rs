//! Worlds that several people share. There is no server: each process keeps a copy of the world, and one
//! SQLite file puts their changes in order. `docs/worlds.md` describes it.

mod accounts;
pub mod clock;
mod commands;
mod errand;
mod founding;
mod news;
mod password;
mod replica;
mod settings;
mod standing;
mod stay;
mod visit;

pub use accounts::check_login;
pub use founding::create;
pub use visit::Visit;

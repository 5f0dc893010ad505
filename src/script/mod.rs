//! The kernel as Rhai sees it: the API, the sandbox, loading, and diagnostics.

pub mod access;
pub mod api;
mod collections;
pub mod data;
pub mod extension;
pub mod fault;
pub mod halt;
mod handler;
mod hooks;
pub mod imports;
mod link;
mod load;
pub mod manifest;
pub mod meter;
pub mod mods;
pub mod names;
mod options;
pub mod output;
pub mod package;
pub mod page;
pub mod picture;
pub mod profile;
mod program;
pub mod quotes;
pub mod registry;
mod rewiring;
mod sandbox;
pub mod source;
pub mod stage;
pub mod style;
pub mod suggest;
mod theme;
pub mod types;

pub use handler::Handler;
pub(crate) use link::Tokens;
pub use load::{Rules, fingerprint};
pub use program::Variables;

/// What a function that scripts can call returns.
pub type Fallible<T> = Result<T, Box<rhai::EvalAltResult>>;

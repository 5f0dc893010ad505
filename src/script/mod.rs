//! The kernel as Rhai sees it: the API, the sandbox, loading, and diagnostics.

pub mod api;
pub mod data;
pub mod fault;
mod load;
pub mod manifest;
pub mod meter;
mod options;
pub mod output;
pub mod picture;
mod program;
mod sandbox;
pub mod source;
pub mod stage;
pub mod suggest;
mod theme;
pub mod types;

pub use load::{Rules, fingerprint};
pub use program::Handler;

/// What a function that scripts can call returns.
pub type Fallible<T> = Result<T, Box<rhai::EvalAltResult>>;

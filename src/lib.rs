//! Satrap is a terminal strategy-game engine: a small kernel in Rust, and games in Rhai.
//!
//! Games, mods and AIs need no Rust. This crate's own surface is only what the `satrap` program is made
//! from: [`run`], and the [`Allocator`] that bounds the memory of scripts.

mod cli;
mod host;
mod kernel;
mod play;
mod script;
mod shell;
mod tools;

pub use cli::run;
pub use script::meter::Allocator;

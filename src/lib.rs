//! Satrap is a terminal strategy-game engine: a small kernel in Rust, and games in Rhai.
//!
//! Games, mods and AIs need no Rust. A Rust program can play a [`Game`] command by command, or [`run`] the
//! whole `satrap` command line. Either way, [`Allocator`] bounds the memory of scripts.

mod cli;
mod embed;
mod host;
mod kernel;
mod play;
mod script;
mod shell;
mod storage;
mod tools;
mod web;

pub use cli::run;
pub use embed::{Error, Game};
pub use script::meter::Allocator;

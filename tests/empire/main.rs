//! Empire's rules, each in a scene of its own.

#[path = "../common/mod.rs"]
mod common;
mod modes;
mod orders;
mod players;
mod rules;
mod scene;
mod world;

//! Empire's rules, each in a scene of its own.

mod bots;
mod chart;
mod commander;
#[path = "../common/mod.rs"]
mod common;
mod empsave;
mod modes;
mod orders;
mod original;
mod players;
mod rules;
mod scene;
mod sides;
mod smart;
mod world;

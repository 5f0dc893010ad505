//! Empire's rules, each in a scene of its own.

#[path = "../common/mod.rs"]
mod common;
mod chart;
mod commander;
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

//! Ocean Empires, played through the binary. Expected figures are worked out from the rules in `docs/ocean.md`.

#[path = "../common/mod.rs"]
mod common;

mod alliances;
mod clock;
mod economy;
mod markets;
mod properties;
mod scenario;
mod talk;
mod war;

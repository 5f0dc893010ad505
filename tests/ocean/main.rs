//! Ocean Empires, played through the binary. Expected figures are worked out from the rules in `docs/ocean-rules.md`.

#[path = "../common/mod.rs"]
mod common;

mod ai;
mod alliances;
mod amounts;
mod clock;
mod community;
mod economy;
mod fair_play;
mod fellowship;
mod markets;
mod properties;
mod scenario;
mod talk;
mod war;

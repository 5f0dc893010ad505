//! Everything between a game and its user: flags, the prompt, key mode, command files, bots, saving and drawing.

mod autosave;
mod bot;
pub mod command_line;
pub mod console;
pub mod driver;
pub mod failure;
pub mod invocation;
mod keys;
pub mod launch;
pub mod menu;
pub mod mods;
pub mod outlook;
pub mod profile;
mod prompt;
pub mod reload;
mod remote;
pub mod render;
mod repl;
mod resume;
pub mod runner;
pub mod saves;
pub mod session;
pub mod signals;
mod solo;
pub mod start;
pub mod svg;
pub mod terminal;

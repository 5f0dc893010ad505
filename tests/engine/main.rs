//! The engine's promises, tested through the binary on small games of their own.

mod arena;
mod bots;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod damage;
mod delivery;
mod diagnostics;
mod docs;
mod files;
mod fixtures;
mod layers;
mod messages;
mod modding;
mod pages;
mod pipeline;
mod properties;
mod sandbox;
mod saves;
mod views;
mod yielding;

use common::Folder;

/// A folder that holds the game `toy`, made of a header and these declarations, which start on line 2.
fn toy(declarations: &str) -> Folder {
    let folder = Folder::new();
    folder.write("toy/game.rhai", format!("game(#{{ name: \"toy\", seats: [1, 3] }});\n{declarations}"));
    folder
}

/// A folder that holds the game that `satrap new` makes, as `demo`.
fn demo() -> Folder {
    let folder = Folder::new();
    folder.run("new game demo", "").ok();
    folder
}

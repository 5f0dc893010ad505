//! Boards of every shape, routes with costs, and the order book, as scripts and players meet them.

mod book;
#[path = "../common/mod.rs"]
mod common;
mod geometry;
mod grids;
mod keys;
mod model;
mod pictures;
mod routes;
mod storage;
mod template;

use common::{Folder, text};
use serde_json::Value;

/// A game in `toy/` whose map is made by `set_size(size)`, and whose command `try` runs `body`.
fn toy(size: &str, body: &str) -> Folder {
    let script = format!(
        r#"game(#{{ name: "toy", seats: [1, 2], players: ["human"] }});
layer("ground", "fogged");
layer("notes", "public");
kind("unit", #{{}});
kind("bid", #{{ price: 1, amount: 0 }});
on("setup", |game| game.set_size({size}));
command("try", "Run the test").runs(attempt);
fn attempt(game) {{ {body} }}
"#
    );
    let folder = Folder::new();
    folder.write("toy/game.rhai", script);
    folder
}

/// The value that `body` ends in.
#[track_caller]
fn value_of(size: &str, body: &str) -> Value {
    let folder = toy(size, &format!("let found = {{ {body} }}; say(#{{ found: found }}.to_json());"));
    let said = text(&folder.replies("./toy --seed 1", "try\n")[1]);
    serde_json::from_str::<Value>(&said).unwrap()["found"].take()
}

#[track_caller]
fn assert_fault(size: &str, body: &str, message: &str) {
    let ran = toy(size, body).run("./toy", "try\n");
    assert!(ran.status != 0 && ran.err.contains(message), "{size}; {body}: {}", ran.err);
}

//! The tools that help while a game or a mod is being written.

#[path = "../common/mod.rs"]
mod common;

mod checking;
mod inspecting;
mod profiling;
mod reference;
mod testing;
mod usage;

use common::Folder;

const SHOP: &str = r#"game(#{ name: "shop", seats: [2, 2], players: ["human", "human"], default_theme: "plain" });
import "rules/prices" as prices;
option("tax", "The tax", int().or_else(0));
kind("hat", #{ size: 7, flaw: 3 }, #{ seen_by: "everyone", shows: ["size"], hides: ["flaw"] });
layer("floor", "fogged");
event("sold", "game, hat");
on("setup", |game| {
    game.set_size(2, 3);
    game.floor[1] = 42;
    game.me.cash = 10;
    game.create("hat", #{ owner: 0 });
});
command("pass", "Pass").runs(|game| game.end_turn());
"#;

const PRICES: &str = "const HATS = theme().hats;\nfn each() { HATS.price }\nfn total(count) { count * each() }\n";

/// A folder with a small game in `shop`, whose game.rhai goes on with `more` from line 14.
fn shop(more: &str) -> Folder {
    let folder = Folder::new();
    folder.write("shop/game.rhai", format!("{SHOP}{more}")).write("shop/rules/prices.rhai", PRICES);
    folder.write("shop/themes/plain.rhai", "#{ hats: #{ price: 10 }, racks: [#{ pegs: 4 }] }");
    folder
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

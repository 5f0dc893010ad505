//! Mods: changing rules, stacking, being handed on, and coming and going in a game under way.

#[path = "../common/mod.rs"]
mod common;
mod lifecycle;
mod packages;
mod wrapping;

use common::Folder;

const GAME: &str = r#"game(#{ name: "shop", default_theme: "plain" });
import "rules/prices" as prices;
kind("stall", #{ size: 1 });
event("sold", "game, count");
on("setup", |game| { game.create("stall", #{ owner: 0 }); game.common.takings = 0; });
on("status", |view| [["takings", view.common.takings]]);
on("sold", |game, count| say(`sold ${count}`));
on("sold", |game, count| game.common.takings += prices::total(count));
command("quote", "Quote").runs(|game| say(`${prices::total(3)}`));
command("sell", "Sell").arg("count", count()).runs(|game, count| emit("sold", [game, count]));
"#;

const PRICES: &str = r#"const RATE = 5;
const TAX = RATE * 2;
const NAMES = ["hat"];
const DOZEN = total(12);
fn each() { 10 }
fn total(count) { count * each() }
fn total(count, off) { total(count) - off }
fn rate() { RATE }
fn array.heaviest() { this.reduce(|most, one| max(most, one), 0) }
fn restock() { this.count += 1; }
private fn secret() { 1 }
"#;

/// A folder with the game `shop`, where three things cost 30.
fn shop() -> Folder {
    let folder = Folder::new();
    folder.write("shop/game.rhai", GAME).write("shop/rules/prices.rhai", PRICES).write("shop/themes/plain.rhai", "#{}");
    folder
}

/// Writes version 1.0.0 of a mod for the shop. Its body starts on line 2.
fn add(folder: &Folder, name: &str, body: &str) {
    add_with(folder, name, r#"version: "1.0.0""#, body);
}

fn add_with(folder: &Folder, name: &str, settings: &str, body: &str) {
    folder.write(
        &format!("{name}/mod.rhai"),
        format!("mod(#{{ name: \"{name}\", game: \"shop\", {settings} }});\n{body}"),
    );
}

/// What the shop says to some commands, after its opening.
#[track_caller]
fn said(folder: &Folder, flags: &str, commands: &str) -> String {
    let replies = folder.replies(&format!("./shop {flags}"), commands);
    replies[1..].iter().map(common::text).filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn assert_fails(folder: &Folder, arguments: &str, input: &str, parts: &[&str]) {
    let ran = folder.run(arguments, input);
    assert_ne!(ran.status, 0, "{}", ran.out);
    for part in parts {
        assert!(ran.err.contains(part) || ran.out.contains(part), "no {part:?} in {}{}", ran.out, ran.err);
    }
}

const LEVY: &str = r#"wrap("rules/prices::each", |original| original.call() + 1);"#;
const BOOM: &str = r#"wrap("rules/prices::each", |original| original.call() * 2);"#;

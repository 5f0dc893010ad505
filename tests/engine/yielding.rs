//! What lets a released game grow without breaking the mods, command files and journals that were made for it.

use crate::common::text;
use crate::toy;

const GAME: &str = r#"
command("pass", "Pass").runs(|game| say("pass"));
command("patrol", "Patrol").short("x").yields().runs(|game| say("the game's patrol"));
command("pounce", "Pounce").yields().runs(|game| say("pounce"));
"#;

#[test]
fn a_command_that_yields_takes_no_prefix_and_no_name_from_a_mod() {
    let folder = toy(GAME);
    let said = |flags: &str, lines: &str| {
        folder.replies(&format!("toy {flags}"), lines)[1..].iter().map(text).collect::<Vec<_>>()
    };
    assert_eq!(said("", "pa\npat\npo\nx\n"), ["pass", "the game's patrol", "pounce", "the game's patrol"]);
    folder.write("old/mod.rhai", r#"command("patrol", "Ours").runs(|game| say("ours")); command("poke", "Poke").short("x").runs(|game| say("poke"));"#);
    assert_eq!(said("--mod old", "patrol\npo\nx\npou\n"), ["ours", "poke", "poke", "pounce"]);
}

#[test]
fn an_option_that_yields_leaves_its_name_to_a_mod() {
    let folder = toy(r#"option("size", "Ours", count().or_else(3), #{ yields: true });
        command("sizes", "Show").runs(|game| say(`${game.options.own_size} ${game.options.size}`));"#);
    folder.write("old/mod.rhai", r#"option("size", "Theirs", text().or_else("big"));"#);
    let sizes = |flags: &str| text(&folder.replies(&format!("toy {flags}"), "sizes\n")[1]);
    assert_eq!(sizes("--size 4"), "4 4");
    assert_eq!(sizes("--mod old --size huge"), "3 huge");
    assert_eq!(sizes("--mod old --own-size 5"), "5 big");
}

#[test]
fn a_game_keeps_the_names_that_the_engine_has_since_taken() {
    let folder = toy(r#"event("command_done", "a, b, c"); on("command_done", |a, b, c| say(a + b + c));
        fn button(name) { `Pressed ${name}` }
        command("log", "Fell a tree").runs(|game| { say(button("it")); emit("command_done", ["a", "b", "c"]); });"#);
    assert_eq!(text(&folder.replies("toy", "log\n")[1]), "Pressed it\nabc");
}

#[test]
fn a_game_can_begin_to_keep_records_without_breaking_old_journals() {
    let folder = toy(r#"command("dig", "Dig").runs(|game| { game.me.earn("gold", 1); /* NOTE */ });"#);
    folder.run("toy", "dig\ndig\nsave old\n").ok();
    let save = folder.read("old").replace("/* NOTE */", r#"game.notebook(0).earn(\"digs\", 1);"#);
    assert!(folder.write("new", save).run("replay new", "").ok().contains("all 2 journal entries replay exactly"));
}

#[test]
fn a_notebook_is_saved_and_is_seen_only_by_its_seat() {
    let folder = toy(r#"command("dig", "Dig").runs(|game| game.notebook(0).earn("digs", 1));
        command("read", "Read").class("look").arg("seat", count()).runs(|view, seat| say(`${view.notebook(seat).digs}`));"#);
    folder.run("toy --seats human,human", "dig\ndig\nsave old\n").ok();
    let ran = folder.run("toy --load old", "read 0\nread 1\n");
    assert!(ran.out.ends_with("2\n") && ran.err.contains("another seat's notebook is hidden"), "{}", ran.err);
}

#[test]
fn a_suggested_value_is_for_people_and_not_for_pipes() {
    let folder =
        toy(r#"option("size", "Size", int().or_else(1), #{ suggested: 5, question: "Size?", unless: ["tiny"] });
        option("tiny", "Tiny", flag().or_else(false));
        on("status", |view| [["size", view.options.size]]);"#);
    assert_eq!(folder.replies("toy", "")[0]["status"]["size"], 1);
    crate::common::terminal::Terminal::open(&folder, "toy").see("Size? [5]").press("\r").see("Size 5");
    crate::common::terminal::Terminal::open(&folder, "toy --new --tiny").see("Size 1");
}

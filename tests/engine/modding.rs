//! The modder's loop: new, edit, reload, check, test; and mods and themes laid over a game.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::common::{BINARY, Folder, text};
use crate::{demo, toy};

#[test]
fn everything_that_new_makes_works() {
    let folder = demo();
    assert!(
        folder.run("check demo", "").ok().contains("no faults")
            && folder.run("test demo", "").ok().contains("1 passed")
    );
    for game in ["demo", "empire"] {
        for kind in ["mod", "ai", "theme"] {
            let made = folder.run(&format!("new {kind} {game}-{kind} --for {game}"), "").ok();
            folder.run(made.trim().split_once("To try it: satrap ").unwrap().1, "help\n").ok();
        }
    }
    assert!(folder.run("new game demo", "").err.contains("already exists"));
}

#[test]
fn a_built_in_game_copied_out_plays_the_same() {
    let folder = Folder::new();
    folder.run("new game mine --from empire", "").ok();
    folder.run("new theme fast --for empire --from blitz", "").ok();
    let played = |game: &str| folder.run(&format!("{game} --seed 1"), "end 12\nmap\n").ok();
    assert_eq!(played("mine --theme fast.rhai"), played("empire --theme blitz"));
}

#[test]
fn a_changed_rule_fails_its_transcript_with_a_diff_until_it_is_updated() {
    let folder = demo();
    let ran = folder.edit("demo/themes/stone.rhai", "floor_cost: 3", "floor_cost: 4").run("test demo", "");
    assert!(
        ran.status == 1 && ran.out.contains("-That takes 3 stone") && ran.out.contains("+That takes 4 stone"),
        "{}",
        ran.out
    );
    folder.run("test demo --update", "").ok();
    assert!(folder.run("test demo", "").ok().contains("1 passed, 0 failed"));
}

#[test]
fn reload_keeps_the_game_and_keeps_the_old_rules_if_the_edit_is_broken() {
    let folder = demo();
    let mut command = folder.command(BINARY, "./demo --json --seed 1");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let (mut to, mut from) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    from.next();
    let mut give = |line: &str| {
        writeln!(to, "{line}").unwrap();
        serde_json::from_str::<serde_json::Value>(&from.next().unwrap().unwrap()).unwrap()
    };
    give("quarry");
    folder.edit("demo/themes/stone.rhai", "floor_cost: 3", "floor_cost: 50");
    assert_eq!(give("reload")["status"]["round"], 1);
    assert!(text(&give("build")).contains("takes 50 stone"));
    folder.edit("demo/game.rhai", "const THEME", "const const THEME");
    assert!(text(&give("reload")).contains("The old rules stay in force"));
    assert!(text(&give("build")).contains("takes 50 stone"));
    give("quarry");
    give("save s");
    give("quit");
    child.wait().unwrap();
    assert!(folder.run("replay s", "").ok().contains("all 1 journal entries replay exactly"));
}

#[test]
fn mods_add_and_replace_in_order_and_clashes_are_reported() {
    let folder = demo();
    folder.write("a/mod.rhai", r#"replace_command("quarry", "").runs(|game| say("dug")); on("opening", |view| say("a")); replace_ai("mason", "", |view| ());"#);
    folder.write("b/mod.rhai", r#"on("opening", |view| say("b")); replace_hook("status", |view| [["mood", "calm"]]);"#);
    let replies = folder.replies("./demo --mod a --mod b", "q\n");
    assert!(text(&replies[0]).ends_with("\na\nb"));
    assert_eq!((text(&replies[1]).as_str(), &replies[1]["status"]["mood"]), ("dug", &"calm".into()));
    for (declaration, clash) in [
        (r#"replace_command("quarry", "").runs(|game| ());"#, "another mod has the command `quarry`, at a/mod.rhai:1"),
        (r#"command("build", "").runs(|game| ());"#, "`build` is already declared at ./demo/game.rhai"),
        (r#"replace_ai("mason", "", |view| ());"#, "another mod has the AI `mason`"),
        (r#"replace_hook("status", |view| []);"#, "already replaced at b/mod.rhai:1"),
    ] {
        let ran = folder.write("c/mod.rhai", declaration).run("./demo --mod a --mod b --mod c", "");
        assert!(ran.status == 1 && ran.err.starts_with("c/mod.rhai:1") && ran.err.contains(clash), "{}", ran.err);
    }
}

#[test]
fn rhais_module_traps_are_gone() {
    let folder = toy(r#"
        import "shop" as shop;
        const COST = 5;
        const RATES = #{ tax: 2 };
        fn price() { COST }
        fn double() { this *= 2; }
        command("try", "").runs(|game| {
            let n = 3;
            n.double();
            let marked_up = shop::markup(1);
            say(`${price()} ${n} ${marked_up.call(1)} ${shop::apply(|x| x + COST * RATES.tax)} ${[1].map(shop::cheap)} ${global::COST}`);
            say(`${game.me.keys().map(|key| game.round)} ${price()}`);
        });"#);
    folder.write("toy/shop.rhai", "const COST = 100;\nfn markup(by) { |x| x + by + COST }\nfn apply(f) { f.call(0) }\nfn cheap(x) { price() }\nfn price() { COST }");
    assert_eq!(folder.run("./toy", "try\n").ok(), "5 6 102 10 [100] 5\n[] 5\n");
}

#[test]
fn numbers_are_found_in_constant_ranges_and_in_mixed_arrays() {
    let folder = toy(r#"
        const TEENS = 13..=19;
        const DIGITS = 0..10;
        command("try", "").runs(|game| {
            let mixed = ["7", 7.0, 7, 8];
            say(`${19 in TEENS} ${10 in DIGITS} ${mixed.index_of(7)} ${mixed.index_of(8)} ${mixed.index_of(9)}`);
        });"#);
    assert_eq!(folder.run("./toy", "try\n").ok(), "true false 1 3 -1\n");
}

#[test]
fn a_log_stays_out_of_transcripts_and_outlives_a_refusal() {
    let folder = toy(r#"command("try", "").runs(|game| { print("thinking"); refuse("No."); });"#);
    let ran = folder.run("./toy", "try\n");
    assert_eq!((ran.out.as_str(), ran.err.as_str()), ("No.\n", "thinking\n"));
    assert_eq!(folder.write("toy/tests/a.txt", "try\n").run("test toy --print", "").ok(), "toy> try\nNo.\n");
}

#[test]
fn what_the_tables_hooks_say_reaches_every_human() {
    let folder = toy(r#"
        ai("idle", "", |view| ());
        on("round_end", |game| { say("Bell."); game.tell(2, "Psst."); });
        command("pass", "").runs(|game| game.end_turn());"#);
    let out = folder.run("./toy --seats idle,human,human", "pass\npass\npass\n").ok();
    assert_eq!(out, "It is player 3's turn.\nBell.\nPsst.\nIt is player 2's turn.\nBell.\nIt is player 3's turn.\n");
}

#[test]
fn check_tries_every_theme_and_a_full_table() {
    let folder = demo();
    let ran = folder.write("demo/themes/wood.rhai", "extends(\"stone\");\n#{ goal: \"ten\" }").run("check demo", "");
    assert!(ran.status == 1 && ran.err.contains("wood.rhai:2"), "{}", ran.err);
    let ran = toy(r#"on("setup", |game| if game.seats == 3 { throw "A crowd."; });"#).run("check toy", "");
    assert!(ran.status == 1 && ran.err.contains("A crowd."), "{}", ran.err);
}

#[test]
fn eval_reaches_the_games_own_names() {
    let folder = toy(r#"import "rules/toll" as tolls; const NAMES = ["a", "b"]; fn twice(n) { 2 * n }"#);
    folder.write("toy/rules/toll.rhai", "const RATE = 7; fn due(n) { n * RATE }");
    let out = folder.run("./toy", "eval twice(tolls::due(3))\neval NAMES[1] + toll::RATE\n").ok();
    assert_eq!(out, "42\n\"b7\"\n");
}

#[test]
fn a_mod_keeps_theme_entries_of_its_own() {
    let folder = demo();
    folder.write("tax/theme.rhai", "#{ mods: #{ tax: 3 } }");
    folder.write("tax/mod.rhai", r#"command("tax", "").runs(|game| say(`Tax ${theme().mods.tax}.`));"#);
    assert!(folder.run("./demo --mod tax", "tax\n").ok().contains("Tax 3."));
    folder.run("./demo", "save plain\n").ok();
    assert!(folder.run("./demo --load plain --mod tax", "reload\ntax\n").ok().contains("saved without the mod tax"));
}

#[test]
fn an_option_gives_way_to_a_tools_flag() {
    let folder = toy(r#"
        option("rounds", "", int().or_else(9));
        ai("idle", "", |view| ());
        on("score", |game, seat| game.options.rounds);"#);
    assert_eq!(folder.replies("match toy idle --rounds 1 --toy-rounds 4", "")[0]["scores"][0], 4);
    assert_eq!(folder.run("./toy --rounds 5", "eval game.options.rounds\n").ok(), "5\n");
}

#[test]
fn a_transcripts_header_may_name_its_own_game_or_only_flags() {
    let folder = toy(
        r#"command("seed", "").runs(|game| say(`Seed ${game.seed}.`)); command("oops", "").runs(|game| game.me.x);"#,
    );
    folder
        .write("toy/tests/a.txt", "# satrap toy --seed 5\nseed\n")
        .write("toy/tests/b.txt", "# Why\n# --seed 6\nseed\noops\n");
    let report = folder.run("test toy --update", "").ok();
    assert!(report.contains("a.txt\n") && report.contains("b.txt, but it shows a script's fault"), "{report}");
    assert!(folder.read("toy/tests/a.out").contains("Seed 5.") && folder.read("toy/tests/b.out").contains("Seed 6."));
}

#[test]
fn a_save_of_another_folders_game_is_refused() {
    let folder = demo();
    folder.write("toy/game.rhai", r#"game(#{ name: "toy" });"#).run("./toy", "save s\n").ok();
    assert!(folder.run("./demo --load s", "").err.contains("it is a game of toy"));
}

//! An AI is a player: it sees only its view, and changes the world only by commands.

use crate::common::text;
use crate::toy;

const RULES: &str = r#"
kind("spy", #{ name: "", secret: 7 }, #{ hides: ["secret"] });
kind("fort", #{ flag: 1, gold: 5 }, #{ seen_by: "everyone", shows: ["flag"] });
layer("mines", "hidden");
layer("hills", "fogged");
option("plans", "", file().optional());
on("setup", |game| {
    game.set_size(3, 3);
    game.hills = grid(3, 3, 1);
    game.hidden.code = 1234;
    for seat in 0..2 { game.create("spy", #{ owner: seat, place: 4 }); game.create("fort", #{ owner: seat }); }
});
command("done", "").runs(|game| game.end_turn());
command("work", "").runs(|game| game.me.earn("work", 1));
command("cheat", "").class("local").runs(|game| ());
"#;

/// What an AI in seat 1 prints, or the warning that it draws, when it evaluates `code`.
fn ai_tries(code: &str) -> String {
    let folder = toy(RULES);
    let ran = folder
        .write("ai.rhai", format!("fn play(view) {{ print({{ {code} }}); }}"))
        .run("./toy --seats human,ai.rhai", "done\n");
    assert_eq!(ran.status, 0, "{}", ran.err);
    ran.err.trim().to_owned()
}

#[test]
fn a_view_holds_what_the_game_declares_visible() {
    for (code, seen) in [
        (r#"view.all("spy").count()"#, "1"),
        (r#"view.at("spy", 4).count() + view.all("spy").places()[4]"#, "2"),
        (r#"view.numbered("spy", 0, 1) == () && view.entity(1) == ()"#, "true"),
        (r#"view.owned("fort", 0).first().to_map().keys()"#, r#"["flag", "kind", "number", "owner", "place"]"#),
        ("view.hills.sum()", "0"),
        ("view.options.keys()", "[]"),
    ] {
        assert_eq!(ai_tries(code), seen, "{code}");
    }
}

#[test]
fn nothing_hidden_can_be_read_and_nothing_can_be_written() {
    for (code, reason) in [
        ("view.hidden.code", "hidden from a view"),
        ("view.mines[0]", "hidden from a view"),
        ("view.seed", "hidden from a view"),
        ("view.view(0)", "hidden from a view"),
        ("view.store_of(0)", "hidden from a view"),
        (r#"view.all("spy").first().secret"#, "hidden from this view"),
        (r#"view.all("spy").first().id"#, "Use `number`"),
        (r#"view.all("fort").above("gold", 4)"#, "hidden from this view"),
        (r#"let spy = view.all("spy").first(); spy.secret = 7;"#, "cannot be changed"),
        ("view.me.work = 99;", "cannot be changed"),
        ("view.hills[0] = 1;", "cannot be changed"),
        ("view.reveal(1, 0, 9)", "cannot be changed"),
        ("view.finish(1)", "cannot be changed"),
        (r#"view.act("cheat")"#, "not open to AIs"),
        (r#"view.act("eval", "game.hidden")"#, "not open to AIs"),
    ] {
        let warning = ai_tries(code);
        assert!(warning.contains("loses its turn") && warning.contains(reason), "{code}: {warning}");
    }
}

#[test]
fn an_ai_that_faults_or_overruns_loses_its_whole_turn_and_the_game_goes_on() {
    for ending in ["throw \"oops\";", "loop {}"] {
        let folder = toy(RULES);
        folder.write(
            "ai.rhai",
            format!("fn play(view) {{\n view.act(\"work\");\n if view.round == 0 {{ {ending} }}\n}}"),
        );
        let ran = folder.run("./toy --seats human,ai.rhai --json", "done\ndone\neval game.store_of(1).work\n");
        assert!(ran.status == 0 && ran.err.contains("loses its turn: ai.rhai:3"), "{}", ran.err);
        assert_eq!(text(&ran.json()[3]), "1");
    }
}

#[test]
fn an_ais_dice_are_its_own() {
    let rolled = |code: &str| {
        let folder = toy(RULES);
        folder.write("ai.rhai", format!("fn play(view) {{ {code} }}"));
        folder.run("./toy --seats human,ai.rhai --seed 1", "done\neval game.dice.between(0, 999999)\n").ok()
    };
    assert_eq!(rolled("view.dice.between(0, 9);"), rolled(""));
}

/// Xoshiro256++ from SplitMix64 of the seed and stream name, worked out apart from the engine.
#[test]
fn the_dice_never_change() {
    let out = toy("")
        .run(
            "./toy --seed 1",
            "eval [game.dice.between(1, 6), game.dice.between(0, 999999), game.dice.shuffle([1, 2, 3, 4])]\n",
        )
        .ok();
    assert_eq!(out, "[5, 955569, [1, 2, 3, 4]]\n");
}

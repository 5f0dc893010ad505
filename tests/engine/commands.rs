//! Names, arguments, questions and outcomes.

use crate::common::{Folder, text};
use crate::toy;

const SHOP: &str = r#"
existing_command("quit").short("q");
command("buy", "").short("b").arg("good", one_of(["Food", "Furs", "Gold"])).arg("amount", count().or_else(1));
command("build", "").runs(|game| say("built"));
command("burn", "").in_full().asks();
command("note", "").arg("text", text()).runs(|game, text| say(text));
command("guild join", "").arg("password", secret()).runs(|game, digest| say(`${digest.len()}`));
command("guild leave", "").runs(|game| say("left"));
fn buy(game, good, amount) {
    game.me.earn("bought", amount);
    if amount > 9 { refuse("Too many."); }
    say(`${amount} ${good}, ${game.me.bought} in all`);
}
fn burn(game) { say(if confirm("Really?") { "burnt" } else { "spared" }); }
"#;

/// What each line says, or its error.
fn said(input: &str) -> Vec<String> {
    toy(SHOP).run("./toy --json", input).json()[1..].iter().map(text).collect()
}

#[test]
fn a_full_name_then_a_short_form_then_a_unique_prefix() {
    assert_eq!(said("BUY gold\nb fo 2\nbui\ng l"), ["1 Gold, 1 in all", "2 Food, 3 in all", "built", "left"]);
}

#[test]
fn what_is_not_understood_says_why() {
    let expected = [
        ("bu", "`bu` could be build or buy."),
        ("byu", "there is no command `byu`. Did you mean `buy`?"),
        ("bur", "`burn` must be typed in full."),
        ("guild", "`guild` goes on with join or leave."),
        ("buy", "GOOD is missing: expected Food, Furs or Gold. Usage: buy GOOD [AMOUNT]"),
        ("buy f", "good: `f` could be Food or Furs."),
        ("buy gold -1", "amount: expected a whole number, 0 or more, but found `-1`."),
        ("buy gold 99999999999999999999", "amount: `99999999999999999999` is too large."),
        ("buy gold 1 2", "`2` is one word too many. Usage: buy GOOD [AMOUNT]"),
    ];
    for (line, message) in expected {
        assert_eq!(said(line), [message]);
    }
}

#[test]
fn a_refusal_takes_everything_back_and_is_no_error() {
    let replies = toy(SHOP).replies("./toy", "buy gold 10\nbuy gold\n");
    assert_eq!((&replies[1]["result"], text(&replies[2]).as_str()), (&"refused".into(), "1 Gold, 1 in all"));
}

#[test]
fn an_error_has_its_place_and_stops_only_a_strict_run() {
    let (lax, strict) = (toy(SHOP).run("./toy", "\nfly\nbuild\n"), toy(SHOP).run("./toy --strict", "\nfly\nbuild\n"));
    assert!(lax.err.starts_with("stdin:2: there is no command `fly`"));
    assert_eq!((lax.status, lax.out.as_str(), strict.status, strict.out.as_str()), (1, "built\n", 1, ""));
}

#[test]
fn piped_play_reports_the_safe_answer_and_eats_no_line() {
    assert_eq!(said("burn\nburn yes\nbuild"), ["Really? [taken as: no]\nspared", "burnt", "built"]);
}

#[test]
fn text_keeps_its_case_but_cannot_command_a_terminal() {
    assert_eq!(said("note Hello,  \"World\" #1"), ["Hello,  \"World\" #1"]);
    assert_eq!(toy(SHOP).run("./toy", "note a\x1b[2Jb\n").ok(), "a\u{fffd}[2Jb\n");
}

#[test]
fn a_secret_reaches_no_echo_reply_or_save() {
    let folder = toy(SHOP);
    let input = "guild join hunter2\nguild jion hunter2\ngiuld join hunter2\nguild join hunter2 extra\nsave s\n";
    for flags in ["--echo", "--json"] {
        let ran = folder.run(&format!("./toy {flags}"), input);
        assert!(ran.out.contains("guild join ********"));
        assert!(!format!("{}{}{}", ran.out, ran.err, folder.read("s")).contains("hunter2"), "{}{}", ran.out, ran.err);
    }
    assert!(folder.run("replay s", "").ok().contains("replay exactly"));
    assert!(folder.run("./toy --echo", "ntoe keep this\n").out.contains("ntoe keep this"));
}

#[test]
fn a_mod_steals_no_abbreviation() {
    let folder = toy(SHOP);
    folder.write(
        "m/mod.rhai",
        r#"command("quell", "").runs(|game| say("quelled")); command("notch", "").runs(|game| say("notched"));"#,
    );
    assert_eq!(folder.run("./toy --mod m", "not x\nnotc\nque\nq\nbuild\n").ok(), "x\nnotched\nquelled\n");
}

#[test]
fn two_humans_take_turns_and_each_gets_only_their_own_news() {
    let folder =
        toy(r#"command("done", "").runs(|game| { game.tell(1 - game.seat, `from ${game.seat}`); game.end_turn(); });"#);
    let out = folder.run("./toy --seats human,human", "done\ndone\n").ok();
    assert_eq!(out, "It is player 2's turn.\nfrom 0\nIt is player 1's turn.\nfrom 1\n");
}

#[test]
fn bad_usage_exits_with_two() {
    for arguments in [
        "",
        "chess",
        "empire --nonsense",
        "empire --seats human",
        "empire --seats human,nobody",
        "empire --theme pink",
        "match empire human idle",
        "match",
    ] {
        let ran = Folder::new().run(arguments, "");
        assert!(ran.status == 2 && !ran.err.is_empty(), "`{arguments}` gave {}", ran.status);
    }
}

#[test]
fn a_link_plays_the_game_that_claims_its_name() {
    let folder = Folder::new();
    std::os::unix::fs::symlink(crate::common::BINARY, folder.path("empire")).unwrap();
    assert!(
        crate::common::finish(&mut folder.command(folder.path("empire"), "-w50"), "date\n")
            .ok()
            .contains("It is round 0.")
    );
}

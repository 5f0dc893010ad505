use crate::{assert_has, shop};

const WORK: &str = r#"
fn spin(turns) { for turn in 0..turns { prices::total(turn); } }
fn nothing() {}
fn fail() { throw "Oops."; }
command("work", "").runs(|game| { try { fail(); } catch { nothing(); } spin(50); say("Done."); });
ai("busy", "", |view| spin(7));
"#;

/// A function's calls and operations.
fn usage(report: &str, function: &str) -> (i64, i64) {
    let rows = report.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let row = rows.into_iter().find(|row| row.first() == Some(&function)).expect(report);
    (row[2].parse().unwrap(), row[3].parse().unwrap())
}

#[test]
fn a_profile_counts_by_function_and_changes_no_output() {
    let folder = shop(WORK);
    let ran = folder.run("./shop --profile", "work\nreload\nwork\n");
    assert_eq!(ran.out, folder.run("./shop", "work\nreload\nwork\n").ok());
    assert_has(&ran.err, &["shop/rules/prices.rhai:3", "(closure)", "In all, "]);
    assert_eq!(["spin", "total", "each"].map(|function| usage(&ran.err, function).0), [2, 100, 100]);
    // A function that throws is not charged for what follows, and none is for being watched.
    assert!(usage(&ran.err, "fail").1 < 10, "{}", ran.err);
    assert_eq!(usage(&ran.err, "nothing"), (2, 0));
}

#[test]
fn a_profile_takes_nothing_from_the_budget() {
    let cost = |body: &str| {
        let game = format!("fn one() {{ 1 }}\ncommand(\"work\", \"\").runs(|game| {{ {body} }});");
        usage(&shop(&game).run("./shop --profile", "work\n").err, "(closure)").1
    };
    assert!(cost("for n in 0..1000 { one(); }") <= cost("for n in 0..1000 { abs(n); }"));
}

#[test]
fn wrapped_functions_and_commands_are_counted() {
    let wraps = r#"wrap("rules/prices::each", dearer); fn dearer(original) { original.call() + 1 }
                   wrap_command("work", |original, game| original.call(game));"#;
    let ran = shop(WORK).write("levy/mod.rhai", wraps).run("./shop --mod levy --profile", "work\n");
    assert_eq!(["dearer", "each"].map(|function| usage(&ran.err, function).0), [50, 50]);
    assert!(usage(&ran.err, "(closure)").1 > 0);
}

#[test]
fn a_match_can_be_profiled() {
    let ran = shop(WORK).run("match shop busy busy --rounds 3 --profile", "");
    assert_eq!((ran.status, usage(&ran.err, "total").0), (0, 42));
}

#[test]
fn a_game_keeps_its_own_option_named_profile() {
    let folder = shop(&format!("{WORK}option(\"profile\", \"\", word().or_else(\"none\"));"));
    assert_eq!(folder.run("./shop --profile bold", "eval game.options.profile\n").ok(), "\"bold\"\n");
    folder.run("match shop busy busy --rounds 1 --profile bold", "").ok();
    assert_eq!(usage(&folder.run("./shop --profile-scripts", "work\n").err, "spin").0, 1);
}

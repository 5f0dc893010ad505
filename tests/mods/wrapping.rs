use serde_json::json;

use crate::{BOOM, LEVY, add, add_with, assert_fails, common, said, shop};

#[test]
fn wrappers_stack_in_the_order_given_unless_one_requires_another() {
    let folder = shop();
    add(&folder, "levy", LEVY);
    add(&folder, "boom", BOOM);
    assert_eq!(said(&folder, "--mod levy", "quote"), "33");
    assert_eq!(said(&folder, "--mod levy --mod boom", "quote"), "66");
    assert_eq!(said(&folder, "--mod boom --mod levy", "quote"), "63");
    add_with(&folder, "boom", r#"requires: #{ levy: "^1.0" }"#, BOOM);
    add(&folder, "sale", r#"wrap("rules/prices::each", less); private fn less(original) { original.call() - 2 }"#);
    assert_eq!(said(&folder, "--mod boom --mod levy --mod sale", "quote"), "60");
}

#[test]
fn what_was_computed_while_loading_follows() {
    let folder = shop();
    add(&folder, "levy", r#"const EXTRA = [1]; wrap("rules/prices::each", |original| original.call() + EXTRA[0]);"#);
    add(&folder, "rate", r#"replace_constant("rules/prices::RATE", 7);"#);
    add(&folder, "more", r#"wrap("rules/prices::RATE", |original| original + 1);"#);
    add(&folder, "caps", r#"wrap("rules/prices::NAMES", |original| original + ["cap"]);"#);
    let read = "eval [prices::DOZEN, prices::rate(), prices::TAX, prices::NAMES]";
    assert_eq!(said(&folder, "", read), r#"[120, 5, 10, ["hat"]]"#);
    assert_eq!(said(&folder, "--mod levy --mod more --mod rate --mod caps", read), r#"[132, 8, 16, ["hat", "cap"]]"#);
}

#[test]
fn a_wrapper_sees_a_replaced_constant() {
    let folder = shop();
    let body = r#"import "rules/prices" as prices;
        replace_constant("rules/prices::RATE", 7);
        wrap("rules/prices::each", |original| prices::RATE);"#;
    add(&folder, "flat", body);
    assert_eq!(said(&folder, "--mod flat", "quote"), "21");
}

#[test]
fn overloads_pointers_and_methods_are_wrapped() {
    let folder = shop();
    let body = r#"wrap("rules/prices::total", |original, count, off| original.call(count, off * 2));
        wrap("rules/prices::rate", |original| 9);
        wrap("rules/prices::heaviest", |original| this.call(original) + 100);"#;
    add(&folder, "all", body);
    let read = "eval [prices::total(1), prices::total(1, 2), prices::rate.call(), [3, 4].heaviest()]";
    assert_eq!(said(&folder, "--mod all", read), "[10, 6, 9, 104]");
}

#[test]
fn hooks_and_commands_are_wrapped_and_the_status_grows() {
    let folder = shop();
    add(&folder, "pair", r#"wrap_hook("sold", |original, game, count| original.call(game, count * 2));"#);
    add(&folder, "late", r#"on("sold", |game, count| say("thanks")); on("status", |view| [["mood", "good"]]);"#);
    add(&folder, "plus", r#"wrap_command("sell", |original, game, count| original.call(game, count + 1));"#);
    let replies = folder.replies("./shop --mod pair --mod late --mod plus", "sell 2");
    assert_eq!(common::text(&replies[1]), "sold 6\nthanks");
    assert_eq!(replies[1]["status"], json!({ "takings": 60, "mood": "good" }));
}

#[test]
fn a_wrong_target_or_arity_is_an_error_with_a_suggestion() {
    let cases = [
        (r#"wrap("rules/prices::eech", |original| 1);"#, "Did you mean `each`?"),
        (r#"wrap("rules/price::nothing", |original| 1);"#, "Did you mean `rules/prices`?"),
        (r#"replace_constant("rules/prices::RATE", "7");"#, "must keep its type, int, and not become string"),
        (r#"wrap("rules/prices::RATE", |original| original * 0.5);"#, "must keep its type, int, and not become float"),
        (r#"wrap("rules/prices::each", |original| original());"#, "write `original.call(...)`"),
        (r#"wrap("game::each", |original| 1);"#, "Did you mean `rules/prices::each`?"),
        (r#"wrap("each", |original| 1);"#, "Did you mean `rules/prices::each`?"),
        (r#"wrap("rules/prices::each", |original, game| 1);"#, "must take (original), which is 1 and not 2"),
        (r#"wrap("rules/prices::secret", |original| 1);"#, "is private"),
        (r#"replace_constant("rules/prices::each", 1);"#, "is a function"),
        (r#"wrap_hook("sould", |original, game, count| 1);"#, "Did you mean `sold`?"),
        (r#"wrap_hook("sold", |game, count| 1);"#, "must take (original, game, count)"),
        (r#"wrap_command("sell", |original, game| 1);"#, "must take (original, game, count)"),
        (r#"wrap_command("sell", || 1);"#, "must take (original, game, count)"),
        (r#"wrap_command("save", |original, game| 1);"#, "is the engine's"),
        (r#"let n = 1; wrap("rules/prices::each", |original| n);"#, "captures a variable"),
    ];
    let folder = shop();
    for (body, message) in cases {
        add(&folder, "bad", body);
        assert_fails(&folder, "./shop --mod bad", "", &["bad/mod.rhai:2: ", message]);
    }
}

#[test]
fn two_mods_that_replace_one_thing_clash() {
    let (runs, replaces) =
        (r#"existing_command("quote").runs(|game| 1);"#, r#"replace_command("quote", "").runs(|game| 1);"#);
    let constant = r#"replace_constant("rules/prices::RATE", 7);"#;
    let folder = shop();
    for (first, second) in [(runs, runs), (runs, replaces), (replaces, runs), (constant, constant)] {
        add(&folder, "one", first);
        add(&folder, "two", second);
        assert_fails(&folder, "./shop --mod one --mod two", "", &["two/mod.rhai:2: ", "at one/mod.rhai:2"]);
    }
}

#[test]
fn a_fault_in_a_wrapper_is_traced_through_the_wrapped_function() {
    let folder = shop();
    add(&folder, "bad", r#"wrap("rules/prices::each", |original| original.call() / 0);"#);
    assert_fails(&folder, "./shop --mod bad", "", &["bad/mod.rhai:2: ", "called from ./shop/rules/prices.rhai:6"]);
}

#[test]
fn help_says_who_changed_what() {
    let folder = shop();
    add(&folder, "levy", LEVY);
    add(&folder, "rate", r#"replace_constant("rules/prices::RATE", 7);"#);
    let replies = folder.replies("./shop --mod levy --mod rate", "help mods");
    let changes = json!([
        { "mod": "levy", "change": "wraps rules/prices::each", "at": "levy/mod.rhai:2" },
        { "mod": "rate", "change": "replaces rules/prices::RATE", "at": "rate/mod.rhai:2" },
    ]);
    assert_eq!(json!(common::table(&replies[1], "changes")), changes);
}

#[test]
fn a_mod_declares_the_shape_of_its_own_theme_entry() {
    let folder = shop();
    add(&folder, "toll", "theme_shape(#{ fee: int(0, 9).or_else(2) });");
    assert_eq!(said(&folder, "--mod toll", "eval theme().mods.toll.fee"), "2");
    folder.write("toll/theme.rhai", "#{ mods: #{ toll: #{ fee: 12 } } }");
    assert_fails(&folder, "./shop --mod toll", "", &["toll/theme.rhai:1: theme entry `mods.toll.fee`"]);
}

#[test]
fn a_file_that_looks_as_if_it_replaced_the_games_is_pointed_out() {
    let folder = shop();
    add(&folder, "copy", "");
    folder.write("copy/rules/prices.rhai", "fn each() { 1 }");
    assert!(folder.run("./shop --mod copy", "").err.contains("copy/rules/prices.rhai does nothing"));
}

#[test]
fn a_mod_keeps_its_event_when_the_game_gains_one_of_that_name() {
    let folder = shop();
    let body = r#"event("sold", "what");
        on("sold", |what| say(`no ${what} today`));
        command("haggle", "Haggle").runs(|game| emit("sold", ["hats"]));"#;
    add(&folder, "old", body);
    assert_eq!(said(&folder, "--mod old", "sell 1\nhaggle"), "sold 1\nno hats today");
}

#[test]
fn a_fault_that_an_unfit_result_causes_names_the_wrapper() {
    let folder = shop();
    add(&folder, "bad", r#"wrap("rules/prices::each", |original| "ten");"#);
    assert_fails(&folder, "./shop --mod bad", "", &["Check what the wrapper of `each` at bad/mod.rhai:2 returns."]);
}

#[test]
fn eval_tells_files_of_one_name_apart() {
    let folder = shop();
    add(&folder, "own", r#"import "lists/prices" as prices;"#);
    folder.write("own/lists/prices.rhai", "const RATE = 1;");
    assert_eq!(said(&folder, "--mod own", "eval [rules_prices::RATE, lists_prices::RATE]"), "[5, 1]");
}

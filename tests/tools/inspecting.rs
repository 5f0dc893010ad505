use crate::{assert_has, shop};

const HAT: &str = r#"#{flaw: 3, kind: "hat", number: 1, owner: 0, place: (), size: 7}"#;

fn printed(class: &str, code: &str) -> String {
    let command =
        format!(r#"command("go", "").class("{class}").runs(|game| {{ let hat = game.all("hat").first(); {code} }});"#);
    let ran = shop(&command).run("./shop", "go\n");
    assert_eq!(ran.status, 0, "{}", ran.err);
    ran.err
}

#[test]
fn print_shows_what_handles_hold() {
    assert_eq!(printed("act", "print(hat); print(game.me)"), format!("{HAT}\n#{{cash: 10}}\n"));
    assert_eq!(printed("act", "print(game.floor)"), "Grid of 2 by 3\n  0 42  0\n  0  0  0\n");
    let nested = printed("act", r#"print(game.all("hat")); print([1, hat]); print(`a ${hat}`)"#);
    assert_eq!(nested, format!("[{HAT}]\n[1, {HAT}]\na {HAT}\n"));
    assert_has(&printed("act", "debug(hat)"), &[HAT]);
    assert_eq!(printed("act", "hat.destroy(); print(hat)"), "Entity (gone)\n");
}

#[test]
fn print_shows_a_view_no_secrets() {
    let seen = printed("look", r#"print(hat); print(game.all("hat")); print(`${[game.floor]}`)"#);
    assert!(seen.contains("size: 7") && !seen.contains("flaw") && !seen.contains("42"), "{seen}");
}

#[test]
fn print_cuts_large_things_short() {
    let shown = printed("act", r#"print(game.create_many("hat", 150, #{})); print(grid(300, 300, 1))"#);
    assert_has(&shown, &["and 50 more]", "Grid of 300 by 300, from its top left corner"]);
    assert_eq!(shown.lines().count(), 102);
}

#[test]
fn eval_remembers_variables_and_the_journal_still_replays() {
    let folder = shop("");
    let input = "eval let hat = game.all(\"hat\").first(); let a__b = [1]\npass\neval hat.size += 2; a__b.push(2)\npass\n\
                 eval [hat.size, a__b]\nsave out.json\n";
    assert_has(&folder.run("./shop", input).ok(), &["[9, [1, 2]]"]);
    folder.run("replay out.json", "").ok();
}

#[test]
fn a_failed_eval_changes_no_variable() {
    let input =
        "eval let n = 1\neval n = 2; let made = game.create(\"hat\", #{}); refuse(\"No.\")\neval n\neval made\n";
    let ran = shop("").run("./shop", input);
    assert_eq!(ran.out, "No.\n1\n");
    assert_has(&ran.err, &["made"]);
}

#[test]
fn a_remembered_entity_can_go_and_loading_forgets_it() {
    let remember = "eval let hat = game.all(\"hat\").first()\n";
    let gone = shop("").run("./shop", format!("{remember}eval hat.destroy()\neval hat.exists\neval hat.size\n"));
    assert_has(&(gone.out + gone.err.as_str()), &["false", "that entity is gone"]);
    for change in ["reload", "save out.json\nload out.json"] {
        let ran = shop("").run("./shop", format!("{remember}{change}\neval hat\n"));
        assert_has(&ran.err, &["`hat`"]);
    }
}

#[test]
fn game_and_the_constants_keep_their_meaning_in_each_eval() {
    let input = "eval let game = 1; let RATE = 2\neval [game.me.cash, RATE]\n";
    assert_eq!(shop("const RATE = 5;").run("./shop", input).ok(), "[10, 5]\n");
}

//! What every front end gets from the one way through: whole replies, and a digest of every change.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::common::{table, text};
use crate::toy;

#[test]
fn tables_and_pictures_wait_for_another_seat_even_across_a_save() {
    let folder = toy(r#"command("end", "").runs(|game| game.end_turn());
        on("round_end", |game| { table("barns", ["sacks"], [[12]]); show(picture(grid([0, 1]), ["a", "b"])); });"#);
    folder.run("./toy --seats human,human,human", "end\nend\nend\nsave s\n").ok();
    let replies = folder.replies("./toy --load s", "end\n");
    assert_eq!(table(&replies[1], "barns")[0]["sacks"], 12);
    assert_eq!(replies[1]["output"][2]["grid"][0], "ab");
    let damaged = folder.edit("s", r#"[[12]]"#, r#"[[]]"#).replies("./toy --load s", "end\n");
    assert!(text(&damaged[1]).contains("cannot be shown"));
}

#[test]
fn every_different_change_gives_a_different_digest() {
    let changes = [
        "()",
        "game.me.x = 0",
        "game.me.x = false",
        "game.me.x = ()",
        "game.me.x = 0.0",
        "game.me.x = []",
        "game.me.x = #{}",
        r#"game.me.x = """#,
        "game.me.x = [[1], 2]",
        "game.me.x = [[1, 2]]",
        "game.hidden.x = 0",
        "game.hidden.x = false",
        "game.common.x = 0",
        "game.common.x = ()",
        "{ let other = game.store_of(1); other.x = 0; }",
        "game.finish(())",
        "game.finish(0)",
        r#"game.mode = "other""#,
        r#"game.tell(1, "Hello")"#,
        r#"game.create("cat", #{})"#,
        r#"game.create("dog", #{})"#,
        r#"game.create("cat", #{ age: 1 })"#,
        r#"game.create("cat", #{ lives: 1 })"#,
        "game.roads[0] = 1",
        "game.rails[0] = 1",
        "game.reveal(0, 0, 0)",
        "game.reveal(1, 0, 0)",
        "game.dice.chance(50)",
    ];
    let declare = |(number, change)| format!("command(\"c{number}\", \"\").runs(|game| {{ {change}; }});\n");
    let folder = toy(&format!(
        r#"mode("main", #{{}}); mode("other", #{{}}); layer("roads", "public"); layer("rails", "public");
        kind("cat", #{{ age: 0, lives: 0 }}); kind("dog", #{{ age: 0, lives: 0 }});
        on("setup", |game| game.set_size(2, 2));
        {}"#,
        changes.iter().enumerate().map(declare).collect::<String>()
    ));
    let mut digests = BTreeSet::new();
    for (number, change) in changes.iter().enumerate() {
        folder.run("./toy --seed 1 --seats human,human", format!("c{number}\nsave s{number}\n")).ok();
        let save: Value = serde_json::from_str(&folder.read(&format!("s{number}"))).unwrap();
        assert!(
            digests.insert(save["journal"]["entries"][0]["digest"].as_u64().unwrap()),
            "{change} is not told apart"
        );
    }
}

#[test]
fn a_replay_notices_an_ending_that_was_edited_in() {
    let folder = toy(r#"command("wait", "").runs(|game| game.end_turn());"#);
    folder.run("./toy", "wait\nsave s\n").ok();
    assert!(
        folder.edit("s", r#""over":false"#, r#""over":true"#).run("replay s", "").out.contains("Was the save edited?")
    );
}

#[test]
fn a_fault_starts_with_its_place_and_other_errors_with_the_programs_name() {
    let folder = toy("let broken = ;");
    assert!(folder.run("./toy", "").err.starts_with("./toy/game.rhai:2: syntax error"));
    let ran = folder.run("elite --load 'two\nlines (os error 5)'", "");
    assert_eq!(ran.err, "satrap: cannot read two\nlines (os error 5): no such file or directory.\n");
}

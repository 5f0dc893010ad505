//! Saving, loading, migrating and replaying.

use crate::common::{BINARY, Folder, finish, project, table, text};
use crate::{demo, toy};

const EMPIRE: &str = "empire --seed 1 --rows 20 --columns 30 --difficulty 0";

fn saved_empire() -> Folder {
    let folder = Folder::new();
    folder.run(EMPIRE, "end 12\nsave good\n").ok();
    folder
}

#[test]
fn a_bad_save_is_named_with_its_cause_and_never_overwritten() {
    let folder = saved_empire();
    let good = folder.read("good");
    folder.run("new game demo", "").ok();
    folder.run("./demo", "save other\n").ok();
    for (content, cause) in [
        (String::new(), "it is empty"),
        (good[..good.len() / 2].to_owned(), "it is cut short"),
        ("Dear diary".to_owned(), "it is not a Satrap save"),
        (folder.read("other"), "it is a game of demo, not of empire"),
        (good.replace("\"format_version\":2", "\"format_version\":99"), "from a newer Satrap"),
        (good.replace("\"game_version\":1", "\"game_version\":99"), "it is from version 99 of empire"),
    ] {
        folder.write("bad", &content);
        for flags in ["--load bad", "-f bad"] {
            let ran = folder.run(&format!("empire {flags}"), "end 20\n");
            assert!(ran.status == 1 && ran.err.contains("cannot load bad") && ran.err.contains(cause), "{}", ran.err);
        }
        let ran = folder.run("empire --load good -f bad", "load bad\nend 20\ndate\n");
        assert!(ran.out.contains("It is round 32.") && ran.err.contains("Autosave is now off"), "{}", ran.err);
        assert_eq!(folder.read("bad"), content);
    }
    assert!(folder.run("empire --load missing", "").err.contains("cannot read missing: no such file"));
}

#[test]
fn an_impossible_save_is_refused() {
    let folder = saved_empire();
    for (pointer, value) in [
        ("/world/clock/turn", "7"),
        ("/world/board/rows", "4000000000"),
        ("/world/data/entities/piece/count", "99999999999"),
        ("/world/data/entities/piece/columns/place", r#"{"all": 600}"#),
        ("/world/data/entities/piece/columns/container", r#"{"all": 1}"#),
        ("/world/data/entities/piece/columns/id", r#"{"all": 1}"#),
        ("/world/data/layers/0/cells", "[1]"),
        ("/world/seats/1/player", r#""nobody""#),
    ] {
        let mut save: serde_json::Value = serde_json::from_str(&folder.read("good")).unwrap();
        *save.pointer_mut(pointer).unwrap() = serde_json::from_str(value).unwrap();
        let ran = folder.write("edited", save.to_string()).run("empire --load edited", "end\n");
        assert!(ran.status == 1 && ran.err.contains("cannot load edited"), "{pointer}: {}", ran.err);
    }
}

#[test]
fn a_write_that_fails_leaves_the_old_save() {
    let folder = saved_empire();
    let good = folder.read("good");
    let limited = format!("-c 'ulimit -f 2; exec {BINARY} {EMPIRE}'");
    assert!(
        finish(&mut folder.command("sh", &limited), "save good\n").err.contains("cannot write good: file too large")
    );
    assert_eq!(folder.read("good"), good);
}

#[test]
fn saving_over_something_else_keeps_a_copy_of_it() {
    let folder = Folder::new();
    assert!(folder.write("notes", "mine").run(EMPIRE, "save notes\n").ok().contains("is now notes.bak"));
    assert_eq!(folder.read("notes.bak"), "mine");
}

#[test]
fn piped_play_resumes_and_autosaves_only_when_given_a_file() {
    let folder = Folder::new();
    folder.run(EMPIRE, "end 12\n").ok();
    assert!(!folder.path("empsave.dat").exists());
    folder.run(&format!("{EMPIRE} -f war"), "end 12\n").ok();
    assert!(folder.run("empire -f war", "date\n").ok().contains("It is round 12."));
}

#[test]
fn a_save_holds_an_ai_by_its_real_name_with_its_memory() {
    let folder = demo();
    folder.run("new ai mine --for demo", "").ok();
    folder.run("./demo --seats human,default,mine.rhai", "q\nq\nsave s\n").ok();
    assert!(folder.read("s").contains(r#""player":"mason""#) && folder.read("s").contains(r#"{"turns":2}"#));
}

#[test]
fn a_save_outlives_its_mod_and_its_ai() {
    let folder = Folder::new();
    for file in ["mod.rhai", "theme.rhai"] {
        folder.write(&format!("guns/{file}"), std::fs::read(project(&format!("mods/artillery/{file}"))).unwrap());
    }
    folder.run("new ai mine --for empire", "").ok();
    folder.run(&format!("{EMPIRE} --mod guns --seats human,mine.rhai"), "build artillery\nend 18\nsave s\n").ok();
    std::fs::remove_dir_all(folder.path("guns")).and_then(|()| std::fs::remove_file(folder.path("mine.rhai"))).unwrap();
    let replies = folder.replies("empire --load s", "end\npieces\n");
    assert!(text(&replies[0]).contains("saved copy of guns, mine.rhai"));
    assert_eq!(table(&replies[2], "pieces")[0]["type"], "gun");
}

#[test]
fn a_game_migrates_its_older_saves() {
    let folder = toy(
        r#"kind("purse", #{ crowns: 0 }); on("setup", |game| { game.create("purse", #{ crowns: 3 }); game.create("purse", #{ crowns: 3 }); });"#,
    );
    folder.run("./toy", "save old\n").ok();
    // A save of a built-in game carries no scripts, and so meets the new ones. This one is made to.
    let new_rules = r#"game(#{ name: "toy", version: 2 });
        kind("purse", #{ pence: 0 });
        on("migrate", |data, version| {
            data.entities.purse.columns.pence = data.entities.purse.columns.remove("crowns").map(|crowns| 60 * crowns);
            data
        });"#;
    let mut save: serde_json::Value = serde_json::from_str(&folder.read("old")).unwrap();
    save["sources"]["game"]["folder"]["files"]["game.rhai"] = new_rules.into();
    let out = folder
        .write("old", save.to_string())
        .run("./toy --load old", "eval game.all(\"purse\").column(\"pence\")\n")
        .ok();
    assert!(out.ends_with("[180, 180]\n"), "{out}");
}

#[test]
fn replay_names_the_first_command_that_differs_and_prints_a_command_file() {
    let folder = demo();
    let played = folder.run("./demo --seed 4", "q\nq\ntowers\nbuild 9\nbuild\nq\ntowers\nsave s\n").ok();
    assert!(folder.run("replay s", "").ok().contains("all 4 journal entries replay exactly"));
    let file = folder.run("replay s --print", "").ok();
    assert_eq!(file, "# satrap ./demo --seed=4 --seats=human,mason\nq\nq\nbuild\nq\n");
    let again = folder.run("./demo --seed=4 --seats=human,mason", file + "towers\n").ok();
    assert!(played.contains(&again[again.find("Player  Floors").unwrap()..]));
    let ran = folder.edit("s", "floor_cost: 3", "floor_cost: 2").run("replay s", "");
    assert!(ran.status == 1 && ran.out.contains("differs") && ran.out.contains("rules have changed"), "{}", ran.out);
}

#[test]
fn dice_rolled_as_a_game_ends_agree_in_twenty_processes() {
    let folder = toy(r#"
        kind("unit", #{ luck: 0 });
        on("setup", |game| for n in 0..50 { game.create("unit", #{ owner: n % 2 }); });
        on("game_over", |game| for unit in game.owned("unit", 1) { unit.luck = game.dice.between(0, 999); });
        command("win", "").runs(|game| { for unit in game.owned("unit", 1) { if game.dice.chance(50) { unit.destroy(); } } game.finish(0); });"#);
    let saves: Vec<String> = (0..20)
        .map(|_| folder.run("./toy --seed 3 --seats human,human", "win\nsave s\n").ok() + folder.read("s").as_str())
        .collect();
    assert!(saves.iter().all(|save| *save == saves[0]));
    assert!(folder.run("replay s", "").ok().contains("replay exactly"));
}

#[test]
fn loading_never_starts_a_program() {
    let folder = demo();
    folder.write("bot.sh", "touch started; while read line; do echo '{\"end\": true}'; done");
    folder.run("./demo --seats 'human,cmd:sh bot.sh'", "q\nsave s\n").ok();
    std::fs::remove_file(folder.path("started")).unwrap();
    assert!(folder.run("./demo --load s", "q\n").err.contains("name the players again with --seats"));
    assert!(folder.run("replay s", "").ok().contains("replay exactly") && !folder.path("started").exists());
    folder.run("./demo --load s --seats 'human,cmd:sh bot.sh'", "q\n").ok();
    assert!(folder.path("started").exists());
}

//! What may replace a file, and what is kept of it.

use std::fs::{self, Permissions};
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use crate::common::{BINARY, Folder, finish};
use crate::{all_trails, folder, trail_in};

fn mode(folder: &Folder, name: &str) -> u32 {
    folder.path(name).metadata().unwrap().permissions().mode() & 0o777
}

#[test]
fn only_a_later_state_of_the_same_game_replaces_a_save_without_a_backup() {
    let folder = folder();
    folder.run("./trail --seed 1", "add a\nsave s\nsave early\nadd b\nsave s\n").ok();
    folder.run("./trail --load s", "eval 1\nreload\nadd c\nsave s\n").ok();
    assert!(!folder.path("s.bak").exists());
    assert!(folder.run("./trail --load early", "add x\nsave s\n").ok().contains("is now s.bak."));
    assert!(folder.run("./trail --seed 2", "add a\nadd x\nadd y\nsave s\n").ok().contains("is now s.bak1."));
    assert!(folder.run("./trail --seed 2 --size 2", "add a\nadd x\nadd y\nsave s\n").ok().contains("is now s.bak2."));
    let trails = ["s.bak", "s.bak1", "s.bak2"].map(|name| trail_in(&folder, name).unwrap());
    assert_eq!(trails, ["^abc", "^ax", "^axy"]);
}

#[test]
fn elites_backup_is_replaced_only_by_its_own_career() {
    let folder = Folder::new();
    folder.run("elite --seed 1", "buy food 1\nsave a\n").ok();
    let first = folder.read("a.awlite");
    folder.run("elite --seed 2", "save a\nbuy food 2\nsave a\nbuy food 3\nsave a\n").ok();
    assert_eq!(folder.read("a.awlite.bak"), first);
    assert!(folder.read("a.awlite.bak1").contains("buy food 2") && !folder.path("a.awlite.bak2").exists());
}

#[test]
fn no_export_replaces_a_save_a_world_a_movie_or_binary_data() {
    let folder = folder();
    folder.run("./trail", "add a\nsave save\n").ok();
    folder.run("host ./trail world --admin ann", "password\n").ok();
    folder.write("movie", "#satrap-movie 1 round 1\n..\n").write("data", b"EMPSAVE 1\n\0\x01");
    std::os::unix::fs::symlink("save", folder.path("link")).unwrap();
    for name in ["save", "world", "movie", "data", "link"] {
        let before = fs::read(folder.path(name)).unwrap();
        let ran = folder.run("./trail", format!("see it > {name}\nput {name}\n"));
        assert!(ran.status == 1 && ran.err.matches("is left as it is").count() == 2, "{}", ran.err);
        assert_eq!(fs::read(folder.path(name)).unwrap(), before);
    }
    assert!(folder.run("./trail", "save world\n").err.contains("it holds a shared world"));
}

#[test]
fn a_galaxy_is_not_destroyed_by_its_export_or_by_the_next_galaxy() {
    let folder = Folder::new();
    folder.run("galaxy --seed 1 --yes", "").ok();
    let world = folder.read("imp.world");
    assert!(folder.run("galaxy --load imp.world", "export imp.world\n").err.contains("it holds a saved game"));
    assert!(folder.run("galaxy --seed 2 --yes", "").ok().contains("is now imp.world.bak"));
    assert_eq!(folder.read("imp.world.bak"), world);
}

#[test]
fn an_export_keeps_other_text_once_and_not_its_own() {
    let folder = folder();
    let out = folder.write("notes", "mine\n").run("./trail", "see a > notes\nsee b > notes\n").ok();
    assert_eq!(out, "Wrote notes; the file that was there is now notes.bak.\nWrote notes.\n");
    assert_eq!(folder.run("./trail", "see b > notes\n").ok(), "Wrote notes.\n");
    assert_eq!((folder.read("notes.bak"), folder.read("notes")), ("mine\n".into(), "b=^$\n".into()));
}

#[test]
fn a_script_adds_only_to_a_file_of_lines_or_is_taken_back() {
    let folder = folder();
    let foreign = ".".repeat(6_000);
    let replies = folder.write("film", &foreign).run("./trail --json", "film\n").json();
    assert_eq!((&replies[1]["result"], &replies[1]["status"]["trail"]), (&"error".into(), &"^".into()));
    assert_eq!(folder.read("film"), foreign);
    folder.write("film", "frame\n").run("./trail", "film\n").ok();
    assert_eq!(folder.read("film"), "frame\nframe\n");
}

#[test]
fn permissions_are_kept_and_a_read_only_file_stays_as_it_is() {
    let folder = folder();
    folder.run("./trail --seed 1", "save s\n").ok();
    fs::set_permissions(folder.path("s"), Permissions::from_mode(0o640)).unwrap();
    folder.run("./trail --seed 2", "add a\nsave s\n").ok();
    assert_eq!([mode(&folder, "s"), mode(&folder, "s.bak")], [0o640; 2]);
    fs::set_permissions(folder.path("s"), Permissions::from_mode(0o440)).unwrap();
    for (flags, orders) in [("--load s", "add b\nsave s\n"), ("-f s", "add b\nend\n")] {
        let ran = folder.run(&format!("./trail {flags}"), orders);
        assert!(ran.status == 1 && ran.err.contains("cannot write s: it is read-only"), "{}", ran.err);
    }
    assert_eq!((all_trails(&folder), mode(&folder, "s")), (vec!["^".into(), "^a".into()], 0o440));
}

#[test]
fn stale_drafts_are_cleared_and_live_ones_and_lookalikes_are_not() {
    let folder = folder();
    let files = [(".satrap-AbC123.draft", false), (".satrap-XyZ789", false), (".satrap-Live00.draft", true)];
    for (name, _) in files {
        folder.write(name, r#"{"format":"satrap-save","#);
    }
    let live = fs::File::open(folder.path(".satrap-Live00.draft")).unwrap();
    live.lock().unwrap();
    folder.write(".satrap-config", "mine").run("./trail", "save s\n").ok();
    for (name, stays) in files.into_iter().chain([(".satrap-config", true)]) {
        assert_eq!(folder.path(name).exists(), stays, "{name}");
    }
}

#[test]
fn a_save_is_read_strictly_but_an_editors_mark_is_no_damage() {
    let folder = folder();
    folder.run("./trail", "add zoë\nsave s\n").ok();
    let text = folder.read("s");
    let mut damaged = text.clone().into_bytes();
    damaged[text.find("zoë").unwrap()] = 0xFF;
    assert!(folder.write("bad", damaged).run("./trail --load bad", "").err.contains("it is damaged"));
    let wide: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let pretty =
        format!("\u{feff}{:#}\n", serde_json::from_str::<serde_json::Value>(&text).unwrap()).replace('\n', "\r\n");
    for edited in [wide, pretty.into_bytes()] {
        assert_eq!(trail_in(folder.write("edited", edited), "edited").unwrap(), "^zoë");
    }
}

#[test]
fn the_journal_outlives_a_change_of_rules_and_eval() {
    let folder = folder();
    folder.run("./trail --seed 5", "add a\nsave s\n").ok();
    folder.write("hello/mod.rhai", r#"command("hello", "").runs(|game| ());"#);
    folder.run("./trail --load s --mod hello", "add b\nreload\nhello\neval 1\nadd c\nsave s\n").ok();
    let printed = folder.run("replay s --print", "").ok();
    let commands: Vec<&str> = printed.lines().filter(|line| !line.starts_with('#')).collect();
    assert!(
        printed.starts_with("# satrap ./trail --seed=5") && commands == ["add a", "add b", "hello", "add c"],
        "{printed}"
    );
    assert!(folder.run("replay s", "").ok().contains("replay exactly"));
}

#[test]
fn what_the_new_rules_lack_is_refused_and_the_old_game_stands() {
    let folder = folder();
    let extra = r#"mode("main", #{}); mode("odd", #{}); kind("cat", #{ age: 0 });
        command("stir", "").runs(|game| { game.mode = "odd"; game.create("cat", #{ age: 3 }); });"#;
    folder.write("trail/game.rhai", format!("{}{extra}", crate::TRAIL)).run("./trail", "stir\nsave s\n").ok();
    let check = r#"on("check_world", |game| reject("a cat is too old.")); kind("#;
    for (old, new, cause) in [
        (r#"mode("odd", #{});"#, "", "no mode `odd`"),
        ("age: 0", "age: \"\"", "`age` is text"),
        ("kind(", check, "too old"),
    ] {
        folder.write("trail/game.rhai", format!("{}{}", crate::TRAIL, extra.replace(old, new)));
        let ran = folder.run("./trail --load s", "reload\nadd a\nsee it\n");
        assert!(
            ran.err.contains(cause) && ran.err.contains("old rules stay") && ran.out.contains("it=^a$"),
            "{}",
            ran.err
        );
    }
}

#[test]
fn orders_are_carried_out_although_nobody_reads_their_output() {
    let folder = folder();
    let mut child = folder.command(BINARY, "./trail").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(format!("{}add a\nsave s\n", "help\n".repeat(500)).as_bytes()).unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(trail_in(&folder, "s").unwrap(), "^a");
    let endless = format!("-c '(yes help | {BINARY} ./trail; echo $? > status) | head -1'");
    assert!(finish(&mut folder.command("sh", &endless), "").err.contains("no sign of ending"));
    assert_eq!(folder.read("status"), "1\n");
}

#[test]
fn files_that_source_one_another_have_a_limit_on_their_work() {
    let folder = folder();
    for level in 0..9 {
        folder.write(&format!("f{level}"), format!("source f{}\n", level + 1).repeat(20));
    }
    let ran = folder.write("f9", "#\n".repeat(1_000)).run("./trail", "source f0\nsee it\n");
    assert!(ran.err.matches("over 1000000 lines").count() == 1 && ran.out == "it=^$\n", "{}", ran.err);
}

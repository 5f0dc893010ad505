//! Each stated limit refuses what is past it, without first using up the memory. The sandbox's own limits are
//! tested with the engine.

use crate::capped;
use crate::common::Folder;

#[track_caller]
fn assert_refused(folder: &Folder, arguments: &str, input: &str, reason: &str) {
    let ran = capped(folder, arguments, input);
    assert!(ran.status != 0 && ran.err.contains(reason), "{arguments}: {}", ran.err);
}

#[test]
fn endless_and_huge_files_are_refused() {
    let folder = Folder::new();
    std::fs::File::create(folder.path("huge")).unwrap().set_len(8 << 30).unwrap();
    assert_refused(&folder, "elite < /dev/zero", "", "65536");
    assert_refused(&folder, "elite", "source huge\n", "65536");
    for arguments in ["empire --load huge", "empire --map huge", "empire --theme ./huge", "replay huge"] {
        assert_refused(&folder, arguments, "", "limit");
    }
    for arguments in ["empire --load /dev/zero", "empire --map /dev/zero", "join huge"] {
        assert_refused(&folder, arguments, "", "cannot");
    }
}

#[test]
fn maps_past_the_limits_are_refused() {
    let folder = Folder::new();
    let map = |glyph: &str, side: usize| {
        let shore = ".".repeat(side) + "\n";
        [shore.clone(), format!(".{}.\n", glyph.repeat(side - 2)).repeat(side - 2), shore].concat()
    };
    folder.write("wide", map("+", 2_001)).write("crowded", map("*", 2_000));
    assert_refused(&folder, "empire --map wide", "", "limit of 4000000 squares");
    assert_refused(&folder, "empire --map crowded", "", "3992004 cities, past the limit");
}

#[test]
fn deep_nesting_is_refused() {
    let folder = Folder::new();
    let deep = "[".repeat(500_000);
    folder.write("deep.rhai", &deep).write("loop", "source loop\nsource loop\n");
    folder.run("elite", "save good\n").ok();
    folder
        .write("deep", folder.read("good.awlite").replacen("\"options\":{", &format!("\"options\":{{\"x\":{deep}"), 1));
    assert_refused(&folder, "elite --theme deep.rhai", "", "deep.rhai:1");
    assert_refused(&folder, "elite --load deep", "", "cannot load deep");
    assert_refused(&folder, "elite", "source loop\n", "at most 16 deep");
}

#[test]
fn worlds_and_runs_that_are_too_big_are_refused() {
    let folder = Folder::new();
    assert_refused(&folder, "empire --rows 100000 --columns 100000", "", "--rows");
    assert_refused(&folder, "galaxy --width 100000", "", "--width");
    assert_refused(&folder, "ocean --rivals 100000000", "", "--rivals");
    assert_refused(&folder, "empire", "end 99999999999\n", "99999999999");
    for (setup, reason) in [
        ("game.set_size(90000, 90000); game.all(\"unit\").places()", "limit"),
        (r#"loop { game.create_many("unit", 900000, #{}); }"#, "at most 2000000 entities"),
    ] {
        let script = format!(r#"game(#{{ name: "big" }}); kind("unit", #{{}}); on("setup", |game| {{ {setup}; }});"#);
        assert_refused(folder.write("big/game.rhai", script), "./big", "", reason);
    }
}

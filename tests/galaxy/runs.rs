//! A run of the builder, from its settings to its file and exit status, and the deity's work afterwards.

use crate::build;
use crate::common::{BINARY, Folder, finish, project, table, text};

#[test]
fn the_answer_or_do_not_ask_decides_whether_to_write() {
    let cases = [
        ("", "y\n", true),
        ("", "what?\r\nYup", true),
        ("", "No\ny\n", false),
        ("", "\ny\n", false),
        ("", "what?\n", false),
        ("", "", false),
        ("DoNotAsk=1", "n\n", true),
        ("DoNotAsk=0", "y\n", false),
    ];
    for (variables, input, writes) in cases {
        let folder = Folder::new();
        let out = build(&folder, variables, "--seed 1 --export bodies.csv", input).ok();
        assert_eq!(["imp.world", "bodies.csv"].map(|name| folder.path(name).exists()), [writes; 2], "{input:?}");
        assert!(out.ends_with(if writes { "Saved to imp.world.\n" } else { "Nothing was written.\n" }), "{out}");
    }
}

#[test]
fn an_old_script_works_through_a_link() {
    let folder = Folder::new();
    std::os::unix::fs::symlink(BINARY, folder.path("ImpCre")).unwrap();
    let script = "export HorizSize=12 RandomSeed=7 NumPlay=9 ConTime=720 SecItu=600 StartingCash=100 DoNotAsk=1 \
                  Race2Name=Martian Race2Planet=Mars Race8Name=Zyxylck GodPassword=hush Secret=hush PlanetsFile=planets \
                  LastWinner='The Dorn' WorldFile=my.world; ./ImpCre -v";
    let out = finish(folder.write("old.sh", script).command("sh", "old.sh").env_remove("MaxTries"), "").ok();
    assert!(out.contains("MaxTries is 35000.") && out.contains("RandomSeed is 7."), "{out}");
    assert!(!folder.read("my.world").contains("hush") && !folder.path("planets").exists());
    let replies = folder.replies("galaxy --load my.world", "factors\nhomes\n");
    let values: Vec<_> = table(&replies[1], "factors").iter().map(|row| row["value"].clone()).collect();
    assert_eq!(values, [9, 720, 600, 100]);
    assert!(text(&replies[1]).contains("The Dorn"));
    let second = &table(&replies[2], "homes")[1];
    assert_eq!([&second["race"], &second["home"]], ["Martian", "Mars"]);
}

#[test]
fn the_example_script_builds_its_world() {
    let folder = Folder::new();
    std::os::unix::fs::symlink(BINARY, folder.path("satrap")).unwrap();
    let path = format!("{}:{}", folder.path("").display(), std::env::var("PATH").unwrap());
    let arguments = format!("{:?} --yes --seed 1", project("examples/build_galaxy.sh"));
    let out = finish(folder.command("sh", &arguments).env("PATH", path), "").ok();
    assert!(out.contains("36 x 18 sectors, with 13 player slots") && !out.contains("Warning"), "{out}");
    let replies = folder.replies("galaxy --load imp.world", format!("factors\nwinner {}\n", "x".repeat(255)));
    assert!(text(&replies[1]).contains("Last winners: Amber League, Tide Clans and The Remainder."));
    assert_eq!(replies[2]["result"], "ok");
    assert_eq!(build(&folder, &format!("LastWinner={}", "x".repeat(256)), "-y", "").status, 2);
}

#[test]
fn the_preview_tells_black_holes_from_supernovas() {
    let glyphs = |flags: &str| {
        let folder = Folder::new();
        folder.write("old.rhai", r#"extends("default"); #{ inks: #{ supernova: () } }"#);
        let out = build(&folder, "", &format!("--seed 1 --hazards 5 {flags}"), "").ok();
        let map = out.split("' ' empty").next().unwrap().to_owned();
        ['@', '%'].map(|glyph| map.matches(glyph).count())
    };
    assert_eq!(glyphs("--black-holes 100"), [5, 0]);
    assert_eq!(glyphs("--black-holes 0"), [0, 5]);
    assert_eq!(glyphs("--black-holes 0 --theme old.rhai"), [5, 0], "a theme may have one ink for both");
}

#[test]
fn a_seed_gives_one_world_and_a_flag_beats_a_variable() {
    let bodies = |variables: &str, flags: &str| {
        let folder = Folder::new();
        let out = build(&folder, variables, &format!("{flags} -y --export bodies.csv"), "").ok();
        (folder.read("bodies.csv"), out)
    };
    let (picked, out) = bodies("RandomSeed=0", "");
    let seed = out.split("RandomSeed is ").nth(1).unwrap().split('.').next().unwrap();
    assert_eq!(bodies("HorizSize=20 RandomSeed=-1", &format!("--width 10 --random-seed {seed}")).0, picked);
    assert_ne!(bodies("RandomSeed=-9223372036854775807", "").0, picked);
}

#[test]
fn a_bad_or_impossible_setting_is_named_and_leaves_the_old_world() {
    let cases = [
        ("HorizSize=300", 2, "HorizSize: expected a whole number from 10 to 255, but found `300`"),
        ("NumPlay=many", 2, "NumPlay: expected"),
        ("MinStar=8 MaxStar=7", 2, "MinStar (--min-star) is 8, but must be from 3 to 7"),
        ("MaxPlan=6", 2, "MaxPlan (--max-planet) is 6, but must be from 1 to 5"),
        ("MinPlan=3", 2, "HomeSize (--home-size) is 2, but must be from 3 to 5"),
        ("Race3Planet=SixteenLettersxx", 2, "Race3Planet is \"SixteenLettersxx\", but must have 1 to 15"),
        ("PctOth=100", 1, "lower PctOth (100)"),
        ("MinPlSpc=255", 1, "Lower MinPlSpc (255)"),
        ("MinPlSpc=5 MaxTries=200", 1, "Lower MinPlSpc (5)"),
        ("MinPlAdj=8 LowPlPct=20", 1, "Lower MinPlAdj (8)"),
        ("MinUnclaimed=9223372036854775807", 1, "Lower MinUnclaimed"),
        ("MaxSpread=0 MaxReach=2 MaxTries=9", 1, "Raise MaxSpread (0)"),
        ("MaxTries=6 MinPlSpc=1", 1, "Raise MaxTries (6). Another RandomSeed than 1"),
    ];
    for (variables, status, message) in cases {
        let folder = Folder::new();
        let ran = build(folder.write("imp.world", "old"), variables, "--seed 1 -y", "");
        assert_eq!((ran.status, folder.read("imp.world").as_str()), (status, "old"), "{variables}: {}", ran.err);
        assert!(ran.err.contains(message), "{variables}: {}", ran.err);
    }
}

#[test]
fn verbose_gives_the_reason_for_each_retry() {
    let out = build(&Folder::new(), "MinPlSpc=4 MaxTries=100 DoNotAsk=0", "--seed 1 -v", "").ok();
    assert!(out.contains("Discarded layout 1: the homes are too close") && out.contains("Fair:"), "{out}");
}

#[test]
fn a_file_that_cannot_be_written_is_named() {
    let folder = Folder::new();
    let ran = build(&folder, "WorldFile=missing/imp.world", "-y", "");
    assert!(ran.status == 1 && ran.err.contains("cannot write missing/imp.world"), "{}", ran.err);
    let ran = build(folder.write("imp.world", "old"), "", "-y --export missing/bodies.csv", "");
    assert!(ran.status == 1 && ran.err.contains("cannot write missing/bodies.csv"), "{}", ran.err);
    assert_eq!(build(&folder, "", "-y --export imp.world", "").status, 2);
    assert_eq!(folder.read("imp.world"), "old");
}

#[test]
fn a_new_world_owes_nothing_to_the_old_and_leftovers_get_a_note() {
    let (used, fresh) = (Folder::new(), Folder::new());
    build(&used, "WorldFile=imp.world LastWinner=Ego", "--seed 1 -y", "").ok();
    used.write("news.1", "old news").write("prop.2", "").write("newsletter", "");
    let out = build(&used, "WorldFile=imp.world", "--seed 2 --width 30 -y", "").ok();
    assert!(out.contains("will replace the imp.world") && out.contains("this one: news.1, prop.2.\n"), "{out}");
    build(&fresh, "WorldFile=imp.world", "--seed 2 --width 30 -y", "").ok();
    assert_eq!((used.read("imp.world"), used.read("news.1")), (fresh.read("imp.world"), "old news".into()));
    let estimate: f64 = out.split("needs about ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    assert!((0.9..1.15).contains(&(1_000.0 * estimate / used.read("imp.world").len() as f64)), "{estimate}");
}

#[test]
fn names_stay_text_in_the_export() {
    let folder = Folder::new();
    build(&folder, r#"Race1Name==1+1 Race2Name='Red, "Blue"'"#, "-y --export bodies.csv", "").ok();
    let csv = folder.read("bodies.csv");
    assert!(csv.contains(",'=1+1\n") && csv.contains(",\"Red, \"\"Blue\"\"\"\n"));
}

#[test]
fn json_holds_the_whole_run_in_one_object() {
    let replies = Folder::new().replies("galaxy --seed 1", "eh\ny\n");
    assert_eq!((replies.len(), table(&replies[0], "homes").len()), (1, 7));
    assert!(text(&replies[0]).contains("Please answer yes or no.\nWrite this world?\nTo reshape"));
    assert!(text(&replies[0]).ends_with("Saved to imp.world."));
}

#[test]
fn the_deity_fills_a_sector_and_the_world_is_saved_where_it_came_from() {
    let folder = Folder::new();
    build(&folder, "LowStarPct=50 LowPlPct=50 PctOth=0 WorldFile=my.world", "--seed 1 -y", "").ok();
    let looks: String = (0..10).map(|column| format!("sector 0 {column}\n")).collect();
    let replies = folder.replies("galaxy --load my.world", looks);
    let column = replies[1..].iter().position(|reply| text(reply).ends_with("is empty.")).unwrap();
    let add = |kind: &str, spot: usize| format!("add {kind} {} {}\n", spot / 10, 10 * column + spot % 10);
    let planets: String = (1..=12).map(|spot| add("planet", spot)).collect();
    let replies = folder.replies("galaxy --load my.world", add("planet", 0) + &add("star", 0) + &planets + "save\n");
    assert!(text(&replies[1]).contains("needs a star") && text(&replies[14]).contains("is full"));
    assert!(!folder.path("imp.world").exists());
    let replies = folder.replies("galaxy --load my.world", format!("sector 0 {column}\n"));
    assert!(text(&replies[1]).contains("is normal") && table(&replies[1], "bodies").len() == 12);
    assert!(folder.run("replay my.world", "").ok().contains("all 12 journal entries replay exactly"));
}

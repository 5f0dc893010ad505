use crate::{BOOM, LEVY, add, add_with, assert_fails, said, shop};

const SIGNS: &str = r#"add_attributes("stall", #{ sign: "" });
on("setup", |game| for stall in game.all("stall") { stall.sign += "Open"; });"#;
const READ_SIGN: &str = r#"eval game.all("stall").first().sign"#;

#[test]
fn a_mod_that_is_added_is_set_up_once() {
    let folder = shop();
    add(&folder, "signs", SIGNS);
    let commands = format!("sell 1\nsave s\nreload with signs\nreload\n{READ_SIGN}\neval game.common.takings");
    assert!(said(&folder, "", &commands).ends_with("Reloaded.\nThe mod signs is added.\nReloaded.\n\"Open\"\n10"));
    assert!(said(&folder, "--load s --mod signs", &format!("reload\n{READ_SIGN}")).ends_with("\"Open\""));
}

#[test]
fn adding_and_removing_leave_the_other_mods_be() {
    let folder = shop();
    add(&folder, "levy", LEVY);
    add(&folder, "boom", BOOM);
    said(&folder, "--mod levy", "save s");
    std::fs::remove_dir_all(folder.path("levy")).unwrap();
    let commands = "reload with boom\nreload\nquote\nreload without levy\nquote\nreload without boom\nreload\nquote";
    let all = said(&folder, "--load s", commands);
    assert_eq!(all.lines().filter(|line| line.parse::<i64>().is_ok()).collect::<Vec<_>>(), ["66", "60", "30"]);
}

#[test]
fn a_mod_that_changed_runs_the_migrations_that_are_new() {
    let folder = shop();
    let migration = |version: &str, mark: &str| {
        format!(r#"migration("{version}", |data| {{ data.entities.stall.columns.sign[0] += "{mark}"; data }});"#)
    };
    add(&folder, "signs", &[SIGNS, &migration("1.0.0", "0")].concat());
    said(&folder, "--mod signs", "save s");
    let all = [SIGNS, &migration("1.10.0", "b"), &migration("1.2.0", "a"), &migration("1.0.0", "0")].concat();
    add_with(&folder, "signs", r#"version: "2.0.0""#, &all);
    let seen = said(&folder, "--load s --mod signs", &format!("reload\nreload\nsave t\n{READ_SIGN}"));
    assert!(seen.contains("The mod signs is now at version 2.0.0.") && seen.ends_with("\"Openab\""), "{seen}");
    add(&folder, "signs", SIGNS);
    assert_fails(&folder, "./shop --load t --mod signs", "reload", &["cannot go back to 1.0.0"]);
}

#[test]
fn removing_a_mod_says_what_is_in_the_way() {
    let folder = shop();
    add(&folder, "signs", SIGNS);
    add_with(&folder, "neon", r#"requires: #{ signs: "1" }"#, "");
    let in_the_way = ["without signs", "no attribute `sign`", "The old rules stay", "\"Open\""];
    assert_fails(&folder, "./shop --mod signs", &format!("reload without signs\n{READ_SIGN}"), &in_the_way);
    assert_fails(&folder, "./shop --mod signs --mod neon", "reload without signs", &["neon requires the mod signs"]);
    assert_fails(&folder, "./shop --mod signs", "reload without sings", &["Did you mean `signs`?"]);
    let removal = r#"on_removal(|data| { data.entities.stall.columns.remove("sign"); data });"#;
    add(&folder, "signs", &[SIGNS, removal].concat());
    assert_eq!(said(&folder, "--mod signs", "reload without signs"), "Reloaded.\nThe mod signs is removed.");
}

#[test]
fn a_bare_reload_loses_no_data_and_says_what_it_did_not_read() {
    let folder = shop();
    let removal = r#"on_removal(|data| { data.entities.stall.columns.remove("sign"); data });"#;
    add(&folder, "signs", &[SIGNS, removal].concat());
    add(&folder, "levy", LEVY);
    said(&folder, "--mod signs", "save s");
    assert_fails(&folder, "./shop --load s --mod levy", "reload", &["`reload with levy` adds it", "without signs"]);
    assert!(said(&folder, "--load s", "reload").contains("still the saved copy; `reload with signs` reads it"));
}

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use crate::common::{self, Folder};
use crate::{BOOM, LEVY, add, add_with, assert_fails, said, shop};

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn what_a_mod_needs_is_checked() {
    let folder = shop();
    add(&folder, "levy", LEVY);
    add_with(&folder, "boom", r#"requires: #{ levy: "^2" }"#, BOOM);
    assert_fails(&folder, "./shop --mod boom", "", &["boom requires the mod levy ^2, which is not loaded"]);
    assert_fails(&folder, "./shop --mod boom --mod levy", "", &["but levy is version 1.0.0"]);
    assert_fails(&folder, "./shop --mod levy --mod ./levy", "", &["the mod levy is already loaded"]);
    add(&folder, "plain", "");
    assert_fails(&folder, "elite --mod plain", "", &["plain is a mod for shop, not for elite"]);
    add_with(&folder, "levy", r#"version: "2.0.0", requires: #{ boom: "*" }"#, LEVY);
    assert_fails(&folder, "./shop --mod boom --mod levy", "", &["circle among boom, levy"]);
    for (settings, message) in
        [(r#"version: "1.0""#, "is not a version"), ("version: 1 + 1", "in full"), ("needs: 1", "needs")]
    {
        add_with(&folder, "bad", settings, "");
        assert_fails(&folder, "./shop --mod bad", "", &["bad/mod.rhai:1: ", message]);
    }
}

#[test]
fn a_mod_imports_and_wraps_one_that_it_requires() {
    let folder = shop();
    add(&folder, "levy", "fn own() { 1 }");
    folder.write("levy/rates.rhai", "fn high() { 7 }");
    let body = r#"import "levy/rates" as rates; import "levy/mod" as levy;
        wrap("levy/mod::own", |original| 2);
        wrap("rules/prices::each", |original| rates::high() + levy::own());"#;
    add_with(&folder, "boom", r#"requires: #{ levy: "1" }"#, body);
    assert_eq!(said(&folder, "--mod boom --mod levy", "quote"), "27");
    add(&folder, "boom", body);
    assert_fails(&folder, "./shop --mod levy --mod boom", "", &["only a mod that lists levy under `requires`"]);
}

#[test]
fn only_imported_files_are_read_or_saved() {
    let folder = shop();
    add(&folder, "levy", r#"import "used" as used;"#);
    folder.write("levy/used.rhai", "// wanted").write("levy/notes.rhai", "private thoughts");
    folder.write("shop/venv/a/b/c/d/e/f/g/h/i/j/deep.py", "").write("levy/venv/a/b/c/d/e/f/g/h/i/j/deep.py", "");
    assert_eq!(said(&folder, "--mod levy", "save s"), "Saved to s.");
    assert!(folder.read("s").contains("// wanted") && !folder.read("s").contains("private thoughts"));
    assert_eq!(folder.run("mod pack levy", "").ok(), "Packed into levy-1.0.0.zip.\n");
}

#[test]
fn a_mod_is_packed_installed_listed_and_removed() {
    let folder = shop();
    add(&folder, "levy", LEVY);
    add_with(&folder, "boom", r#"requires: #{ levy: "^1.0" }"#, BOOM);
    folder.run("mod pack levy", "").ok();
    assert!(folder.run("mod install boom", "").ok().contains("boom requires levy ^1.0, which is not installed."));
    ["levy", "boom"].iter().for_each(|name| std::fs::remove_dir_all(folder.path(name)).unwrap());
    assert_eq!(said(&folder, "--mod levy-1.0.0.zip", "quote"), "33");
    folder.run("mod install levy-1.0.0.zip", "").ok();
    assert_eq!(said(&folder, "--mod boom --mod levy", "save s\nquote"), "Saved to s.\n66");
    let listed = folder.run("mod list --json", "").json().remove(0);
    let origin = |name: &str| {
        listed["rows"].as_array().unwrap().iter().find(|row| row["mod"] == name).unwrap()["origin"].clone()
    };
    assert_eq!([origin("levy"), origin("artillery")], ["installed", "shipped"]);

    assert_fails(&folder, "mod remove levy", "", &["required by boom"]);
    folder.run("mod remove boom", "").ok();
    folder.run("mod remove levy", "").ok();
    assert_fails(&folder, "./shop --mod levy", "", &["`levy` is not a mod"]);
    assert!(said(&folder, "--load s", "quote").ends_with("66"));
}

#[test]
fn a_path_beats_an_installed_mod_which_beats_a_shipped_one() {
    let folder = Folder::new();
    let version = |folder: &Folder| {
        let replies = folder.replies("empire --seed 1 --mod artillery", "help mods");
        common::table(&replies[1], "mods")[0]["version"].clone()
    };
    let shipped = version(&folder);
    folder.write("mine/mod.rhai", r#"mod(#{ name: "artillery", version: "7.0.0" });"#).run("mod install mine", "").ok();
    assert!(shipped != "7.0.0" && version(&folder) == "7.0.0");
    folder.write("artillery/mod.rhai", r#"mod(#{ version: "8.0.0" });"#);
    assert_eq!(version(&folder), "8.0.0");
}

#[test]
fn a_mod_is_installed_from_a_repository() {
    let folder = shop();
    folder.write("levy.git/mod.rhai", LEVY);
    for step in ["init -q", "add .", "-c user.name=test -c user.email=test@example.com commit -qm first"] {
        common::finish(&mut folder.command("git", &format!("-C levy.git {step}")), "").ok();
    }
    folder.run(&format!("mod install 'file://{}'", folder.path("levy.git").display()), "").ok();
    assert_eq!(said(&folder, "--mod levy", "quote"), "33");
    assert_fails(&folder, &format!("mod install 'file://{}'", folder.path("none").display()), "", &["cannot fetch"]);
}

#[test]
fn zip_files_as_other_programs_make_them_load() {
    let folder = shop();
    let layouts: [&[&str]; 4] =
        [&["mod.rhai"], &["./mod.rhai"], &["levy\\mod.rhai"], &["levy-main/mod.rhai", "__MACOSX/levy-main/._mod.rhai"]];
    for names in layouts {
        folder.write("m.zip", zipped(&names.iter().map(|&name| (name, LEVY)).collect::<Vec<_>>()));
        assert_eq!(said(&folder, "--mod m.zip", "quote"), "33", "{names:?}");
    }
}

#[test]
fn zip_files_past_the_limits_are_refused() {
    let (folder, large, deep) = (shop(), " ".repeat(3 << 20), "a/".repeat(9) + "x.rhai");
    let names: Vec<String> = (0..1_001).map(|number| format!("{number}.rhai")).collect();
    let cases = [
        (vec![("../x.rhai", "")], "leads out of the mod"),
        (vec![("/x.rhai", "")], "leads out of the mod"),
        (vec![("x.rhai", large.as_str())], "past the limit of 2 MB"),
        (vec![(deep.as_str(), "")], "past the limit of 8 levels"),
        (names.iter().map(|name| (name.as_str(), "")).collect(), "limited to 1000 files"),
    ];
    for (files, message) in cases {
        folder.write("m.zip", zipped(&[vec![("mod.rhai", "")], files].concat()));
        assert_fails(&folder, "mod install m.zip", "", &[message]);
    }
    folder.write("m.zip", zipped(&[("a/mod.rhai", ""), ("b/mod.rhai", "")]));
    assert_fails(&folder, "./shop --mod m.zip", "", &["more than one mod"]);
    folder.write("m.zip", &zipped(&[("mod.rhai", LEVY)])[..60]);
    assert_fails(&folder, "./shop --mod m.zip", "", &["not a whole zip file"]);
}

#[test]
fn packing_loses_no_file() {
    let folder = shop();
    add(&folder, "levy", LEVY);
    folder.write("levy-1.0.0.zip", "my notes");
    assert_fails(&folder, "mod pack levy", "", &["is left as it is"]);
    std::fs::remove_file(folder.path("levy-1.0.0.zip")).unwrap();
    assert_eq!(folder.run("mod pack levy", "").ok(), folder.run("mod pack levy", "").ok());
    add(&folder, "levy", BOOM);
    assert!(folder.run("mod pack levy", "").ok().contains("is now levy-1.0.0.zip.bak"));
}

#[test]
fn a_mods_tests_load_what_it_requires() {
    let folder = Folder::new();
    folder.write("ridge/mod.rhai", r#"mod(#{ game: "empire", requires: #{ hills: "1" } });"#);
    folder.write("ridge/tests/map.rhai", "fn test_hills(game) { assert(game.hills.sum() > 0); }");
    assert!(folder.run("test ridge", "").ok().contains("1 passed"));
}

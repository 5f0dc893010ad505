//! Schemes, the names of themes, and their faults.

use crate::Scenario;
use crate::common::{Folder, table};

const COPY: &str = "new theme 001_002 --for universe --from 001_001";

#[test]
fn a_ut_file_is_found_by_its_name() {
    let folder = Folder::new();
    folder.write("001_002.ut", "extends(\"001_001\"); #{ stations: #{ capital: #{ population: 44 } } }");
    assert_eq!(folder.replies("universe --theme 001_002", "")[0]["status"]["population"], 44);
}

#[test]
fn a_fork_closes_its_other_side_and_any_last_tech_wins() {
    let mut scenario = Scenario::new("003");
    scenario.flags += " --theme 003_100";
    scenario
        .eval("assert(theme().techs.len() >= 50); us.research = 190.0;")
        .then("research academies")
        .refusing("research homesteads", "not both")
        .then("end")
        .holding("us.factors.research", "110")
        .refusing("research militias", "You chose academies")
        .eval("us.techs += [\"zero_point\", \"star_lifting\"]; us.research = 7500.0;")
        .then("research sublimation; end")
        .saying("win by research")
        .play();
}

#[test]
fn any_cost_can_be_an_upkeep() {
    let entries = "station_modules: #{ battery: #{ upkeep: #{ gold: 4 } }, dome: #{ upkeep: #{ station: 3 } } }, \
                   ship_modules: #{ laser: #{ upkeep: #{ research: 6, resources: 2, work: 1, engineering: 1, ship: 4 } } }";
    let frigate = "game.numbered(\"ship\", 0, 3)";
    Scenario::themed("003", entries)
        .eval("us.treasury.gold = 4.0; us.research = 6.0; us.engineering = 1.0; home.population = 90.0;")
        .then("build 1 mine; build 1 scout; end")
        // The banks were emptied, and then took the turn's output. The yards lost 3 and 4 of their 10 points.
        .holding("[us.treasury.gold, us.research, us.engineering]", "[3.0, 5.0, 8.0]")
        .holding("[home.module_queue[0].left, home.ship_queue[0].left, home.owed.work]", "[13.0, 18.0, 1]")
        .then("end")
        .saying("battery at Voltar stops for want of gold")
        .saying("Ship 3 is wearing out for want of research")
        .holding(&format!("[home.weapons, {frigate}.damage]"), "[[], 3]")
        .then("end")
        .holding(&format!("[home.weapons, {frigate}.damage]"), "[[\"battery\"], 0]")
        .play();
}

#[test]
fn a_copy_under_a_new_number_plays_and_travels_with_its_saves() {
    let folder = Folder::new();
    folder.run(COPY, "").ok();
    folder.edit("001_002.rhai", "population: 60,", "population: 44, motto: \"Onward\",");
    folder.run("universe --theme 001_002.rhai", "save kept").ok();
    std::fs::remove_file(folder.path("001_002.rhai")).unwrap();
    let replies = folder.replies("universe --load kept", "theme show capital");
    assert_eq!(replies[1]["status"]["population"], 44);
    assert_eq!(table(&replies[1], "stations")[0]["motto"], "Onward");
}

#[test]
fn a_copy_needs_a_free_number_of_its_own_scheme() {
    let folder = Folder::new();
    folder.run(COPY, "").ok();
    for (name, reason) in [
        ("001_001", "is a registered theme"),
        ("003_002", "a theme of scheme 001"),
        ("mine", "as in 001_002.rhai"),
        ("001_002", "already exists"),
    ] {
        let ran = folder.run(&format!("new theme {name} --for universe --from 001_001"), "");
        assert!(ran.status == 2 && ran.err.contains(reason), "{name}: {}", ran.err);
    }
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn a_theme_of_another_scheme_or_format_is_refused() {
    let folder = Folder::new();
    folder.write("001_002.ut", "Version 19990415\n");
    assert!(folder.run("universe --theme 001_002.ut", "").err.contains("holds no Satrap theme"));
    assert!(folder.run("universe --scheme 003 --theme 001_001", "").err.contains("belongs to scheme 001"));
}

/// Each entry goes on a line of its own, and must be reported at that line, all in one run.
#[track_caller]
fn assert_all_reported(scheme: &str, faults: &[(&str, &str)]) {
    let entries: Vec<&str> = faults.iter().map(|(entry, _)| *entry).collect();
    let (folder, file) = (Folder::new(), format!("{scheme}_002.rhai"));
    folder.write(&file, format!("extends(\"{scheme}_001\");\n#{{\n{}\n}}", entries.join(",\n")));
    let ran = folder.run(&format!("universe --theme {file}"), "");
    assert_eq!(ran.status, 1);
    for (index, (_, reason)) in faults.iter().enumerate() {
        let place = format!("{file}:{}:", index + 3);
        assert!(ran.err.lines().any(|line| line.contains(&place) && line.contains(reason)), "{reason}: {}", ran.err);
    }
}

#[test]
fn bad_fields_are_all_reported() {
    assert_all_reported(
        "001",
        &[
            ("version: \"new\"", "expected a whole number"),
            ("techs: #{ magic: #{ name: \"Magic\" } }", "research`: it is missing"),
            ("rules: #{ sight: #{ least: 0 } }", "from 1 to 1000"),
            ("racs: #{}", "Did you mean `races`?"),
        ],
    );
}

#[test]
fn bad_references_and_illegal_items_are_all_reported() {
    assert_all_reported(
        "001",
        &[
            ("techs: #{ fusion: #{ needs: [\"plasma\"] } }", "cycle"),
            ("station_modules: #{ lab: #{ tech: \"alchemy\" } }", "\"alchemy\" is not one of the techs"),
            ("ship_modules: #{ hold: #{ cost: #{ silver: 1 } } }", "expected one of ship"),
            ("designs: #{ scout: #{ modules: [\"reactor\", \"tank\"] } }", "needs a drive"),
            ("races: #{ gods: #{ attack: 150 } }", "sum to 0"),
            ("stations: #{ landing: #{ resources: #{ kind: \"lucky\" } } }", "`kind` is constant"),
            ("start: #{ ships: [\"barge\"] }", "not in start.designs"),
        ],
    );
    assert_all_reported(
        "003",
        &[
            ("ship_modules: #{ laser: #{ range: () } }", "give it a range"),
            ("tng: #{ black_hole_tech: \"luck\" }", "not one of the techs"),
        ],
    );
}

#[test]
fn a_repeated_id_is_reported() {
    assert_all_reported("001", &[("races: #{ twin: #{}, twin: #{} }", "twin")]);
}

#[test]
fn a_theme_can_draw_from_a_distribution() {
    let folder = Folder::new();
    let people = "#{ kind: \"dice\", count: 2, sides: 6, bonus: 30 }";
    folder.write(
        "001_002.rhai",
        format!("extends(\"001_001\"); #{{ stations: #{{ capital: #{{ population: {people} }} }} }}"),
    );
    let opening = |seed| folder.replies(&format!("universe --theme 001_002.rhai --seed {seed}"), "").remove(0);
    let drawn: Vec<i64> = (1..=4).map(|seed| opening(seed)["status"]["population"].as_i64().unwrap()).collect();
    assert!(drawn.iter().all(|people| (32..=42).contains(people)) && drawn.iter().any(|&people| people != drawn[0]));
}

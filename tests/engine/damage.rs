//! Loading and `reload` refuse a world that the five games could not play on from.

use serde_json::{Value, json};

use crate::common::{Folder, project, table};

/// A save of the first release, from the middle of a game.
fn fixture(game: &str) -> Value {
    serde_json::from_slice(&std::fs::read(project(&format!("tests/fixtures/{game}-1-journal.save"))).unwrap()).unwrap()
}

/// Sets a value, which `place` names as `KIND.ATTRIBUTE` for every entity, or as `STORE:KEY`. A store is an index
/// among the save's.
fn damage(save: &mut Value, place: &str, value: Value) {
    let data = &mut save["world"]["data"];
    if let Some((store, key)) = place.split_once(':') {
        data["stores"][store.parse::<usize>().unwrap()]["values"][key] = value;
    } else {
        let (kind, attribute) = place.split_once('.').unwrap();
        data["entities"][kind]["columns"][attribute] = json!({ "all": value });
    }
}

#[track_caller]
fn assert_refused(game: &str, save: &Value, cause: &str) {
    let ran = Folder::new().write("bad", save.to_string()).run(&format!("{game} --load bad"), "");
    assert!(ran.status != 0 && ran.err.contains(cause) && !ran.err.contains(".rhai"), "{cause}: {}", ran.err);
}

#[track_caller]
fn assert_each_refused(game: &str, cases: &[(&str, Value, &str)]) {
    for (place, value, cause) in cases {
        let mut save = fixture(game);
        damage(&mut save, place, value.clone());
        assert_refused(game, &save, cause);
    }
}

#[test]
fn empire() {
    assert_each_refused(
        "empire",
        &[
            ("piece.type", json!("zeppelin"), "no type of piece \"zeppelin\""),
            ("piece.order", json!("dance"), "no order \"dance\""),
            ("piece.hits", json!(null), "has no hits"),
            ("city.product", json!("zeppelin"), "no product \"zeppelin\""),
            ("city.orders", json!({ "army": ["goto", "home"] }), "destination is home"),
            ("0:spoils", json!([0, "x"]), "spoils is text"),
            ("1:cursor", json!(-1), "cursor is -1"),
            ("2:free_moves", json!(null), "free_moves is missing"),
        ],
    );
}

#[test]
fn elite() {
    assert_each_refused(
        "elite",
        &[
            ("1:cargo_spice", json!(3), "no good \"spice\""),
            ("1:cargo_food", json!("x"), "cargo_food is x"),
            ("1:tier", json!(99), "tier is 99"),
            ("1:jumps", json!(null), "jumps is missing"),
            ("0:generator", json!("dice"), "no generator \"dice\""),
        ],
    );
}

#[test]
fn galaxy() {
    assert_each_refused(
        "galaxy",
        &[
            ("planet.air", json!(null), "has no air"),
            ("planet.home", json!(7), "home of planet 1 is 7"),
            ("0:galaxy", json!({ "width": 10 }), "galaxy.connect_time is missing"),
            ("1:homes", json!([]), "one for each race"),
            ("1:accounts", json!([{ "name": "red", "race": 9, "cash": 0 }]), "race of an account is 9"),
        ],
    );
}

#[test]
fn universe() {
    let queue = json!([{ "item": "yacht", "left": 1.0, "paid": null, "stalled": null }]);
    assert_each_refused(
        "universe",
        &[
            ("empire.techs", json!(["alchemy"]), "no tech \"alchemy\""),
            ("empire.factors", json!({}), "is missing"),
            ("station.modules", json!(["casino"]), "no station module \"casino\""),
            ("station.ship_queue", queue, "no design \"yacht\""),
            ("design.modules", json!(["sail"]), "no ship module \"sail\""),
            ("ship.founds", json!("hamlet"), "no layout of station \"hamlet\""),
            ("fleet.goal", json!("far"), "goal of fleet 1 is far"),
            ("star.size", json!(null), "has no size"),
        ],
    );
}

#[test]
fn ocean() {
    assert_each_refused(
        "ocean",
        &[
            ("country.government", json!("anarchy"), "no government \"anarchy\""),
            ("country.production", json!({ "dragons": 100 }), "no unit \"dragons\""),
            ("country.open_fields", json!(["alchemy"]), "no field of research \"alchemy\""),
            ("country.cash", json!(null), "has no cash"),
            ("country.clan", json!(4), "clan that there is not"),
            ("0:founded", json!("x"), "founded is text"),
            ("1:jets", json!(null), "for a good that there is not"),
        ],
    );
}

#[test]
fn a_reload_that_drops_a_type_in_use_leaves_the_old_game_standing() {
    let folder = Folder::new();
    let guns = std::fs::read(project("mods/artillery/theme.rhai")).unwrap();
    folder.write("guns/theme.rhai", guns).write("guns/mod.rhai", "");
    folder.run("empire --seed 1 --seats human,idle --mod guns", "build artillery\nsave armed\n").ok();
    let ran =
        folder.write("guns/theme.rhai", "#{}").run("empire --load armed --mod guns --json", "reload\nend\ncities\n");
    assert!(ran.err.contains("there is no product \"artillery\""), "{}", ran.err);
    assert_eq!(table(&ran.json()[3], "cities")[0]["builds"], "gun");
}

#[test]
fn a_mod_may_leave_its_own_attributes_empty() {
    let folder = Folder::new();
    let script = r#"add_attributes("city", #{ mayor: "" }); on("setup", |game| game.all("city").set("mayor", ()));"#;
    folder.write("mayors/mod.rhai", script).run("empire --seed 1 --mod mayors", "save a\n").ok();
    assert_eq!(folder.replies("empire --load a", "end\n")[1]["status"]["round"], 1);
}

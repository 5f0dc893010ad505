//! What scheme 003 adds.

use crate::Scenario;
use crate::common::{Folder, text};

fn tng() -> Scenario {
    Scenario::new("003")
}

/// Puts our frigate and theirs on one square, in a theme where every shot in range hits for 6 - 2.
fn duel(rounds: u32) -> Scenario {
    let entries = format!(
        "rules: #{{ combat: #{{ roll: 1 }} }}, tng: #{{ tactics: #{{ rounds: {rounds}, least_hit: 100, most_hit: 100 }} }}"
    );
    Scenario::themed("003", &entries).eval(
        r#"for seat in 0..2 { let fleet = game.numbered("fleet", seat, 3); fleet.place = 1010; fleet.came_from = 909; }"#,
    )
}

const DAMAGE: &str = r#"[0, 1].map(|seat| game.numbered("ship", seat, 3).damage)"#;

#[test]
fn its_commands_are_not_in_scheme_001() {
    for command in ["trait hardy", "ideal 50 50", "stance 3 hold", "route 1 1 1", "ally x"] {
        assert_eq!(Folder::new().run("universe --scheme 001", command).status, 1, "{command}");
    }
}

#[test]
fn traits_are_paid_for_and_take_effect() {
    let scenario = || tng().then("trait navigators attack; trait traders research");
    scenario().then("end").expect(
        r#"[us.factors.attack, us.factors.research, game.numbered("fleet", 0, 1).speed, us.money]"#,
        &[80.0, 90.0, 5.0, 5000.0 + 31.0 * 1.25 - 6.0],
    );
    assert!(scenario().then("trait hardy").refusal().contains("at most 2"));
    scenario().then("race balanced").expect(r#"[us.tax, game.numbered("fleet", 0, 1).speed]"#, &[100.0, 4.0]);
}

#[test]
fn habitability_is_the_gap_from_the_ideal() {
    let habitability = r#"[emit("habitability", [us, theirs])[0], emit("habitability", [us, home])[0]]"#;
    tng().then("ideal 55 60").expect(habitability, &[0.7, 1.0]);
    tng().then("ideal 20 100; trait hardy").expect(habitability, &[0.4, 1.0]);
}

#[test]
fn mines_yield_gold_and_wear_the_planet_down() {
    tng().then("end 25").expect("[us.treasury.gold, home.minerals]", &[75.0, 74.0]);
}

#[test]
fn a_late_module_waits_for_gold() {
    let scenario = tng().eval(r#"us.techs += ["plasma"]; us.engineered += ["plasma_battery"];"#);
    assert!(text(&scenario.then("build 1 plasma_battery; end").last()).contains("needs 12 gold"));
}

#[test]
fn a_planet_holds_twelve_modules_for_each_size() {
    tng().then("build 1 warehouse 10; end 15").expect("[home.modules.len(), home.module_queue.len()]", &[24.0, 1.0]);
}

#[test]
fn a_terraformer_moves_the_climate_and_a_hospital_stops_plague() {
    let scenario = tng().eval(r#"home.modules += ["terraformer", "hospital"]; home.air = 70; home.water = 52;"#);
    let scenario = scenario.eval(r#"home.population = 90.0; let ship = game.numbered("ship", 0, 3); ship.plague = 5;"#);
    scenario.then("switch 1 dome off; end 3").expect("[home.air, home.water, home.plague]", &[73.0, 50.0, 0.0]);
}

#[test]
fn a_hull_sets_slots_and_hit_points() {
    let parts = "reactor reactor ion_drive tank laser laser plating";
    assert!(tng().then(&format!("design big {parts}")).refusal().contains("holds 6 modules, not 7"));
    let cruiser = tng().eval(r#"us.techs += ["alloys"];"#).then(&format!("design big cruiser {parts}; designs"));
    let row = cruiser.rows("designs").pop().unwrap();
    assert_eq!([&row["hull"], &row["attack"], &row["build"]], [55, 12, 80]);
}

#[test]
fn a_starbase_stands_in_empty_space() {
    let scenario = tng().eval(r#"let ship = game.numbered("ship", 0, 2); ship.founds = "starbase";"#);
    let figures = r#"let base = game.numbered("station", 0, 2); [base.room, base.slots, base.scan]"#;
    scenario.then("move 2 50 52; colonise 2; end").expect(figures, &[30.0, 12.0, 20.0]);
}

#[test]
fn a_freighter_repeats_its_route() {
    let scenario = tng().eval(r#"let ship = game.numbered("ship", 0, 2); ship.founds = "starbase";"#);
    let scenario = scenario.then("move 2 50 52; colonise 2; build 1 freighter; end 4; route 4 1 2; end 5");
    // Three loads of 50, besides the 1 a turn that the base gathers and does not burn.
    scenario.expect(r#"[game.numbered("station", 0, 2).resources.round()]"#, &[9.0 + 150.0]);
}

#[test]
fn ships_fire_only_once_in_range() {
    // 8 apart, they close by 2 each: 4 after one round, which is beyond a laser's 3, and 0 after two.
    duel(1).then("end").expect(DAMAGE, &[0.0, 0.0]);
    duel(3).then("end").expect(DAMAGE, &[8.0, 8.0]);
}

#[test]
fn a_faster_ship_escapes_to_where_it_came_from() {
    let scenario = duel(20).eval(r#"let ship = game.numbered("ship", 0, 3); ship.speed = 7;"#);
    let figures = r#"let ship = game.numbered("ship", 0, 3); [ship.place, ship.damage]"#;
    scenario.then("stance 3 flee; end").expect(figures, &[909.0, 0.0]);
}

#[test]
fn singularities_tame_black_holes() {
    let scenario = Scenario::themed("003", "rules: #{ black_hole: #{ destroyed: 1000000 } }");
    let scenario = scenario.eval(r#"us.techs += ["singularities"]; game.chart[4848] = 4;"#);
    assert!(text(&scenario.then("move 3 48 48 force; end").last()).contains("is thrown to"));
}

#[test]
fn allies_share_sight_and_win_together() {
    let scenario = tng().eval(r#"them.name = "Rival"; us.courted_by = [1]; them.offers = [0]; us.suitors = [1];"#);
    let scenario = scenario.then("ally rival; end");
    assert!(text(&scenario.last()).contains("and Rival win") || text(&scenario.last()).contains("Rival and"));
    assert_eq!(scenario.then("scan").rows("contacts").len(), 4);
}

//! Movement, fog, hazards, colonies, combat and victory under scheme 001.

use crate::Scenario;
use crate::common::text;

const SHIP: &str = r#"let ship = game.numbered("ship", 0, 3);"#;
/// Takes the dice out of damage, and has a battle last one round.
const ONE_VOLLEY: &str = "rules: #{ combat: #{ rounds: 1, roll: 1 } }";

fn simple() -> Scenario {
    Scenario::new("001")
}

/// Puts our frigate and theirs on one square of open space.
fn duel(scenario: Scenario) -> Scenario {
    scenario.eval(r#"for seat in 0..2 { let fleet = game.numbered("fleet", seat, 3); fleet.place = 1010; }"#)
}

/// Sends our frigate into a black hole that has only one fate.
fn black_hole(fate: &str) -> Scenario {
    let fates = ["destroyed", "thrown", "drained", "defects", "plague"];
    let odds = fates.map(|other| format!("{other}: {}", i32::from(other == fate))).join(", ");
    let scenario = Scenario::themed("001", &format!("rules: #{{ black_hole: #{{ {odds} }} }}"));
    scenario.eval("game.chart[4848] = 4;").then("move 3 48 48 force; end")
}

#[test]
fn a_fleet_burns_a_fuel_a_parsec_and_drifts_when_dry() {
    let scenario = simple().then("move 3 50 0; end").eval(&format!("{SHIP} ship.fuel = 2;")).then("end 3");
    scenario.expect(&format!("{SHIP} [game.column(ship.place), ship.fuel]"), &[42.0, 0.0]);
}

#[test]
fn a_station_refuels_and_repairs_unless_the_money_is_gone() {
    let worn = || simple().eval(&format!("{SHIP} ship.fuel = 20; ship.damage = 20;"));
    let figures = format!("{SHIP} [ship.fuel, ship.damage, home.resources]");
    worn().then("end").expect(&figures, &[60.0, 13.0, 116.0]);
    let broke = worn().eval("us.money = 0.0; us.tax = 0;").then("end");
    broke.expect(&figures, &[20.0, 20.0, 118.0]);
}

#[test]
fn a_fleet_stops_short_of_a_new_hazard_and_then_goes_round() {
    let sent = || simple().eval("game.chart[4747] = 3;").then("move 3 44 44; end");
    assert!(text(&sent().last()).contains("stops short of a star"));
    sent().then("end 2").expect(&format!("{SHIP} [ship.place]"), &[4444.0]);
}

#[test]
fn a_known_hazard_needs_force_and_then_destroys() {
    for (terrain, name) in [(3, "star"), (5, "supernova")] {
        let near = || simple().eval(&format!("game.chart[4848] = {terrain}; game.reveal(0, 4848, 0);"));
        assert!(near().then("move 3 48 48").refusal().contains(name));
        assert_eq!(near().then("move 3 48 48 force; end").last()["status"]["ships"], 2);
    }
}

#[test]
fn a_black_hole_has_five_fates() {
    let counts = r#"[0, 1].map(|seat| game.owned("ship", seat).count())"#;
    black_hole("destroyed").expect(counts, &[2.0, 3.0]);
    black_hole("defects").expect(counts, &[2.0, 4.0]);
    let state = format!("{SHIP} [if ship.place == 4949 {{ 1 }} else {{ 0 }}, ship.fuel, ship.damage]");
    black_hole("thrown").expect(&state, &[0.0, 59.0, 0.0]);
    black_hole("drained").expect(&state, &[0.0, 0.0, 0.0]);
    black_hole("plague").then("end 9").expect(&state, &[1.0, 59.0, 15.0]);
}

#[test]
fn a_plague_ship_infects_its_port() {
    let scenario = simple().eval(&format!("{SHIP} ship.plague = 1; home.population = 90.0;")).then("end");
    scenario.expect("[home.population, home.plague]", &[85.5, 4.0]);
}

#[test]
fn rivals_are_seen_only_in_range_and_stations_are_remembered() {
    assert!(text(&simple().then("end; scan").last()).contains("no rival"));
    let scouted = || simple().then("move 1 50 78; end 7");
    assert_eq!(scouted().then("scan").rows("contacts").len(), 4);
    let remembered = scouted().then("move 1 50 50; end 3; scan").rows("contacts");
    assert_eq!((remembered.len(), &remembered[0]["seen"]), (1, &8.into()));
}

#[test]
fn a_colony_ship_becomes_a_station_with_its_kit() {
    let planet = r#"game.create("planet", #{ place: 5052, size: 3, air: 25, water: 80, minerals: 45 });"#;
    let scenario = simple().eval(planet).eval("game.chart[5052] = 2; game.reveal(0, 5052, 0);");
    // Habitability is 0.5, so 20 grow by 0.05 x 20 x (1 - 20/30); richness is 90/225.
    scenario.then("move 2 50 52; colonise 2; end").expect(
        r#"let it = game.numbered("station", 0, 2); [it.modules.len(), it.population, it.richness, it.planet_room]"#,
        &[4.0, 20.0 + 1.0 / 3.0, 0.4, 90.0],
    );
}

#[test]
fn a_hold_takes_fifty_resources_or_twenty_people() {
    let freighter = || simple().then("build 1 freighter; end 4");
    assert!(text(&freighter().then("cargo 4 load resources 99").last()).contains("50 resources"));
    assert!(text(&freighter().then("cargo 4 load resources 25; cargo 4 load people 99").last()).contains("10 people"));
}

#[test]
fn damage_is_attack_less_shield_with_both_race_factors() {
    // Ours: 6 x 1.3 - 2, rounded. Theirs: 6 - 2 x 1.1, rounded.
    let scenario =
        duel(Scenario::themed("001", ONE_VOLLEY).then("race attack 1.3 defence 1.1 research 0.8")).then("end");
    scenario.expect(r#"[1, 0].map(|seat| game.numbered("ship", seat, 3).damage)"#, &[6.0, 4.0]);
}

#[test]
fn peace_takes_both_sides() {
    let damage = format!("{SHIP} [ship.damage]");
    let offered = || duel(Scenario::themed("001", ONE_VOLLEY)).eval("them.name = \"Rival\";").then("peace rival");
    offered().then("end").expect(&damage, &[4.0]);
    let agreed = || offered().eval("them.offers = [0]; us.suitors = [1];").then("end");
    agreed().expect(&damage, &[0.0]);
    agreed().then("war rival; end").expect(&damage, &[4.0]);
}

#[test]
fn a_beaten_station_changes_hands_and_the_last_empire_wins() {
    let scenario = simple().eval(&format!("{SHIP} ship.hull = 9000; ship.computer = 9000;"));
    let scenario = scenario.then("move 3 50 90; end 9").eval("theirs.population = 120.0;").then("end");
    assert!(text(&scenario.last()).contains("win by conquest"));
    scenario.expect(r#"let won = game.numbered("station", 0, 2); [won.population, won.weapons.len()]"#, &[90.0, 0.0]);
}

#[test]
fn research_population_and_the_last_turn_also_win() {
    let researched = simple().eval(r#"us.techs += ["ascension"];"#).then("end");
    assert!(text(&researched.last()).contains("win by research"));
    assert!(researched.then("build 1 lab").refusal().contains("game is over"));
    let rules = "rules: #{ victory: #{ share_from: 3, last_turn: 5 } }";
    for (people, turn, way) in [(200, 4, "population"), (70, 6, "score")] {
        let scenario = Scenario::themed("001", rules).eval(&format!("home.population = {people}.0;"));
        let last = scenario.then("end 9").last();
        assert!(text(&last).contains(&format!("win by {way}")), "{last}");
        assert_eq!(last["status"]["turn"], turn);
    }
}

//! The AIs: how they are chosen, whom they fight, and what they build.

use crate::Scenario;
use crate::common::Folder;

/// Their frigate outguns any station, and they know where our capital is.
const THEY_ARE_ARMED: &str = "them.name = \"Rival\"; let ship = game.numbered(\"ship\", 1, 3); \
    ship.weapons = [\"disruptor\", \"disruptor\"]; ship.hull = 900; ship.strength = 900; ship.speed = 20; \
    let fleet = ship.container; fleet.strength = 900; fleet.speed = 20; \
    game.create(\"sighting\", #{ owner: 1, place: 5050, empire: 0, strength: 40, turn_seen: 1 });";

/// A second station of theirs, at 50 80, with nothing in its stores.
const THEY_HAVE_A_COLONY: &str = "let colony = stations::found(game, 1, 5080, LAYOUT, 20); colony.resources = 0.0;";

fn against(players: &str, mut scenario: Scenario) -> Scenario {
    scenario.flags = scenario.flags.replace("idle", players);
    scenario
}

#[test]
fn flags_choose_the_rivals() {
    for (flags, players) in [
        ("", "human admiral admiral admiral"),
        ("--level cadet --rivals 1", "human cadet"),
        ("--level mixed --rivals 4", "human warlord diplomat merchant warlord"),
    ] {
        let folder = Folder::new();
        folder.run(&format!("universe {flags}"), "save game.save").ok();
        let save: serde_json::Value = serde_json::from_str(&folder.read("game.save")).unwrap();
        let seated = &save["journal"]["checkpoint"]["setup"]["players"];
        assert_eq!(*seated, serde_json::json!(players.split(' ').collect::<Vec<_>>()));
    }
}

#[test]
fn a_diplomat_keeps_a_peace_and_avenges_a_broken_one() {
    against("diplomat", Scenario::new("001"))
        .eval(THEY_ARE_ARMED)
        .then("peace rival; end 4")
        .holding("[them.offers, home.owner]", "[[0], 0]")
        .then("war rival; end 2")
        .saying("Voltar has fallen to the Rival")
        .play();
}

#[test]
fn the_loser_of_a_station_learns_who_took_it_and_refuses_peace() {
    against("diplomat", Scenario::new("001"))
        .eval(&THEY_HAVE_A_COLONY.replace("LAYOUT", "\"landing\""))
        .eval("them.name = \"Rival\"; let frigate = game.numbered(\"fleet\", 0, 3); frigate.place = 5080;")
        .then("end")
        .saying("You have captured")
        .eval("for news in game.all(\"news\") { news.text = \"Reworded.\"; }")
        .then("peace rival; end 3")
        .holding("them.offers", "[]")
        .play();
}

#[test]
fn peace_does_not_save_the_unarmed_from_an_admiral() {
    against("admiral", Scenario::themed("001", "ai: #{ first_war: 4 }"))
        .eval(THEY_ARE_ARMED)
        .then("peace rival; end 4")
        .holding("[them.offers, home.owner, them.race]", "[[0], 0, \"custom\"]")
        .then("end 4")
        .saying("The Rival declare war")
        .saying("Voltar has fallen to the Rival")
        .play();
}

#[test]
fn those_who_trail_ally_against_a_leader() {
    against("diplomat,merchant", Scenario::themed("003", "ai: #{ first_war: 0 }"))
        .eval("home.population = 900.0;")
        .then("end 8")
        .holding("[them.allies, them.offers]", "[[2], [2]]")
        .play();
}

#[test]
fn a_merchant_ships_resources_to_a_station_that_has_none() {
    // With no money it can buy none, and with no modules the colony neither digs nor spends any.
    let theme = "rules: #{ money: #{ tax: 0 }, station: #{ gathers: 0 } }";
    against("merchant", Scenario::themed("001", theme))
        .eval(&THEY_HAVE_A_COLONY.replace("LAYOUT", "\"landing\""))
        .eval("them.money = 0.0; let colony = game.numbered(\"station\", 1, 2); colony.modules = [];")
        .eval("stations::refit(game, game.numbered(\"station\", 1, 2));")
        .eval("let design = science::design_named(game, 1, \"freighter\"); fleets::launch(game, theirs, design);")
        .then("end 4")
        .holding("game.numbered(\"station\", 1, 2).resources", "50.0")
        .play();
}

#[test]
fn in_scheme_002_it_builds_a_gate_and_supply_and_runs_a_route() {
    let theme = "ai: #{ first_war: 0, colonies: 2 }, station_modules: #{ warp_gate: #{ tech: \"spaceflight\" } }";
    against("admiral", Scenario::themed("002", theme))
        .eval(&THEY_HAVE_A_COLONY.replace("LAYOUT", "\"colony\""))
        .eval("freight::set_crates(game.numbered(\"ship\", 1, 2), []);")
        .eval("fleets::muster(game, game.numbered(\"fleet\", 1, 2));")
        .eval("theirs.modules = theirs.modules.filter(|id| id != \"supply\");")
        .then("end")
        .holding("game.numbered(\"fleet\", 1, 2).route", "[5090, 5080]")
        .then("end 11")
        .holding("[\"supply\" in theirs.modules, \"warp_gate\" in theirs.modules]", "[true, true]")
        .play();
}

#[test]
fn in_scheme_002_it_fortifies_and_arms_against_a_larger_navy() {
    let theme = "ai: #{ first_war: 0, colonies: 3, tempers: #{ conqueror: #{ navy: 10 } } }";
    let focuses = "game.owned(\"station\", 1).to_array().map(|station| policy::of_station(game, station, \"focus\"))";
    against("admiral", Scenario::themed("002", theme))
        .eval("for place in [5080, 5085] { stations::found(game, 1, place, \"capital\", 60); }")
        .eval("game.owned(\"station\", 1).set(\"minerals\", 9000);")
        .then("end 6")
        .holding(focuses, "[\"war\", \"war\", \"research\"]")
        .then("end 10")
        .holding(focuses, "[\"war\", \"war\", \"defence\"]")
        .eval("let frigate = game.numbered(\"fleet\", 0, 3); frigate.place = 5091; frigate.strength = 900;")
        .then("end 5")
        .holding(focuses, "[\"war\", \"war\", \"war\"]")
        .play();
}

#[test]
fn in_scheme_002_it_arms_against_an_equal_navy_only_if_that_offers_no_peace() {
    let theme = "ai: #{ first_war: 0, colonies: 3, tempers: #{ conqueror: #{ navy: 10 } } }";
    let third = "policy::of_station(game, game.numbered(\"station\", 1, 3), \"focus\")";
    for (orders, focus) in [("peace rival; end 6", "\"research\""), ("end 6", "\"war\"")] {
        against("diplomat", Scenario::themed("002", theme))
            .eval("them.name = \"Rival\"; let frigate = game.numbered(\"fleet\", 0, 3); frigate.place = 5091;")
            .eval("for place in [5080, 5085] { stations::found(game, 1, place, \"capital\", 60); }")
            .eval("game.owned(\"station\", 1).set(\"minerals\", 9000);")
            .then(orders)
            .holding(third, focus)
            .play();
    }
}

#[test]
fn a_station_does_not_wait_for_a_module_that_the_theme_withholds() {
    let theme = "ai: #{ colonies: 1 }, station_modules: #{ design_office: #{ tech: \"ascension\" } }";
    against("admiral", Scenario::themed("001", theme))
        .then("end 8")
        .eval("assert(theirs.modules.filter(|id| id == \"lab\").len() > 1);")
        .play();
}

#[test]
fn the_races_that_they_design_are_legal() {
    // An illegal one would be refused, and one of the theme's taken in silence.
    for scheme in ["001", "002"] {
        against("hermit,turtle,locust,corsair,juggernaut,warlord", Scenario::new(scheme))
            .then("end")
            .holding("game.all(\"empire\").having(\"race\", \"custom\").count()", "6")
            .play();
    }
    for scheme in ["001", "002", "003"] {
        against("admiral", Scenario::new(scheme)).then("end").holding("them.race", "\"custom\"").play();
    }
}

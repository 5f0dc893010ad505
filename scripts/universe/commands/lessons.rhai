// The tutorial: from the first scout to the first warship.

import "lib/tutorial" as tutorial;
import "rules/policy" as policy;
import "rules/state" as state;
import "theme/items" as items;

/// The cheapest tech that an empire lacks at first, and the cheapest laboratory.
const TECH = items::TECH_IDS.find(|id| id !in items::THEME.start.techs) ?? "";
const LAB = cheapest_lab()?.id ?? "lab";

const LESSONS = [
    tutorial::lesson(
        "Three fleets wait at home. Set the scout to chart the galaxy: `explore 1`.",
        has_a_scout_out,
    ),
    tutorial::lesson(
        "`planets` lists the free ones. Let fleet 2 settle the best: `settle 2`.",
        is_settling,
    ),
    tutorial::lesson(
        `Give your scientists work: ``research ${TECH}``. ``techs`` shows the tree.`,
        is_studying,
    ),
    tutorial::lesson(
        `Stations build from a queue. Add a laboratory: ``build 1 ${LAB}``.`,
        is_building,
    ),
    tutorial::lesson(
        "Orders are carried out as the turn ends. Type `end` until you have a colony.",
        has_a_colony,
    ),
    tutorial::lesson(
        "Governors can do the building, here and at each later colony: `govern all`.",
        has_a_governor,
    ),
    tutorial::lesson(
        "Rivals will attack. Design the best ship that you can: `draft warship`.",
        has_a_design,
    ),
    tutorial::lesson(
        "Alerts stop a long `end 10` when there is danger. Make sure of them: `alerts on`.",
        |game, name| name == "alerts",
    ),
];

on("lessons", || LESSONS);

private fn cheapest_lab() {
    items::STATION_MODULES.values().filter(|item| item.type == "lab").min_by(|item| item.points)
}

private fn has_a_scout_out(game, name) {
    game.owned("fleet", game.seat).to_array().some(|fleet| policy::of_fleet(game, fleet)?.task == "explore")
}

private fn is_settling(game, name) {
    !game.owned("fleet", game.seat).having("settling", true).is_empty() || has_a_colony(game, name)
}

private fn is_studying(game, name) {
    !state::mine(game).research_queue.is_empty()
}

private fn is_building(game, name) {
    game.owned("station", game.seat).to_array().some(|station| !station.module_queue.is_empty())
}

private fn has_a_colony(game, name) {
    game.owned("station", game.seat).count() > 1
}

private fn has_a_governor(game, name) {
    let own = game.owned("station", game.seat).to_array();
    own.some(|station| policy::of_station(game, station, "focus") != ())
}

private fn has_a_design(game, name) {
    game.owned("design", game.seat).count() > items::THEME.start.designs.len()
}

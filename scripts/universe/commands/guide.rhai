// Help for someone new: the short guide, and the tutorial's lessons.

import "lib/tutorial";
import "theme/items" as items;
import "rules/state" as state;
import "rules/policy" as policy;

const GUIDE = [
    ["map, chart", "See the galaxy; `chart` is full-screen, with a cursor"],
    ["station 1, fleets", "See what you have"],
    ["planets, settle FLEET", "Find a planet, and found a colony"],
    ["explore FLEET", "Scout by itself"],
    ["techs, research TECH", "Choose what to learn"],
    ["build STATION ITEM", "Queue a module or a ship"],
    ["govern all", "Leave the building to governors"],
    ["draft warship", "Design the best that your techs allow"],
    ["scan, send FLEET PLANET", "Find a rival, and attack"],
    ["end [TURNS]", "End the turn"],
];

on("guide", |view| {
    say("Settle planets, research, and outlast your rivals. To start with:");
    table("guide", ["type", "to"], GUIDE);
    say("`help all` lists every command. Topics: setup, looking, developing, orders,");
    say("delegating, chart. To learn by playing: satrap universe --tutorial");
});
on("lessons", lessons);

private fn lessons() {
    let tech = items::TECH_IDS.find(|id| id !in items::THEME.start.techs) ?? "";
    let labs = items::STATION_MODULES.values().filter(|item| item.type == "lab");
    let lab = labs.min_by(|item| item.points)?.id ?? "lab";
    [
        lesson("Three fleets wait at home. Set the scout to chart the galaxy: `explore 1`.", has_a_scout_out),
        lesson("`planets` lists the free ones. Let fleet 2 settle the best: `settle 2`.", is_settling),
        lesson("Give your scientists work: `research " + tech + "`. `techs` shows the tree.", is_studying),
        lesson("Stations build from a queue. Add a laboratory: `build 1 " + lab + "`.", is_building),
        lesson("Orders are carried out as the turn ends. Type `end` until you have a colony.", has_a_colony),
        lesson("Governors can do the building, here and at each later colony: `govern all`.", has_a_governor),
        lesson("Rivals will attack. Design the best ship that you can: `draft warship`.", has_a_design),
        lesson("Type `alerts on`, so that `end 10` stops for danger.", |game, name| name == "alerts"),
    ]
}

private fn lesson(text, is_done) {
    #{ text: text, is_done: is_done }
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
    game.owned("station", game.seat).to_array().some(|station| {
        policy::of_station(game, station, "focus") != ()
    })
}

private fn has_a_design(game, name) {
    game.owned("design", game.seat).count() > items::THEME.start.designs.len()
}

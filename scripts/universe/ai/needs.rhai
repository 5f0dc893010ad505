// What a station should build next. The AI asks here, and so do a player's governors.
//
// `best` is the best engineered module of each type, and a `temper` has the most `labs` and `shipyards`.

import "theme/items" as items;
import "rules/stations" as stations;

const MODULES = items::STATION_MODULES;
const SETTINGS = items::THEME.ai;

/// Habitats are added when the people fill this share of them.
const CROWDED = 0.65;
/// The resources that a station should clear each turn, and as much again for each shipyard.
const FEED = 3.0;
/// How far the work may fall short before a station stops adding jobs, and before it stops adding mines.
const STRETCH = 5.0;
const STRETCH_FOR_MINES = 15.0;
/// A station needs this many people to run a shipyard, and to spare settlers.
const TOWN = 50.0;

/// The type of module that a station lacks to live and to defend itself, or `()`.
fn basic_need(view, station, best) {
    if station.power_wanted > station.power && station.plants_down == 0 { return "power"; }
    if station.population > station.space * CROWDED && station.space < station.planet_room {
        return "habitat";
    }
    let shipyards = stations::working(station, "shipyard");
    if station.gain < FEED * (1 + shipyards) && idle_work(station) > -STRETCH_FOR_MINES { return "mine"; }
    if shipyards > 0 && station.storage <= items::RULES.station.stores { return "store"; }
    if view.round < SETTINGS.first_war { return; }
    for type in ["weapon", "shield"] {
        if type in best && best[type] !in station.modules { return type; }
    }
}

/// The type of module that should take up a station's idle work, or `()`.
fn investment(view, station, temper) {
    if idle_work(station) < -STRETCH { return; }
    let labs = stations::working(station, "lab");
    let shipyards = stations::working(station, "shipyard");
    if shipyards < temper.shipyards && shipyards < labs && station.population >= TOWN { return "shipyard"; }
    let is_capital = view.owned("station", view.seat).first() == station;
    if is_capital && stations::working(station, "office") < labs.min(2) { return "office"; }
    if labs < temper.labs { "lab" }
}

/// A module that a better one could replace, or `()`.
fn obsolete(station, best) {
    let modules = station.modules;
    for item in MODULES.values() {
        if item.work == 0 || item.type == "power" || item.id !in modules || item.type !in best { continue; }
        if item.value < MODULES[best[item.type]].value { return item; }
    }
}

/// What to queue for a module of a type: itself, after a power plant if it would be dark without one.
fn orders_for(station, type, best) {
    if type == () || type !in best { return []; }
    if station.slots != () && station.modules.len() >= station.slots { return []; }
    let is_dark = station.power_wanted + MODULES[best[type]].power > station.power;
    if is_dark && type != "power" && "power" in best { [best.power, best[type]] } else { [best[type]] }
}

private fn idle_work(station) {
    station.population * station.diligence - station.work_wanted
}

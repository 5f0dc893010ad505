// What a loaded world must be like for play to go on from it. Later schemes check their own attributes.

import "galaxy/soundness" as galaxy;
import "lib/lists" as lists;
import "lib/saved" as saved;
import "lib/shapes" as shapes;
import "rules/state" as state;
import "theme/items" as items;
import "theme/shape" as shape;

const LINKS = ["owner", "place"];
const FACTORS = shapes::each(shape::FACTORS, 0.0);
const FIGURES = #{
    points: 0.0, price: #{ resources: 0.0 }, settlers: 0.0,
    ship: #{ speed: 0, tank: 0, attack: 0, shield: 0, computer: 0, scan: 0, hold: 0, hull: 0, weapons: [] },
};
const JOB = #{ type: "", makes: "", modules: 0, work: 0, burns: 0, value: 0.0 };
const COSTS = items::TREASURES + ["resources"];

on("check_world", check);

/// A list must hold only seats of this game.
fn check_seats(game, seats) {
    for seat in seats { saved::within("seat", seat, 0, game.seats - 1); }
}

/// A list must hold only squares of the map.
fn check_squares(game, squares) {
    for square in squares { saved::within("square", square, 0, game.rows * game.columns - 1); }
}

private fn check(game) {
    galaxy::check(game);
    saved::stored_if_any(game.common, #{ victory: #{ names: "", way: "" } });
    saved::cells("chart", game.chart, game.rows, game.columns, state::SUPERNOVA);
    for seat in 0..game.seats { saved::need(state::empire(game, seat) != (), `seat ${seat} has no empire`); }
    let designs = saved::entities(game, "design", state::DESIGN_ATTRIBUTES, ["owner"]);
    for design in saved::inspected(designs) { check_design(design); }
    let empires = saved::entities(game, "empire", state::EMPIRE_ATTRIBUTES, ["owner"]);
    saved::bounded(empires, "home", 0, game.common.galaxy.races.len() - 1);
    for empire in empires { check_empire(game, empire); }
    let stations = saved::entities(game, "station", state::STATION_ATTRIBUTES, LINKS);
    for station in saved::inspected(stations) { check_station(game, station); }
    check_ships(game);
    check_fleets(game);
    let sightings = saved::entities(game, "sighting", state::SIGHTING_ATTRIBUTES, LINKS);
    saved::bounded(sightings, "empire", 0, game.seats - 1);
    saved::entities(game, "news", state::NEWS_ATTRIBUTES, ["owner"]);
}

private fn design_names(game, seat) {
    lists::names(game.owned("design", seat).to_array())
}

private fn check_design(design) {
    saved::defined("ship module", design.modules, items::SHIP_MODULES);
    let figures = design.figures;
    saved::like("figures", figures, FIGURES);
    saved::keyed("cost", figures.price, COSTS, 0.0);
    saved::defined("ship module", figures.ship.weapons, items::SHIP_MODULES);
    let founds = figures.ship.get("founds");
    if founds != () { saved::defined("layout of station", [founds], items::THEME.stations); }
}

private fn check_empire(game, empire) {
    saved::like("factors", empire.factors, FACTORS);
    saved::defined("tech", empire.techs + empire.research_queue, items::TECHS);
    saved::defined("station module", empire.engineered, items::STATION_MODULES);
    let studies = items::STATION_MODULES.keys() + design_names(game, empire.owner);
    saved::defined("module or design", empire.engineering_queue, studies);
    saved::keyed("cost", empire.treasury, items::TREASURES, 0.0);
    saved::like("treasury", empire.treasury, shapes::each(items::TREASURES, 0.0));
    check_seats(game, empire.offers + empire.suitors);
}

private fn check_station(game, station) {
    let modules = station.modules + station.weapons + station.plants;
    saved::defined("station module", modules, items::STATION_MODULES);
    saved::defined("built module", station.off, station.modules);
    saved::defined("type of module", station.priority, items::STATION_TYPES);
    check_queue(station.module_queue, "station module", items::STATION_MODULES);
    if !station.ship_queue.is_empty() {
        check_queue(station.ship_queue, "design", design_names(game, station.owner));
    }
    if station.rushed != () { saved::like("rush", station.rushed, #{ station: 0.0, ship: 0.0 }); }
    if station.slots != () { saved::like("slots", station.slots, 0.0); }
    for job in station.jobs {
        saved::like("job", job, JOB);
        saved::defined("type of module", [job.type], items::STATION_TYPES);
    }
}

private fn check_queue(queue, what, known) {
    for entry in queue {
        saved::like("queued item", entry, #{ item: "", left: 0.0 });
        saved::defined(what, [entry.item], known);
        saved::need("paid" in entry && "stalled" in entry, `the queued ${entry.item} is incomplete`);
        if entry.paid == () { continue; }
        saved::like("price paid", entry.paid, #{});
        saved::keyed("cost", entry.paid, COSTS, 0.0);
    }
}

private fn check_ships(game) {
    let ships = saved::entities(game, "ship", state::SHIP_ATTRIBUTES, LINKS);
    saved::none(ships.outside(), "is in no fleet");
    saved::among(ships.lacking("founds", ()), "founds", "layout of station", items::THEME.stations.keys());
    for ship in saved::inspected(ships.above("attack", 0)) {
        saved::defined("ship module", ship.weapons, items::SHIP_MODULES);
    }
}

private fn check_fleets(game) {
    let fleets = saved::entities(game, "fleet", state::FLEET_ATTRIBUTES, LINKS);
    let last_square = game.rows * game.columns - 1;
    for name in ["goal", "came_from"] { saved::bounded(fleets.lacking(name, ()), name, 0, last_square); }
    for fleet in saved::inspected(fleets.lacking("goal", ())) { check_squares(game, fleet.path); }
}

// Looking at an empire's own stations and fleets.

import "commands/common" as common;
import "lib/lists" as lists;
import "rules/fleets" as fleets;
import "rules/production" as production;
import "rules/state" as state;
import "staff/focus" as focus;
import "staff/missions" as missions;
import "theme/items" as items;

command("stations", "List your stations").class("look").topic("looking").runs(list_stations);
command("station", "Describe a station").class("look").short("s").topic("looking").runs(show_station)
    .arg("station", entity("station"));
command("queue", "Show what a station is building").class("look").topic("looking").runs(show_queue)
    .arg("station", entity("station"));
command("fleets", "List your fleets").class("look").short("f").topic("looking").runs(list_fleets);
command("fleet", "List a fleet's ships").class("look").topic("looking").runs(show_fleet)
    .arg("fleet", entity("fleet"));

private fn list_stations(view) {
    let own = view.owned("station", view.seat).to_array();
    let rows = own.map(|station| [
        station.number, station.name, view.row(station.place), view.column(station.place),
        station.population.to_int(), station.room.to_int(), station.resources.to_int(),
        station.module_queue.len() + station.ship_queue.len(),
    ]);
    table("stations", ["station", "name", "row", "column", "people", "room", "resources", "queued"], rows);
}

private fn show_station(view, station) {
    let extras = lists::flattened(emit("station_details", [station]));
    details("station", figures(view, station) + extras + circumstances(view, station));
    common::say_wrapped(`Modules: ${common::counted(station.modules)}.`);
    show_queue(view, station);
}

/// The pairs that every station shows.
private fn figures(view, station) {
    let made = production::output(station);
    let gain = made.resources.round().to_int();
    let pairs = [
        ["station", `${station.number}, ${station.name}, at ${state::at_text(view, station.place)}`],
        ["people", `${station.population.to_int()}, with room for ${station.room.to_int()}`],
        ["resources", `${station.resources.to_int()} of ${station.storage}, changing by ${gain} a turn`],
        ["power", `${station.power} made, ${station.power_wanted} wanted`],
        ["staffing", `${(made.staffing * 100.0).to_int()}%`],
        ["research", state::hundredths(made.research)],
        ["engineering", state::hundredths(made.engineering)],
        ["hull", `${station.hull - station.damage} of ${station.hull}`],
        ["strength", station.strength],
    ];
    if !items::USES_MONEY {
        pairs = pairs.filter(|pair| pair[0] !in ["power", "engineering", "hull", "strength"]);
        pairs.push(["points", state::hundredths(made.station + made.ship)]);
    }
    pairs
}

/// Those that it shows only while they apply.
private fn circumstances(view, station) {
    let pairs = [];
    let orders = focus::orders_text(view, station);
    if orders != "" { pairs.push(["orders", orders]); }
    if items::HAS_DUES && !station.unpaid.is_empty() {
        pairs.push(["unpaid", common::counted(station.unpaid)]);
    }
    if station.slots != () { pairs.push(["modules", `${station.modules.len()} of ${station.slots}`]); }
    if !station.priority.is_empty() { pairs.push(["priority", station.priority.join(", ")]); }
    if !station.off.is_empty() { pairs.push(["off", common::counted(station.off)]); }
    if station.plague > 0 { pairs.push(["plague", `${station.plague} more turns`]); }
    pairs
}

private fn show_queue(view, station) {
    let rows = [];
    for (entry, index) in station.module_queue + station.ship_queue {
        let progress = entry.stalled ?? if entry.paid == () { "waiting" } else { "started" };
        rows.push([index + 1, entry.item, entry.left.ceiling().to_int(), progress]);
    }
    if rows.is_empty() { return say("Nothing is queued."); }
    table("queue", ["number", "item", "points_left", "state"], rows);
}

private fn list_fleets(view) {
    let own = view.owned("fleet", view.seat).to_array();
    let rows = own.map(|fleet| [
        fleet.number, ships_text(fleet),
        view.row(fleet.place), view.column(fleet.place), fleets::speed(view, fleet),
        fleets::endurance(view, fleet), fleet.strength, orders_text(view, fleet),
    ]);
    table("fleets", ["fleet", "ships", "row", "column", "speed", "fuel", "strength", "orders"], rows);
}

/// A lone ship's design, or else how many there are.
fn ships_text(fleet) {
    if fleet.ships == 1 { fleet.contents.first().design } else { `${fleet.ships} ships` }
}

/// What a fleet is doing, in a few words.
fn orders_text(view, fleet) {
    let task = missions::task_text(view, fleet);
    if task != () && !fleet.settling { return task; }
    if fleet.goal == () { return if fleet.settling { "settle" } else { "none" }; }
    (if fleet.settling { "settle " } else { "to " }) + state::at_text(view, fleet.goal)
}

private fn show_fleet(view, fleet) {
    let place = state::at_text(view, fleet.place);
    let pairs = [["fleet", fleet.number], ["at", place], ["orders", orders_text(view, fleet)]];
    details("fleet", pairs + lists::flattened(emit("fleet_details", [fleet])));
    let rows = fleet.contents.to_array().map(|ship| [
        ship.number, ship.design, ship.hull - ship.damage, ship.fuel, ship.attack,
        ship.people + ship.settlers, ship.resources, ship.plague,
    ]);
    table("ships", ["ship", "design", "hull", "fuel", "attack", "people", "resources", "plague"], rows);
}

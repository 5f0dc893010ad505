// Warp gates and supply. The draft gives their cost, size and staff; what they do is ours.

import "rules/fleets" as fleets;
import "rules/state" as state;

/// Adds this file's rules to the game.
fn declare() {
    on("fleets_leaving", |game| {
        for fleet in game.all("fleet").lacking("goal", ()) { try_gate(game, fleet); }
    });
    on("fleets_served", |game| for station in game.all("station") { supply(game, station); });
}

private fn is_staffed(station, type) {
    station != () && (station.working.get(type) ?? 0) > 0
}

/// A fleet bound from one of its empire's gates to another is there at once, for no fuel.
private fn try_gate(game, fleet) {
    if fleet.goal == fleet.place || !is_staffed(fleets::port(game, fleet), "gate") { return; }
    let exit = game.at("station", fleet.goal).having("owner", fleet.owner).first();
    if !is_staffed(exit, "gate") { return; }
    fleets::halt(fleet);
    fleet.came_from = ();
    fleet.place = exit.place;
    state::report_work(game, fleet, `Fleet ${fleet.number} comes through the gate at ${exit.name}.`);
}

/// A staffed supply refuels its empire's ships for nothing, as far away as its value.
private fn supply(game, station) {
    if !is_staffed(station, "supply") { return; }
    let job = station.jobs.find(|job| job.type == "supply");
    if job == () { return; }
    let reach = (job.value / job.modules).to_int();
    let ships = game.near("ship", station.place, reach).having("owner", station.owner);
    ships.set("fuel", ships.column("tank"));
}

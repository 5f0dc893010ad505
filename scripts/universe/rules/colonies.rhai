// Turning colony ships into stations.

import "rules/fleets" as fleets;
import "rules/state" as state;
import "rules/stations" as stations;
import "theme/items" as items;

on("fleet_landing", land);

/// The first ship of a fleet that could found a station on this terrain, or `()`.
fn founder(fleet, terrain) {
    for ship in fleet.contents.lacking("founds", ()) {
        let floats = true in emit("needs_no_planet", [items::THEME.stations[ship.founds]]);
        if terrain == if floats { state::SPACE } else { state::PLANET } { return ship; }
    }
}

/// Lands every fleet that has reached the place it is to settle. Rival claims are settled by lot.
fn settle_all(game) {
    let claimants = game.all("fleet").having("settling", true).having("goal", ()).to_array();
    if claimants.len() > 1 { claimants = game.dice.shuffle(claimants); }
    for fleet in claimants { settle(game, fleet); }
}

private fn settle(game, fleet) {
    fleet.settling = false;
    let square = fleet.place;
    let ship = founder(fleet, game.chart[square]);
    if ship == () || !game.at("station", square).is_empty() {
        let reason = if ship == () { "no ship of it can settle there" } else { "the place is taken" };
        state::report_at(game, fleet, `Fleet ${fleet.number} founds no station: ${reason}.`, "plain");
        return;
    }
    let station = emit("fleet_landing", [game, fleet, ship])[-1];
    if station == () { return; }
    state::report_at(game, station, `${station.name} is founded, as station ${station.number}.`, "good");
    emit("colony_settled", [game, station]);
}

private fn land(game, fleet, ship) {
    let station = stations::found(game, fleet.owner, fleet.place, ship.founds, ship.settlers + ship.people);
    station.resources += ship.resources;
    fleets::write_off(game, ship, "settled");
    station
}

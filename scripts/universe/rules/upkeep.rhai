// Upkeep in any cost. rules/stations and rules/production see to power, and to the work and resources of
// station modules. This file collects the rest, and does nothing in a theme that asks for none of it.
//
// Stored costs come from the empire's banks. The others come from a station: a module's own, or the nearest
// to a ship. A module that is not paid for stands still, and such a ship wears out.

import "lib/maths" as maths;
import "lib/saved" as saved;
import "rules/fleets" as fleets;
import "rules/state" as state;
import "rules/stations" as stations;
import "theme/items" as items;

/// The percent of its hull that a ship loses in a turn without its upkeep.
const WEAR = 10;
const BANKED = ["research", "engineering"];

if items::HAS_DUES {
    add_attributes("station", #{
        unpaid: [], // The ids of the modules that stand still for want of upkeep.
        owed: #{}, // The work and the build points that go on upkeep this turn, by cost.
    });
    add_attributes("ship", #{
        dues: #{}, // Its upkeep in a turn, by cost.
        is_unpaid: false, // Whether that was not met this turn.
    });
    on("design_drawn", |game, design| { design.figures.ship.dues = dues_of(design.modules); });
    on("empire_working", collect);
    on("check_world", check);
}

/// The upkeep of a ship with these modules, by cost.
fn dues_of(modules) {
    let sum = #{};
    for id in modules {
        let dues = items::SHIP_MODULES[id].dues;
        for cost in dues.keys() { sum[cost] = (sum.get(cost) ?? 0) + dues[cost]; }
    }
    sum
}

private fn check(game) {
    let costs = items::THEME.costs;
    for ship in saved::inspected(game.all("ship")) { saved::keyed("cost", ship.dues, costs, 0.0); }
    for station in saved::inspected(game.all("station")) {
        saved::defined("station module", station.unpaid, items::STATION_MODULES);
        saved::keyed("cost", station.owed, costs, 0.0);
    }
}

private fn collect(game, empire) {
    let own = game.owned("station", empire.owner).to_array();
    for station in own { keep_modules(game, empire, station); }
    for ship in game.owned("ship", empire.owner) {
        if ship.dues.is_empty() { continue; }
        keep_ship(game, empire, ship, own.min_by(|station| game.distance(station.place, ship.place)));
    }
}

private fn keep_modules(game, empire, station) {
    station.owed = #{};
    let off = station.off;
    let unpaid = [];
    for id in station.modules {
        let dues = items::STATION_MODULES[id].dues;
        if dues.len() == 0 { continue; }
        if id in off {
            off = stations::without_one(off, id);
            continue;
        }
        let lack = pay(empire, station, dues);
        if lack == () { continue; }
        if id !in unpaid && id !in station.unpaid {
            state::report_at(game, station, `The ${id} at ${station.name} stops for want of ${lack}.`, "bad");
        }
        unpaid.push(id);
    }
    if unpaid == station.unpaid { return; }
    station.unpaid = unpaid;
    stations::refit(game, station);
}

private fn keep_ship(game, empire, ship, base) {
    let lack = pay(empire, base, ship.dues);
    if lack != () && !ship.is_unpaid {
        state::report_at(game, ship, `Ship ${ship.number} is wearing out for want of ${lack}.`, "bad");
    }
    ship.is_unpaid = lack != ();
    if lack == () { return; }
    ship.damage += maths::divide_up(ship.hull * WEAR, 100);
    if ship.damage < ship.hull { return; }
    state::report_at(game, ship, `Ship ${ship.number} is lost for want of ${lack}.`, "bad");
    fleets::write_off(game, ship, "upkeep");
}

/// Pays all of some dues, or else none and returns the cost that is short. `station` may be `()`.
private fn pay(empire, station, dues) {
    for cost in dues.keys() {
        if means(empire, station, cost) < dues[cost] { return cost; }
    }
    for cost in dues.keys() {
        if cost in BANKED {
            empire[cost] -= dues[cost];
        } else if cost in items::TREASURES {
            empire.treasury[cost] -= dues[cost];
        } else if cost == "resources" {
            station.resources -= dues[cost];
        } else {
            station.owed[cost] = (station.owed.get(cost) ?? 0) + dues[cost];
        }
    }
}

private fn means(empire, station, cost) {
    if cost in BANKED { return empire[cost]; }
    if cost in items::TREASURES { return empire.treasury[cost]; }
    if station == () { return 0.0; }
    if cost == "resources" { return station.resources; }
    let capacity = 0.0;
    if cost == "work" { capacity = station.population * station.diligence - station.plant_work; }
    for job in station.jobs {
        if job.makes == cost { capacity += job.value; }
    }
    capacity - (station.owed.get(cost) ?? 0)
}

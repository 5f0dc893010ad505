// Ships, the fleets that hold them, and what stations do for both.

import "lib/maths" as maths;
import "rules/blueprints" as blueprints;
import "rules/might" as might;
import "theme/items" as items;

const RULES = items::RULES.ship;
const LEAST_SIGHT = items::RULES.sight.least;

/// Makes a ship, fuelled and crewed, in a fleet of its own at a station.
fn launch(game, station, design) {
    let fleet = game.create("fleet", #{ owner: station.owner, place: station.place });
    let figures = design.figures;
    let ship = game.create("ship", figures.ship + #{
        owner: station.owner,
        container: fleet,
        design: design.name,
        fuel: figures.ship.tank,
        settlers: figures.settlers,
    });
    emit("ship_launched", [game, ship]);
    ship.strength = blueprints::strength(ship.attack, ship.hull, ship.shield);
    muster(game, fleet);
    ship
}

/// Brings a fleet's figures up to date with its ships, or removes it if it has none.
fn tally(fleet) {
    let ships = fleet.contents;
    if ships.is_empty() {
        fleet.destroy();
        return;
    }
    fleet.ships = ships.count();
    fleet.speed = ships.sorted_by("speed").first().speed;
    fleet.scan = ships.sorted_by("scan").reversed().first().scan.max(LEAST_SIGHT);
    fleet.attack = ships.column("attack").sum();
    fleet.strength = ships.column("strength").sum();
    fleet.kits = ships.lacking("founds", ()).count();
}

/// The same as `tally`, and the fleet's strength then allows for the seams of rules/might.
fn muster(game, fleet) {
    tally(fleet);
    if fleet.exists && fleet.attack > 0 { might::rate(game, fleet); }
}

/// Moves some ships of one fleet into a new fleet at a square.
fn detach(game, ships, square) {
    let parent = ships[0].container;
    let fleet = game.create("fleet", #{ owner: ships[0].owner, place: square });
    for ship in ships { ship.container = fleet; }
    emit("fleet_formed", [fleet, parent]);
    muster(game, fleet);
    muster(game, parent);
    fleet
}

/// Moves all the ships of another fleet, which is in the same place, into a fleet.
fn absorb(game, fleet, other) {
    for ship in other.contents { ship.container = fleet; }
    other.destroy();
    muster(game, fleet);
}

/// Removes a ship, and its fleet if that was the last. For mods: the game's own rules use `write_off`.
fn lose(ship) {
    let fleet = ship.container;
    ship.destroy();
    tally(fleet);
}

/// The same as `lose`, after `ship_lost` has told of it and its cause.
fn write_off(game, ship, cause) {
    emit("ship_lost", [game, ship, cause]);
    let fleet = ship.container;
    ship.destroy();
    muster(game, fleet);
}

/// Removes a whole fleet, after `ship_lost` has told of each ship.
fn write_off_all(game, fleet, cause) {
    for ship in fleet.contents { emit("ship_lost", [game, ship, cause]); }
    fleet.destroy();
}

/// Drops a fleet's course.
fn halt(fleet) {
    fleet.goal = ();
    fleet.path = [];
    fleet.forced = false;
}

/// The fuel of a fleet's driest ship.
fn fuel(fleet) {
    fleet.contents.sorted_by("fuel").first().fuel
}

/// Seam: the whole parsecs that a fleet flies in a turn. `game` may be its owner's view.
fn speed(game, fleet) {
    fleet.speed
}

/// Seam: the fuel that each ship of a fleet burns in a parsec. It is above 0, and may be a fraction.
/// `game` may be the owner's view.
fn fuel_use(game, fleet) {
    1
}

/// The parsecs that a fleet can fly before one of its ships is dry.
fn endurance(game, fleet) {
    (fuel(fleet) / fuel_use(game, fleet)).to_int()
}

/// The fleet's own station where it stands, or `()`.
fn port(game, fleet) {
    game.at("station", fleet.place).having("owner", fleet.owner).first()
}

/// Loads `resources` or `people` from a station, or unloads them if `amount` is negative, as far as stock
/// and room allow. Returns how much was moved.
fn transfer(fleet, station, cargo, amount) {
    let store = if cargo == "people" { "population" } else { "resources" };
    let left = if amount > 0 {
        let kept = if cargo == "people" { items::RULES.people.stay } else { 0 };
        amount.min(station[store].to_int() - kept)
    } else if cargo == "people" {
        -amount
    } else {
        (-amount).min((station.storage - station.resources).to_int())
    };
    let moved = 0;
    for ship in fleet.contents {
        let part = (left - moved).min(if amount > 0 { room_for(ship, cargo) } else { ship[cargo] }).max(0);
        ship[cargo] += part * amount.sign();
        moved += part;
    }
    station[store] -= moved * amount.sign();
    moved
}

private fn room_for(ship, cargo) {
    let free_percent = (ship.hold - ship.resources) * 100 - ship.people * RULES.passenger_space;
    free_percent / if cargo == "people" { RULES.passenger_space } else { 100 }
}

/// Refuels and repairs the ships at an empire's stations, unless it is out of money.
fn serve(game, empire) {
    if items::USES_MONEY && empire.money <= 0.0 { return; }
    for station in game.owned("station", empire.owner) {
        let ships = game.at("ship", station.place).having("owner", empire.owner);
        if items::HAS_DUES { ships = ships.having("is_unpaid", false); }
        if ships.is_empty() { continue; }
        for ship in ships.above("damage", 0) {
            ship.damage = (ship.damage - maths::divide_up(ship.hull * RULES.repair, 100)).max(0);
        }
        if ships.column("fuel").sum() == ships.column("tank").sum() { continue; }
        for ship in ships {
            let fuel = (ship.tank - ship.fuel).min((station.resources * RULES.fuel_per_resource).to_int());
            ship.fuel += fuel;
            station.resources = (station.resources - fuel.to_float() / RULES.fuel_per_resource).max(0.0);
        }
    }
}

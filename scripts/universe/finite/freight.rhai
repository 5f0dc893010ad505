// Shipping facilities and troopers, which is also how colonies are founded in scheme 002.
//
// From the draft: each has a cargo size. Ours: the kit, and that a colony needs housing and people.

import "commands/common" as common;
import "finite/economy" as economy;
import "finite/settings" as settings;
import "lib/lists" as lists;
import "lib/saved" as saved;
import "rules/fleets" as fleets;
import "rules/state" as state;
import "rules/stations" as stations;
import "theme/items" as items;

const MODULES = items::STATION_MODULES;
const FINITE = settings::FINITE;
const KIT = items::THEME.stations.get(FINITE?.kit ?? "");
const MOST = 1000;

/// Adds this file's rules to the game.
fn declare() {
    add_attributes("ship", #{
        crates: [], // The ids of the facilities and troopers aboard.
        troopers: 0, // How many of those are troopers.
    });
    declare_commands();
    on("setup", supply_first_kits);
    on("fleet_details", |fleet| [
        ["aboard", common::counted(aboard(fleet))], ["free spaces", free_spaces(fleet)],
    ]);
    on("ship_lost", |game, ship, cause| {
        let station = if cause == "scrapped" { fleets::port(game, ship.container) };
        if station != () { economy::receive(game, station, ship.crates); }
    });
    replace_hook("fleet_landing", found);
    replace_hook("can_colonise", |fleet| fleet.kits > 0 || (fleet.attack == 0 && has_room_for_kit(fleet)));
    on("check_world", |game| {
        for ship in saved::inspected(game.all("ship")) { saved::defined("facility", ship.crates, MODULES); }
    });
}

private fn declare_commands() {
    let facility = one_of(MODULES.keys());
    command("stow", "Crate a station's facilities or troopers").topic("orders").yields().runs(stow)
        .arg("fleet", entity("fleet")).arg("facility", facility).arg("count", int(1, MOST).or_else(1))
        .example("stow 2 mine 3");
    command("land", "Unload them at one of your stations").topic("orders").yields().runs(land)
        .arg("fleet", entity("fleet")).arg("facility", facility.optional())
        .arg("count", int(1, MOST).or_else(MOST)).details("With no facility named, all are landed.");
    command("outfit", "Load all that a new colony needs").topic("orders").yields().runs(outfit)
        .arg("fleet", entity("fleet"))
        .details("The kit comes out of the station where the fleet stands. `theme show` lists it.")
        .details("Any infrastructure and people will do for `colonise`, and the ship can be used again.");
}

/// The cargo spaces that the kit and its people take.
fn kit_size() {
    cached(measure_kit, [])
}

private fn measure_kit() {
    let people = 1.0 * KIT.population * items::RULES.ship.passenger_space / 100 / FINITE.resources_per_space;
    KIT.modules.map(|id| MODULES[id].size).sum() + people.ceiling().to_int()
}

private fn has_room_for_kit(fleet) {
    fleet.contents.column("spaces").sum() >= kit_size()
}

/// The ids of the facilities and troopers in a fleet.
fn aboard(fleet) {
    let ids = [];
    for ship in fleet.contents { ids += ship.crates; }
    ids
}

/// The cargo spaces that are left in a fleet.
fn free_spaces(fleet) {
    fleet.contents.to_array().map(room_in).sum()
}

private fn room_in(ship) {
    let taken = ship.resources * 100 + ship.people * items::RULES.ship.passenger_space;
    (ship.hold * 100 - taken) / (100 * FINITE.resources_per_space)
}

/// Makes these a ship's crates. Its fleet then needs a muster.
fn set_crates(ship, ids) {
    ship.crates = ids;
    ship.hold = (ship.spaces - ids.map(|id| MODULES[id].size).sum()) * FINITE.resources_per_space;
    ship.troopers = ids.filter(|id| MODULES[id].type == settings::TROOPER).len();
    ship.founds = if ids.some(|id| MODULES[id].type == settings::HOUSING) { FINITE.kit };
}

/// Moves up to so many of a facility from a station into a fleet. Returns how many.
fn embark(game, fleet, station, id, most) {
    let wanted = most.min((station.crates + station.modules).filter(|other| other == id).len());
    let loaded = 0;
    for ship in fleet.contents {
        let count = (wanted - loaded).min(room_in(ship) / MODULES[id].size);
        if count < 1 { continue; }
        let ids = ship.crates;
        ids.pad(ids.len() + count, id);
        set_crates(ship, ids);
        loaded += count;
    }
    if loaded == 0 { return 0; }
    for copy in 0..loaded {
        if id in station.crates {
            station.crates = stations::without_one(station.crates, id);
        } else {
            stations::dismantle(station, id);
        }
    }
    stations::refit(game, station);
    fleets::muster(game, fleet);
    loaded
}

/// Takes up to so many crates out of a fleet, of one facility or of any. Returns their ids.
fn take_out(game, fleet, wanted, most) {
    let taken = [];
    for ship in fleet.contents {
        let kept = [];
        for id in ship.crates {
            if taken.len() < most && id == (wanted ?? id) { taken.push(id); } else { kept.push(id); }
        }
        set_crates(ship, kept);
    }
    fleets::muster(game, fleet);
    taken
}

/// Why a fleet cannot take the kit from a station, or `()` if it can. The station keeps one of each thing.
fn kit_fault(fleet, station) {
    if free_spaces(fleet) < kit_size() { return `The kit takes ${kit_size()} free cargo spaces.`; }
    let stock = lists::tally(station.crates + station.modules);
    let wanted = lists::tally(KIT.modules);
    for id in wanted.keys() {
        if (stock.get(id) ?? 0) > wanted[id] { continue; }
        return `The kit takes ${wanted[id]} ${id}, and ${station.name} must keep one.`;
    }
    let stay = items::RULES.people.stay;
    if station.population < KIT.population + stay {
        `The kit takes ${KIT.population} people, and ${stay} must stay.`
    }
}

/// Loads the kit, which `kit_fault` has allowed.
fn load_kit(game, fleet, station) {
    for id in KIT.modules.to_array().sorted_by(|id| -MODULES[id].size) {
        embark(game, fleet, station, id, 1);
    }
    fleets::transfer(fleet, station, "people", KIT.population);
}

private fn supply_first_kits(game) {
    for ship in game.all("ship").having("attack", 0).above("spaces", kit_size() - 1) {
        set_crates(ship, KIT.modules.to_array());
        ship.people = KIT.population;
        fleets::muster(game, ship.container);
    }
}

private fn stow(game, fleet, id, count) {
    let station = common::port(game, fleet);
    if id !in station.modules && id !in station.crates { refuse(`${station.name} has no ${id}.`); }
    let loaded = embark(game, fleet, station, id, count);
    if loaded == 0 { refuse(`No ship of fleet ${fleet.number} has the ${MODULES[id].size} spaces for it.`); }
    say(`Fleet ${fleet.number} stows ${loaded} ${id}, and has ${free_spaces(fleet)} spaces left.`);
}

private fn land(game, fleet, id, count) {
    let station = common::port(game, fleet);
    let landed = take_out(game, fleet, id, count);
    if landed.is_empty() { refuse(`Fleet ${fleet.number} carries no ${id ?? "facilities"}.`); }
    economy::receive(game, station, landed);
    say(`Fleet ${fleet.number} lands ${common::counted(landed)}.`);
}

private fn outfit(game, fleet) {
    let station = common::port(game, fleet);
    let fault = kit_fault(fleet, station);
    if fault != () { refuse(fault); }
    load_kit(game, fleet, station);
    say(`Fleet ${fleet.number} carries ${common::counted(aboard(fleet))} and ${KIT.population} people.`);
}

/// All that is aboard becomes the colony, and the ships fly on.
private fn found(game, fleet, ship) {
    let ships = fleet.contents;
    let people = ships.column("people").sum();
    if people == 0 {
        let news = `Fleet ${fleet.number} founds no station: it carries no people.`;
        state::report_at(game, fleet, news, "bad");
        return;
    }
    let station = stations::found(game, fleet.owner, fleet.place, FINITE.kit, people);
    station.modules = [];
    station.resources += ships.column("resources").sum();
    for cargo in ["people", "resources"] { ships.set(cargo, 0); }
    economy::receive(game, station, take_out(game, fleet, (), far()));
    stations::refit(game, station);
    // The ships shelter them until the first infrastructure is up, at the end of this turn.
    station.room = station.population;
    station
}

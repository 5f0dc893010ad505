// Troopers, who alone can take a station in scheme 002. A station's `strength` is how many defend it.
//
// From the draft: a trooper's cost, size and hit points, and three rounds. Ours: the militia, and the hits.

import "finite/freight" as freight;
import "finite/gunnery" as gunnery;
import "finite/settings" as settings;
import "rules/conquest" as conquest;
import "rules/danger" as danger;
import "rules/diplomacy" as diplomacy;
import "rules/dispatches" as dispatches;
import "rules/state" as state;
import "rules/stations" as stations;
import "theme/items" as items;

const MODULES = items::STATION_MODULES;
const RULES = settings::FINITE?.ground;
/// The militia have the hit points of the plainest trooper.
const MILITIA = settings::plainest(settings::TROOPER);

/// Adds this file's rules to the game.
fn declare() {
    add_attributes("station", #{
        garrison: 0, // How many troopers it has.
    });
    on("station_refitted", |station| {
        station.garrison = stations::working(station, settings::TROOPER);
        rate(station);
    });
    on("fleets_served", |game| for station in game.all("station") { rate(station); });
    on("battles_fought", |game| for station in game.all("station") { besiege(game, station); });
    on("station_details", |station| [
        ["defenders", `${station.garrison} troopers, ${militia(station)} militia`],
    ]);
}

private fn militia(station) {
    station.population.to_int() / RULES.people_per_militia
}

private fn rate(station) {
    station.strength = station.garrison + militia(station);
}

/// Troopers land once no warship of the station's guards the sky. Of several empires, the strongest goes in.
private fn besiege(game, station) {
    let ships = game.at("ship", station.place);
    let carriers = ships.above("troopers", 0).lacking("owner", station.owner);
    if carriers.is_empty() || !ships.having("owner", station.owner).above("attack", 0).is_empty() { return; }
    let enemies = diplomacy::enemies(game, state::empire(game, station.owner));
    let seat = enemies.max_by(|seat| carriers.having("owner", seat).column("troopers").sum());
    if seat == () || carriers.having("owner", seat).is_empty() { return; }
    storm(game, station, seat, carriers.having("owner", seat));
}

private fn storm(game, station, seat, carriers) {
    let landing = [];
    for ship in carriers { landing += ship.crates.filter(|id| MODULES[id].type == settings::TROOPER); }
    let garrison = stations::of_type(station, settings::TROOPER);
    let levy = [];
    levy.pad(militia(station), "militia");
    let sides = [army(game, seat, landing, "attack"), army(game, station.owner, garrison + levy, "defence")];
    dispatches::begin(game, [seat, station.owner]);
    sides = exchange_fire(game, sides);
    let is_taken = sides[1].units.is_empty() && !sides[0].units.is_empty();
    let forces = roll_call(sides[0]) + roll_call(sides[1]);
    let outcome = `${station.name} ${if is_taken { "falls to" } else { "holds against" }} the landing.`;
    dispatches::finish(game, station.place, forces, outcome);
    for side in sides { game.create("news", #{ owner: side.seat, text: outcome }); }
    danger::raise(game, station.owner, `troopers have landed on ${station.name}`);
    bury(game, station, carriers, sides);
    if is_taken { conquest::capture(game, station, seat); }
}

/// The attackers and the defenders, as the fighting leaves them.
private fn exchange_fire(game, sides) {
    for round in 0..items::RULES.combat.rounds {
        if sides.some(|side| side.units.is_empty()) { break; }
        let hits = sides.map(|side| gunnery::successes(game, side.units.len(), side.aim));
        let shots = sides.map(|side| side.units.len());
        for side in 0..2 {
            let result = sides[1 - side].wound(hits[side]);
            dispatches::count_fire(game, sides[side].seat, "rifles", shots[side], result);
        }
    }
    sides
}

/// The first of the `units` takes every hit until it falls.
private fn army(game, seat, units, factor) {
    let aim = RULES.hit * state::empire(game, seat).factors[factor] / 100;
    #{ seat: seat, units: units, fallen: [], wounds: 0, aim: aim }
}

private fn wound(hits) {
    let result = #{ hits: hits, damage: 0, kills: 0 };
    while result.damage < hits && !this.units.is_empty() {
        result.damage += 1;
        this.wounds += 1;
        if this.wounds < (MODULES.get(this.units[0]) ?? MILITIA).value { continue; }
        this.fallen.push(this.units.shift());
        this.wounds = 0;
        result.kills += 1;
    }
    result
}

private fn roll_call(side) {
    let forces = #{};
    for (name, index) in side.fallen + side.units {
        if name !in forces { forces[name] = #{ seat: side.seat, name: name, count: 0, lost: 0, fled: 0 }; }
        forces[name].count += 1;
        if index < side.fallen.len() { forces[name].lost += 1; }
    }
    if forces.is_empty() {
        [#{ seat: side.seat, name: "militia", count: 0, lost: 0, fled: 0 }]
    } else {
        forces.values()
    }
}

/// Those who live go back aboard. Each of the militia who falls is one person less.
private fn bury(game, station, carriers, sides) {
    for id in sides[0].fallen {
        let ship = carriers.to_array().find(|ship| id in ship.crates);
        freight::set_crates(ship, stations::without_one(ship.crates, id));
    }
    for id in sides[1].fallen {
        if id in MODULES { stations::dismantle(station, id); } else { station.population -= 1.0; }
    }
    stations::refit(game, station);
}

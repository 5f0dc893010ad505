// Planets in scheme 002. A site's `minerals` are the resources left in it, and its `class` is its air.
//
// From the draft: the shares of deposits and of airs, and one infrastructure for each point of habitability.
// Ours: how air and size make those points, and what balancers and terraformers add.

import "commands/common" as common;
import "finite/settings" as settings;
import "galaxy/world" as world;
import "lib/saved" as saved;
import "rules/state" as state;
import "rules/stations" as stations;

const FINITE = settings::FINITE;
const AIRS = settings::AIRS;
const RULES = FINITE?.habitability;
const BREATHS = ["oxygen", "methane"];
/// The people that the plainest infrastructure houses.
const HOUSED = settings::plainest(settings::HOUSING)?.value;
/// A deposit larger than this many homes' is no more tempting, since no game lasts long enough to dig it.
const RICHEST = 3.0;

/// Adds this file's rules to the game.
fn declare() {
    add_attributes("empire", #{
        breathes: "oxygen", // The air that its people need.
    });
    add_attributes("station", #{
        capacity: 0, // Its points of habitability: the most infrastructure that it holds.
    });
    command("breathe", "Choose the air that your race needs").topic("setup").yields().runs(breathe)
        .arg("air", one_of(BREATHS))
        .details("Your home takes it on. Rivals who breathe the same want your planets.");
    on("galaxy_charted", survey);
    on("home_taken", |game, home| { home.class = AIRS[state::empire(game, home.owner).breathes]; });
    on("race_details", |empire| [["breathes", empire.breathes]]);
    on("station_refitted", improve);
    replace_hook("habitability", |empire, site| points(empire, site).to_float() / RULES.own_air);
    replace_hook("site_richness", |site| (site.minerals.to_float() / FINITE.home.deposit).min(RICHEST));
    replace_hook("site_room", |site, habitability| (habitability * RULES.own_air).round() * HOUSED);
    replace_hook("site_figures", |site| [["size", site.size], ["deposit", site.minerals]]);
    on("check_world", |game| saved::among(game.all("empire"), "breathes", "air", BREATHS));
}

private fn survey(game) {
    let dice = game.dice("bodies");
    let airless = 100 - FINITE.airs.values().sum();
    let airs = [AIRS.oxygen, AIRS.methane, AIRS.none];
    let air = weighted([FINITE.airs.oxygen, FINITE.airs.methane, airless]);
    let deposit = weighted(FINITE.deposits.map(|range| range.chance));
    for planet in game.all("planet") {
        let range = FINITE.deposits[dice.draw(deposit)];
        planet.minerals = dice.between(range.least, range.most);
        planet.class = airs[dice.draw(air)];
    }
    for home in world::homes(game) {
        home.minerals = FINITE.home.deposit;
        home.size = FINITE.home.size;
        home.class = AIRS.oxygen;
    }
}

/// A distribution of the positions in a list of weights.
private fn weighted(weights) {
    #{ kind: "weighted", values: weights.map(|weight, index| index), weights: weights }
}

private fn air_points(empire, site) {
    if site.class == AIRS[empire.breathes] { return RULES.own_air; }
    if site.class == AIRS.none { RULES.no_air } else { RULES.other_air }
}

/// The points of habitability that a body loses for being heavier or lighter than home.
private fn strain(site) {
    RULES.per_size * (site.size - FINITE.home.size).abs()
}

private fn points(empire, site) {
    (air_points(empire, site) - strain(site)).max(RULES.least)
}

/// Balancers take away strain, and terraformers make up for poor air.
private fn improve(station) {
    let gains = #{ balancer: 0, terraformer: 0 };
    for job in station.jobs {
        if job.type in gains { gains[job.type] = job.value.to_int(); }
    }
    let natural = (station.planet_room / HOUSED).round().to_int();
    let added = gains.balancer.min(strain(station)) + gains.terraformer.min(RULES.most_terraformed);
    station.capacity = (natural + added).min(RULES.own_air.max(natural));
    station.planet_room = 1.0 * station.capacity * HOUSED;
    // People grow as fast under a dome as in the open, so habitability is taken out again.
    station.fertility *= 1.0 * RULES.own_air / natural.max(1);
}

/// The types of facility that would let a station hold more infrastructure.
fn improvements(station) {
    if station.capacity >= RULES.own_air { return []; }
    let room = #{ balancer: strain(station), terraformer: RULES.most_terraformed };
    for job in station.jobs {
        if job.type in room { room[job.type] -= job.value.to_int(); }
    }
    room.keys().filter(|type| room[type] > 0)
}

private fn breathe(game, air) {
    let empire = common::founding(game);
    empire.breathes = air;
    let home = game.owned("station", game.seat).first();
    home.class = AIRS[air];
    stations::refit(game, home);
    say(`Your people breathe ${air}, which ${home.name} now has.`);
}

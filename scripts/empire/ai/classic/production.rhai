// What the classic player builds: armies where there is work for them, and elsewhere a fixed mix.

import "ai/classic/goals" as goals;
import "ai/survey" as survey;
import "ai/workshops" as workshops;
import "rules/board" as board;
import "rules/cities" as cities;
import "rules/types" as types;

/// Where a rival has cities, this many more than those build armies.
const BARRACKS_PER_CONTINENT = 2;
/// A lone city that has nothing left to take on foot turns to a transport once it has this many armies.
const ARMIES_BEFORE_TRANSPORT = 6;
/// Ships that were built beside fewer squares of water than this would get nowhere.
const SMALLEST_SEA = 70;
/// Shipyards are checked at least this often for having turned out to lie on a lake.
const ROUNDS_BETWEEN_SOUNDINGS = 5;
const SHIPS = types::named(|type| type.travels == "sea");

// Unused here, and kept for mods that import them.
const ARMIES_BEFORE_SCOUT = 4;
const CITIES_PER_SCOUT = 6;

/// The share of its cities that each product should have, for an empire of `up_to` cities.
const MIXES = [
    #{ up_to: 10, shares: #{ army: 6, transport: 2, patrol: 1 } },
    #{ up_to: 20, shares: #{ army: 9, transport: 4, fighter: 1, patrol: 1, destroyer: 1, submarine: 1 } },
    #{
        up_to: 30,
        shares: #{
            army: 12, transport: 6, fighter: 2, patrol: 2,
            destroyer: 1, submarine: 1, carrier: 1, battleship: 1,
        },
    },
    #{
        up_to: far(),
        shares: #{
            army: 15, transport: 7, fighter: 3, patrol: 3,
            destroyer: 2, submarine: 2, carrier: 1, battleship: 1,
        },
    },
];

/// Gives new work to each city that has just been taken or has just finished something, and then also to any
/// that has turned out to be building a ship on a lake.
fn plan(view, world) {
    let free = undecided(view, world);
    if free.is_empty() && view.round % ROUNDS_BETWEEN_SOUNDINGS != 0 { return; }
    // The turn's moves have taken cities and uncovered land since `world` was surveyed.
    let now = goals::take_survey(view);
    now.continents = survey::continents(view);
    let lands = census(view, now);
    let ports = open_sea(view, now).box_sum(1);
    let shut_in = survey::cities(view).having("product", SHIPS).on(ports.not());
    for city in free + shut_in.to_array() {
        let site = site(view, city, now.continents, lands);
        site.is_port = ports[city.place] > 0;
        workshops::assign(view, city, choose(view, city, site));
    }
}

/// The free cities, less the old barracks that have work at hand and are not needed for a transport.
private fn undecided(view, world) {
    let free = workshops::free(view);
    if free.is_empty() || survey::building(view, "transport").is_empty() { return free; }
    let work = (world.targets | world.invaders | world.frontier).sum_by(world.continents);
    let has_work = |city| work[world.continents[city.place]] > 0;
    free.filter(|city| city.product != "army" || is_new(view, city) || !has_work.call(city))
}

private fn is_new(view, city) {
    city.product == "army" && city.rounds_left > cities::price(view, city, "army")
}

/// A mask of the known sea that leads to a foreign city or to the unknown. The rest is lakes.
private fn open_sea(view, world) {
    let sea = view.ground.equals(board::SEA);
    let likely_land = world.unknown & world.land.box_sum(1).above(sea.box_sum(1));
    let seas = (world.waters & likely_land.not() & board::interior(view.rows, view.columns)).regions();
    let lures = (goals::deep_unknown(world) | world.targets.box_sum(1)).sum_by(seas);
    let is_open = lures & seas.above(0).sum_by(seas).above(SMALLEST_SEA - 1);
    seas.lookup(is_open) & sea
}

/// What there is on each continent. `work` counts all that an army could attack or explore.
private fn census(view, world) {
    let continents = world.continents;
    let invaders = view.marks.lookup(survey::RIVAL_ARMIES[view.seat]);
    #{
        own: survey::cities(view).places().sum_by(continents),
        rivals: board::held_by_rivals(view.ground, view.seat).sum_by(continents),
        targets: world.targets.sum_by(continents),
        work: (world.targets | invaders | world.frontier).sum_by(continents),
    }
}

/// What a city's choice depends on.
private fn site(view, city, continents, lands) {
    let continent = continents[city.place];
    let rivals = lands.rivals[continent];
    let has_work = lands.work[continent] > 0;
    let wanted = if rivals > 0 { rivals + BARRACKS_PER_CONTINENT } else if has_work { 1 } else { 0 };
    let barracks = others_building(view, city, "army").column("place").lookup(continents).equals(continent);
    #{
        is_new: is_new(view, city),
        needs_barracks: barracks.sum() < wanted,
        is_contested: rivals > 0,
        has_targets: lands.targets[continent] > 0,
        has_work: has_work,
        // One city on an island where there is nothing to do: armies built here would only wait.
        is_backwater: !has_work && lands.own[continent] == 1,
    }
}

private fn choose(view, city, site) {
    if site.needs_barracks || (site.is_new && site.is_contested) { return "army"; }
    if site.is_port && others_building(view, city, "transport").is_empty() && can_spare(view, city) {
        return "transport";
    }
    if others_building(view, city, "army").is_empty() { return "army"; }
    let has_use_for_armies = if site.is_new { site.has_targets } else { site.has_work };
    if city.product == "army" && has_use_for_armies { return "army"; }
    let size = survey::cities(view).count();
    let shares = MIXES.find(|mix| size <= mix.up_to).shares;
    let choices = choices(shares, site);
    let is_settled = !site.is_new && city.product in choices && !is_glut(view, shares, city.product);
    if is_settled { return city.product; }
    // Of two products that nobody builds, the commoner comes first.
    let scarcity = |name| [others_building(view, city, name).count() * 1.0 / shares[name], -shares[name]];
    choices.min_by(scarcity) ?? "army"
}

/// Whether the empire can do without a city's armies.
private fn can_spare(view, city) {
    if survey::cities(view).count() > 1 { return !others_building(view, city, "army").is_empty(); }
    survey::own(view, "army").count() >= ARMIES_BEFORE_TRANSPORT && survey::own(view, "transport").is_empty()
}

/// The products of a mix that suit a site. Fighters come only from the cities that cannot build ships.
private fn choices(shares, site) {
    shares.keys().filter(|name| switch types::TYPES[name].travels {
        "sea" => site.is_port,
        "air" => !site.is_port,
        _ => !site.is_backwater,
    })
}

/// Whether a product would still be above another's share if one of its cities changed over to that.
private fn is_glut(view, shares, product) {
    let own = survey::cities(view);
    let left = own.having("product", product).count() - 1;
    for other in shares.keys() {
        let joined = own.having("product", other).count() + 1;
        if left * shares[other] > joined * shares[product] { return true; }
    }
    false
}

private fn others_building(view, city, product) {
    survey::building(view, product).lacking("place", city.place)
}

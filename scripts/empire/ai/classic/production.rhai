// What the classic player builds: armies where there is work for them, and elsewhere a fixed mix.

import "ai/survey" as survey;
import "ai/workshops" as workshops;
import "rules/board" as board;
import "rules/types" as types;

const BARRACKS_PER_CONTINENT = 2;
const ARMIES_BEFORE_SCOUT = 4;
const ARMIES_BEFORE_TRANSPORT = 6;
const CITIES_PER_SCOUT = 6;
/// Ships that were built beside fewer squares of water than this would get nowhere.
const SMALLEST_SEA = 40;

/// The share of its cities that each product should have, for an empire of `up_to` cities.
const MIXES = [
    #{ up_to: 10, shares: #{ army: 6, transport: 4, patrol: 1 } },
    #{ up_to: 20, shares: #{ army: 9, transport: 6, fighter: 1, patrol: 1, destroyer: 1, submarine: 1 } },
    #{
        up_to: far(),
        shares: #{
            army: 15, transport: 7, fighter: 3, patrol: 3,
            destroyer: 2, submarine: 2, carrier: 1, battleship: 1,
        },
    },
];

/// Gives new work to each city that has just been taken or has just finished something.
fn plan(view, world) {
    let free = workshops::free(view);
    if free.is_empty() { return; }
    let seas = sea_sizes(view, world);
    let fights = (world.targets | world.invaders).sum_by(world.continents);
    for city in free {
        let is_port = seas.around(city.place).some(|size| size >= SMALLEST_SEA);
        workshops::assign(view, city, choose(view, world.continents, fights, city, is_port));
    }
}

/// For each square of known sea, the size of the water that it may be part of.
private fn sea_sizes(view, world) {
    let sea = view.ground.equals(board::SEA);
    let waters = (sea | world.unknown).regions();
    waters.lookup(waters.above(0).sum_by(waters)) * sea
}

private fn choose(view, continents, fights, city, is_port) {
    if is_port && lacks_transports(view) { return "transport"; }
    let continent = continents[city.place];
    let barracks = others_building(view, city, "army").column("place").lookup(continents).equals(continent);
    let is_alone = survey::cities(view).count() == 1;
    if is_alone || barracks.sum() < min(BARRACKS_PER_CONTINENT, fights[continent]) { return "army"; }
    if lacks_scouts(view, city) { "fighter" } else { scarcest(view, city, is_port) }
}

/// The first transport comes before all else, once there are two cities or armies to spare.
private fn lacks_transports(view) {
    let armies = survey::own(view, "army").count();
    let can_spare = survey::cities(view).count() > 1 || armies >= ARMIES_BEFORE_TRANSPORT;
    can_spare && survey::building(view, "transport").is_empty() && survey::own(view, "transport").is_empty()
}

private fn lacks_scouts(view, city) {
    let scouts = survey::own(view, "fighter").count() + others_building(view, city, "fighter").count();
    let has_armies = survey::own(view, "army").count() >= ARMIES_BEFORE_SCOUT;
    has_armies && scouts <= survey::cities(view).count() / CITIES_PER_SCOUT
}

/// The product that is furthest below its share. Half a builder is added so that shares still tell among
/// products that have none.
private fn scarcest(view, city, is_port) {
    let size = survey::cities(view).count();
    let shares = MIXES.find(|mix| size <= mix.up_to).shares;
    let possible = shares.keys().filter(|name| is_port || types::TYPES[name].travels != "sea");
    possible.min_by(|name| (others_building(view, city, name).count() + 0.5) / shares[name])
}

private fn others_building(view, city, product) {
    survey::building(view, product).lacking("place", city.place)
}

// What the classic player builds: armies where there is work for them, and elsewhere a fixed mix.

import "ai/survey" as survey;
import "rules/types" as types;

const ARMIES_BEFORE_SCOUT = 4;
const CITIES_PER_SCOUT = 6;
const SMALLEST_SEA = 40;

/// The share of its cities that each product should have, for an empire of `up_to` cities.
const MIXES = [
    #{ up_to: 10, shares: #{ army: 6, transport: 4, patrol: 1 } },
    #{ up_to: 20, shares: #{ army: 9, transport: 6, fighter: 1, patrol: 1, destroyer: 1, submarine: 1 } },
    #{
        up_to: 1000000,
        shares: #{
            army: 15, transport: 7, fighter: 3, patrol: 3, destroyer: 2, submarine: 2, carrier: 1, battleship: 1,
        },
    },
];

/// Gives new work to each city that has just been taken or has just finished something.
fn plan(view, world) {
    let own = view.owned("city", view.seat);
    let free = survey::free_cities(view);
    if free.is_empty() { return; }
    let seas = survey::sea_sizes(view);
    let work = (world.targets | world.invaders).sum_by(world.continents);
    for city in free {
        let continent = world.continents[city.place];
        let barracks = survey::building(view, "army").column("place").lookup(world.continents).equals(continent);
        let others = barracks.sum() - (if city.product == "army" { 1 } else { 0 });
        let is_port = survey::is_port(view, city, seas, SMALLEST_SEA);
        let is_needed = own.count() == 1 || (work[continent] > 0 && others < min(2, work[continent]));
        let product = if is_needed && !lacks_transports(view, is_port) { "army" } else { scarcest(view, city, is_port) };
        survey::assign(view, city, product);
    }
}

/// The first transport comes before all else, once there are two cities or armies to spare.
private fn lacks_transports(view, is_port) {
    let can_spare = view.owned("city", view.seat).count() > 1 || survey::own(view, "army").count() > 5;
    is_port && can_spare && survey::building(view, "transport").is_empty() && survey::own(view, "transport").is_empty()
}

/// The product that is furthest below its share.
private fn scarcest(view, city, is_port) {
    if lacks_transports(view, is_port) { return "transport"; }
    let count = view.owned("city", view.seat).count();
    let scouts = survey::own(view, "fighter").count() + survey::building(view, "fighter").lacking("place", city.place).count();
    if scouts <= count / CITIES_PER_SCOUT && survey::own(view, "army").count() >= ARMIES_BEFORE_SCOUT { return "fighter"; }
    let shares = MIXES.find(|mix| count <= mix.up_to).shares;
    let possible = shares.keys().filter(|name| is_port || types::TYPES[name].travels != "sea");
    let builders = |name| survey::building(view, name).count() - (if name == city.product { 1 } else { 0 });
    possible.min_by(|name| (builders.call(name) + 0.5) / shares[name])
}

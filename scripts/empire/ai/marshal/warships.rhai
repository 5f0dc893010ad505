// The marshal's navy. It hunts transports, and picks only the fights that are worth their odds.

import "ai/appraisal" as appraisal;
import "ai/steer" as steer;
import "ai/survey" as survey;
import "rules/board" as board;
import "rules/types" as types;

/// What a transport's cargo adds to its worth.
const CARGO_WORTH = appraisal::CARGO_WORTH;
/// With nothing in sight, a rival's port counts as this far, and unexplored sea as that far.
const BLOCKADE_HANDICAP = 8;
const EXPLORING_HANDICAP = 30;

/// For each seat and type, a table of what attacking each mark is worth at the theme's odds.
const GAINS = gains();

private fn gains() {
    let tables = board::SEATS.map(|seat| #{});
    for own in types::LISTED {
        let by_code = grid(1, types::CODES, 0);
        for other in types::LISTED {
            by_code[other.code] = appraisal::gain(own, other, duel_odds(own, other));
        }
        for (table, seat) in types::against_each_seat(by_code) { tables[seat][own.name] = table; }
    }
    tables
}

/// Moves every warship.
fn move_all(view, world) {
    let ships = world.craft.having("type", survey::WARSHIPS);
    if ships.is_empty() { return; }
    let gains = GAINS[view.seat];
    let prey = survey::fresh_marks(view).lookup(gains.destroyer) & world.waters;
    let ports = world.rival_cities * BLOCKADE_HANDICAP;
    let haunts = (ports + world.unknown * EXPLORING_HANDICAP).put(prey, 1);
    let to_prey = world.waters.distances(haunts, far(), world.sailing);
    let to_port = ();
    for ship in ships {
        if needs_mending(view, ship) {
            to_port = to_port ?? world.waters.distances(world.cities.places(), far(), world.sailing);
            steer::sail(view, ship, to_port);
        } else {
            hunt(view, ship, to_prey, gains[ship.type]);
        }
    }
}

/// A ship makes for port when it has lost most of its hits, and stays until it is whole.
private fn needs_mending(view, ship) {
    let whole = types::TYPES[ship.type].hits;
    if view.ground[ship.place] == board::SEA { 2 * ship.hits < whole } else { ship.hits < whole }
}

private fn hunt(view, ship, to_prey, gains) {
    while ship.exists && ship.moves > 0 {
        if !steer::strike(view, ship, gains) && !steer::sail_once(view, ship, to_prey) { return; }
    }
}

// The marshal's navy. It hunts transports, and picks only the fights that are worth their odds.

import "ai/appraisal" as appraisal;
import "ai/marshal/intel" as intel;
import "ai/steer" as steer;
import "ai/survey" as survey;
import "rules/board" as board;
import "rules/types" as types;

/// What a transport's cargo adds to its worth.
const CARGO_WORTH = appraisal::CARGO_WORTH;
/// With nothing in sight, a rival's port counts as this far, and unexplored sea as that far.
const BLOCKADE_HANDICAP = 8;
const EXPLORING_HANDICAP = 30;

/// The sea within this radius of the rival's cities is swept again after so many rounds.
const BLOCKADE_RADIUS = 7;
const SWEEP_ROUNDS = 2;
/// An escort keeps so many squares ahead of a transport.
const ESCORT_LEAD = 5;
const ESCORT_HANDICAP = 3;
const FIGHTERS = survey::rival_marks(|type| type.travels == "air");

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
    // Until there is something to hunt, they wait where they are.
    if ships.is_empty() || !intel::is_at_war(view) { return; }
    let gains = GAINS[view.seat];
    let to_prey = world.waters.distances(haunts(view, world), far(), world.sailing);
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

/// Where a warship is of use, with the handicap of each place.
private fn haunts(view, world) {
    let gains = GAINS[view.seat].destroyer;
    // A fighter will be far away by the next turn.
    let marks = survey::fresh_marks(view).put(view.marks.lookup(FIGHTERS[view.seat]), 0);
    let prey = (marks.lookup(gains) | view.marks.lookup(gains) * view.seen.above(view.round)) & world.waters;
    let stale = view.ground.equals(board::SEA) & view.seen.below(view.round - SWEEP_ROUNDS);
    let approaches = stale & world.rival_cities.box_sum(BLOCKADE_RADIUS);
    let haunts = (world.unknown & world.interior) * EXPLORING_HANDICAP;
    haunts.put(approaches, BLOCKADE_HANDICAP).put(stations(view, world), ESCORT_HANDICAP).put(prey, 1)
}

/// The squares a little ahead of the transports that carry armies into danger. An escort there meets the
/// rival's ships and fighters first.
private fn stations(view, world) {
    let stations = [];
    if !world.is_at_war { return stations; }
    for ship in world.craft.having("type", "transport").on(world.danger) {
        let voyage = view.memory.get(ship.number);
        if voyage?.errand != "deliver" { continue; }
        let ahead = voyage.route.index_of(ship.place) + ESCORT_LEAD;
        if ahead + 1 < voyage.route.len() { stations.push(voyage.route[ahead]); }
    }
    stations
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

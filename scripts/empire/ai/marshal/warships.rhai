// The marshal's navy. It hunts transports, clears the way for landings, and picks only the fights that are
// worth their odds.

import "ai/appraisal" as appraisal;
import "ai/marshal/blockades" as blockades;
import "ai/marshal/intel" as intel;
import "ai/steer" as steer;
import "ai/survey" as survey;
import "rules/board" as board;
import "rules/types" as types;

/// What a transport's cargo adds to its worth.
const CARGO_WORTH = appraisal::CARGO_WORTH;
/// With nothing in sight, a rival's coast counts as this far, and unexplored sea as that far.
const BLOCKADE_HANDICAP = 20;
const EXPLORING_HANDICAP = 40;
/// Armies within this radius of where a transport is bound come before any others.
const LANDING_RADIUS = 12;

/// The coast within this radius of the rival's cities is swept again after so many rounds.
const BLOCKADE_RADIUS = 7;
const SWEEP_ROUNDS = 15;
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
    let crowds = blockades::crowds(view);
    let fields = #{};
    for ship in ships {
        let task = task_of(view, ship);
        if task !in fields { fields[task] = field_for(view, world, task, crowds); }
        if task == "mend" {
            steer::sail(view, ship, fields.mend);
        } else {
            hunt(view, ship, fields[task], crowds);
        }
    }
}

private fn task_of(view, ship) {
    if needs_mending(view, ship) { return "mend"; }
    if blockades::bearable(types::TYPES[ship.type].hits) > 0 { "blockade" } else { "hunt" }
}

private fn field_for(view, world, task, crowds) {
    switch task {
        "mend" => world.waters.distances(world.cities.places(), far(), world.sailing),
        "blockade" => world.waters.distances(haunts(view, world, crowds), far(), world.sailing),
        _ => world.waters.put(crowds, 0).distances(haunts(view, world, 0), far(), world.sailing),
    }
}

/// Where a warship is of use, with the handicap of each place. `crowds` is 0 for one that must avoid them.
private fn haunts(view, world, crowds) {
    let gains = GAINS[view.seat].destroyer;
    // A fighter will be far away by the next turn.
    let marks = survey::fresh_marks(view).put(view.marks.lookup(FIGHTERS[view.seat]), 0);
    let prey = (marks.lookup(gains) | view.marks.lookup(gains) * view.seen.above(view.round)) & world.waters;
    let open_sea = view.ground.equals(board::SEA).put(view.marks, 0);
    let stale = (open_sea | world.unknown) & world.interior & view.seen.below(view.round - SWEEP_ROUNDS);
    let coasts = stale & world.rival_cities.box_sum(BLOCKADE_RADIUS) & world.land.box_sum(1);
    let beaches = open_sea & crowds;
    ((world.unknown & world.interior) * EXPLORING_HANDICAP)
        .put(coasts | beaches, BLOCKADE_HANDICAP)
        .put(beaches & landings(view, world), ESCORT_HANDICAP)
        .put(stations(view, world), ESCORT_HANDICAP)
        .put(prey, 1)
}

/// A mask of the districts that transports are taking armies to.
private fn landings(view, world) {
    let goals = grid(view.rows, view.columns, 0);
    for ship in world.craft.having("type", "transport") {
        let voyage = view.memory.get(ship.number);
        if voyage?.errand == "deliver" { goals[voyage.goal] = 1; }
    }
    goals.box_sum(LANDING_RADIUS)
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

/// A ship makes for port when it has lost half its hits, and stays until it is whole.
private fn needs_mending(view, ship) {
    let whole = types::TYPES[ship.type].hits;
    if view.ground[ship.place] == board::SEA { 2 * ship.hits <= whole } else { ship.hits < whole }
}

/// A ship that lies beside armies stays there, unless they are too many or there is prey in reach.
private fn hunt(view, ship, to_prey, crowds) {
    let gains = GAINS[view.seat][ship.type];
    while ship.exists && ship.moves > 0 {
        if steer::strike(view, ship, gains) { continue; }
        let armies = blockades::beside(view, ship);
        let has_moved = if armies > blockades::bearable(ship.hits) {
            blockades::shift(view, ship, crowds)
        } else {
            (armies == 0 || to_prey[ship.place] <= ship.moves) && steer::sail_once(view, ship, to_prey)
        };
        if !has_moved { return; }
    }
}

// The classic player's warships and fighters. `prey` is a table of how much they want to attack each mark.

import "ai/classic/goals" as goals;
import "ai/steer" as steer;
import "ai/survey" as survey;
import "rules/board" as board;
import "rules/types" as types;

const FUEL_RESERVE = 2;
const RANGE = types::TYPES.fighter.fuel / 2;
/// Other enemies count as this much farther than a transport, and so to a fighter does the unknown.
const LESSER_PREY_HANDICAP = 4;
const UNKNOWN_HANDICAP = 9;
/// The times in a turn that fighters look for a new goal.
const LEGS = 3;
/// The squares that a fighter, or a ship with no enemy to chase, crosses between two looks for prey.
const FIGHTER_DASH = 4;
const SHIP_DASH = 2;

/// Warships attack whatever they meet, make for port at the first scratch, and otherwise hunt and explore.
fn move_warships(view, world, prey) {
    let ships = survey::own(view, survey::WARSHIPS);
    if ships.is_empty() { return; }
    let to_prey = hunting_field(view, world, prey);
    let stopped = [];
    for ship in ships {
        hunt(view, ship, to_prey, prey);
        if ship.exists && ship.moves > 0 { stopped.push(ship); }
    }
    sail_on(view, stopped.filter(|ship| !is_hurt(ship) && to_prey[ship.place] < far()), prey);
    mend(view, world, stopped.filter(|ship| ship.exists && is_hurt(ship)));
}

/// A fast ship soon passes the edge of what was known, and then needs a new field.
private fn sail_on(view, ships, prey) {
    if ships.is_empty() { return; }
    let to_prey = hunting_field(view, survey::take(view), prey);
    for ship in ships { hunt(view, ship, to_prey, prey); }
}

private fn mend(view, world, ships) {
    if ships.is_empty() { return; }
    let to_port = world.waters.distances(survey::cities(view).places(), far(), world.sailing);
    for ship in ships { steer::sail(view, ship, to_port); }
}

private fn hunting_field(view, world, prey) {
    let haunts = with_sightings(view, goals::unexplored_sea(view, world), world.waters, prey);
    goals::inquisitive(world.waters.distances(haunts, far(), world.sailing), world.unknown_around)
}

private fn hunt(view, ship, to_prey, prey) {
    while ship.exists && ship.moves > 0 && !is_hurt(ship) {
        if steer::strike(view, ship, prey) { continue; }
        let is_exploring = to_prey[ship.place] >= goals::OPEN_SEA_HANDICAP * goals::FINE_STEPS;
        if is_exploring && dash(view, ship, to_prey, SHIP_DASH) { continue; }
        if !steer::sail_once(view, ship, to_prey) { return; }
    }
}

private fn is_hurt(ship) {
    ship.hits < types::TYPES[ship.type].hits
}

/// Adds to some goals the enemies that were last seen within a mask.
private fn with_sightings(view, others, within, prey) {
    let transports = view.marks.lookup(goals::RIVAL_TRANSPORTS[view.seat]);
    others.put(view.marks.lookup(prey) & within, LESSER_PREY_HANDICAP).put(transports & within, 1)
}

/// Fighters make for the nearest enemy or unexplored square, and turn back when their fuel says so.
fn move_fighters(view, world, prey) {
    let fighters = survey::own(view, "fighter");
    if fighters.is_empty() { return; }
    let air = view.ground.below(board::EDGE_SEA);
    let to_base = air.distances(survey::cities(view).places());
    let in_range = to_base.below(RANGE);
    for leg in 0..LEGS {
        let flying = fighters.above("moves", 0);
        if flying.is_empty() { return; }
        let unknown = view.ground.equals(board::UNKNOWN).box_sum(1).equals(goals::BLOCK);
        let sought = with_sightings(view, unknown * UNKNOWN_HANDICAP, in_range, prey) * in_range;
        let to_search = air.distances(sought);
        let arrived = flying.to_array().filter(|fighter| fly(view, fighter, to_search, to_base, prey));
        if arrived.is_empty() { return; }
    }
}

/// Flies down `to_search`, or else home, and says whether the fighter came to a goal with moves to spare.
private fn fly(view, fighter, to_search, to_base, prey) {
    while fighter.exists && fighter.moves > 0 {
        if steer::strike(view, fighter, prey) { continue; }
        let place = fighter.place;
        let spare_fuel = fighter.fuel - to_base[place] - FUEL_RESERVE;
        let is_outbound = spare_fuel > 0 && to_search[place] < far();
        if is_outbound && to_search.step_down(place) == () { return true; }
        // Each square outward may be one more to fly back.
        let safe = min(FIGHTER_DASH, (spare_fuel + 1) / 2);
        if is_outbound && hop(view, fighter, to_search, safe) { continue; }
        if !hop(view, fighter, to_base, FIGHTER_DASH) { break; }
    }
    false
}

/// Flies some squares down a field, or one if a piece or a city is in the way. Says whether it moved.
private fn hop(view, fighter, field, most) {
    dash(view, fighter, field, most) || steer::fly(view, fighter, field.step_down(fighter.place, view.marks))
}

/// Crosses several open squares down a field with one command, and says whether it could.
private fn dash(view, piece, field, most) {
    let route = field.route(piece.place);
    route.truncate(most);
    route.len() > 1 && view.act("travel", piece, route).ok
}

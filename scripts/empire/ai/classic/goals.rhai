// What the classic player's pieces make for, as fields and as goals for them.

import "ai/steer" as steer;
import "ai/survey" as survey;
import "rules/board" as board;
import "rules/cities" as cities;

/// Unexplored land counts as this much farther away than a city.
const FRONTIER_HANDICAP = 12;
/// To a ship, what is unexplored counts as this much farther than an enemy.
const COAST_HANDICAP = 22;
const OPEN_SEA_HANDICAP = 21;
/// The squares in a block, and the most of them that are unknown in a sliver not worth a voyage.
const BLOCK = 9;
const SLIVER = 4;
/// An inquisitive field has this many steps for each of a plain one.
const FINE_STEPS = BLOCK + 1;
/// An army would sooner walk this many squares than have a ship sail one to fetch it.
const WALK_PER_SAIL = 2;

/// For each seat, a table for `marks.lookup` of its rivals' transports.
const RIVAL_TRANSPORTS = survey::rival_marks(|type| type.carries == "army");

/// The usual survey, except that the outer ring, where nothing can go, is not worth exploring.
fn take_survey(view) {
    let world = survey::take(view);
    world.unseen_around = (world.unknown & board::interior(view.rows, view.columns)).box_sum(1);
    world.frontier = world.land & world.unseen_around;
    world
}

/// The same field in finer steps, so that of two equal ways the one that uncovers more is the lower.
fn inquisitive(field, unknown_around) {
    let out_of_reach = field.equals(far());
    (field.put(out_of_reach, 0) * FINE_STEPS + BLOCK - unknown_around).put(out_of_reach, far())
}

/// The field that leads armies to cities, to invaders and, at a handicap, to unexplored land.
fn to_work(world) {
    let fights = world.targets | world.invaders;
    world.land.distances((world.frontier * FRONTIER_HANDICAP).put(fights, 1), far(), world.marching)
}

/// A mask of the unknown squares that have only more of the unknown around them.
fn deep_unknown(world) {
    world.unknown_around.equals(BLOCK)
}

/// Goals for an exploring ship: where a coast runs on into the unknown, and the wide open unknown.
fn unexplored_sea(view, world) {
    let shore = world.land & view.ground.equals(board::SEA).box_sum(1);
    let coast = world.unknown & world.unknown_around.above(SLIVER) & shore.box_sum(1);
    (deep_unknown(world) * OPEN_SEA_HANDICAP).put(coast, COAST_HANDICAP)
}

/// Turns a field over land into goals for ships: each square counts for the walk that is left from it.
fn from_the_sea(field) {
    (field * steer::SEA_PACE + 1) * field.below(far())
}

/// The field that leads armies to where one of these ships, or the next to be built, could meet them
/// soonest. It weighs walking against sailing just as `from_the_sea` does, so the two sides converge.
fn to_rendezvous(view, world, ships) {
    let by_sea = world.waters.distances(berths(view, ships), far(), world.sailing);
    let shore = world.land.box_sum(1) & by_sea.below(far());
    world.land.distances((by_sea + steer::SEA_PACE) * shore / steer::SEA_PACE, far(), world.marching)
}

/// The field that leads armies to the shore nearest to one of these ships, or to the next to be built. They
/// crowd there, so that a ship fills at one stop.
fn to_quay(view, world, ships) {
    let by_sea = world.waters.distances(berths(view, ships), far(), world.sailing);
    let shore = world.land.box_sum(1) & by_sea.below(far());
    world.land.distances(by_sea * shore * WALK_PER_SAIL, far(), world.marching)
}

private fn berths(view, ships) {
    let goals = grid(view.rows, view.columns, 0);
    for city in survey::building(view, "transport") {
        let rounds = cities::rounds_to_go(view, city);
        if rounds < far() { goals[city.place] = 1 + steer::SEA_PACE * rounds; }
    }
    goals.put(ships.map(|ship| ship.place), 1)
}

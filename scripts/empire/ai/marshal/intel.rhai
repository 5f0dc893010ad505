// What the marshal reads from its map, beyond the survey that every AI takes.

import "ai/survey" as survey;
import "rules/board" as board;

/// Cities are founded apart. Until two are found closer, none is expected within this radius of another.
const FIRST_ELBOW_ROOM = 4;
/// The place where an invader was last seen counts as part of the front for this many rounds.
const ALARM_ROUNDS = 30;
/// Nothing is decided by a longer way to the front than this.
const FRONT_DEPTH = 40;
const RIVAL_PIECES = survey::rival_marks(|type| true);

/// The survey, with `is_at_war`, the field `to_front`, and masks of the `rival_cities`, of the `front`, and
/// of what is `promising`: the unknown squares that could hold a city.
fn gather(view) {
    let world = survey::take(view);
    world.rival_cities = view.ground.equals(board::CITY + board::rival(view.seat));
    world.promising = world.unknown & crowded(view).not();
    world.is_at_war = is_at_war(view) || view.marks.lookup(RIVAL_PIECES[view.seat]).sum() > 0;
    if world.is_at_war { view.memory.at_war = true; }
    world.front = world.rival_cities;
    if world.is_at_war { world.front = (world.front | world.invaders).put(alarms(view, world.invaders), 1); }
    world.to_front = world.land.distances(world.front, FRONT_DEPTH);
    world
}

/// Whether any of the rival's pieces has ever been seen.
fn is_at_war(view) {
    view.memory.get("at_war") != ()
}

/// How far an army would walk from a square to the front.
fn steps_to_front(to_front, square) {
    let next = to_front.step_down(square);
    if next == () { far() } else { to_front[next] + 1 }
}

/// The radius around a city in which there seems to be no other.
fn elbow_room(view) {
    view.memory.get("elbow_room") ?? FIRST_ELBOW_ROOM
}

/// A mask of the squares that are too near a known city to hold another.
private fn crowded(view) {
    let cities = view.ground.above(board::NEUTRAL - 1);
    let nearby = cities.box_sum(elbow_room(view));
    if (nearby * cities).sum() > cities.sum() { view.memory.elbow_room = elbow_room(view) - 1; }
    nearby
}

/// The square where an invader was last seen, in an array that is empty if that was long ago.
private fn alarms(view, invaders) {
    if invaders.sum() > 0 {
        view.memory.alarm = #{ square: invaders.peak(), ends: view.round + ALARM_ROUNDS };
    }
    let alarm = view.memory.get("alarm");
    if alarm != () && view.round < alarm.ends { [alarm.square] } else { [] }
}

// What the marshal reads from its map, beyond the survey that every AI takes.

import "ai/marshal/fronts" as fronts;
import "ai/marshal/guards" as guards;
import "ai/marshal/skirmishes" as skirmishes;
import "ai/survey" as survey;
import "rules/board" as board;
import "rules/habits" as habits;

/// Cities are founded apart. Until two are found closer, none is expected within this radius of another.
const FIRST_ELBOW_ROOM = 4;
/// The place where an invader was last seen counts as part of the front for this many rounds.
const ALARM_ROUNDS = 14;
/// Nothing is decided by a longer way to the front than this.
const FRONT_DEPTH = 40;
/// Ships are in danger within this radius of the rival's cities, and of where its craft were lately seen.
const DANGER_RADIUS = 12;
const SIGHTING_ROUNDS = 15;
const RIVAL_CRAFT = survey::rival_marks(|type| type.travels != "land");
const RIVAL_PIECES = survey::rival_marks(|type| true);

/// The survey, and with it:
/// - the seat's `cities`, its `armies` ashore, and its other `craft`;
/// - a mask of the `promising` unknown squares, which could hold a city, and how many of those each square of
///   frontier has as its `promise`;
/// - `is_at_war`, masks of the `rival_cities`, the `invaders` and the `front`, and the field `to_front`;
/// - in war, each district's `fronts`, and masks of where ships are in `danger` and of the guards' `posts`.
fn gather(view) {
    let world = survey::take(view);
    let pieces = habits::commanded(view, view.owned("piece", view.seat).outside());
    world.cities = survey::cities(view);
    world.armies = pieces.having("type", "army");
    world.craft = pieces.lacking("type", "army");
    world.interior = interior(view);
    world.promising = world.unknown.put(too_near_a_city(view), 0) & world.interior;
    world.promise = world.promising.box_sum(1) * world.frontier;
    world.add_threats(view);
    world
}

private fn add_threats(view) {
    if !is_at_war(view) && view.marks.lookup(RIVAL_PIECES[view.seat]).sum() > 0 { view.memory.at_war = true; }
    this.is_at_war = is_at_war(view);
    this.rival_cities = board::held_by_rivals(view.ground, view.seat);
    if this.is_at_war {
        this.invaders = survey::fresh_marks(view).lookup(survey::RIVAL_ARMIES[view.seat]);
        this.front = (this.rival_cities | this.invaders).put(alarms(view, this.invaders), 1);
        this.fronts = fronts::assess(view, this);
        this.danger = (this.rival_cities | sightings(view)).box_sum(DANGER_RADIUS).above(0);
        this.posts = guards::posts(view, this);
        skirmishes::count_losses(view);
    } else {
        this.invaders = grid(view.rows, view.columns, 0);
        this.front = this.rival_cities;
    }
    this.to_front = if this.front.sum() > 0 {
        this.land.distances(this.front, FRONT_DEPTH, this.marching)
    } else {
        grid(view.rows, view.columns, far())
    };
}

/// A mask of the squares that are not on the outer ring.
fn interior(view) {
    cached(inner_squares, [view.rows, view.columns])
}

private fn inner_squares(rows, columns) {
    board::interior(rows, columns)
}

private fn sightings(view) {
    view.marks.lookup(RIVAL_CRAFT[view.seat]) & view.seen.above(view.round - SIGHTING_ROUNDS)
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

/// Whether cities stand closer than usual, so that the rival's could be round any corner.
fn is_crowded(view) {
    elbow_room(view) < FIRST_ELBOW_ROOM
}

/// A mask of the squares that are too near a known city to hold another.
private fn too_near_a_city(view) {
    let cities = view.ground.above(board::NEUTRAL - 1);
    let sites = grid(cities.squares());
    loop {
        let nearby = cities.box_sum(elbow_room(view));
        if sites.lookup(nearby).sum() == sites.columns { return nearby; }
        view.memory.elbow_room = elbow_room(view) - 1;
    }
}

/// The square where an invader was last seen, in an array that is empty if that was long ago.
private fn alarms(view, invaders) {
    if invaders.sum() > 0 {
        view.memory.alarm = #{ square: invaders.peak(), ends: view.round + ALARM_ROUNDS };
    }
    let alarm = view.memory.get("alarm");
    if alarm != () && view.round < alarm.ends { [alarm.square] } else { [] }
}

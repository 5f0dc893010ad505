// Planning a fighter's next leg: to the most rewarding place from which it can still get home.

import "ai/marshal/intel" as intel;
import "ai/marshal/window" as window;
import "ai/survey" as survey;
import "rules/board" as board;
import "rules/types" as types;

/// For detours round cities and pieces that were unknown when the leg was planned.
const FUEL_RESERVE = 1;
/// How far from its base a fighter can be of use.
const BASE_RANGE = 14;
const WINDOW_RADIUS = 14;

/// A place is worth the unknown squares within this radius.
const SURVEY_RADIUS = 2;
/// Cities stand on land, so an unknown square counts extra if there is land within this radius.
const LAND_RADIUS = 2;
const LAND_BONUS = 2;
/// A sliver of unknown sea is too thin to hide land.
const LEAST_REWARD = 15;
/// What one more step of flying costs, in the same measure.
const STEP_COST = 3;
/// Outweighs any reward, so that rewards only choose among the shortest routes.
const STEP_WEIGHT = 1000;
/// With less than this unknown in range, a city is not worth flying from.
const LEAST_UNKNOWN = 40;
const PATROL_RADIUS = 8;
const PATROL_REWARD = 1;
const STALE_ROUNDS = 6;
const PREY_REWARD = 100;
const PREY_ROUNDS = 1;
const PER_RIVAL_CITY = 40;
const PREY = survey::rival_marks(|type| type.carries == "army");
const TRANSFER_COST = 3;

/// A route that is listed from its end, or an empty one if the fighter had best stay where it is.
fn plan(view, fighter, to_base) {
    let route = explore(view, fighter, to_base);
    if route.is_empty() { change_base(view, fighter) } else { route }
}

private fn explore(view, fighter, to_base) {
    let frame = window::around(view, fighter.place, WINDOW_RADIUS);
    let ground = window::cut(frame, view.ground);
    let from_here = ground.below(board::EDGE_SEA).distances([frame.centre], fighter.fuel);
    let home = window::cut(frame, to_base);
    let in_range = (from_here + home).below(fighter.fuel - FUEL_RESERVE + 1);
    let prospects = prospects(view, ground);
    if intel::is_at_war(view) { prospects += patrol_prospects(view, frame, ground); }
    let rewards = prospects.box_sum(SURVEY_RADIUS);
    let is_choice = in_range & prospects & rewards.above(LEAST_REWARD);
    let goal = ((rewards - from_here * STEP_COST + STEP_WEIGHT) * is_choice).peak();
    if is_choice[goal] == 0 { return []; }
    window::on_map(view, frame, route_to(goal, from_here, prospects))
}

/// What it is worth to see each square.
private fn prospects(view, ground) {
    let near_land = ground.equals(board::LAND).box_sum(LAND_RADIUS);
    let clear_of_cities = ground.above(board::NEUTRAL - 1).box_sum(intel::elbow_room(view)).not();
    ground.equals(board::UNKNOWN) * ((near_land & clear_of_cities) * LAND_BONUS + 1)
}

/// What it is worth to look at each square again: the sea off the rival's cities, and any prey in sight.
private fn patrol_prospects(view, frame, ground) {
    let seen = window::cut(frame, view.seen);
    let hostile = ground.equals(board::CITY + board::rival(view.seat)).box_sum(PATROL_RADIUS);
    let stale = ground.equals(board::SEA) & seen.below(view.round - STALE_ROUNDS) & hostile;
    stale * PATROL_REWARD + prey(view, window::cut(frame, view.marks), seen) * PREY_REWARD
}

/// A mask of the rival's transports that have just been seen.
fn prey(view, marks, seen) {
    marks.lookup(PREY[view.seat]) & seen.above(view.round - PREY_ROUNDS)
}

/// Of the shortest routes to a goal, one that passes much that is unknown.
private fn route_to(goal, from_here, prospects) {
    let route = [goal] + (from_here * STEP_WEIGHT - prospects.box_sum(1)).route(goal);
    route.pop();
    route
}

/// The route to the city within reach that has most left to explore around it, or else to the nearest.
private fn change_base(view, fighter) {
    let bases = survey::cities(view).column("place");
    let passable = view.ground.below(board::EDGE_SEA).put(bases.to_array(), 1);
    let from_here = passable.distances([fighter.place], fighter.fuel);
    let unknown = view.seen.not();
    let steps = bases.lookup(from_here);
    let is_tight = steps.above(fighter.fuel - FUEL_RESERVE - 1);
    let hostile = view.ground.equals(board::CITY + board::rival(view.seat));
    let interest = if intel::is_at_war(view) { unknown + hostile * PER_RIVAL_CITY } else { unknown };
    let left = bases.lookup(interest.box_sum(BASE_RANGE));
    let best = (left * (left.above(LEAST_UNKNOWN) & is_tight.not()) - steps * TRANSFER_COST).peak();
    if best == () || steps[best] == far() { return []; }
    route_to(bases[best], from_here, unknown)
}

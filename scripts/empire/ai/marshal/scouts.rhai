// The marshal's fighters. They map the world far ahead of the transports, and pounce on the rival's.

import "ai/steer" as steer;
import "ai/survey" as survey;
import "rules/board" as board;
import "rules/types" as types;

const FULL_TANK = types::TYPES.fighter.fuel;
/// For detours round cities and pieces that were unknown when the flight was planned.
const FUEL_RESERVE = 2;
/// A place is worth the unexplored squares within this radius, and those beside land count extra.
const SURVEY_RADIUS = 2;
const COAST_BONUS = 2;
/// What one more step of flying costs, in the same measure.
const STEP_COST = 2;
/// A sliver of unexplored sea is too thin to hide land.
const LEAST_REWARD = 13;
const LEGS_A_TURN = 3;
const PREY = [
    types::marks_of(1, |type| type.name == "transport"),
    types::marks_of(0, |type| type.name == "transport"),
];

/// Flies every fighter.
fn move_all(view) {
    let fighters = survey::own(view, "fighter");
    if fighters.is_empty() { return; }
    let air = view.ground.below(board::EDGE_SEA);
    let bases = view.owned("city", view.seat).places();
    let to_base = air.distances(bases);
    for fighter in fighters {
        for leg in 0..LEGS_A_TURN {
            if !fighter.exists || fighter.moves == 0 { break; }
            let from_here = air.distances([fighter.place], fighter.fuel);
            let goal = best_goal(view, fighter, from_here, to_base) ?? next_base(view, fighter, from_here, bases);
            if !fly_to(view, fighter, from_here, goal, to_base) { break; }
        }
    }
}

/// The most rewarding place from which the fighter could still get home, or ().
private fn best_goal(view, fighter, from_here, to_base) {
    let unknown = view.ground.equals(board::UNKNOWN);
    let coast = unknown & view.ground.equals(board::LAND).box_sum(1);
    let in_range = (from_here + to_base).below(fighter.fuel - FUEL_RESERVE + 1);
    let reward = (unknown + coast * COAST_BONUS).box_sum(SURVEY_RADIUS);
    let worth = (reward + 100 - from_here * STEP_COST) * (in_range & unknown & reward.above(LEAST_REWARD));
    let goal = worth.peak();
    if worth[goal] > 0 { goal }
}

/// The city within reach that has most left to explore around it, or ().
private fn next_base(view, fighter, from_here, bases) {
    let unknown = view.ground.equals(board::UNKNOWN);
    let in_reach = bases & from_here.below(fighter.fuel - FUEL_RESERVE).box_sum(1);
    let worth = (unknown.box_sum(FULL_TANK / 2 - FUEL_RESERVE) + 1) * in_reach;
    let goal = worth.peak();
    if worth[goal] > 0 { goal }
}

/// Flies towards a goal, or home if there is none or fuel runs low. False if there is no more to do.
private fn fly_to(view, fighter, from_here, goal, to_base) {
    if goal == fighter.place { return false; }
    let route = if goal == () { [] } else { [goal] + from_here.route(goal) };
    route.pop();
    while fighter.moves > 0 && !route.is_empty() {
        let square = route.pop();
        if view.marks[square] != board::EMPTY || !steer::fly(view, fighter, square) { break; }
        if !fighter.exists { return false; }
    }
    if goal != () && route.is_empty() { return true; }
    while fighter.exists && fighter.moves > 0 && (goal == () || fighter.fuel <= to_base[fighter.place] + FUEL_RESERVE) {
        if !steer::fly(view, fighter, to_base.step_down(fighter.place, view.marks)) { return false; }
    }
    true
}

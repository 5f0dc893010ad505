// The marshal's fighters. They map the world far ahead of the transports, and pounce on the rival's.

import "ai/steer" as steer;
import "ai/survey" as survey;
import "rules/board" as board;
import "rules/types" as types;

/// For detours round cities and pieces that were unknown when the flight was planned.
const FUEL_RESERVE = 2;
const RANGE = types::TYPES.fighter.fuel / 2 - FUEL_RESERVE;
/// A place is worth the unexplored squares within this radius, and those beside land count extra.
const SURVEY_RADIUS = 2;
const COAST_BONUS = 2;
/// A sliver of unexplored sea is too thin to hide land.
const LEAST_REWARD = 13;
/// A transport in sight outweighs any place; what one more step of flying costs is in the same measure.
const PREY_REWARD = 200;
const STEP_COST = 2;
/// Keeps the worth of a distant place above 0.
const BASE_REWARD = 100;
const LEGS_A_TURN = 2;
const PREY = [types::marks_of(1, |type| type.carries == "army"), types::marks_of(0, |type| type.carries == "army")];

/// Flies every fighter.
fn move_all(view) {
    let fighters = survey::own(view, "fighter");
    if fighters.is_empty() { return; }
    let air = view.ground.below(board::EDGE_SEA);
    let bases = view.owned("city", view.seat).places();
    let to_base = air.distances(bases);
    let rewards = survey_rewards(view);
    let prey = view.marks.lookup(PREY[view.seat]) * view.seen.above(view.round - 1) * PREY_REWARD;
    for fighter in fighters {
        for leg in 0..LEGS_A_TURN {
            if !fighter.exists || fighter.moves == 0 { break; }
            let from_here = air.distances([fighter.place], fighter.fuel);
            let still_unseen = rewards * view.seen.not() + prey * view.marks.min(1);
            let goal = best_goal(fighter, still_unseen, from_here, to_base);
            goal = goal ?? next_base(fighter, rewards, from_here, bases);
            if !fly_to(view, fighter, from_here, goal, to_base) { break; }
        }
    }
}

private fn survey_rewards(view) {
    let unknown = view.seen.not();
    let coast = unknown & view.ground.equals(board::LAND).box_sum(1);
    let nearby = (unknown + coast * COAST_BONUS).box_sum(SURVEY_RADIUS);
    (nearby + BASE_REWARD) * (unknown & nearby.above(LEAST_REWARD))
}

/// The most rewarding place from which the fighter could still get home, or ().
private fn best_goal(fighter, rewards, from_here, to_base) {
    let in_range = (from_here + to_base).below(fighter.fuel - FUEL_RESERVE + 1);
    let worth = (rewards - from_here * STEP_COST) * in_range;
    let goal = worth.peak();
    if worth[goal] > 0 { goal }
}

/// The city within reach that has most left to explore around it, or ().
private fn next_base(fighter, rewards, from_here, bases) {
    let in_reach = bases & from_here.below(fighter.fuel - FUEL_RESERVE).box_sum(1);
    let worth = rewards.box_sum(RANGE) * in_reach;
    let goal = worth.peak();
    if worth[goal] > 0 { goal }
}

/// Flies towards a goal, or home if there is none or fuel runs low. False if there is no more to do.
private fn fly_to(view, fighter, from_here, goal, to_base) {
    if goal == fighter.place { return false; }
    if goal != () {
        let route = [goal] + from_here.route(goal);
        route.pop();
        if follow(view, fighter, route) || fighter.fuel > to_base[fighter.place] + FUEL_RESERVE { return true; }
    }
    while fighter.exists && fighter.moves > 0 {
        if !steer::fly(view, fighter, to_base.step_down(fighter.place, view.marks)) { break; }
    }
    false
}

/// Flies a route that is listed from its end. False if something is in the way.
private fn follow(view, fighter, route) {
    while !route.is_empty() && fighter.exists && fighter.moves > 0 {
        let square = route.pop();
        let mark = view.marks[square];
        if (mark != board::EMPTY && PREY[view.seat][mark] == 0) || !steer::fly(view, fighter, square) { return false; }
    }
    true
}

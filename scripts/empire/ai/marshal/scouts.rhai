// The marshal's fighters. They map the world ahead of the transports, and pounce on the rival's.

import "ai/marshal/intel" as intel;
import "ai/marshal/prospects" as prospects;
import "ai/marshal/sorties" as sorties;
import "ai/marshal/warships" as warships;
import "ai/steer" as steer;
import "ai/survey" as survey;
import "rules/board" as board;
import "rules/types" as types;

const FUEL = types::TYPES.fighter.fuel;
const LEGS_A_TURN = 4;
/// A fighter with nothing to explore looks again after this many rounds, when there may be new bases.
const REST_ROUNDS = 10;
/// A fighter drops its plan when a transport is seen within this radius.
const HUNT_RADIUS = 10;

/// Flies every fighter that is not resting. The memory holds what is left of each one's leg.
fn move_all(view) {
    let fighters = survey::own(view, "fighter");
    if fighters.is_empty() { return; }
    let to_base = view.ground.below(board::EDGE_SEA).distances(survey::cities(view).places(), FUEL);
    let near_prey = hunting_grounds(view);
    for fighter in fighters {
        let key = fighter.number;
        let is_scrambled = near_prey != () && near_prey[fighter.place] > 0;
        let flight = if !is_scrambled { view.memory.get(key) };
        if flight != () && flight.rests_until > view.round { continue; }
        view.memory[key] = fly(view, fighter, flight?.route ?? [], to_base);
    }
}

private fn hunting_grounds(view) {
    if intel::is_at_war(view) { prospects::prey(view, view.marks, view.seen).box_sum(HUNT_RADIUS) }
}

private fn fly(view, fighter, route, to_base) {
    for leg in 0..LEGS_A_TURN {
        if route.is_empty() { route = sorties::plan(view, fighter, to_base); }
        if route.is_empty() {
            let is_home = to_base[fighter.place] == 0;
            return #{ route: [], rests_until: if is_home { view.round + REST_ROUNDS } else { 0 } };
        }
        route = follow(view, fighter, route, to_base);
        if !fighter.exists || fighter.moves == 0 { break; }
    }
    #{ route: route, rests_until: 0 }
}

/// Flies along a route, and returns what is left of it: nothing, if the fighter had to leave it.
private fn follow(view, fighter, route, to_base) {
    let marks = view.marks;
    let is_at_war = intel::is_at_war(view);
    for step in 0..min(route.len(), fighter.moves) {
        if is_at_war && steer::strike(view, fighter, warships::GAINS[view.seat].fighter) { return []; }
        let square = route.pop();
        if marks[square] != board::EMPTY {
            steer::fly(view, fighter, to_base.step_down(fighter.place, marks));
            return [];
        }
        if !steer::fly(view, fighter, square) || !fighter.exists { return []; }
    }
    route
}

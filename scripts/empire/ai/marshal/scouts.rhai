// The marshal's fighters. They map the world ahead of the transports, and pounce on the rival's.

import "ai/marshal/sorties" as sorties;
import "ai/steer" as steer;
import "ai/survey" as survey;
import "rules/board" as board;
import "rules/types" as types;

const FUEL = types::TYPES.fighter.fuel;
const LEGS_A_TURN = 4;
/// A fighter with nothing to explore looks again after this many rounds, when there may be new bases.
const REST_ROUNDS = 6;
const PREY = survey::rival_marks(|type| type.carries == "army");
const PREY_MARKS = [types::mark(types::TYPES.transport, 1), types::mark(types::TYPES.transport, 0)];

/// Flies every fighter that is not resting. The memory holds what is left of each one's leg.
fn move_all(view) {
    let to_base = ();
    for fighter in survey::own(view, "fighter") {
        let key = fighter.number;
        let flight = view.memory.get(key) ?? #{ route: [], rests_until: 0 };
        if flight.rests_until > view.round { continue; }
        to_base = to_base ?? view.ground.below(board::EDGE_SEA).distances(survey::cities(view).places(), FUEL);
        view.memory[key] = fly(view, fighter, flight.route, to_base);
    }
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
    let prey = PREY_MARKS[view.seat];
    while !route.is_empty() && fighter.moves > 0 {
        if prey in marks.around(fighter.place) && steer::strike(view, fighter, PREY[view.seat]) { return []; }
        let square = route.pop();
        if marks[square] != board::EMPTY {
            steer::fly(view, fighter, to_base.step_down(fighter.place, marks));
            return [];
        }
        if !steer::fly(view, fighter, square) || !fighter.exists { return []; }
    }
    route
}

// The classic player's warships and fighters. `prey` is a table of the marks that they attack.

import "ai/classic/goals" as goals;
import "ai/steer" as steer;
import "ai/survey" as survey;
import "rules/board" as board;
import "rules/types" as types;

const FUEL_RESERVE = 2;
const RANGE = types::TYPES.fighter.fuel / 2;

/// Warships attack whatever they meet, mend in port when they are hurt, and otherwise hunt and explore.
fn move_warships(view, world, prey) {
    let ships = survey::own(view, survey::WARSHIPS);
    if ships.is_empty() { return; }
    let sighted = world.fresh_marks.lookup(prey) & world.waters;
    let haunts = goals::unexplored_sea(view, world).put(sighted, 1);
    let to_prey = world.waters.distances(haunts, far(), world.sailing);
    let to_port = world.waters.distances(survey::cities(view).places(), far(), world.sailing);
    for ship in ships {
        let is_hurt = 2 * ship.hits <= types::TYPES[ship.type].hits;
        if is_hurt { steer::sail(view, ship, to_port); } else { hunt(view, ship, to_prey, prey); }
    }
}

private fn hunt(view, ship, to_prey, prey) {
    if !steer::strike(view, ship, prey) { steer::sail(view, ship, to_prey); }
    if ship.exists && ship.moves > 0 { steer::strike(view, ship, prey); }
}

/// Fighters make for the nearest enemy or unexplored square, and turn back when their fuel says so.
fn move_fighters(view, world, prey) {
    let fighters = survey::own(view, "fighter");
    if fighters.is_empty() { return; }
    let air = view.ground.below(board::EDGE_SEA);
    let to_base = air.distances(survey::cities(view).places());
    let of_interest = goals::deep_unknown(world) | world.fresh_marks.lookup(prey);
    let to_search = air.distances(of_interest & to_base.below(RANGE));
    let in_contact = view.marks.lookup(prey).box_sum(1);
    for fighter in fighters {
        while fighter.exists && fighter.moves > 0 {
            let place = fighter.place;
            let can_go_on = fighter.fuel > to_base[place] + FUEL_RESERVE;
            if can_go_on && in_contact[place] > 0 && steer::strike(view, fighter, prey) { continue; }
            let onward = if can_go_on { to_search.step_down(place, view.marks) };
            if !steer::fly(view, fighter, onward ?? to_base.step_down(place, view.marks)) { break; }
        }
    }
}

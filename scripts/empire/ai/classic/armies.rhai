// The classic player's armies ashore.

import "ai/classic/goals" as goals;
import "ai/steer" as steer;
import "ai/survey" as survey;

/// An army goes to a transport when every objective is farther than this.
const LONGEST_MARCH = 15;

/// Sends every army that has an objective towards it, and returns the rest.
fn move_all(view, to_work, prey) {
    let in_contact = view.marks.lookup(prey).box_sum(1);
    let idle = [];
    for army in survey::own(view, "army").outside().sorted_by(to_work) {
        if in_contact[army.place] > 0 && steer::strike(view, army, prey) { continue; }
        let next = to_work.step_down(army.place);
        if next == () || to_work[next] > LONGEST_MARCH {
            idle.push(army);
        } else {
            steer::march(view, army, to_work);
        }
    }
    idle
}

/// Idle armies walk to the nearest of these ships, or to where the next one is being built, and go aboard.
fn embark(view, world, ships, idle) {
    let ashore = take_aboard(view, ships, idle);
    if ashore.is_empty() { return; }
    let to_shore = goals::to_rendezvous(view, world, ships);
    for army in ashore {
        steer::march(view, army, to_shore);
    }
}

/// Boards the armies that are beside one of these ships, and returns the others.
private fn take_aboard(view, ships, armies) {
    if armies.is_empty() || ships.is_empty() { return armies; }
    let berths = ships.filter(has_room).map(|ship| ship.place);
    let beside = grid(view.rows, view.columns, 0).put(berths, 1).box_sum(1);
    let ashore = [];
    for army in armies {
        if beside[army.place] == 0 || !board_ship(view, army) { ashore.push(army); }
    }
    ashore
}

private fn board_ship(view, army) {
    let ship = view.near("piece", army.place, 1).having("type", "transport").to_array().find(has_room);
    ship != () && steer::embark(view, army, ship)
}

private fn has_room(ship) {
    ship.contents.count() < steer::CAPACITY
}

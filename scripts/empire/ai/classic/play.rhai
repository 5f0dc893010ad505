// The original's computer player, habits and all: armies flock to the nearest objective, transports leave
// only when they are full, and whatever meets an enemy attacks it.

import "ai/classic/fleet" as fleet;
import "ai/classic/production" as production;
import "ai/steer" as steer;
import "ai/survey" as survey;
import "rules/types" as types;

/// Unexplored land counts as this much farther away than a city.
const FRONTIER_HANDICAP = 5;
/// An army goes to a transport when every objective is farther than this.
const LONGEST_MARCH = 15;
const EVERYTHING = [types::marks_of(1, |type| true), types::marks_of(0, |type| true)];

/// Plays one turn.
fn play(view) {
    let world = survey::take(view);
    let to_work = survey::to_work(world, FRONTIER_HANDICAP);
    let idle = move_armies(view, world, to_work);
    fleet::move_transports(view, world, to_work, idle);
    embark(view, world, idle);
    fleet::move_warships(view, world, EVERYTHING[view.seat]);
    fleet::move_fighters(view, world, EVERYTHING[view.seat]);
    production::plan(view, world);
}

/// Sends every army that has an objective towards it, and returns the rest.
private fn move_armies(view, world, to_work) {
    let in_contact = view.marks.lookup(EVERYTHING[view.seat]).box_sum(1);
    let idle = [];
    for army in survey::own(view, "army").outside().sorted_by(to_work) {
        if in_contact[army.place] > 0 && steer::strike(view, army, EVERYTHING[view.seat]) { continue; }
        let next = to_work.step_down(army.place);
        if next == () || to_work[next] > LONGEST_MARCH {
            idle.push(army);
        } else {
            steer::march(view, army, to_work);
        }
    }
    idle
}

/// Idle armies walk to the nearest transport that is loading, or to where the next one is being built.
private fn embark(view, world, idle) {
    let ships = fleet::loading(view);
    let ashore = steer::take_aboard(view, ships, idle);
    if ashore.is_empty() { return; }
    let to_shore = steer::to_rendezvous(world, steer::berths(view, ships));
    for army in ashore {
        steer::march(view, army, to_shore);
    }
}

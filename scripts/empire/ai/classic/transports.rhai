// The classic player's transports. The memory holds the numbers of those that have set out with a load.

import "ai/classic/armies" as armies;
import "ai/classic/goals" as goals;
import "ai/classic/landings" as landings;
import "ai/steer" as steer;
import "ai/survey" as survey;
import "rules/types" as types;

/// The most armies that leave one ship in a turn.
const LANDINGS_A_TURN = steer::CAPACITY;

// Unused here, and kept for mods that import them.
const PER_TARGET = 3;
const PER_BARRACKS = 3;
const FRONTIER_PER_ARMY = 8;
const BARRACKS_HANDICAP = 12;

/// The transports that are gathering armies.
fn loading(view) {
    survey::own(view, "transport").to_array().filter(|ship| view.memory.get(ship.number) == ())
}

/// A transport gathers idle armies until it is full, and then invades until it is empty.
fn move_all(view, world, to_work, idle) {
    let gathering = [];
    let invading = [];
    for ship in survey::own(view, "transport") {
        let cargo = ship.contents.count();
        if cargo == steer::CAPACITY { view.memory[ship.number] = true; }
        if cargo == 0 { view.memory.remove(ship.number); }
        if view.memory.get(ship.number) == () { gathering.push(ship); } else { invading.push(ship); }
    }
    if !invading.is_empty() { invade(view, world, invading, landings::to_beach(view, world)); }
    if !gathering.is_empty() { gather(view, world, gathering, idle); }
}

private fn invade(view, world, ships, to_beach) {
    let course = goals::inquisitive(to_beach, world.unknown_around);
    for ship in ships {
        while ship.moves > 0 && !is_off_a_city(view, ship) && steer::sail_once(view, ship, course) {}
        fight_from(view, ship);
        // With no city to make for, it drops armies on any unexplored shore that it passes.
        let is_adrift = to_beach[ship.place] >= landings::ADRIFT;
        for army in ship.contents.above("moves", 0).limit(LANDINGS_A_TURN) {
            if !(is_adrift && armies::explore(view, army)) && !steer::march(view, army, to_beach) { break; }
        }
    }
}

/// Ships make for the nearest idle army, and explore while there is none that they could fetch.
private fn gather(view, world, ships, idle) {
    let on_foot = world.land.distances(idle.map(|army| army.place), far(), world.marching);
    let to_armies = world.waters.distances(goals::from_the_sea(on_foot), far(), world.sailing);
    let rivals = goals::RIVAL_TRANSPORTS[view.seat];
    let spare = [];
    for ship in ships {
        if ship.contents.is_empty() && steer::strike(view, ship, rivals) { continue; }
        if to_armies[ship.place] < far() { steer::sail(view, ship, to_armies); } else { spare.push(ship); }
    }
    if !spare.is_empty() {
        let to_unknown = world.waters.distances(goals::unexplored_sea(view, world), far(), world.sailing);
        let course = goals::inquisitive(to_unknown, world.unknown_around);
        for ship in spare { steer::sail(view, ship, course); }
    }
    for ship in ships {
        if !ship.exists || ship.contents.is_empty() { continue; }
        fight_from(view, ship);
        top_up(view, ship, ships);
    }
}

/// A ship's armies cross to a fuller one beside it, so that one of the two can leave.
private fn top_up(view, ship, others) {
    for other in others {
        if !other.exists || view.distance(ship.place, other.place) != 1 { continue; }
        let cargo = other.contents.count();
        if cargo < ship.contents.count() { continue; }
        for army in ship.contents.above("moves", 0).limit(steer::CAPACITY - cargo) {
            steer::embark(view, army, other);
        }
    }
}

/// Whether a loaded ship is beside a city that its armies could take.
private fn is_off_a_city(view, ship) {
    // Nearly always there is no city at all, which is the quicker thing to find out.
    if grid(view.ground.around(ship.place)).lookup(survey::TARGETS[view.seat]).sum() == 0 { return false; }
    view.neighbours(ship.place).some(|square| steer::can_storm(view, ship.contents.first(), square))
}

/// The armies aboard attack any city or enemy on the shore beside their ship, wherever it is bound.
private fn fight_from(view, ship) {
    for army in ship.contents.above("moves", 0) {
        let has_stormed = is_off_a_city(view, ship) && armies::storm(view, army);
        if !has_stormed && !steer::strike(view, army, types::ENEMIES[view.seat]) { return; }
    }
}

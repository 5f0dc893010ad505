// The classic player's transports. The memory holds the numbers of those that have set out with a load.

import "ai/appraisal" as appraisal;
import "ai/classic/goals" as goals;
import "ai/steer" as steer;
import "ai/survey" as survey;

// In armies: what a city to take needs, and what a city that builds them is worth to its continent.
const PER_TARGET = 3;
const PER_BARRACKS = 3;
const FRONTIER_PER_ARMY = 8;
/// To an empty transport, a city that builds armies counts as this much farther than an army.
const BARRACKS_HANDICAP = 12;
const LANDINGS_A_TURN = 2;

/// The transports that are gathering armies.
fn loading(view) {
    survey::own(view, "transport").to_array().filter(|ship| view.memory.get(ship.number) == ())
}

/// Loading transports make for idle armies, and full ones for the nearest coast where there is work.
fn move_all(view, world, to_work, idle) {
    let ships = survey::own(view, "transport");
    if ships.is_empty() { return; }
    let to_armies = to_armies(view, world, idle);
    let beaches = goals::from_the_sea(to_work) * world.continents.lookup(worth_invading(view, world));
    let to_beach = world.waters.distances(beaches + goals::unexplored_sea(view, world), far(), world.sailing);
    for ship in ships {
        let cargo = ship.contents.count();
        if cargo == steer::CAPACITY { view.memory[ship.number] = true; }
        if cargo == 0 { view.memory.remove(ship.number); }
        if view.memory.get(ship.number) == () {
            steer::sail(view, ship, to_armies);
        } else {
            steer::sail(view, ship, to_beach);
            unload(view, ship, beaches, to_work);
        }
    }
}

private fn to_armies(view, world, idle) {
    let barracks = survey::building(view, "army").places() * BARRACKS_HANDICAP;
    let waiting = barracks.put(idle.map(|army| army.place), 1);
    let on_foot = world.land.distances(waiting, far(), world.marching);
    world.waters.distances(goals::from_the_sea(on_foot), far(), world.sailing)
}

/// The continents with more cities to take than the forces there can manage, or with much to explore.
private fn worth_invading(view, world) {
    let continents = world.continents;
    let barracks = survey::building(view, "army").places();
    let forces = survey::own(view, "army").outside().places() + barracks * PER_BARRACKS;
    let exploring = world.frontier.sum_by(continents) / FRONTIER_PER_ARMY;
    let assaults = appraisal::for_assaults(view, world.targets * PER_TARGET, world.targets);
    let work = assaults.sum_by(continents) + exploring;
    work.above(forces.sum_by(continents))
}

private fn unload(view, ship, beaches, to_work) {
    for army in ship.contents.above("moves", 0).limit(LANDINGS_A_TURN) {
        let square = to_work.step_down(ship.place, view.marks);
        if square == () || beaches[square] == 0 || !steer::march(view, army, to_work) { return; }
    }
}

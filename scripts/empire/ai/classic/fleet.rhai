// The classic player's ships and fighters.

import "ai/steer" as steer;
import "ai/survey" as survey;
import "rules/board" as board;
import "rules/types" as types;

const WARSHIPS = types::named(|type| type.travels == "sea" && type.name != "transport");
/// To a ship, what is unexplored counts as this much farther than a city or an enemy.
const COAST_HANDICAP = 14;
const OPEN_SEA_HANDICAP = 22;
const FRONTIER_PER_ARMY = 8;
/// To an empty transport, a city that builds armies counts as this much farther than an army.
const BARRACKS_HANDICAP = 12;
const LANDINGS_A_TURN = 2;
const FUEL_RESERVE = 2;

/// The transports that are gathering armies. The memory holds the numbers of those that are not.
fn loading(view) {
    survey::own(view, "transport").to_array().filter(|ship| view.memory.get(ship.number) == ())
}

/// Loading transports make for idle armies, and full ones for the nearest coast where there is work.
fn move_transports(view, world, to_work, idle) {
    let transports = survey::own(view, "transport");
    if transports.is_empty() { return; }
    let barracks = survey::building(view, "army").places() * BARRACKS_HANDICAP;
    let waiting = barracks.put(idle.map(|army| army.place), 1);
    let to_armies = world.waters.distances(steer::from_the_sea(world.land.distances(waiting)));
    let beaches = steer::from_the_sea(to_work) * world.continents.lookup(worth_invading(view, world));
    let unexplored = survey::unexplored_sea(view, world, COAST_HANDICAP, OPEN_SEA_HANDICAP);
    let to_beach = world.waters.distances(beaches + unexplored);
    for ship in transports {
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

/// The continents with more cities to take than our forces there can manage, or with much to explore.
private fn worth_invading(view, world) {
    let continents = world.continents;
    let forces = survey::own(view, "army").outside().places() + survey::building(view, "army").places() * 3;
    let work = world.targets.sum_by(continents) * 3 + world.frontier.sum_by(continents) / FRONTIER_PER_ARMY;
    work.above(forces.sum_by(continents))
}

private fn unload(view, ship, beaches, to_work) {
    for army in ship.contents.above("moves", 0).limit(LANDINGS_A_TURN) {
        let square = to_work.step_down(ship.place, view.marks);
        if square == () || beaches[square] == 0 || !steer::march(view, army, to_work) { return; }
    }
}

/// Warships attack whatever they meet, mend in port when they are hurt, and otherwise hunt and explore.
fn move_warships(view, world, prey) {
    let ships = survey::own(view, WARSHIPS);
    if ships.is_empty() { return; }
    let sighted = world.fresh_marks.lookup(prey) & world.waters;
    let to_prey = world.waters.distances(survey::unexplored_sea(view, world, COAST_HANDICAP, OPEN_SEA_HANDICAP).put(sighted, 1));
    let to_port = world.waters.distances(view.owned("city", view.seat).places());
    for ship in ships {
        let is_hurt = 2 * ship.hits <= types::TYPES[ship.type].hits;
        let field = if is_hurt { to_port } else { to_prey };
        if is_hurt || !steer::strike(view, ship, prey) { steer::sail(view, ship, field); }
        if !is_hurt && ship.exists && ship.moves > 0 { steer::strike(view, ship, prey); }
    }
}

/// Fighters make for the nearest enemy or unexplored square, and turn back when their fuel says so.
fn move_fighters(view, world, prey) {
    let fighters = survey::own(view, "fighter");
    if fighters.is_empty() { return; }
    let air = view.ground.below(board::EDGE_SEA);
    let to_base = air.distances(view.owned("city", view.seat).places());
    let deep = world.unknown.box_sum(1).equals(9) | world.fresh_marks.lookup(prey);
    let to_search = air.distances(deep & to_base.below(types::TYPES.fighter.fuel / 2));
    let in_contact = view.marks.lookup(prey).box_sum(1);
    for fighter in fighters {
        while fighter.exists && fighter.moves > 0 {
            let can_go_on = fighter.fuel > to_base[fighter.place] + FUEL_RESERVE;
            if can_go_on && in_contact[fighter.place] > 0 && steer::strike(view, fighter, prey) { continue; }
            let square = if can_go_on { to_search.step_down(fighter.place, view.marks) };
            if !steer::fly(view, fighter, square ?? to_base.step_down(fighter.place, view.marks)) { break; }
        }
    }
}

// The marshal's transports: gathering spare armies, and landing them where they are missing.

import "ai/steer" as steer;
import "ai/survey" as survey;
import "rules/board" as board;
import "rules/types" as types;

/// By the armies aboard: how far it is worth going, or waiting, for one more.
const PATIENCE = [0, 12, 6, 6, 4, 4];
/// A continent with nothing known on it gets a landing only if this much of its land borders the unknown.
const FRONTIER_TO_LAND = 6;
const UNKNOWN_COAST_HANDICAP = 20;
const OPEN_SEA_HANDICAP = 30;
/// Each pass costs one field, however many ships there are.
const PILE = 2;
const RICH = 0;
const PASSES = 3;

/// Loads, sails and unloads. The memory holds the numbers of the ships that have set out.
fn move_all(view, world, ledger, spare) {
    let ships = survey::own(view, "transport").to_array();
    let ashore = steer::take_aboard(view, ships, spare);
    let pickups = pickup_goals(view, world, ledger, ashore);
    let to_pickup = if !ships.is_empty() { world.waters.distances(pickups) };
    let gathering = [];
    let delivering = [];
    for ship in ships {
        if is_ready(view, ship, to_pickup[ship.place]) { delivering.push(ship); } else { gathering.push(ship); }
    }
    deliver(view, world, ledger, delivering);
    gather(view, world, ledger, gathering, pickups, to_pickup, ashore);
    walk_to_ships(view, world, gathering, steer::take_aboard(view, ships, ashore));
}

private fn is_ready(view, ship, distance_to_army) {
    let cargo = ship.contents.count();
    if cargo == 0 {
        view.memory.remove(ship.number);
    } else if cargo >= PATIENCE.len() || distance_to_army > PATIENCE[cargo] {
        view.memory[ship.number] = true;
    }
    view.memory.get(ship.number) != ()
}

/// Land as goals for empty ships: each square counts for how soon a spare army could stand there.
private fn pickup_goals(view, world, ledger, ashore) {
    let sources = grid(view.rows, view.columns, 0);
    for city in survey::building(view, "army") {
        let continent = world.continents[city.place];
        if ledger.present[continent] >= ledger.wanted[continent] { sources[city.place] = city.rounds_left; }
    }
    for army in ashore {
        sources[army.place] = 1;
    }
    if PILE > 0 {
        let piles = grid(view.rows, view.columns, 0);
        for army in ashore { piles[army.place] += 1; }
        let spare = piles.sum_by(world.continents);
        sources += sources.above(0) * world.continents.lookup((spare * -1 + 6).max(0) * PILE / 2);
    }
    steer::from_the_sea(world.land.distances(sources))
}

/// Sends ships to the nearest armies, but no more to a continent than it can fill.
private fn gather(view, world, ledger, ships, pickups, field, ashore) {
    let supply = ledger.barracks * 3 + (ledger.present - ledger.wanted).max(0);
    let first_field = field;
    for pass in 0..PASSES {
        if ships.is_empty() { return; }
        if pass > 0 { field = world.waters.distances(pickups * world.continents.lookup(supply.above(0))); }
        let turned_away = [];
        for ship in ships.sorted_by(|ship| [field[ship.place] - 3 * ship.contents.count()]) {
            let continent = world.continents[steer::goal(field, ship.place)];
            if continent > 0 && supply[continent] > 0 {
                supply[continent] -= steer::CAPACITY - ship.contents.count();
                steer::sail(view, ship, field);
            } else {
                turned_away.push(ship);
            }
        }
        ships = turned_away;
    }
    for ship in ships {
        steer::sail(view, ship, first_field);
    }
}

/// Sends loaded ships to the nearest coasts that lack armies, but no more than each lacks. The rest explore.
private fn deliver(view, world, ledger, ships) {
    if ships.is_empty() { return; }
    let missing = ledger.missing * (ledger.has_fights | ledger.frontier.above(FRONTIER_TO_LAND - 1));
    let beaches = steer::from_the_sea(ledger.to_work);
    let unknown_coast = world.unknown & world.land.box_sum(1);
    let unexplored = (world.unknown.box_sum(1).equals(9) * OPEN_SEA_HANDICAP).put(unknown_coast, UNKNOWN_COAST_HANDICAP);
    for pass in 0..=PASSES {
        let open_beaches = (beaches + beaches.above(0) * world.continents.lookup((ledger.wanted * -1 + 9).max(0) * RICH)) * world.continents.lookup(missing.above(0));
        let field = world.waters.distances(open_beaches + unexplored);
        let turned_away = [];
        for ship in ships.sorted_by(|ship| field[ship.place]) {
            let continent = world.continents[steer::goal(field, ship.place)];
            if continent > 0 && missing[continent] <= 0 && pass < PASSES {
                turned_away.push(ship);
            } else if field[ship.place] == far() {
                reinforce(view, world, ledger, ship, beaches);
            } else {
                steer::sail(view, ship, field);
                let cargo = ship.contents.count();
                unload(view, world, ledger.to_work, ship, missing);
                if continent > 0 { missing[continent] -= cargo; }
            }
        }
        ships = turned_away;
        if ships.is_empty() { return; }
    }
}

private fn reinforce(view, world, ledger, ship, beaches) {
    steer::sail(view, ship, world.waters.distances(beaches));
    unload(view, world, ledger.to_work, ship, ledger.wanted);
}

/// Lands as many armies as the shore beside the ship is missing. One beside a city storms it from the deck.
private fn unload(view, world, to_work, ship, missing) {
    let landed = 0;
    for army in ship.contents.above("moves", 0) {
        let square = to_work.step_down(ship.place, view.marks);
        if square == () { return; }
        let is_assault = survey::TARGETS[view.seat][view.ground[square]] == 1;
        if !is_assault && landed >= missing[world.continents[square]] { return; }
        if !is_assault && to_work[square] == 0 { return; }
        if !steer::march(view, army, to_work) { return; }
        landed += 1;
        view.memory.remove(ship.number);
    }
}

/// Spare armies walk to the piece of coast that a gathering ship, or the next to be built, reaches first.
private fn walk_to_ships(view, world, ships, armies) {
    if armies.is_empty() { return; }
    let field = steer::to_rendezvous(world, steer::berths(view, ships));
    for army in armies {
        steer::march(view, army, field);
    }
}

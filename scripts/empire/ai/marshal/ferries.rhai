// The marshal's transports: gathering spare armies, and deciding when a load is worth a voyage.

import "ai/marshal/landings" as landings;
import "ai/steer" as steer;
import "ai/survey" as survey;

/// In tenths: a ship fetches one more army if that adds less than this to the voyage for each army aboard.
const PATIENCE = 15;
/// Squares that stand for the time spent at both ends of a voyage, and the most that one is taken to be.
const TURNAROUND = 3;
const LONGEST_VOYAGE = 24;
/// A ship with armies aboard has first claim on more, as if it were this much nearer for each.
const CLAIM_PER_ARMY = 3;
/// The armies that a city makes while a ship is on its way.
const PER_BARRACKS = 3;
/// Each pass costs one field, however many ships there are.
const PASSES = 3;

/// Loads, sails and unloads. The memory holds the numbers of the ships that have set out.
fn move_all(view, world, ledger, spare) {
    let ships = survey::own(view, "transport").to_array();
    if ships.is_empty() { return walk_to_ships(view, world, [], spare); }
    let ashore = steer::take_aboard(view, ships, spare);
    let pickups = pickup_goals(view, world, ledger, ashore);
    let to_pickup = world.waters.distances(pickups);
    let chart = landings::chart(view, world, ledger);
    let gathering = [];
    let delivering = [];
    for ship in ships {
        let is_off = is_ready(view, ship, to_pickup[ship.place], chart.field[ship.place]);
        if is_off { delivering.push(ship); } else { gathering.push(ship); }
    }
    landings::deliver(view, world, ledger, chart, delivering);
    gather(view, world, ledger, gathering, pickups, to_pickup);
    walk_to_ships(view, world, gathering, steer::take_aboard(view, gathering, ashore));
}

private fn is_ready(view, ship, detour, voyage) {
    let cargo = ship.contents.count();
    let is_worth_a_detour = 10 * detour * cargo <= PATIENCE * (min(voyage, LONGEST_VOYAGE) + TURNAROUND);
    if cargo == 0 {
        view.memory.remove(ship.number);
    } else if cargo == steer::CAPACITY || !is_worth_a_detour {
        view.memory[ship.number] = true;
    }
    view.memory.get(ship.number) != ()
}

/// Land as goals for ships. Each square counts for the rounds until a spare army could stand there, and one
/// more for each army by which its continent falls short of a full load.
private fn pickup_goals(view, world, ledger, ashore) {
    let continents = world.continents;
    let surplus = ledger.surplus;
    let is_settled = ledger.present.below(ledger.wanted).not();
    let shortfall = (surplus * -1 + steer::CAPACITY).max(0);
    let sources = grid(view.rows, view.columns, 0);
    for city in survey::building(view, "army") {
        let continent = continents[city.place];
        if is_settled[continent] == 1 { sources[city.place] = city.rounds_left + shortfall[continent]; }
    }
    for army in ashore {
        let place = army.place;
        sources[place] = 1 + shortfall[continents[place]];
    }
    steer::from_the_sea(world.land.distances(sources))
}

/// Sends ships to the nearest armies, but no more to a continent than it can fill.
private fn gather(view, world, ledger, ships, pickups, to_pickup) {
    let supply = ledger.surplus + ledger.barracks * PER_BARRACKS;
    let field = to_pickup;
    for pass in 0..PASSES {
        if ships.is_empty() { return; }
        if pass > 0 { field = world.waters.distances(pickups * world.continents.lookup(supply.above(0))); }
        let turned_away = [];
        for ship in ships.sorted_by(|ship| field[ship.place] - CLAIM_PER_ARMY * ship.contents.count()) {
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
        steer::sail(view, ship, to_pickup);
    }
}

/// Spare armies walk to where a gathering ship, or the next to be built, can meet them.
private fn walk_to_ships(view, world, ships, armies) {
    if armies.is_empty() { return; }
    let field = steer::to_rendezvous(world, steer::berths(view, ships));
    for army in armies {
        steer::march(view, army, field);
    }
}

// Moving an AI's pieces down fields, with the same commands that a person would give.

import "rules/board" as board;
import "rules/types" as types;

const CAPACITY = types::TYPES.transport.holds;
/// A transport covers this many squares while an army covers one.
const SEA_PACE = types::TYPES.transport.speed;

/// Steps onto a neighbouring square, and says whether the step was allowed.
fn step(view, piece, square) {
    view.act("step", piece, view.direction(piece.place, square)).ok
}

/// Moves an army one step down a field, onto land or against a city.
fn march(view, army, field) {
    let square = field.step_down(army.place, view.marks);
    if square == () { return false; }
    let ground = view.ground[square];
    ground != board::SEA && ground != board::CITY + view.seat && step(view, army, square)
}

/// Sails down a field until the ship has arrived or has no moves left.
fn sail(view, ship, field) {
    while ship.moves > 0 && sail_once(view, ship, field) {}
}

/// Sails one step down a field, and says whether there was one.
fn sail_once(view, ship, field) {
    let square = field.step_down(ship.place, view.marks);
    if square != () && !is_navigable(view, square) {
        square = field.downhill(ship.place).find(|other| is_navigable(view, other));
    }
    if square == () && is_jammed(view, ship, field) {
        square = view.dice.pick(view.neighbours(ship.place).filter(|other| is_navigable(view, other)));
    }
    square != () && step(view, ship, square)
}

private fn is_navigable(view, square) {
    let ground = view.ground[square];
    (ground == board::SEA && view.marks[square] == board::EMPTY) || ground == board::CITY + view.seat
}

/// Two ships that meet in a strait would wait for each other for ever, unless one gives way.
private fn is_jammed(view, ship, field) {
    let square = field.step_down(ship.place);
    square != () && view.ground[square] == board::SEA && view.dice.chance(50)
}

/// Puts an army aboard a transport that is beside it or in its city, if one has room.
private fn board_ship(view, army) {
    for ship in view.near("piece", army.place, 1).having("type", "transport") {
        if ship.contents.count() < CAPACITY {
            return if ship.place == army.place { view.act("pass", army).ok } else { step(view, army, ship.place) };
        }
    }
    false
}

/// Attacks the neighbour whose mark has the highest value in the table `worth`, if any is above 0.
fn strike(view, piece, worth) {
    if view.marks.around(piece.place).sum() == 0 { return false; }
    let best = ();
    let best_worth = 0;
    for square in view.neighbours(piece.place) {
        let value = worth[view.marks[square]];
        if value > best_worth && types::TYPES[piece.type].enters[view.ground[square]] == 1 {
            best = square;
            best_worth = value;
        }
    }
    best != () && step(view, piece, best)
}

/// Where a field leads from a square.
fn goal(field, square) {
    field.route(square).get(-1) ?? square
}

/// Flies one step, unless there is no square or it holds a foreign city or the edge.
fn fly(view, fighter, square) {
    if square == () { return false; }
    let ground = view.ground[square];
    (ground < board::EDGE_SEA || ground == board::CITY + view.seat) && step(view, fighter, square)
}

/// Turns a field over land into goals for ships: each square counts for the walk that is left from it.
fn from_the_sea(field) {
    (field * SEA_PACE + 1) * field.below(far())
}

/// The field that leads armies to where a ship could meet them soonest. `berths` are goals where the
/// ships are. It weighs walking against sailing just as `from_the_sea` does, so the two sides converge.
fn to_rendezvous(world, berths) {
    let by_sea = world.waters.distances(berths);
    let shore = world.land.box_sum(1) & by_sea.below(far());
    world.land.distances((by_sea * shore + shore * SEA_PACE) / SEA_PACE)
}

/// Boards the armies that are beside one of these transports, and returns the others.
fn take_aboard(view, ships, armies) {
    if armies.is_empty() || ships.is_empty() { return armies; }
    let berths = ships.filter(|ship| ship.contents.count() < CAPACITY).map(|ship| ship.place);
    let beside = grid(view.rows, view.columns, 0).put(berths, 1).box_sum(1);
    let ashore = [];
    for army in armies {
        if beside[army.place] == 0 || !board_ship(view, army) { ashore.push(army); }
    }
    ashore
}

/// Goals at these ships, and with a handicap at each yard that will launch one.
fn berths(view, ships) {
    let goals = grid(view.rows, view.columns, 0);
    for city in view.owned("city", view.seat).having("product", "transport") {
        goals[city.place] = 1 + SEA_PACE * city.rounds_left;
    }
    goals.put(ships.map(|ship| ship.place), 1)
}

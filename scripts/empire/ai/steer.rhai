// Moving an AI's pieces, with the same commands that a person would give.

import "ai/appraisal" as appraisal;
import "ai/survey" as survey;
import "rules/board" as board;
import "rules/types" as types;

const CAPACITY = types::TYPES.transport.holds;
/// A transport covers this many squares while an army covers one.
const SEA_PACE = types::TYPES.transport.speed;
/// Two ships that meet in a strait would wait for each other for ever, unless one gives way by chance.
const GIVE_WAY_CHANCE = 50;
const ENEMIES = types::ENEMIES;

/// Steps onto a neighbouring square, and says whether the step was allowed.
fn step(view, piece, square) {
    view.act("step", piece, view.direction(piece.place, square)).ok
}

/// Moves an army one step down a field, onto land or against a city, and says whether it could.
fn march(view, army, field) {
    let square = field.step_down(army.place, view.marks);
    if square == () { return false; }
    let ground = view.ground[square];
    let is_open = ground == board::LAND || can_storm(view, army, square);
    is_open && view.act("step", army, view.direction(army.place, square)).ok
}

/// Whether a square holds a foreign city that an army has any chance of taking.
fn can_storm(view, army, square) {
    survey::TARGETS[view.seat][view.ground[square]] == 1 && appraisal::has_a_chance(view, army, square)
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
    if square != () { return step(view, ship, square); }
    let blocked = field.step_down(ship.place);
    blocked != () && view.ground[blocked] == board::SEA && give_way(view, ship)
}

/// Perhaps moves a ship aside at random, and says whether it did.
fn give_way(view, ship) {
    if !view.dice.chance(GIVE_WAY_CHANCE) { return false; }
    let square = view.dice.pick(view.neighbours(ship.place).filter(|other| is_navigable(view, other)));
    square != () && step(view, ship, square)
}

/// Whether a square is empty sea or one of the seat's own cities.
fn is_navigable(view, square) {
    let ground = view.ground[square];
    (ground == board::SEA && view.marks[square] == board::EMPTY) || ground == board::CITY + view.seat
}

/// Puts an army aboard a transport that is beside it or in its city.
fn embark(view, army, ship) {
    if ship.place == army.place { view.act("pass", army).ok } else { step(view, army, ship.place) }
}

/// Attacks the neighbour that is worth most, if any is above 0. `worth` has each mark's usual worth.
fn strike(view, piece, worth) {
    let enemies = grid(view.marks.around(piece.place)).lookup(ENEMIES[view.seat]);
    if enemies.sum() == 0 { return false; }
    let enters = grid(view.ground.around(piece.place)).lookup(types::TYPES[piece.type].enters);
    let squares = view.neighbours(piece.place);
    let worths = enemies * enters;
    for side in worths.squares() {
        let square = squares[side];
        worths[side] = appraisal::attack(view, piece, square, worth[view.marks[square]]);
    }
    worths.sum() > 0 && step(view, piece, squares[worths.peak()])
}

/// Flies one step, unless there is no square or it holds a foreign city or the edge.
fn fly(view, fighter, square) {
    if square == () { return false; }
    let ground = view.ground[square];
    (ground < board::EDGE_SEA || ground == board::CITY + view.seat) && step(view, fighter, square)
}

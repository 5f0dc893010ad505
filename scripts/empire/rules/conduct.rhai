// What a piece does with a step under each of the original's orders. Each returns false if the player must
// be asked.

import "rules/alarms" as alarms;
import "rules/board" as board;
import "rules/cities" as cities;
import "rules/duties" as duties;
import "rules/ferries" as ferries;
import "rules/habits" as habits;
import "rules/movement" as movement;
import "rules/pieces" as pieces;
import "rules/routes" as routes;
import "rules/types" as types;

/// Stays put.
fn wait(game, piece) {
    duties::wait(piece)
}

/// Ends an order that has run its course. The piece is awake for any steps that it has left.
private fn finish(piece) {
    piece.order = "awake";
    true
}

/// Ends an order that may have put a piece aboard, where a smart army stands sentry.
private fn settle_in(game, piece) {
    if piece.order == "sentry" { true } else { finish(piece) }
}

private fn follow(game, piece, route) {
    duties::step_to(game, piece, route.call(game, piece))
}

/// Makes for the unknown. A smart flier refuels on the way.
fn explore(game, piece) {
    if !habits::is_smart(game) { return follow(game, piece, routes::to_unexplored); }
    duties::fly_or_go(game, piece, routes::to_unexplored)
}

/// Makes for the nearest target. A smart army strikes, and ships out once its land is won.
fn attack(game, piece) {
    if !habits::is_smart(game) { return follow(game, piece, routes::to_target); }
    duties::step_to(game, piece, duties::prey(game, piece) ?? routes::to_target(game, piece))
        || ferries::catch_ship(game, piece)
}

/// Steps the way of its target while that is harmless.
fn keep_heading(game, piece) {
    let square = game.neighbour(piece.place, piece.target);
    if movement::is_harmless(game, piece, square) { return duties::step_to(game, piece, square); }
    habits::is_smart(game) && routes::has_friend(game, square) && duties::step_to(game, piece, piece.place)
}

/// Makes for the square that is its target.
fn travel(game, piece) {
    if piece.place == piece.target { return finish(piece); }
    let square = routes::to_square(game, piece, piece.target);
    // Of several that are sent to one square, only the first can stand on it.
    if square == piece.place && game.distance(square, piece.target) == 1 { return finish(piece); }
    let has_moved = duties::step_to(game, piece, square);
    if piece.exists && piece.place == piece.target { settle_in(game, piece); }
    has_moved
}

/// Takes a harmless step at random.
fn wander(game, piece) {
    let harmless = game.neighbours(piece.place).filter(|square| movement::is_harmless(game, piece, square));
    if harmless.is_empty() { return habits::is_smart(game) && duties::wait(piece); }
    duties::step_to(game, piece, game.dice.pick(harmless))
}

/// Boards a ship that is beside it, and otherwise goes to meet one or waits.
fn hitch(game, piece) {
    if piece.container != () { return finish(piece); }
    if ferries::catch_ship(game, piece) { return true; }
    if pieces::ship_with_room(game, piece, piece.place) != () {
        movement::pass(game, piece);
        return settle_in(game, piece);
    }
    let ferry = game.neighbours(piece.place)
        .find(|square| movement::outlook(game, piece, square) == "embark");
    if duties::step_to(game, piece, ferry) { return settle_in(game, piece); }
    duties::wait(piece)
}

/// Waits for a full load.
fn fill(game, ship) {
    if ship.contents.count() >= pieces::capacity(ship) { finish(ship) } else { duties::wait(ship) }
}

/// Makes for a landing. A city whose own order this is keeps its fliers on the ground.
fn land(game, piece) {
    if cities::on(game, piece.place)?.orders?.get(piece.type)?[0] == "land" { return duties::wait(piece); }
    if piece.container != () || game.ground[piece.place] >= board::CITY { return finish(piece); }
    let field = routes::landing_field(game, piece);
    if field == () { return alarms::wake(game, piece, "has nowhere to land within its fuel"); }
    duties::step_to(game, piece, routes::to_landing(game, piece, field))
}

/// Makes for port, and waits there until it is whole.
fn mend(game, ship) {
    if game.ground[ship.place] < board::CITY { return follow(game, ship, routes::to_port); }
    if ship.hits == types::TYPES[ship.type].hits { finish(ship) } else { duties::wait(ship) }
}

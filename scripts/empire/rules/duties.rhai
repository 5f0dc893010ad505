// The orders in which a piece uses its wits. Like all orders, each returns false if the player must be asked.

import "rules/alarms" as alarms;
import "rules/board" as board;
import "rules/combat" as combat;
import "rules/movement" as movement;
import "rules/routes" as routes;
import "rules/types" as types;

/// A piece that friends have held up for this many rounds asks what to do.
const PATIENCE = 4;
/// Armies with these orders crowd together, and wait for as long as it takes.
const QUEUEING = ["attack", "transport", "escort"];

// Store game.me.held: by number, for each piece that friends hold up, the first and the latest round of that.

/// Has a piece do no more in this turn.
fn wait(piece) {
    piece.waiting = true;
    true
}

/// Takes the step that a route gave: to a square, to the piece's own to wait for a friend, or () for none.
fn step_to(game, piece, square) {
    if square == () { return false; }
    if square == piece.place { return give_way(game, piece); }
    movement::step(game, piece, square);
    true
}

private fn give_way(game, piece) {
    if piece.order in QUEUEING { return wait(piece); }
    let held = game.me.get("held") ?? #{};
    held.retain(|number, rounds| rounds[1] >= game.round - 1);
    let since = max(piece.ordered_in, held.get(`${piece.number}`)?[0] ?? game.round);
    held[`${piece.number}`] = [since, game.round];
    game.me.held = held;
    game.round - since < PATIENCE && wait(piece)
}

/// Whether a piece has given up waiting for its friends to make way.
fn is_held_up(view, piece) {
    view.me.get("held")?.get(`${piece.number}`)?[1] == view.round
}

/// The city or else the enemy ashore that an army could attack from where it is, or ().
fn prey(game, army) {
    let around = game.neighbours(army.place);
    let cities = grid(around).lookup(game.ground).lookup(board::FOREIGN_CITIES[game.seat]);
    for side in cities.squares() {
        if combat::assault_chance(game, combat::side(army), around[side]) > 0 { return around[side]; }
    }
    let enemies = grid(around).lookup(game.marks).lookup(types::ENEMIES[game.seat])
        & grid(around).lookup(game.ground).equals(board::LAND);
    if enemies.sum() > 0 { around[enemies.peak()] }
}

/// Sends a flier for fuel if it needs it, and otherwise along the `route(game, piece)`.
fn fly_or_go(game, piece, route) {
    if alarms::is_low_on_fuel(game, piece) {
        let field = routes::landing_field(game, piece);
        if field == () { return alarms::wake(game, piece, "has nowhere to land within its fuel"); }
        let must_turn = field[piece.place] + alarms::FUEL_RESERVE >= piece.fuel;
        if must_turn { return step_to(game, piece, routes::to_landing(game, piece, field)); }
    }
    step_to(game, piece, route.call(game, piece))
}

/// Goes to and fro between the two squares of its target, of which the second comes next.
fn patrol(game, piece) {
    if has_come_to(game, piece, piece.target[1]) {
        piece.target = [piece.target[1], piece.target[0]];
        if has_come_to(game, piece, piece.target[1]) { return wait(piece); }
    }
    fly_or_go(game, piece, |game, piece| routes::to_square(game, piece, piece.target[1]))
}

/// Whether a piece is on a square, or as near as it can get.
private fn has_come_to(game, piece, square) {
    let steps = game.distance(piece.place, square);
    steps == 0 || (steps == 1 && !movement::is_harmless(game, piece, square))
}

/// Keeps beside the piece whose number is its target.
fn escort(game, piece) {
    if charge(game, piece) == () { return alarms::wake(game, piece, "wakes: what it escorted is gone"); }
    fly_or_go(game, piece, to_charge)
}

/// The piece that an escort guards, or ().
fn charge(game, piece) {
    game.numbered("piece", game.seat, piece.target)
}

private fn to_charge(game, piece) {
    let square = charge(game, piece).place;
    if game.distance(piece.place, square) <= 1 { piece.place } else { routes::to_square(game, piece, square) }
}

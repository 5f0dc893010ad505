// What a step costs. A piece with any moves left may take a step that costs more, and owes the difference.
//
// Store game.me.debts: the `piece` (a number) and the `moves` that it owes, for each debtor. Missing if none.

import "rules/types" as types;

/// The cost of every step in the plain game.
const USUAL_COST = 1;

/// Seam: the moves, 1 or more, that a type of piece spends to enter a square. It is one number for all
/// squares, or a grid. `piece` is () when an AI plans for all its pieces of that type at once.
fn costs(game, type, piece) {
    USUAL_COST
}

/// Those costs in the form that `distances` takes: a grid, or () if it need only count steps.
fn route_costs(game, type, piece) {
    let all = costs(game, type, piece);
    if all == USUAL_COST { return; }
    grid(game.rows, game.columns, USUAL_COST).max(all)
}

/// Charges one of the acting seat's pieces for so many steps, of which the last enters a square. Those before
/// it are taken to have the usual cost.
fn pay(game, piece, square, count) {
    let all = costs(game, types::TYPES[piece.type], piece);
    let last = if type_of(all) == "Grid" { all[square] } else { all };
    spend(game, piece, count - 1 + max(USUAL_COST, last));
}

/// Takes what the seat's pieces owe out of the moves that they have just been given.
fn collect_debts(game) {
    let debts = game.me.get("debts");
    if debts == () { return; }
    game.me.remove("debts");
    for debt in debts {
        let piece = game.numbered("piece", game.seat, debt.piece);
        if piece != () { spend(game, piece, debt.moves); }
    }
}

private fn spend(game, piece, moves) {
    let owed = moves - piece.moves;
    piece.moves = max(0, -owed);
    if owed > 0 { game.me.debts = (game.me.get("debts") ?? []) + [#{ piece: piece.number, moves: owed }]; }
}

// What a player has left to their forces: smart orders, the habits of new cities, and the marshal's share.

/// The orders that are smart in any game, and that a landing does not end.
const DUTIES = ["patrol", "escort", "ferry", "unload", "marshal"];

// Store game.me.smart: whether orders are smart, if the player has said. It comes before `--orders`.
// Store game.me.new_cities: the `product`, or (), and the `orders` that a taken city gets. Missing if unset.
// Store game.me.delegated: the squares of the cities that the marshal runs. Missing if there never was one.
// Store game.me.is_deputising: set while turns end in which the marshal plays its share. Otherwise missing.

/// Whether this seat's pieces use their wits in following any order.
fn is_smart(game) {
    game.me.get("smart") ?? (game.options.own_orders == "smart" || game.options.own_tutorial)
}

/// Whether a piece uses its wits in following the order that it has.
fn is_mindful(game, piece) {
    piece.order in DUTIES || is_smart(game)
}

/// The `product` and the `orders` for the cities that this seat takes.
fn for_new_cities(game) {
    game.me.get("new_cities") ?? #{ product: (), orders: #{} }
}

/// The squares of this seat's cities that the marshal runs.
fn delegated(game) {
    game.me.get("delegated") ?? []
}

/// Hands the cities on these squares to the marshal, or takes them back.
fn delegate(game, squares, is_handed_over) {
    let others = delegated(game).filter(|square| square !in squares);
    game.me.delegated = if is_handed_over { others + squares } else { others };
}

/// Whether the marshal is playing only what a person has handed to it.
fn is_deputising(view) {
    view.me.get("is_deputising") != ()
}

/// The seat's pieces that the AI which is playing it may move.
fn commanded(view, own) {
    if is_deputising(view) { own.having("order", "marshal") } else { own }
}

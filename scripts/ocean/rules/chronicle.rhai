// The world's news. Everyone may read it, through a command or a page that sees all.

/// How many items are kept. Each has a key of its own, so that adding one writes little.
const KEPT = 100;
/// The seat whose notebook holds it. No rule depends on it, so it stays out of the journal's digests.
const KEEPER = 0;

// Store game.notebook(KEEPER).chronicled: how many items there have ever been.
// Store game.notebook(KEEPER).ITEM: under "chronicle N", where N counts modulo KEPT, an item as
// `[heartbeat, subject, text]`.

/// How many items there have ever been.
fn length(game) {
    game.notebook(KEEPER).get("chronicled") ?? 0
}

/// Adds an item. Its subject is "war", "peace", "death", "founding" or "ruling".
fn record(game, subject, text) {
    let book = game.notebook(KEEPER);
    book[`chronicle ${length(game) % KEPT}`] = [game.round, subject, text];
    book.earn("chronicled", 1);
}

/// The latest items, the newest first.
fn latest(game, how_many) {
    let book = game.notebook(KEEPER);
    let last = length(game) - 1;
    let items = [];
    for age in 0..how_many.min(KEPT).min(last + 1) { items.push(book[`chronicle ${(last - age) % KEPT}`]); }
    items
}

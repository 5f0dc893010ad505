// What a person's side has seen of the enemy, and lost to it, since they last gave a command.

import "lib/saved" as saved;
import "rules/board" as board;
import "rules/types" as types;

/// No more of each sort are kept.
const MOST = 40;
/// A larger map leaves a hook no memory for these masks.
const LARGEST_AREA = 500_000;
const NOTHING = #{ moves: [], losses: [], is_read: true };

// Store game.notebook(seat).contacts: the `[square, mark]` of each enemy in sight as its last turn ended.
// Store game.notebook(seat).losses: the `square` and the `title` of each loss since its last turn.
// Store game.notebook(seat).summary: this turn's `moves`, each a `mark` with where it went `to` and, if that
// was seen, came `from`; its `losses`; and whether it `is_read`.

on("turn_start", compile);
on("turn_end", note_contacts);
on("piece_destroyed", note_piece);
on("city_assaulted", note_city);
on("command_done", mark_as_read);
on("check_world", |game| for seat in 0..game.seats { check(game, game.notebook(seat)); });

/// The seat's summary.
fn of(view) {
    view.notebook(view.seat).get("summary") ?? NOTHING
}

private fn is_kept(game, seat) {
    game.is_human(seat) && game.rows * game.columns <= LARGEST_AREA
}

private fn in_sight(view) {
    let enemies = view.marks.lookup(types::ENEMIES[view.seat]) & view.seen.above(view.round);
    enemies.squares().map(|square| [square, view.marks[square]])
}

private fn note_contacts(game) {
    if !is_kept(game, game.seat) { return; }
    let notebook = game.notebook(game.seat);
    notebook.contacts = in_sight(game.view);
}

private fn note_loss(game, seat, square, title) {
    if seat == game.turn || !is_kept(game, seat) { return; }
    let notebook = game.notebook(seat);
    notebook.losses = latest((notebook.get("losses") ?? []) + [#{ square: square, title: title }]);
}

private fn note_piece(game, piece, cause, killer) {
    if game.is_human(piece.owner) { note_loss(game, piece.owner, piece.place, types::title(piece.type)); }
}

private fn note_city(game, city, defender, is_taken) {
    if is_taken && defender != () { note_loss(game, defender, city.place, "city"); }
}

private fn latest(entries) {
    entries.extract(max(0, entries.len() - MOST))
}

/// Losses pile up over the turns that go by without the player.
private fn compile(game) {
    if !is_kept(game, game.seat) { return; }
    let notebook = game.notebook(game.seat);
    let earlier = of(game);
    let losses = (if earlier.is_read { [] } else { earlier.losses }) + (notebook.get("losses") ?? []);
    let moves = trace_moves(game, notebook.get("contacts") ?? [], in_sight(game.view));
    notebook.remove("losses");
    if moves.is_empty() && losses.is_empty() { return notebook.remove("summary"); }
    notebook.summary = #{ moves: moves, losses: latest(losses), is_read: false };
}

/// Nobody sees an enemy's number, so a piece is taken to be the nearest of its type that has gone.
private fn trace_moves(game, before, now) {
    let gone = latest(before.filter(|contact| contact !in now));
    let moves = [];
    for contact in latest(now.filter(|contact| contact !in before)) {
        let reach = types::BY_MARK[contact[1]].speed;
        let alike = gone.filter(|old| old[1] == contact[1] && game.distance(old[0], contact[0]) <= reach);
        let origin = alike.min_by(|old| game.distance(old[0], contact[0]));
        if origin != () { gone.remove(gone.index_of(origin)); }
        moves.push(#{ mark: contact[1], from: origin?[0], to: contact[0] });
    }
    moves
}

private fn mark_as_read(game, command) {
    let notebook = game.notebook(game.seat);
    if !of(game).is_read { notebook.summary.is_read = true; }
}

private fn check(game, notebook) {
    let losses = [#{ square: 0, title: "" }];
    let summary = #{ moves: [#{ mark: 0, from: (), to: 0 }], losses: losses, is_read: false };
    saved::stored_if_any(notebook, #{ contacts: [[0]], losses: losses, summary: summary });
    let report = notebook.get("summary") ?? NOTHING;
    let squares = (report.losses + (notebook.get("losses") ?? [])).map(|loss| loss.square);
    for contact in notebook.get("contacts") ?? [] {
        saved::need(contact.len() == 2, "a contact is not a square and a mark");
        squares.push(contact[0]);
    }
    for move in report.moves {
        saved::within("mark", move.mark, board::EMPTY, types::MARKS - 1);
        saved::need(types::BY_MARK[move.mark] != (), "a summary shows a type of piece that there is not");
        squares += [move.to, move.from ?? move.to];
    }
    for square in squares { saved::within("place in a summary", square, 0, game.rows * game.columns - 1); }
}

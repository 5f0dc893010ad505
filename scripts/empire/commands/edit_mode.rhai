// Edit mode: going about the map with a cursor, to change what pieces and cities do.

import "commands/modes" as modes;
import "commands/steering" as steering;
import "display/chart" as chart;
import "rules/cities" as cities;
import "rules/news" as news;
import "rules/orders" as orders;
import "rules/types" as types;

/// What the square of each order is.
const SOUGHT = #{
    "goto": "the destination", patrol: "the far end of the patrol", escort: "the piece to escort",
    ferry: "the far shore",
};
const DEEDS = #{ "goto": "go to", patrol: "patrol to", escort: "escort the piece at", ferry: "ferry to" };

// Store game.me.return_to: the mode that leaving edit mode goes back to.
// Store game.me.shows_products: whether cities are drawn as the letters of what they build.
// Store game.me.marked: what awaits a destination: a `piece` by number, or a `city` by square and a `type`.
// It may have an `order` other than `goto`, the numbers of `others` that take it too, and `is_errand` if edit
// mode is to end once the square is picked.

command("edit", "Go about the map with a cursor").topic("rounds").short("j").modes(["command", "move"]);
declare("mark", "m", "Pick the piece under the cursor, for `destination`").asks();
declare("destination", "n", "Send what was marked to the cursor, or to a square")
    .arg("square", square().optional());
declare("products", "j", "Draw your cities as the letters of what they build");
declare("out", "o", "Leave edit mode");

private fn declare(name, key, summary) {
    command(name, summary).topic("editing").short(key).modes(["edit"])
}

private fn edit(game) {
    if game.mode == "command" {
        game.me.cursor = chart::sector_centre(game, chart::sector_of(game, game.me.cursor));
    }
    begin(game);
}

/// Enters edit mode, or starts it afresh, with the cursor where it is.
fn begin(game) {
    if game.mode != "edit" { game.me.return_to = game.mode; }
    game.me.shows_products = false;
    game.me.remove("marked");
    if game.me.get("corner") != () { game.me.remove("corner"); }
    game.mode = "edit";
}

/// Marks pieces for an order, and lets the player pick its square.
fn await_square(game, marked) {
    marked.is_errand = game.mode != "edit";
    begin(game);
    game.me.marked = marked;
    say(`Move the cursor to ${SOUGHT[marked.order]}, and press Enter.`);
}

private fn mark(game) {
    let piece = steering::subject(game);
    game.me.marked = #{ piece: piece.number };
    say(`Marked ${news::name(piece)}. Now move the cursor to its destination, and press N.`);
}

private fn destination(game, square) {
    send_marked(game, square ?? game.me.cursor);
}

/// Gives what was marked its order, with this square.
fn send_marked(game, square) {
    let marked = game.me.get("marked") ?? refuse("Nothing is marked. Press M on a piece first.");
    let order = marked.get("order") ?? "goto";
    let aim = `${DEEDS[order]} ${game.label(square)}`;
    if "city" in marked {
        orders::give_city(cities::own(game, marked.city), marked.type, order, square);
        say(`From ${game.label(marked.city)}, each ${types::title(marked.type)} will ${aim}.`);
    } else {
        say(`${send_pieces(game, marked, order, square)} will ${aim}.`);
    }
    // What M or V M marked stays marked, so that its destination can be changed.
    if "order" in marked { game.me.remove("marked"); }
    if marked.get("is_errand") == true { leave(game); }
}

/// Gives the marked pieces their order, and returns them as the subject of a sentence.
private fn send_pieces(game, marked, order, square) {
    let numbers = [marked.piece] + (marked.get("others") ?? []);
    let pieces = game.owned("piece", game.seat).having("number", numbers);
    if pieces.is_empty() { refuse("The marked piece is gone."); }
    for piece in pieces { orders::give_by_hand(game, piece, order, square); }
    if pieces.count() == 1 { news::subject(pieces.first()) } else { `${pieces.count()} pieces` }
}

private fn products(game) {
    game.me.shows_products = true;
}

private fn out(game) {
    leave(game);
}

/// Goes back to the mode that edit mode was entered from.
fn leave(game) {
    game.mode = game.me.return_to;
    modes::next_piece(game);
}

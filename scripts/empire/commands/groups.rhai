// One order for many pieces, and orders that need a second square.

import "commands/choices" as choices;
import "commands/edit_mode" as editing;
import "commands/modes" as modes;
import "commands/steering" as steering;
import "display/describe" as describe;
import "rules/board" as board;
import "rules/ferries" as ferries;
import "rules/movement" as movement;
import "rules/news" as news;
import "rules/orders" as orders;
import "rules/types" as types;

/// The word for pieces of any type.
const ANY = "piece";
const TYPE = one_of(choices::TYPE_NAMES + [ANY]);

// Store game.me.corner: in edit mode, the corner of an area that reaches to the cursor. Missing if none.

with_order(declare("every", "Give an order to every piece of a type")).example("every fighter explore");
with_order(declare("area", "Give an order to the pieces between two corners")
    .arg("corner", square())
    .arg("opposite", square()))
    .example("area 1020 1530 army goto 4209");
with_order(declare("continent", "Give an order to the pieces on the land that a square is part of")
    .arg("land", square()))
    .example("continent 4209 army attack");
declare("group", "Order all awake pieces like this one; in edit mode, those of the area or the land (*)")
    .modes(["move", "edit"]).asks();
declare("corner", "Begin an area at the cursor, for `group`; or drop it (Space)").topic("editing")
    .modes(["edit"]);
declare("aim", "Give an order that needs a square, and then pick that with the cursor (=)").asks()
    .arg("order", one_of(orders::AIMED).optional())
    .arg("piece", entity("piece").optional());
declare("send", "Step onto a square if it is beside the piece, and otherwise set out for it").asks()
    .arg("piece", entity("piece"))
    .arg("square", square());
declare("ferry", "Have a transport carry armies from one shore to another, again and again")
    .arg("piece", entity("piece"))
    .arg("from", square())
    .arg("to", square())
    .details("It sails when it is full, or when no more armies come. They land with the order to attack.")
    .example("ferry 7 4209 3530");
declare("unload", "Put all of a ship's armies ashore, or wake its fighters (/)").asks()
    .arg("piece", entity("piece").optional());

private fn declare(name, summary) {
    command(name, summary).topic("orders").yields()
}

private fn with_order(declared) {
    declared.arg("type", TYPE).arg("order", choices::ORDER).arg("square", square().optional())
}

private fn own(game) {
    game.owned("piece", game.seat)
}

/// Gives an order to those of a selection that can take it. Armies at sea stay with their ships.
private fn instruct(game, selection, type, name, square) {
    let given = choices::with_target(name, square);
    let able = choices::TYPE_NAMES.filter(|each| type in [ANY, each] && orders::suits(given[0], each));
    if able.is_empty() { refuse(`No ${types::title(type)} can take the order "${name}".`); }
    let chosen = selection.having("type", able).to_array().filter(|piece| is_free(piece, given[0], square));
    if chosen.is_empty() { refuse(`You have no ${types::title(type)} there to take that order.`); }
    for piece in chosen { orders::give(game, piece, given[0], given[1]); }
    say(`${news::counted(chosen.len(), "piece takes", "pieces take")} the order: ${name}.`);
    modes::next_piece(game);
}

private fn is_free(piece, order, square) {
    let is_at_sea = piece.container != () && types::TYPES[piece.type].travels == "land";
    !is_at_sea && !(order == "escort" && piece.place == square)
}

private fn every(game, type, name, square) {
    instruct(game, own(game), type, name, square);
}

private fn area(game, corner, opposite, type, name, square) {
    instruct(game, own(game).on(board::between(game, corner, opposite)), type, name, square);
}

private fn continent(game, land, type, name, square) {
    instruct(game, own(game).on(board::continent(game.view, land)), type, name, square);
}

private fn corner(game) {
    if game.me.get("corner") != () { return game.me.remove("corner"); }
    game.me.corner = game.me.cursor;
    say("Now move the cursor to the opposite corner, and press *.");
}

private fn group(game) {
    let members = if game.mode == "move" { alike(game) } else { around_the_cursor(game) };
    let present = choices::TYPE_NAMES.filter(|name| !members.having("type", name).is_empty());
    if present.is_empty() { refuse("You have no piece there."); }
    let type = if present.len() == 1 { present[0] } else { choices::type_among("Which pieces?", present) };
    members = members.having("type", type);
    let question = `What shall ${members.count()} of type ${types::title(type)} do?`;
    let order = choices::order_for(question, type, choices::ORDER_NAMES);
    game.me.remove("corner");
    if order !in orders::AIMED { return instruct(game, members, type, order, ()); }
    let numbers = members.column("number").to_array();
    editing::await_square(game, #{ piece: numbers[0], others: numbers.extract(1), order: order });
}

private fn alike(game) {
    let piece = steering::subject(game);
    let kindred = own(game).having("type", piece.type);
    kindred.having("number", kindred.having("order", "awake").column("number").to_array() + [piece.number])
}

private fn around_the_cursor(game) {
    let corner = game.me.get("corner");
    if corner == () { return own(game).on(board::continent(game.view, game.me.cursor)); }
    own(game).on(board::between(game, corner, game.me.cursor))
}

private fn aim(game, name, named) {
    let piece = named ?? steering::subject(game);
    let order = name ?? choices::order_for(`What shall ${news::name(piece)} do?`, piece.type, orders::AIMED);
    if !orders::suits(order, piece.type) { refuse(`${news::subject(piece)} cannot be a ${order}.`); }
    editing::await_square(game, #{ piece: piece.number, order: order });
    game.me.cursor = piece.place;
}

private fn send(game, piece, square) {
    if game.distance(piece.place, square) == 1 && piece.moves > 0 {
        orders::give(game, piece, "awake", ());
        movement::step(game, piece, square);
    } else {
        orders::give_by_hand(game, piece, "goto", square);
        orders::carry_out(game, piece);
    }
    if game.mode == "edit" { editing::leave(game); } else { modes::next_piece(game); }
}

private fn ferry(game, ship, from, to) {
    orders::give_by_hand(game, ship, "ferry", ferries::route(game, ship, from, to));
    say(describe::piece(game.view, ship));
    modes::next_piece(game);
}

private fn unload(game, named) {
    let ship = named ?? steering::subject(game);
    orders::give(game, ship, "unload", ());
    if ship.contents.is_empty() { refuse(`${news::subject(ship)} is empty.`); }
    if ship.type in ferries::TRANSPORTS && !ferries::is_shore(game, ship.place) {
        refuse(`${news::subject(ship)} has no land beside it.`);
    }
    ferries::unload(game, ship);
    modes::next_piece(game);
}

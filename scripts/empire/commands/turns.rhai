// Choosing what to deal with next, and getting about the map quickly.

import "commands/edit_mode" as editing;
import "commands/modes" as modes;
import "lib/lists" as lists;
import "rules/board" as board;
import "rules/news" as news;
import "rules/orders" as orders;

/// How far the cursor leaps.
const LEAP_SQUARES = 8;

declare("later", "Come back to this piece after the others (N or Tab)").modes(["move"]);
declare("proceed", "Let this piece go on with its order, or rest, for this turn (Enter)").modes(["move"]);
declare("onward", "Leave edit mode, and play until a piece needs you").modes(["edit"])
    .runs(|game| modes::start_moving(game, true));
declare("done", "End your turn; automove goes on (.)");
declare("select", "Take up the piece on a square, or else put the cursor there")
    .arg("square", square())
    .arg("piece", entity("piece").optional())
    .example("select 4209");
declare("inspect", "Put the cursor on a square, in edit mode").topic("editing").arg("square", square());
declare("leap", `Move the cursor ${LEAP_SQUARES} squares (Shift and an arrow, or [ ] { })`).topic("editing")
    .modes(["edit"])
    .arg("direction", one_of(board::DIRECTIONS));
declare("tour", "Put the cursor on your next city (Tab)").topic("editing");
declare("choose", "Send what was marked to the cursor, or take up the piece there (Enter)").topic("editing")
    .modes(["edit"]);
declare("smart", "Whether pieces wait, go round, refuel and attack unasked").topic("orders")
    .arg("wanted", flag())
    .example("smart yes");

private fn declare(name, summary) {
    command(name, summary).topic("rounds").yields()
}

private fn awaited(game) {
    modes::awaited(game) ?? refuse("No piece is waiting for orders.")
}

private fn later(game) {
    let number = awaited(game).number;
    let queue = modes::queue(game);
    queue.first = 0;
    queue.last = lists::without(queue.last, number) + [number];
    game.me.queue = queue;
    modes::next_piece(game);
    if modes::awaited(game)?.number == number { say("No other piece needs you. The key . ends your turn."); }
}

private fn proceed(game) {
    let piece = awaited(game);
    game.me.unafraid = [game.round, piece.number];
    if piece.order == "ferry" { piece.target.since = game.round; }
    if orders::carry_out(game, piece) { piece.waiting = true; }
    modes::next_piece(game);
}

private fn done(game) {
    modes::end_turns(game, 1);
}

private fn select(game, square, named) {
    let in_the_open = game.at("piece", square).having("owner", game.seat).outside().on(game.marks);
    let piece = named ?? in_the_open.first();
    if piece != () && piece.place != square { refuse(`${news::subject(piece)} is not there.`); }
    if piece == () || piece.moves == 0 { return inspect(game, square); }
    let queue = modes::queue(game);
    queue.first = piece.number;
    queue.last.retain(|number| number != queue.first);
    game.me.queue = queue;
    game.mode = "move";
    piece.waiting = false;
    modes::await_orders(game, piece);
}

private fn inspect(game, square) {
    editing::begin(game);
    game.me.cursor = square;
}

private fn leap(game, direction) {
    modes::slide_cursor(game, direction, LEAP_SQUARES);
}

private fn tour(game) {
    let cities = game.owned("city", game.seat).sorted_by("place");
    let city = cities.above("place", game.me.cursor).first() ?? cities.first() ?? refuse("You have no city.");
    if game.mode != "edit" { editing::begin(game); }
    game.me.cursor = city.place;
}

private fn choose(game) {
    if game.me.get("marked") != () { return editing::send_marked(game, game.me.cursor); }
    let here = game.at("piece", game.me.cursor).having("owner", game.seat).above("moves", 0);
    let piece = here.sorted_by("move_order").first() ?? refuse("You have no piece here that can move.");
    select(game, piece.place, piece);
}

private fn smart(game, wanted) {
    game.me.smart = wanted;
    say(`Your pieces will ${if wanted { "use their wits" } else { "ask, as in the original" }}.`);
}

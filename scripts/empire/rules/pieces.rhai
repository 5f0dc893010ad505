// Pieces: making them, moving them, loading them, damaging them and removing them.

import "rules/board" as board;
import "rules/habits" as habits;
import "rules/news" as news;
import "rules/sight" as sight;
import "rules/steps" as steps;
import "rules/types" as types;

const PIECE_ATTRIBUTES = #{
    // The name of one of the theme's `pieces`.
    type: "",
    // The damage that it can still take.
    hits: 1,
    // The squares that a flier can cross before it must land.
    fuel: 0,
    // Moves a turn at its present damage.
    speed: 1,
    // Those left in this turn.
    moves: 0,
    // Lower ones move first.
    move_order: 0,
    // Its standing order: a key of `ORDERS` in rules/orders.
    order: "awake",
    // The square or direction that the order needs.
    target: (),
    // The round in which it last took an order, so that its city does not replace that at once.
    ordered_in: -1,
    // Whether it has stayed on its square all turn.
    rested: true,
    // Whether its order is done for the turn.
    waiting: false,
    // Counts up with each boarding, since the last aboard is the first to be lost.
    berth: 0,
};
// An army, an aircraft or a ship. Cargo has its ship as its `container`.
kind("piece", PIECE_ATTRIBUTES);

// A piece has been made.
event("piece_built", "game, piece");
// A piece is about to be removed. It is not sent for the cargo that goes with it.
event("piece_lost", "game, piece");
// A piece, or the cargo of one, is about to be removed. `cause` is "fight", "assault", "capture" (of its
// city), "cargo" (sunk or overboard), "fuel", "terrain", "other", or a mod's own word. `killer` is the piece
// that beat it or sank its ship, the city that it stormed, or ().
event("piece_destroyed", "game, piece, cause, killer");

/// Makes an undamaged piece, ready to move. Outside a city, the square must be free.
fn make(game, type_name, seat, square) {
    let type = types::TYPES[type_name];
    let piece = game.create("piece", #{
        owner: seat,
        place: square,
        type: type_name,
        hits: type.hits,
        fuel: type.fuel,
        speed: type.speed,
        moves: type.speed,
        move_order: type.move_order,
    });
    if game.ground[square] < board::NEUTRAL { game.marks[square] = types::mark(type, seat); }
    emit("piece_built", [game, piece]);
    piece
}

/// The piece that shows on a square outside a city, or ().
fn on_top(game, square) {
    game.at("piece", square).outside().first()
}

/// How much cargo a ship can hold: its share of what it held when it was whole.
fn capacity(ship) {
    let type = types::TYPES[ship.type];
    type.holds * ship.hits / type.hits
}

/// Whether a ship could take this piece aboard.
fn has_room_for(ship, piece) {
    types::TYPES[ship.type].carries == piece.type && ship.contents.count() < capacity(ship)
}

/// One of the piece's own side's ships on a square that could take it aboard, or ().
fn ship_with_room(game, piece, square) {
    for ship in game.at("piece", square).outside() {
        if ship.owner == piece.owner && has_room_for(ship, piece) { return ship; }
    }
}

/// Takes a piece's mark off the map, if it has one.
fn unmark(game, piece) {
    if piece.container == () { game.marks[piece.place] = board::EMPTY; }
}

/// Spends one step moving to an open square, and looks around.
fn advance(game, piece, type, square) {
    unmark(game, piece);
    set_down(game, piece, type, square, 1);
}

/// Puts a piece whose mark is off the map on an open square that is so many steps on, and looks around.
/// Each step before the last costs one move.
fn set_down(game, piece, type, square, count) {
    let seat = game.seat;
    game.marks[square] = 2 * type.code + board::MARK_OFFSETS[seat];
    piece.place = square;
    // This runs for nearly every step, so the plain game is spared the calls that read a grid.
    let is_usual = steps::costs(game, type, piece) == steps::USUAL_COST;
    if is_usual { piece.moves -= count; } else { steps::pay(game, piece, square, count); }
    piece.rested = false;
    let reach = sight::radius(game, seat, type.name);
    if reach == 1 { game.reveal(seat, square, 1); } else { sight::look(game, seat, reach, square); }
    if type.fuel > 0 { burn_fuel(game, piece, count); }
}

/// Spends one step entering one of its own cities.
fn enter_city(game, piece, square) {
    unmark(game, piece);
    arrive(game, piece, square);
    sight::look(game, game.seat, sight::radius(game, game.seat, piece.type), square);
    touch_down(game, piece);
}

/// Spends one step going aboard a ship.
fn embark(game, piece, ship) {
    unmark(game, piece);
    arrive(game, piece, ship.place);
    game.reveal(game.seat, ship.place, 1);
    piece.berth = 1 + (ship.contents.sorted_by("berth").reversed().first()?.berth ?? 0);
    piece.container = ship;
    let is_troop = types::TYPES[piece.type].travels == "land" && piece.order != "marshal";
    if is_troop && game.is_human(game.seat) && habits::is_smart(game) { piece.order = "sentry"; }
    touch_down(game, piece);
}

private fn arrive(game, piece, square) {
    piece.place = square;
    steps::pay(game, piece, square, 1);
    piece.rested = false;
}

/// A landing fills a flier's tank, ends its turn, and clears any order that it has not come to refuel for.
private fn touch_down(game, piece) {
    let fuel = types::TYPES[piece.type].fuel;
    if fuel == 0 { return; }
    piece.fuel = fuel;
    piece.moves = 0;
    let goes_on = piece.order in habits::DUTIES || (piece.order == "grope" && habits::is_smart(game));
    if !goes_on { piece.order = "awake"; }
}

/// Uses fuel in the air, where running out is a crash.
fn burn_fuel(game, piece, amount) {
    piece.fuel -= amount;
    if piece.fuel <= 0 { lose(game, piece, "ran out of fuel and crashed", "fuel", ()); }
}

/// Sets a piece's hits, with the speed and the cargo that they allow.
fn set_hits(game, piece, hits) {
    let type = types::TYPES[piece.type];
    let speed = (type.speed * hits + type.hits - 1) / type.hits;
    piece.moves = max(0, piece.moves - max(0, piece.speed - speed));
    piece.speed = speed;
    piece.hits = hits;
    let surplus = max(0, piece.contents.count() - capacity(piece));
    for cargo in piece.contents.sorted_by("berth").reversed().limit(surplus) {
        lose(game, cargo, "was lost overboard", "cargo", ());
    }
}

/// Removes a piece and its cargo, and tells the owner how it ended.
fn lose(game, piece, how) {
    lose(game, piece, how, "other", ());
}

/// The same, with the `cause` and the `killer` for the event `piece_destroyed`.
fn lose(game, piece, how, cause, killer) {
    let cargo = piece.contents.count();
    news::about(game, piece, if cargo == 0 { how } else { `${how}, with ${cargo} aboard` }, news::BAD);
    remove(game, piece, cause, killer);
}

/// Removes a piece and its cargo without a word. Its owner sees the place one last time.
fn remove(game, piece) {
    remove(game, piece, "other", ());
}

/// The same, with the `cause` and the `killer` for the event `piece_destroyed`.
fn remove(game, piece, cause, killer) {
    emit("piece_destroyed", [game, piece, cause, killer]);
    for cargo in piece.contents {
        emit("piece_destroyed", [game, cargo, "cargo", killer]);
    }
    emit("piece_lost", [game, piece]);
    let owner = piece.owner;
    let square = piece.place;
    unmark(game, piece);
    piece.destroy();
    game.reveal(owner, square, 1);
}

// The three layers of the map, and the values that they hold.

// Terrain and cities: 0 unknown, 1 sea, 2 land, 3 sea and 4 land on the outer ring, 5 a neutral city,
// 6 a city of seat 0, 7 a city of seat 1, and so on.
layer("ground", "fogged");
// The piece that shows on each square: 0 for none, or else twice its type's `code` plus its owner's seat.
// Seats 2 and 3 count on in the same way from 42, and seats 4 and 5 from 84; `owner_of` reads a mark.
// Cargo and the contents of cities leave no mark.
layer("marks", "fogged");
// Satellites: 0 for none, 1 for seat 0's, and so on. They have their own layer as they block nothing.
layer("sky", "fogged");

const MOST_SEATS = 6;
/// Every seat that there can be, for making tables.
const SEATS = [0, 1, 2, 3, 4, 5];

// Values of `ground`.
const UNKNOWN = 0;
const SEA = 1;
const LAND = 2;
// The outer ring can be seen but not entered.
const EDGE_SEA = 3;
const EDGE_LAND = 4;
const NEUTRAL = 5;
// Plus the owner's seat.
const CITY = 6;
const GROUNDS = CITY + MOST_SEATS;

/// The value of `marks` where no piece shows. `types::mark` gives the others.
const EMPTY = 0;
/// The marks that each pair of seats has.
const MARKS_PER_PAIR = 42;
/// What each seat adds to twice a type's code, to make its mark.
const MARK_OFFSETS = SEATS.map(|seat| seat / 2 * MARKS_PER_PAIR + seat % 2);

/// A corner, which nothing can enter. An estimate that is about no particular square is given this one.
const NOWHERE = 0;

// For each seat, tables for `ground.lookup`: its rivals' cities, and all the cities that it could take.
const RIVAL_CITIES = SEATS.map(|seat| grounds(rival_cities(seat)));
const FOREIGN_CITIES = RIVAL_CITIES.map(|table| table.put([NEUTRAL], 1));

/// A table for `ground.lookup` of land and cities.
const SOLID = grounds([LAND, NEUTRAL] + SEATS.map(|seat| CITY + seat));

const DIRECTIONS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];

/// The other seat of two. Of more it is just one of the others, which will do for an estimate.
fn rival(seat) {
    if seat == 0 { 1 } else { 0 }
}

/// The seat whose piece leaves this mark.
fn owner_of(mark) {
    mark / MARKS_PER_PAIR * 2 + mark % 2
}

/// The grounds of all other seats' cities.
private fn rival_cities(seat) {
    SEATS.filter(|other| other != seat).map(|other| CITY + other)
}

/// A table for `ground.lookup` that is 1 for these grounds.
fn grounds(wanted) {
    grid(1, GROUNDS, 0).put(wanted, 1)
}

/// A mask of the other seats' cities on a part of the ground.
fn held_by_rivals(ground, seat) {
    ground.lookup(RIVAL_CITIES[seat])
}

/// Whether a ground is part of the outer ring.
fn is_edge(ground) {
    ground == EDGE_SEA || ground == EDGE_LAND
}

/// A mask of the squares that are not on the outer ring.
fn interior(rows, columns) {
    grid(rows, columns, 1).box_sum(1).equals(9)
}

/// A mask of the known land and cities that are joined to a square, or a refusal if it is not land.
fn continent(view, square) {
    let lands = view.ground.lookup(SOLID).regions();
    if lands[square] == 0 { refuse(`${view.label(square)} is not on land that you know.`); }
    lands.equals(lands[square])
}

/// A mask of the rectangle that has two squares as opposite corners.
fn between(game, corner, opposite) {
    let squares = grid(game.rows, game.columns, 1).sums_before();
    let rows = spanning(squares / game.columns, game.row(corner), game.row(opposite));
    rows & spanning(squares % game.columns, game.column(corner), game.column(opposite))
}

private fn spanning(values, one, other) {
    values.above(min(one, other) - 1) & values.below(max(one, other) + 1)
}

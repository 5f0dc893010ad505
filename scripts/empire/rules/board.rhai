// The three layers of the map, and the values that they hold.

// Terrain and cities: 0 unknown, 1 sea, 2 land, 3 sea and 4 land on the outer ring, 5 a neutral city,
// 6 a city of seat 0, 7 a city of seat 1.
layer("ground", "fogged");
// The piece that shows on each square: 0 for none, or else twice its type's `code` plus its owner's seat.
// Cargo and the contents of cities leave no mark.
layer("marks", "fogged");
// Satellites: 0 for none, 1 for seat 0's, 2 for seat 1's. They have their own layer as they block nothing.
layer("sky", "fogged");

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
const GROUNDS = 8;

/// The value of `marks` where no piece shows. A piece's mark is twice its type's code, plus its seat.
const EMPTY = 0;

/// A corner, which nothing can enter. An estimate that is about no particular square is given this one.
const NOWHERE = 0;

const DIRECTIONS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];

/// The other seat.
fn rival(seat) {
    1 - seat
}

/// A table for `ground.lookup` that is 1 for these grounds.
fn grounds(wanted) {
    grid(1, GROUNDS, 0).put(wanted, 1)
}

/// Whether a ground is part of the outer ring.
fn is_edge(ground) {
    ground == EDGE_SEA || ground == EDGE_LAND
}

/// A mask of the squares that are not on the outer ring.
fn interior(rows, columns) {
    grid(rows, columns, 1).box_sum(1).equals(9)
}

// The three layers of the map, and the values that they hold.

// Terrain and cities.
layer("ground", "fogged");
// The piece that shows on each square. Cargo and the contents of cities leave no mark.
layer("marks", "fogged");
// Satellites: the owner's seat plus one. They have a layer of their own because they block nothing.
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

// The world: its ground, what that costs to cross, and the beacons on it.

const ROWS = 11;
const COLUMNS = 24;
const BEACONS = 7;

// What a square of `ground` holds. Fog reads as 0, and a seat's own beacon is `LIT` plus its seat.
const UNKNOWN = 0;
const LAKE = 1;
const MEADOW = 2;
const WOOD = 3;
const HILL = 4;
const UNLIT = 5;
const LIT = 6;

/// The moves that it takes to enter each ground, in the order above, or 0 if nobody can. Routes are planned
/// in the hope that the unknown is easy going.
const COSTS = [1, 0, 1, 2, 3, 1, 1, 1];

/// From the highest ground to the lowest: each covers the lowest so many squares in a hundred.
const LEVELS = [[HILL, 100], [WOOD, 85], [MEADOW, 62], [LAKE, 14]];

layer("ground", "fogged");

/// Makes a world of hexagons that joins east to west. Smoothed noise gives the height of each square.
fn shape(game) {
    game.set_size(ROWS, COLUMNS, #{ neighbours: 6, wrap: "east_west" });
    let noise = game.dice.grid(ROWS, COLUMNS, -50, 50).shaped_like(game.ground);
    let heights = noise.box_sum(1);
    for level in LEVELS {
        game.ground = game.ground.put(heights.lowest(ROWS * COLUMNS * level[1] / 100), level[0]);
    }
    flood_islands(game);
}

/// Leaves only the largest stretch of land, so that every rider can reach every beacon.
private fn flood_islands(game) {
    let dry = game.ground.above(LAKE);
    let regions = dry.regions();
    let mainland = regions.equals(dry.sum_by(regions).peak());
    game.ground = game.ground.put(mainland.not(), LAKE);
}

/// Scatters the beacons over the dry squares of a mask.
fn raise_beacons(game, allowed) {
    let sites = game.dice.shuffle((game.ground.above(LAKE) & allowed).squares());
    game.ground = game.ground.put(sites.extract(0, BEACONS), UNLIT);
}

/// Whether a square is a lake. A view says so only once it has seen it.
fn is_water(game, square) {
    game.ground[square] == LAKE
}

/// A mask of the beacons, lit or not.
fn beacons(game) {
    game.ground.above(HILL)
}

/// A mask of the beacons that burn for a seat.
fn beacons_of(game, seat) {
    game.ground.equals(LIT + seat)
}

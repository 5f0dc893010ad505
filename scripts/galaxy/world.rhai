// What a galaxy is made of. Other games import this file, so it reads no theme and no option.
// The map is measured in subsectors; the layers have one cell for each sector.

/// Subsectors along the side of a sector.
const SIDE = 10;
/// The most stars and planets that one sector holds.
const CAPACITY = 12;
/// A sector with this many planets counts as having many.
const MANY_PLANETS = 5;

// The values of the layer `sectors`.
const EMPTY = 0;
const NORMAL = 1;
const BLACK_HOLE = 2;
const SUPERNOVA = 3;

/// The `home` of a planet that is no race's.
const NO_RACE = -1;
const HOME_CLASS = "H";
const RESOURCES = ["minerals", "gold", "air", "water"];

// `serial` numbers stars and planets together, and unlike `number` it stays when a planet changes hands.
const STAR_ATTRIBUTES = #{ serial: 0, size: 0 };
kind("star", STAR_ATTRIBUTES, #{ shows: ["serial", "size"] });
const PLANET_ATTRIBUTES = #{
    serial: 0, size: 0, class: "D", minerals: 0, gold: 0, air: 0, water: 0, home: NO_RACE,
};
kind("planet", PLANET_ATTRIBUTES, #{ shows: RESOURCES + ["serial", "size", "class", "home"] });

layer("sectors", "hidden");
layer("star_counts", "hidden");
layer("planet_counts", "hidden");

/// The sector that holds a square, or the sectors of a grid of squares.
fn sector_of(game, square) {
    square / game.columns / SIDE * (game.columns / SIDE) + square % game.columns / SIDE
}

/// The top left square of a sector, or of each in a grid of sectors.
fn corner_of(game, sector) {
    let width = game.columns / SIDE;
    sector / width * SIDE * game.columns + sector % width * SIDE
}

/// What kind of sector a square lies in.
fn terrain(game, square) {
    game.sectors[sector_of(game, square)]
}

/// The layer `sectors` at the size of the map. A grid is large enough for 200 by 200 sectors.
fn subsector_terrain(game) {
    sector_of(game, grid(game.rows, game.columns, 1).sums_before()).lookup(game.sectors)
}

/// Each race's home planet.
fn homes(game) {
    let records = game.hidden.homes;
    records.map(|home| game.entity(home.id))
}

/// The star or planet with this serial number, or `()`.
fn body(game, serial) {
    game.all("planet").having("serial", serial).first() ?? game.all("star").having("serial", serial).first()
}

/// The stars and planets of a sector, by serial number.
fn bodies_in(game, sector) {
    let middle = corner_of(game, sector) + SIDE / 2 * (game.columns + 1);
    let around = game.near("star", middle, SIDE / 2).to_array();
    around += game.near("planet", middle, SIDE / 2).to_array();
    around.filter(|found| sector_of(game, found.place) == sector).sorted_by(|found| found.serial)
}

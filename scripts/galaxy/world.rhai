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

const STAR_ATTRIBUTES = #{
    serial: 0, // Its number among all stars and planets.
    size: 0, // Its size.
};
// A star, which fills one subsector.
kind("star", STAR_ATTRIBUTES, #{ shows: ["serial", "size"] });

const PLANET_ATTRIBUTES = #{
    serial: 0, // Its number among all stars and planets. Unlike `number`, it stays with a change of owner.
    size: 0, // Its size.
    class: "D", // The letter of its class; HOME_CLASS for a home.
    minerals: 0, // How rich it is in minerals.
    gold: 0, // How rich it is in gold.
    air: 0, // How much air it has.
    water: 0, // How much water it has.
    home: NO_RACE, // The index of the race whose home it is, or NO_RACE.
};
// A planet, which fills one subsector of a sector that has a star.
kind("planet", PLANET_ATTRIBUTES, #{ shows: RESOURCES + ["serial", "size", "class", "home"] });

// What each sector is: 0 EMPTY, 1 NORMAL (it has a star), 2 BLACK_HOLE, 3 SUPERNOVA.
layer("sectors", "hidden");
// How many stars each sector has.
layer("star_counts", "hidden");
// How many planets each sector has.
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

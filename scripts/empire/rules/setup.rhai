// A new world: generated, or read from a map file.

import "rules/board" as board;
import "rules/cities" as cities;
import "rules/options" as options;
import "rules/starts" as starts;
import "rules/terrain" as terrain;
import "tutorial/islands" as islands;

const LEGEND = ".+*OX3456";
/// The glyph of each seat's first cities.
const HOMES = ["O", "X", "3", "4", "5", "6"];
const ATTEMPTS = 100;
/// Smaller than this, a satellite would have no room to turn.
const SHORTEST_SIDE = 4;
/// More than this never fit in the memory that `setup` may use.
const MOST_CITIES = 1_800_000;

on("setup", set_up);

private fn set_up(game) {
    if game.options.own_tutorial && game.seats > 2 { reject("the tutorial has room for only two sides."); }
    let map = game.options.map ?? if game.options.own_tutorial { islands::MAP };
    let homes = if map == () { generate(game) } else { read_map(game, map) };
    // Views cannot see file options, but whether there was one is no secret.
    open_common_records(game, map == ());
    for seat in 0..game.seats {
        for square in homes[seat] {
            cities::hand_over(game, cities::on(game, square), seat);
        }
        open_own_records(game, seat, homes[seat][0]);
    }
}

// Store game.common.is_generated: whether the map was made from the options, and not read from a file.
// Store game.common.spoils: for each seat, the list price of all the enemy pieces that it has beaten.
// Store game.common.resigned: whether the loser resigned, which opens its map and the movie to the winner.
// Store game.common.tracing: whether each turn is being added to the movie.

/// Stores what a new game keeps for all sides.
fn open_common_records(game, is_generated) {
    game.common.is_generated = is_generated;
    game.common.spoils = grid(1, game.seats, 0).to_array();
    game.common.resigned = false;
    game.common.tracing = false;
}

// Store game.me.cursor: the square that the map is centred on.
// Store game.me.automove: whether move mode goes on from round to round.
// Store game.me.free_moves: the turns that the rival still has before this seat's turn goes on.

/// Stores what a new game keeps for one seat, with its cursor on a square.
fn open_own_records(game, seat, cursor) {
    let me = game.store_of(seat);
    me.cursor = cursor;
    me.automove = false;
    me.free_moves = 0;
}

/// Returns each seat's first cities.
private fn generate(game) {
    let size = options::dimensions(game.options);
    game.set_size(size[0], size[1]);
    for attempt in 0..ATTEMPTS {
        let land = terrain::raise_land(game);
        terrain::found_cities(game, land);
        let homes = starts::for_all(game, land, attempt);
        if homes != () {
            lay_ground(game, land);
            return homes.map(|square| [square]);
        }
        for city in game.all("city") { city.destroy(); }
    }
    if starts::arrangement(game) == "apart" {
        reject(`no map came out with ${game.seats} continents. Try more water, or --start together.`);
    }
    reject("no continent came out fit to start on. Try less water, more smoothing or a larger map.");
}

private fn read_map(game, text) {
    let glyphs = parse_grid(text, LEGEND);
    if min(glyphs.rows, glyphs.columns) < SHORTEST_SIDE {
        reject(`a map needs at least ${SHORTEST_SIDE} rows and ${SHORTEST_SIDE} columns.`);
    }
    game.set_size(glyphs.rows, glyphs.columns);
    let sites = glyphs.above(LEGEND.index_of("+"));
    if sites.sum() > MOST_CITIES {
        reject(`the map has ${sites.sum()} cities, past the limit of ${MOST_CITIES}.`);
    }
    for square in (sites & board::interior(game.rows, game.columns).not()).squares() {
        reject(`the map has a city at ${game.label(square)}, on the outer ring, which nothing can enter.`);
    }
    for square in sites.squares() {
        game.create("city", #{ place: square });
    }
    lay_ground(game, glyphs.above(LEGEND.index_of(".")));
    let wanted = HOMES.to_array().extract(0, game.seats);
    let homes = wanted.map(|glyph| glyphs.equals(LEGEND.index_of(glyph)).squares());
    if homes.some(|own| own.is_empty()) {
        let more = wanted.extract(2).map(|glyph| `, and a ${glyph}`).join("");
        reject(`the map needs a first city for each side: an O and an X${more}.`);
    }
    homes
}

private fn lay_ground(game, land) {
    let is_edge = board::interior(game.rows, game.columns).not();
    let ground = (land + is_edge * 2).lookup([board::SEA, board::LAND, board::EDGE_SEA, board::EDGE_LAND]);
    game.ground = ground.put(game.all("city").places(), board::NEUTRAL);
}

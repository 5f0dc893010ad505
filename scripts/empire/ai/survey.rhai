// What an AI works out from its map once a turn: masks and fields that all its pieces then share.

import "rules/board" as board;
import "rules/types" as types;

/// A sighting older than this many rounds is no longer worth chasing.
const FRESH_ROUNDS = 3;
const ARMY_COST = types::TYPES.army.cost;

// Tables for `lookup`. Those that are arrays have one for each seat.
const SOLID = board::grounds([board::LAND, board::NEUTRAL, board::CITY, board::CITY + 1]);
const TARGETS = [board::grounds([board::NEUTRAL, board::CITY + 1]), board::grounds([board::NEUTRAL, board::CITY])];
/// What is unexplored may well be sea, so routes are planned through it.
const WATERS = [
    board::grounds([board::SEA, board::UNKNOWN, board::CITY]),
    board::grounds([board::SEA, board::UNKNOWN, board::CITY + 1]),
];
const RIVAL_ARMIES = [types::marks_of(1, |type| type.captures), types::marks_of(0, |type| type.captures)];

/// The masks that most decisions start from.
fn take(view) {
    let ground = view.ground;
    let unknown = ground.equals(board::UNKNOWN);
    let land = ground.equals(board::LAND);
    let fresh = view.marks * view.seen.above(view.round - FRESH_ROUNDS);
    #{
        unknown: unknown,
        land: land,
        waters: ground.lookup(WATERS[view.seat]),
        continents: ground.lookup(SOLID).regions(),
        targets: ground.lookup(TARGETS[view.seat]),
        // The known land that borders on the unknown.
        frontier: land & unknown.box_sum(1),
        fresh_marks: fresh,
        invaders: fresh.lookup(RIVAL_ARMIES[view.seat]),
    }
}

/// The field that leads armies to cities, to invaders and, at a handicap, to unexplored land.
fn to_work(world, frontier_handicap) {
    let fights = world.targets | world.invaders;
    world.land.distances((world.frontier * frontier_handicap).put(fights, 1))
}

/// Goals for an exploring ship, with these handicaps: where a coast runs on into the unknown, and wide open
/// unknown. Slivers are left alone.
fn unexplored_sea(view, world, coast_handicap, open_handicap) {
    let depth = world.unknown.box_sum(1);
    let shore = world.land & view.ground.equals(board::SEA).box_sum(1);
    let coast = world.unknown & depth.above(4) & shore.box_sum(1);
    (depth.equals(9) * open_handicap).put(coast, coast_handicap)
}

/// The seat's own pieces of a type, or of any in an array.
fn own(view, type) {
    view.owned("piece", view.seat).having("type", type)
}

/// The seat's cities that build a product.
fn building(view, product) {
    view.owned("city", view.seat).having("product", product)
}

/// Whether ships that are built in a city could get anywhere. `seas` is from `sea_sizes`.
fn is_port(view, city, seas, smallest_sea) {
    seas.around(city.place).some(|size| size >= smallest_sea)
}

/// For each square of known sea, the size of the water that it may be part of.
fn sea_sizes(view) {
    let sea = view.ground.equals(board::SEA);
    let waters = (sea | view.ground.equals(board::UNKNOWN)).regions();
    waters.lookup(waters.above(0).sum_by(waters)) * sea
}

/// The cities that have no work to lose, because they have just been taken or have just finished something.
fn free_cities(view) {
    let free = [];
    for city in view.owned("city", view.seat).above("rounds_left", ARMY_COST - 1) {
        let is_fresh = city.product == "army" || (view.memory.get(`due ${city.place}`) ?? 0) <= view.round;
        if is_fresh { free.push(city); }
    }
    free
}

/// Sets a free city to work, and notes when it will be free again.
fn assign(view, city, product) {
    if product != city.product { view.act("build", product, city.place); }
    if product != "army" { view.memory[`due ${city.place}`] = view.round + city.rounds_left; }
}

// What an AI works out from its map once a turn: masks that all its pieces then share.
//
// A mask or a field costs about as much as one step of one piece, whatever the number of pieces that use it.

import "rules/board" as board;
import "rules/habits" as habits;
import "rules/steps" as steps;
import "rules/types" as types;

/// A sighting older than this many rounds is no longer worth chasing.
const FRESH_ROUNDS = 3;

// Tables for `lookup`, one for each seat.
const TARGETS = board::FOREIGN_CITIES;
const WATERS = board::SEATS.map(|seat| board::grounds([board::SEA, board::UNKNOWN, board::CITY + seat]));
const RIVAL_ARMIES = rival_marks(|type| type.captures);
const SOLID = board::SOLID;

const WARSHIPS = types::named(|type| type.travels == "sea" && type.name != "transport");

/// For each seat, a table for `marks.lookup` that is 1 for the rivals' pieces whose type passes `test`.
fn rival_marks(test) {
    types::rival_marks(test)
}

/// The masks that most decisions start from.
fn take(view) {
    let ground = view.ground;
    let unknown = ground.equals(board::UNKNOWN);
    let unknown_around = unknown.box_sum(1);
    let land = ground.equals(board::LAND);
    #{
        unknown: unknown,
        // How many of the nine squares of each block are unknown.
        unknown_around: unknown_around,
        land: land,
        // What is unexplored may well be sea, so routes are planned through it.
        waters: ground.lookup(WATERS[view.seat]),
        // The cities that are left to take.
        targets: ground.lookup(TARGETS[view.seat]),
        // The known land that borders on the unknown.
        frontier: land & unknown_around,
        // What squares cost, for `distances`. All ships plan at a transport's costs.
        marching: marching(view),
        sailing: steps::route_costs(view, types::TYPES.transport, ()),
    }
}

/// What squares cost an army, for `distances`.
fn marching(view) {
    steps::route_costs(view, types::TYPES.army, ())
}

/// The marks of the pieces that were seen lately.
fn fresh_marks(view) {
    view.marks * view.seen.above(view.round - FRESH_ROUNDS)
}

/// Numbers each known continent.
fn continents(view) {
    view.ground.lookup(SOLID).regions()
}

/// Numbers each part of a continent that an army can walk round, given what `take` found. It cannot enter a
/// city of its own, so one on an isthmus parts two districts.
fn districts(world) {
    (world.land | world.targets).regions()
}

/// The seat's own pieces of a type, or of any in an array. As a deputy, only those that it was handed.
fn own(view, type) {
    habits::commanded(view, view.owned("piece", view.seat).having("type", type))
}

/// The seat's own cities.
fn cities(view) {
    view.owned("city", view.seat)
}

/// The seat's cities that build a product.
fn building(view, product) {
    cities(view).having("product", product)
}

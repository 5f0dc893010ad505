// The types of piece, from the theme.

import "lib/maths" as maths;
import "rules/board" as board;
import "rules/shape" as shape;

const TERRAINS = #{ land: [board::LAND], sea: [board::SEA], air: [board::LAND, board::SEA] };

/// Each type by name, with its `name`, and `enters`: a table of the open grounds that it can move onto.
const TYPES = all_types();
/// The types in the order of their codes.
const LISTED = TYPES.values().sorted_by(|type| type.code);
const SATELLITE = theme().satellite;

const CODES = shape::MOST_TYPES + 1;
const MARKS = CODES * board::MOST_SEATS;
/// A table for `marks.lookup` of each mark's seat.
const OWNERS = board::owner_of(maths::counting(MARKS));
/// The type of each mark, or () for a mark that no type has.
const BY_MARK = types_by_mark();
/// For each seat, a table for `marks.lookup` that is 1 for all other seats' pieces.
const ENEMIES = rival_marks(|type| true);

private fn all_types() {
    let types = #{};
    for name in theme().pieces.keys() {
        let type = theme().pieces[name].to_map();
        type.name = name;
        type.enters = board::grounds(TERRAINS[type.travels]);
        types[name] = type;
    }
    types
}

private fn types_by_mark() {
    let types = [];
    types.pad(MARKS, ());
    for type in LISTED {
        for offset in board::MARK_OFFSETS { types[2 * type.code + offset] = type; }
    }
    types
}

/// What a seat's piece of this type leaves on the `marks` layer.
fn mark(type, seat) {
    2 * type.code + board::MARK_OFFSETS[seat]
}

/// A table for `marks.lookup` that is 1 for a seat's pieces whose type passes `test`.
fn marks_of(seat, test) {
    grid(1, MARKS, 0).put(LISTED.filter(test).map(|type| mark(type, seat)), 1)
}

/// For each seat, a table for `marks.lookup` that is 1 for the other seats' pieces whose type passes `test`.
fn rival_marks(test) {
    let by_code = grid(1, CODES, 0).put(LISTED.filter(test).map(|type| type.code), 1);
    against_each_seat(by_code)
}

/// For each seat, a table for `marks.lookup` that gives another seat's piece the entry for its type's code.
fn against_each_seat(by_code) {
    let by_mark = (maths::counting(MARKS) / 2 % CODES).lookup(by_code);
    board::SEATS.map(|seat| by_mark.put(OWNERS.equals(seat), 0))
}

/// The names of the types that pass `test`.
fn named(test) {
    LISTED.filter(test).map(|type| type.name)
}

/// The title of anything that a city can build.
fn title(product) {
    if product == "satellite" { SATELLITE.title } else { TYPES.get(product)?.title ?? product }
}

// The types of piece, from the theme.

import "rules/shape" as shape;
import "rules/board" as board;

const TERRAINS = #{ land: [board::LAND], sea: [board::SEA], air: [board::LAND, board::SEA] };

/// Each type by name, with its `name`, and `enters`: a table of the open grounds that it can move onto.
const TYPES = all_types();
/// The types in the order of their codes.
const LISTED = TYPES.values().sorted_by(|type| type.code);
const SATELLITE = theme().satellite;

const MARKS = 2 * shape::MOST_TYPES + 2;
/// The type of each mark, or () for a mark that no type has.
const BY_MARK = types_by_mark();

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
        types[mark(type, 0)] = type;
        types[mark(type, 1)] = type;
    }
    types
}

/// What a seat's piece of this type leaves on the `marks` layer.
fn mark(type, seat) {
    2 * type.code + seat
}

/// A table for `marks.lookup` that is 1 for a seat's pieces whose type passes `test`.
fn marks_of(seat, test) {
    grid(1, MARKS, 0).put(LISTED.filter(test).map(|type| mark(type, seat)), 1)
}

/// The names of the types that pass `test`.
fn named(test) {
    LISTED.filter(test).map(|type| type.name)
}

/// The title of anything that a city can build.
fn title(product) {
    if product == "satellite" { SATELLITE.title } else { TYPES.get(product)?.title ?? product }
}

// How far pieces, cities and satellites see.

import "rules/types" as types;

/// The rules take it for granted that a piece knows what is beside it.
const LEAST = 1;

/// Seam: how far a seat sees from a "city", a "satellite", or a piece of the type with this name. It is one
/// number for all squares, or a grid with the radius from each. For a piece or a city it is 1 or more.
fn radius(game, seat, name) {
    if name == "satellite" { types::SATELLITE.sight } else { LEAST }
}

/// Shows a seat what lies within a `reach` of a square. The reach is what `radius` returned.
fn look(game, seat, reach, square) {
    game.reveal(seat, square, if type_of(reach) == "Grid" { reach[square] } else { reach });
}

/// Shows a seat what its cities, and its pieces that are not cargo, see from where they stand.
fn survey(game, seat) {
    let pieces = game.owned("piece", seat).outside();
    let cities = game.owned("city", seat);
    pieces.reveal(seat, LEAST);
    cities.reveal(seat, LEAST);
    for type in types::LISTED {
        let reach = radius(game, seat, type.name);
        if reach != LEAST { look_farther(seat, pieces.having("type", type.name), reach); }
    }
    let reach = radius(game, seat, "city");
    if reach != LEAST { look_farther(seat, cities, reach); }
}

private fn look_farther(seat, viewers, reach) {
    if type_of(reach) != "Grid" { return viewers.reveal(seat, reach); }
    for each in LEAST..=reach[reach.peak()] {
        viewers.on(reach.equals(each)).reveal(seat, each);
    }
}

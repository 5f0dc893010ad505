// The original's true map, and what each side remembers of it.

import "original/faults" as faults;
import "original/layout" as layout;
import "rules/board" as board;
import "rules/types" as types;

const BYTE_VALUES = 256;
const CITY_GLYPHS = ["O", "X"];

/// Lays the ground, on which every city is still neutral.
fn lay_ground(game, bytes) {
    let map = layout::columns(bytes, layout::MAP);
    let glyphs = layout::as_map(map.glyph);
    let is_edge = board::interior(game.rows, game.columns).not();
    faults::nowhere(game, showing(glyphs, ".+*").not(), "the map has neither sea, land nor a city");
    let is_inside = layout::as_map(map.is_inside).above(0);
    faults::nowhere(game, is_inside.equals(is_edge), "the outer ring is out of place");
    faults::nowhere(game, showing(glyphs, "*") & is_edge, "a city is on the outer ring");
    let terrain = showing(glyphs, "+") + is_edge * 2;
    game.ground = terrain.lookup([board::SEA, board::LAND, board::EDGE_SEA, board::EDGE_LAND])
        .put(showing(glyphs, "*"), board::NEUTRAL);
}

/// Gives a seat its remembered map. It does so by staging that map as the true one and revealing each square
/// in the round when it was seen, so it must come before any piece is on the map.
fn remember(game, bytes, seat) {
    let view = layout::columns(bytes, layout::VIEWS[seat]);
    let glyphs = layout::as_map(view.glyph);
    let rounds = layout::as_map(view.round);
    let known = showing(glyphs, " ").not();
    let now = game.round;
    let truth = game.ground.copy();
    check_view(game, glyphs);
    let is_misdated = known & (rounds.below(0) | rounds.above(now));
    faults::nowhere(game, is_misdated, "a side remembers a round that was never played");
    stage(game, glyphs);
    for square in known.squares() {
        game.set_round(rounds[square]);
        game.reveal(seat, square, 0);
    }
    game.set_round(now);
    game.ground = truth;
    game.marks = truth * board::EMPTY;
    game.sky = truth * 0;
}

/// A mask of the squares that hold any of these characters.
private fn showing(glyphs, characters) {
    glyphs.lookup(grid(1, BYTE_VALUES, 0).put(characters.to_chars().map(|glyph| glyph.to_int()), 1))
}

private fn letter_of(type, seat) {
    if seat == layout::HUMAN { type.letter } else { type.letter.to_lower() }
}

private fn letters_of(seat) {
    layout::TYPES.map(|type| letter_of(type, seat)).join("")
}

private fn check_view(game, glyphs) {
    let having = |grounds| game.ground.lookup(board::grounds(grounds));
    let possible = showing(glyphs, " " + letters_of(layout::HUMAN) + letters_of(layout::COMPUTER))
        | (showing(glyphs, ".") & having.call([board::SEA, board::EDGE_SEA]))
        | (showing(glyphs, "+") & having.call([board::LAND, board::EDGE_LAND]))
        | (showing(glyphs, "*OX") & game.ground.above(board::NEUTRAL - 1));
    faults::nowhere(game, possible.not(), "a side remembers what cannot have been");
}

private fn stage(game, glyphs) {
    let is_city = game.ground.above(board::NEUTRAL - 1);
    game.ground = game.ground.put(is_city, board::NEUTRAL);
    for seat in 0..game.seats {
        // The original's edit mode can draw a city as the letter of its product.
        let held = showing(glyphs, CITY_GLYPHS[seat] + letters_of(seat)) & is_city;
        game.ground = game.ground.put(held, board::CITY + seat);
        for type in layout::TYPES {
            stage_pieces(game, type.name, seat, showing(glyphs, letter_of(type, seat)) & is_city.not());
        }
    }
}

private fn stage_pieces(game, name, seat, squares) {
    if squares.sum() == 0 { return; }
    if name == "satellite" {
        game.sky = game.sky.put(squares, seat + 1);
    } else {
        game.marks = game.marks.put(squares, types::mark(faults::needed_type(name), seat));
    }
}

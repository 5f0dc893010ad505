// Two players to measure the others against.

import "rules/board" as board;
import "rules/types" as types;

/// How often, in a hundred turns, a city changes its mind.
const RETOOL_CHANCE = 3;

/// Stops every city.
fn idle(view) {
    for city in view.owned("city", view.seat).lacking("product", "nothing") {
        view.act("build", "nothing", city.place);
    }
}

/// Tries a random direction for each step. It never confirms a fatal one, so those are refused.
fn play_at_random(view) {
    for city in view.owned("city", view.seat) {
        if !view.dice.chance(RETOOL_CHANCE) { continue; }
        view.act("build", view.dice.pick(types::LISTED).name, city.place);
    }
    for piece in view.owned("piece", view.seat) {
        for attempt in 0..piece.moves {
            if piece.exists { view.act("step", piece, view.dice.pick(board::DIRECTIONS)); }
        }
    }
}

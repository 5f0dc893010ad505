// Hills for Empire: slow for a land piece to climb, and good for it to defend.
//
//     satrap empire --mod hills

mod(#{ name: "hills", version: "1.0.0", game: "empire", summary: "Hills slow land pieces and defend them" });

import "rules/board" as board;
import "rules/sight" as sight;

const PERCENT_OF_LAND = 25;
const EXTRA_MOVES = 1;
const EXTRA_HITS = 2;
const GLYPH = "^";
const COLOR = "yellow";
const HIGHEST = 1_000_000;

// 1 for a hill, and 0 for any other square.
layer("hills", "fogged");

on("setup", raise_hills);
on_removal(flatten);
wrap("rules/steps::costs", climb);
wrap("rules/combat::strength", hold_high_ground);
wrap("display/features::terrains", draw);

private fn raise_hills(game) {
    let land = game.ground.equals(board::LAND);
    // Dice of their own leave the map and the fights as they would have been. Smoothing makes ranges.
    let depths = game.dice("hills").grid(game.rows, game.columns, 1, HIGHEST).box_sum(1);
    game.hills = depths.put(land.not(), far()).lowest(land.sum() * PERCENT_OF_LAND / 100);
    // In a game under way, revealing all that a side has explored would show it the enemy there too.
    // So each side finds the hills as it next sees them, starting with the side whose turn it is.
    sight::survey(game, game.turn);
}

private fn flatten(data) {
    data.layers.retain(|layer| layer.name != "hills");
    data
}

private fn climb(original, game, type, piece) {
    let usual = original.call(game, type, piece);
    if type.travels == "land" { game.hills * EXTRA_MOVES + usual } else { usual }
}

private fn hold_high_ground(original, game, side, foe, square, is_attacking) {
    let strength = original.call(game, side, foe, square, is_attacking);
    if !is_attacking && side.type.travels == "land" && game.hills[square] == 1 {
        strength.hits += EXTRA_HITS;
    }
    strength
}

private fn draw(original, view) {
    original.call(view) + [#{ name: "hills", glyph: GLYPH, color: COLOR, squares: view.hills }]
}

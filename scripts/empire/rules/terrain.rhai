// Making land, sea and cities.

import "rules/board" as board;

/// Far more heights than the original's 999, so that smoothing never flattens two squares into a tie.
const HIGHEST = 1_000_000_000;
/// The map for which the theme gives its number of cities.
const USUAL_AREA = 6000;
const FEWEST_CITIES = 4;

/// A mask of land: smoothed noise, flooded until the asked share of it is sea.
fn raise_land(game) {
    let heights = game.dice("map").grid(game.rows, game.columns, 0, HIGHEST);
    let neighbours = neighbour_tables(game);
    for pass in 0..game.options.smooth {
        let total = grid(game.rows, game.columns, 0);
        for table in neighbours {
            total += table.lookup(heights);
        }
        heights = total / neighbours.len();
    }
    heights.lowest(game.rows * game.columns * game.options.water / 100).not()
}

/// For each of the nine squares of a block, a grid that says where to find it. The sides borrow from each
/// other, and what lies beyond the top or the bottom counts as the square itself.
private fn neighbour_tables(game) {
    let area = game.rows * game.columns;
    let squares = grid(game.rows, game.columns, 1).sums_before();
    let tables = [];
    for down in [-game.columns, 0, game.columns] {
        for right in [-1, 0, 1] {
            let shifted = squares + (down + right);
            tables.push(squares + (shifted.above(-1) & shifted.below(area)) * (down + right));
        }
    }
    tables
}

/// Puts neutral cities on interior land, as far apart as they will go.
fn found_cities(game, land) {
    let wanted = max(FEWEST_CITIES, theme().cities * game.rows * game.columns / USUAL_AREA);
    let sites = game.dice("map").shuffle((land & board::interior(game.rows, game.columns)).squares());
    let land_for_each = USUAL_AREA * (100 - game.options.water) / 100 / theme().cities;
    let founded = 0;
    for spacing in range(max(1, land_for_each.to_float().sqrt().to_int()), 0, -1) {
        for site in sites {
            if founded == wanted { return; }
            if game.near("city", site, spacing - 1).is_empty() {
                game.create("city", #{ place: site });
                founded += 1;
            }
        }
    }
}

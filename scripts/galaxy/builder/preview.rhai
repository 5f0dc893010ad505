// The map of sectors, its legend and totals, and the table of homes.

import "builder/theme" as shape;
import "generator/fairness" as fairness;
import "world" as world;

const INKS = shape::INKS.map(|name| theme().inks[name]);
const HAZARD = shape::INKS.index_of("hazard");
/// The theme's ink for a supernova, or `()`. It is numbered after all the others.
const SUPERNOVA_INK = theme().inks.supernova;
/// From the ink of a sector to that of the same sector with a home.
const HOME_OFFSET = shape::INKS.index_of("home") - shape::INKS.index_of("star");
const LEGEND_COLUMNS = 3;
const LEGEND_WIDTH = 26;

/// Seam: the picture of the world, with a square for each sector, for the preview and for `map`.
fn sector_map(game) {
    let cells = game.star_counts.min(2) + game.planet_counts.above(world::MANY_PLANETS - 1) * 2;
    cells = cells.put(game.sectors.above(world::NORMAL), HAZARD);
    cells = cells.put(game.sectors.equals(world::SUPERNOVA), INKS.len());
    for sector in home_sectors(game) { cells[sector] += HOME_OFFSET; }
    let inks = INKS + [SUPERNOVA_INK ?? INKS[HAZARD]];
    picture(cells, inks.map(|ink| #{ glyph: ink.glyph, color: ink.color })).rulers()
}

/// Says what each character of the map means. A mod that adds one wraps this too, to say a line more.
fn legend() {
    let inks = INKS.to_array();
    if SUPERNOVA_INK != () { inks.insert(HAZARD + 1, SUPERNOVA_INK); }
    let line = "";
    for (ink, index) in inks {
        line += `'${ink.glyph}' ${ink.meaning}`;
        line.pad((index % LEGEND_COLUMNS + 1) * LEGEND_WIDTH, " ");
        if (index + 1) % LEGEND_COLUMNS == 0 || index == inks.len() - 1 {
            line.trim();
            say(line);
            line = "";
        }
    }
}

/// Shows how many there are of everything.
fn totals(game) {
    let sectors = game.sectors;
    table("totals", ["stars", "planets", "black_holes", "supernovas", "empty_sectors"], [[
        game.star_counts.sum(),
        game.planet_counts.sum(),
        sectors.equals(world::BLACK_HOLE).sum(),
        sectors.equals(world::SUPERNOVA).sum(),
        sectors.equals(world::EMPTY).sum(),
    ]]);
}

/// Shows each home's figures as they are now, and whether they are fair.
fn homes(game) {
    let rules = game.hidden.settings;
    let sectors = home_sectors(game);
    let figures = fairness::figures(fairness::survey(game.planet_counts, rules.reach), sectors);
    let races = game.common.galaxy.races;
    let rows = races.map(|race, index| [
        race.name,
        race.planet,
        sector_name(game, sectors[index]),
        gap(figures[index]),
        figures[index].neighbours,
        figures[index].adjacent,
        figures[index].within_reach,
    ]);
    table("homes", ["race", "home", "sector", "nearest_home", "neighbours", "adjacent", "in_reach"], rows);
    let failed = fairness::failed_test(figures, rules);
    let verdict = if failed == () { "Fair" } else { "No longer fair" };
    say(
        `${verdict}: the homes differ by ${fairness::spread(figures, "adjacent")} adjacent planets `
        + `and ${fairness::spread(figures, "within_reach")} in reach; ${rules.spread} is allowed.`
    );
}

/// The sectors from a home to the nearest other, by its figures. It is cut to a tenth, so that it never seems
/// to reach a limit that it misses.
fn gap(home) {
    floor(sqrt(home.gap_squared.to_float()) * 10.0) / 10.0
}

/// A sector's row and column.
fn sector_name(game, sector) {
    `${sector / game.sectors.columns},${sector % game.sectors.columns}`
}

/// The sector of each race's home.
fn home_sectors(game) {
    world::homes(game).map(|planet| world::sector_of(game, planet.place))
}

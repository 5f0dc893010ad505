// The whole galaxy at a glance, shaded by its planets. A large one is drawn in blocks of sectors.

import "builder/preview" as preview;
import "lib/icons" as icons;
import "lib/maths" as maths;
import "pages/signs" as signs;
import "world" as world;

/// The overview has at most this many squares each way.
const MOST_SQUARES = 52;
const SHADES = ["#ffffff06", "#7a68d622", "#7a68d640", "#7a68d666", "#9a88f090"];
const SHADE_NAMES = ["no planets", "few planets", "some planets", "many planets", "crowded"];
/// Tenths of a planet a sector to each shade.
const SECTOR_SHADE = 20;
/// The same for blocks, whose means lie close together: percent of the galaxy's mean to each shade.
const BLOCK_SHADE = 14;

/// The page.
fn draw(game, detail) {
    let sectors = game.sectors;
    let side = block_side(game);
    let scale = if side == 1 { "one sector" } else { `${side} by ${side} sectors` };
    spread(chart(game), [
        panel(`${sectors.columns} by ${sectors.rows} sectors`, [
            facts([
                ["Stars", grouped(game.star_counts.sum())],
                ["Planets", grouped(game.planet_counts.sum())],
                hazard_count(game, world::BLACK_HOLE),
                hazard_count(game, world::SUPERNOVA),
                ["Empty", grouped(sectors.equals(world::EMPTY).sum())],
            ]),
            styled(`A square is ${scale}, and brighter for more planets. Pick one to see its stars.`, "dim"),
        ]),
        panel("Homes", home_links(game)),
    ])
}

private fn hazard_count(game, terrain) {
    let sign = signs::hazard(terrain);
    [`${sign.name}s`, [icon(sign.icon, sign.color), grouped(game.sectors.equals(terrain).sum())]]
}

/// A link to each home.
fn home_links(game) {
    let races = game.common.galaxy.races;
    toolbar(world::homes(game).map(|home, index| toolbar([
        icon(icons::FLAG, signs::race_color(index)),
        link(races[index].planet, signs::address(game, home.place), #{ hint: races[index].name }),
    ])))
}

/// The map. A click leads to the star map, with the number of the square.
fn chart(game) {
    let tiles = SHADES.map(|shade, index| #{ fill: shade, name: SHADE_NAMES[index] });
    let is_whole = block_side(game) == 1;
    let map = if is_whole { by_sector(game, tiles) } else { tile_map(block_shades(game), tiles) };
    let races = game.common.galaxy.races;
    for (sector, index) in preview::home_sectors(game) {
        let name = `${races[index].planet}, home of ${races[index].name}`;
        let fill = signs::race_color(index);
        let tile = #{ shape: "disc", fill: fill, color: "black", icon: icons::FLAG, name: name };
        map = map.mark(square_of(game, sector), tile);
    }
    map.on_click(#{ link: "map/block{square}", hint: "See its stars" })
}

private fn by_sector(game, tiles) {
    let shades = ((game.planet_counts * 10 + SECTOR_SHADE - 1) / SECTOR_SHADE).min(SHADES.len() - 1);
    let hazards = [signs::BLACK_HOLE, signs::SUPERNOVA].map(|sign| sign.to_map());
    tile_map(shades, tiles).layer(game.sectors, [(), ()] + hazards)
}

private fn block_shades(game) {
    let side = block_side(game);
    let sectors = game.sectors;
    let columns = maths::divide_up(sectors.columns, side);
    let squares = grid(maths::divide_up(sectors.rows, side), columns, 1).sums_before();
    // A block at the edge is moved inwards, so that it sums as many sectors as any other.
    let row = (squares / columns * side + side / 2).min(sectors.rows - 1 - side / 2);
    let column = (squares % columns * side + side / 2).min(sectors.columns - 1 - side / 2);
    let planets = (row * sectors.columns + column).lookup(game.planet_counts.box_sum(side / 2));
    let percents = planets * 100 * squares.rows * columns / max(planets.sum(), 1);
    let lowest = 100 - BLOCK_SHADE * SHADES.len() / 2;
    ((percents - lowest) / BLOCK_SHADE).min(SHADES.len() - 1).max(planets.min(1))
}

/// The sectors along the side of a square. It is odd, so that a block has a middle.
private fn block_side(game) {
    let least = maths::divide_up(max(game.sectors.rows, game.sectors.columns), MOST_SQUARES);
    least / 2 * 2 + 1
}

/// The square of the overview that holds a sector.
fn square_of(game, sector) {
    let side = block_side(game);
    let columns = game.sectors.columns;
    sector / columns / side * maths::divide_up(columns, side) + sector % columns / side
}

/// The subsector in the middle of a square of the overview, or `()` if there is no such square.
fn middle_of(game, square) {
    let side = block_side(game);
    let columns = maths::divide_up(game.sectors.columns, side);
    let span = side * world::SIDE;
    if square / columns * span >= game.rows { return; }
    let row = min(square / columns * span + span / 2, game.rows - 1);
    game.square(row, min(square % columns * span + span / 2, game.columns - 1))
}

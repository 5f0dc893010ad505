// Turning the map's layers into pictures.

import "display/features" as features;
import "rules/board" as board;
import "rules/types" as types;

// A scene is the three layers flattened into one value for each square.
const UNKNOWN = 0;
const SEA = 1;
const LAND = 2;
const NEUTRAL = 3;
// Each plus a seat.
const CITY = 4;
const SATELLITE = 6;
// Plus a mark, the lowest of which is 2.
const PIECE = 6;
const SCENES = PIECE + types::MARKS;

const SCENE_OF_GROUND = grid([UNKNOWN, SEA, LAND, SEA, LAND, NEUTRAL, CITY, CITY + 1]);
const SECTOR_ROWS = 5;
const SECTOR_COLUMNS = 2;

/// For each seat, its `inks` in rising order of prominence, and the `ink_of` each scene value.
const PALETTES = [palette(0), palette(1)];

private fn palette(seat) {
    let entries = ground_entries() + piece_entries(seat) + city_entries(seat);
    let ink_of = grid(1, SCENES, 0);
    for (entry, index) in entries {
        ink_of[entry.scene] = index;
    }
    #{ inks: entries, ink_of: ink_of }
}

private fn entry(scene, glyph, color) {
    #{ scene: scene, glyph: glyph, color: theme().colors.get(color) ?? "" }
}

private fn ground_entries() {
    let glyphs = theme().glyphs;
    [
        entry(UNKNOWN, glyphs.unknown, "unknown"),
        entry(SEA, glyphs.sea, "sea"),
        entry(LAND, glyphs.land, "land"),
    ]
}

/// One's own pieces are capitals, whichever seat one has.
private fn piece_entries(seat) {
    let rival = board::rival(seat);
    let letter = types::SATELLITE.letter;
    let ranked = types::LISTED.sorted_by(|type| type.prominence);
    let own = |type| entry(PIECE + types::mark(type, seat), type.letter.to_upper(), "own");
    let theirs = |type| entry(PIECE + types::mark(type, rival), type.letter.to_lower(), "rival");
    [entry(SATELLITE + seat, letter.to_upper(), "own"), entry(SATELLITE + rival, letter.to_lower(), "rival")]
        + ranked.map(own)
        + ranked.map(theirs)
}

private fn city_entries(seat) {
    let glyphs = theme().glyphs;
    [
        entry(NEUTRAL, glyphs.neutral, "neutral"),
        entry(CITY + seat, glyphs.own_city, "own"),
        entry(CITY + board::rival(seat), glyphs.rival_city, "rival"),
    ]
}

/// What shows on each square: a city, else a piece, else a satellite, else the terrain.
fn scene(game) {
    let ground = game.ground.lookup(SCENE_OF_GROUND);
    let satellites = (game.sky + (SATELLITE - 1)) * (game.sky & ground.below(NEUTRAL));
    let pieces = (game.marks + PIECE) * game.marks.above(board::EMPTY);
    ground.max(satellites).max(pieces)
}

/// A scene as a seat would have it drawn.
fn paint(scene, seat) {
    picture(scene.lookup(PALETTES[seat].ink_of), PALETTES[seat].inks)
}

/// A view's map as a seat would have it drawn, with what mods add: `cells` that index `inks`.
fn drawing(view, seat) {
    let palette = PALETTES[seat];
    let shown = scene(view);
    let sheet = #{ cells: shown.lookup(palette.ink_of), inks: palette.inks.to_array() };
    // Each ink goes in after those of its own sort, so that a condensed map still puts cities first.
    for (badge, index) in features::badges(view) {
        sheet.add_ink(palette.ink_of[NEUTRAL] + index, badge, shown.above(SATELLITE + 1));
    }
    for (terrain, index) in features::terrains(view) {
        sheet.add_ink(palette.ink_of[LAND] + 1 + index, terrain, shown & shown.below(NEUTRAL));
    }
    sheet
}

/// Puts a feature's ink at this rank in `this` drawing, and uses it on those of its squares that are allowed.
private fn add_ink(rank, feature, allowed) {
    this.cells = (this.cells + this.cells.above(rank - 1)).put(feature.squares & allowed, rank);
    this.inks.insert(rank, #{ glyph: feature.glyph, color: feature.color });
}

/// A view's map, with whatever is out of sight dimmed.
fn known_world(view) {
    let sheet = drawing(view, view.seat);
    picture(sheet.cells, sheet.inks).dim(view.seen.below(view.round + 1)).rulers()
}

/// The middle square of one of the ten sectors: 0 to 4 run down the left half, 5 to 9 down the right.
fn sector_centre(game, sector) {
    let row = (2 * (sector % SECTOR_ROWS) + 1) * game.rows / (2 * SECTOR_ROWS);
    let column = (2 * (sector / SECTOR_ROWS) + 1) * game.columns / (2 * SECTOR_COLUMNS);
    game.square(row, column)
}

/// The sector that a square lies in.
fn sector_of(game, square) {
    let half = game.column(square) * SECTOR_COLUMNS / game.columns;
    half * SECTOR_ROWS + game.row(square) * SECTOR_ROWS / game.rows
}

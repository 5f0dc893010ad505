// Turning the map's layers into pictures.

import "display/features" as features;
import "rules/board" as board;
import "rules/types" as types;

// A scene is the three layers flattened into one value for each square.
const UNKNOWN = 0;
const SEA = 1;
const LAND = 2;
const NEUTRAL = 3;
// Each plus a seat, for the first two. `CITIES` and `SATELLITES` have every seat's.
const CITY = 4;
const SATELLITE = 6;
// Plus a mark, the lowest of which is 2.
const PIECE = 6;
const CITIES = board::SEATS.map(|seat| if seat < 2 { CITY + seat } else { PIECE + types::MARKS + seat - 2 });
const SATELLITES = board::MARK_OFFSETS.map(|offset| SATELLITE + offset);
const SCENES = CITIES[-1] + 1;

const SCENE_OF_GROUND = grid([UNKNOWN, SEA, LAND, SEA, LAND, NEUTRAL] + CITIES);
const SCENE_OF_SKY = grid([UNKNOWN] + SATELLITES);
/// For the rivals after the first, where the theme has no `rival2` and so on.
const MORE_RIVALS = ["bold bright_magenta", "bold bright_blue", "bold bright_green", "bold #d7875f"];
const SECTOR_ROWS = 5;
const SECTOR_COLUMNS = 2;

/// For each of two seats, its `inks` in rising order of prominence, and the `ink_of` each scene value.
const PALETTES = [palette(0, 2), palette(1, 2)];

private fn palette_of(seat, seats) {
    if seats == 2 { PALETTES[seat] } else { cached(palette, [seat, seats]) }
}

/// Where a seat comes among a viewer's sides: 0 for its own, and from 1 for its rivals.
fn rank_of(viewer, seat) {
    if seat == viewer { 0 } else if seat < viewer { seat + 1 } else { seat }
}

/// The colour in which a viewer sees a seat.
fn color_of(viewer, seat) {
    let rank = rank_of(viewer, seat);
    let colors = theme().colors;
    if rank < 2 { return [colors.own, colors.rival][rank]; }
    colors.get(`rival${rank}`) ?? MORE_RIVALS[rank - 2]
}

private fn palette(seat, seats) {
    let sides = [seat] + board::SEATS.filter(|other| other != seat && other < seats);
    let entries = ground_entries() + piece_entries(sides) + city_entries(sides);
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

/// Cities and pieces are drawn in reverse, so that they stand out from the terrain.
private fn standing_out(scene, glyph, color) {
    #{ scene: scene, glyph: glyph, color: color + " reverse" }
}

/// `sides` begins with the viewer, whose pieces are capitals whichever seat it has.
private fn piece_entries(sides) {
    let ranked = types::LISTED.sorted_by(|type| type.prominence);
    let satellites = [];
    let pieces = [];
    for (seat, rank) in sides {
        let color = color_of(sides[0], seat);
        let cased = |type| if rank == 0 { type.letter.to_upper() } else { type.letter.to_lower() };
        satellites.push(#{ scene: SATELLITES[seat], glyph: cased.call(types::SATELLITE), color: color });
        pieces += ranked.map(|type| standing_out(PIECE + types::mark(type, seat), cased.call(type), color));
    }
    satellites + pieces
}

/// With several rivals, each one's cities show its number, so that they differ without colour too.
private fn city_entries(sides) {
    let glyphs = theme().glyphs;
    let entries = [standing_out(NEUTRAL, glyphs.neutral, theme().colors.neutral)];
    for (seat, rank) in sides {
        let rival = if sides.len() == 2 { glyphs.rival_city } else { `${seat + 1}` };
        let glyph = if rank == 0 { glyphs.own_city } else { rival };
        entries.push(standing_out(CITIES[seat], glyph, color_of(sides[0], seat)));
    }
    entries
}

/// What shows on each square: a city, else a piece, else a satellite, else the terrain.
fn scene(game) {
    let ground = game.ground.lookup(SCENE_OF_GROUND);
    let satellites = game.sky.lookup(SCENE_OF_SKY) * (game.marks.not() & ground.below(NEUTRAL));
    let pieces = (game.marks + PIECE) * game.marks.above(board::EMPTY);
    ground.max(satellites).max(pieces)
}

/// A scene of two sides as a seat would have it drawn.
fn paint(scene, seat) {
    paint(scene, seat, 2)
}

/// The same in a game of so many seats.
fn paint(scene, seat, seats) {
    let palette = palette_of(seat, seats);
    picture(scene.lookup(palette.ink_of), palette.inks)
}

/// A view's map as a seat would have it drawn, with what mods add: `cells` that index `inks`.
fn drawing(view, seat) {
    let palette = palette_of(seat, view.seats);
    let shown = scene(view);
    let sheet = #{ cells: shown.lookup(palette.ink_of), inks: palette.inks.to_array() };
    // Each ink goes in after those of its own sort, so that a condensed map still puts cities first.
    for (badge, index) in features::badges(view) {
        sheet.add_ink(palette.ink_of[NEUTRAL] + index, badge, view.marks);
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

/// The part of that around the seat's cursor, with the cursor on it.
fn at_the_cursor(view) {
    known_world(view).around(view.me.cursor).cursor(view.me.cursor)
}

/// Whether a view knows of no piece and no city on a square.
fn is_bare(view, square) {
    view.marks[square] == board::EMPTY && view.ground[square] < board::NEUTRAL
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

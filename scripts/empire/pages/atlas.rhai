// The drawn map. It is made of grids, so it costs the same whatever the number of pieces.

import "display/chart" as chart;
import "display/features" as features;
import "lib/icons" as icons;
import "pages/looks" as looks;
import "records/summary" as summary;
import "rules/board" as board;
import "rules/duties" as duties;
import "rules/orders" as orders;
import "rules/types" as types;

const COLORS = looks::COLORS;
const INK = "#ffffff";
const DARK = "#10151c";
const DARK_BADGE = #{ shape: "badge", fill: DARK, color: INK };
const ORDER_COLOR = "#ffffff66";
/// More arrows than this would hide the map.
const MOST_ARROWS = 30;
const MOST_IN_A_BADGE = 9;

const DRY = board::SOLID.put([board::EDGE_LAND], 1);
const WATER_TILES = [#{ fill: COLORS.unknown, name: "unexplored" }, #{ fill: COLORS.sea, name: "sea" }];
const SHALLOW_TILES = [(), #{ fill: COLORS.shallows, shape: "blob" }];
const LAND_TILES = [(), #{ fill: COLORS.land, edge: COLORS.coast, shape: "blob", name: "land" }];
const BADGE_TILES = badge_tiles();

private fn badge_tiles() {
    let tiles = [()];
    for count in 1..=MOST_IN_A_BADGE {
        tiles.push(DARK_BADGE.to_map() + #{ text: `${count}` });
    }
    tiles + [#{ shape: "badge", fill: COLORS.accent }]
}

private fn whose(viewer, seats, seat) {
    if seat == viewer { "your" } else if seats == 2 { "enemy" } else { `player ${seat + 1}'s` }
}

/// A tile for each value of `chart::scene` that is not terrain.
private fn force_tiles(viewer, seats) {
    let tiles = [];
    tiles.pad(chart::SCENES, ());
    let city = #{ shape: "token", icon: looks::CITY, edge: INK };
    tiles[chart::NEUTRAL] = city + #{ fill: COLORS.neutral, color: DARK, name: "neutral city" };
    for seat in 0..seats {
        let color = looks::side(viewer, seat);
        let owner = whose(viewer, seats, seat);
        tiles[chart::CITIES[seat]] = city + #{ fill: color, color: INK, name: `${owner} city` };
        let name = `${owner} ${types::SATELLITE.title}`;
        tiles[chart::SATELLITES[seat]] = #{ icon: looks::PRODUCTS.satellite, color: color, name: name };
        for type in types::LISTED {
            let tile = #{ shape: "disc", fill: color, edge: DARK, color: INK };
            tile.name = `${owner} ${type.title}`;
            if type.name !in looks::PRODUCTS { tile.text = type.letter; }
            tile = looks::with_icon(tile, type.name);
            tiles[chart::PIECE + types::mark(type, seat)] = tile;
        }
    }
    tiles
}

/// Sea and land, from a layer of ground.
fn terrain(ground) {
    let known = ground.min(1);
    let land = ground.lookup(DRY);
    tile_map(known, WATER_TILES).layer(land.box_sum(1) & known, SHALLOW_TILES).layer(land, LAND_TILES)
}

/// Adds cities and pieces from a scene, in the colours that a view's seat sees them in.
fn with_forces(map, view, scene) {
    map.layer(scene, cached(force_tiles, [view.seat, view.seats]))
}

/// Draws one of the viewer's pieces on top, though it may be in a city or aboard a ship.
fn with_piece(map, view, piece) {
    let mark = types::mark(types::TYPES[piece.type], view.seat);
    if view.marks[piece.place] == mark { return map; }
    map.mark(piece.place, cached(force_tiles, [view.seat, view.seats])[chart::PIECE + mark])
}

/// All that a seat knows of the world, with its orders and this turn's summary.
fn of(view) {
    let bare = view.ground.lookup(board::grounds([board::SEA, board::LAND]));
    let map = with_features(terrain(view.ground), features::terrains(view), bare, #{});
    map = with_forces(map, view, chart::scene(view));
    map = with_features(map, features::badges(view), view.marks, #{ shape: "disc", fill: DARK });
    map = map.layer(badges(view), BADGE_TILES).dim(view.seen.below(view.round + 1) & view.ground);
    with_summary(with_orders(map, view), view)
}

private fn with_features(map, features, allowed, look) {
    if features.is_empty() { return map; }
    let cells = allowed * 0;
    let tiles = [()];
    for feature in features {
        cells = cells.put(feature.squares & allowed, tiles.len());
        tiles.push(look + #{ text: feature.glyph, color: feature.color, name: feature.get("name") });
    }
    map.layer(cells, tiles)
}

/// How many pieces are inside each city and ship; and on other pieces, a dot if they await orders.
private fn badges(view) {
    let own = view.owned("piece", view.seat);
    let inside = own.places() - own.outside().on(view.marks).places();
    let awake = own.having("order", "awake").above("moves", 0).places();
    inside.min(MOST_IN_A_BADGE).put(awake & inside.not(), MOST_IN_A_BADGE + 1)
}

private fn with_orders(map, view) {
    let own = view.owned("piece", view.seat);
    for piece in own.having("order", ["ferry", "patrol"]).limit(MOST_ARROWS) {
        map = with_order(map, view, piece, ORDER_COLOR);
    }
    for piece in own.having("order", "goto").limit(MOST_ARROWS) {
        map = map.route(piece.place, piece.target, ORDER_COLOR);
    }
    map
}

/// Adds the arrow of a piece's order, if that leads anywhere.
fn with_order(map, view, piece, color) {
    switch piece.order {
        "goto" => map.route(piece.place, piece.target, color),
        "patrol" => map.route(piece.target[0], piece.target[1], color),
        "ferry" => map.route(piece.target.home, piece.target.shore, color),
        "heading" => map.route(piece.place, view.neighbour(piece.place, piece.target), color),
        "escort" => map.route(piece.place, duties::charge(view, piece)?.place ?? piece.place, color),
        _ => map,
    }
}

/// Adds an arrow for each of a city's orders that leads somewhere.
fn with_city_orders(map, city) {
    for standing in city.orders.values() {
        if standing[0] in orders::AIMED { map = map.route(city.place, standing[1], COLORS.accent); }
    }
    map
}

private fn with_summary(map, view) {
    let report = summary::of(view);
    for move in report.moves {
        if move.from != () {
            map = map.route(move.from, move.to, COLORS.alarm);
        } else if view.marks[move.to] == move.mark {
            map = map.mark(move.to, #{ shape: "badge", fill: COLORS.alarm, color: INK, text: "!" });
        }
    }
    for loss in report.losses {
        let is_bare = chart::is_bare(view, loss.square);
        let look = if is_bare { #{ color: COLORS.alarm } } else { DARK_BADGE.to_map() };
        map = map.mark(loss.square, look + #{ icon: icons::CROSS, name: `${loss.title} lost` });
    }
    map
}

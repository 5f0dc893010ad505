// What a loaded world must be like for play to go on from it.

import "lib/saved" as saved;
import "rules/board" as board;
import "rules/cities" as cities;
import "rules/ferries" as ferries;
import "rules/orders" as orders;
import "rules/pieces" as pieces;
import "rules/satellites" as satellites;
import "rules/types" as types;

const LINKS = ["owner", "place"];
const TYPE_NAMES = types::TYPES.keys();
/// A table for `marks.lookup` that is 1 for the marks that no type has.
const STRAY_MARKS = grid(types::BY_MARK.map(|type| if type == () { 1 } else { 0 })).put([board::EMPTY], 0);
const HUGE = 1_000_000_000;

on("check_world", check);

private fn check(game) {
    saved::stored(game.common, #{ spoils: [0], resigned: false, tracing: false });
    saved::stored_if_any(game.common, #{ is_generated: false, fallen: [0] });
    saved::need(game.common.spoils.len() == game.seats, "the spoils are not one figure for each side");
    for seat in 0..game.seats { check_seat(game, seat); }
    check_cities(game);
    check_pieces(game);
    check_satellites(game);
    check_layers(game);
    for seat in 0..game.seats { check_layers(game.view(seat)); }
    check_places(game);
}

private fn check_square(game, what, square) {
    saved::within(what, square, 0, game.rows * game.columns - 1);
}

private fn check_seat(game, seat) {
    let me = game.store_of(seat);
    saved::stored(me, #{ cursor: 0, automove: false, free_moves: 0 });
    saved::stored_if_any(me, #{ awaited: 0, last_asked: 0, marked: #{}, debts: [#{ piece: 0, moves: 0 }] });
    for debt in me.get("debts") ?? [] { saved::within("debt of moves", debt.moves, 1, HUGE); }
    check_square(game, "cursor", me.cursor);
    check_habits(game, me);
    if me.automove { saved::stored(me, #{ last_asked: 0 }); }
    if game.view(seat).mode != "edit" { return; }
    saved::stored(me, #{ return_to: "", shows_products: false });
    let marked = me.get("marked");
    if marked == () { return; }
    saved::like("mark", marked, if "city" in marked { #{ city: 0, type: "" } } else { #{ piece: 0 } });
    saved::like("mark's company", marked.get("others") ?? [], [0]);
    saved::defined("order", [marked.get("order") ?? "goto"], orders::AIMED);
    if "city" in marked {
        check_square(game, "marked city", marked.city);
        saved::defined("type of piece", [marked.type], TYPE_NAMES);
    }
}

private fn check_habits(game, me) {
    saved::stored_if_any(me, #{
        smart: false, delegated: [0], unafraid: [0], held: #{}, corner: 0,
        queue: #{ round: 0, first: 0, last: [0] }, new_cities: #{ product: (), orders: #{} },
    });
    for square in me.get("delegated") ?? [] { check_square(game, "delegated city", square); }
    check_square(game, "corner", me.get("corner") ?? 0);
    for rounds in (me.get("held") ?? #{}).values() { check_pair("wait", rounds); }
    let usual = me.get("new_cities");
    if usual == () { return; }
    saved::defined("product", [usual.product ?? "nothing"], TYPE_NAMES + ["satellite", "nothing"]);
    saved::keyed("type of piece", usual.orders, TYPE_NAMES, []);
    for standing in usual.orders.values() { check_standing_order(game, standing); }
}

private fn check_pair(what, numbers) {
    saved::like(what, numbers, [0]);
    saved::need(numbers.len() == 2, `a ${what} is not two numbers`);
}

private fn check_duty(game, piece) {
    if piece.order == "patrol" {
        check_pair("patrol", piece.target);
    } else {
        saved::like("ferry route", piece.target, #{ home: 0, shore: 0, stage: "", load: 0, since: 0 });
        saved::defined("stage", [piece.target.stage], ferries::STAGES);
    }
    for square in orders::squares_of(piece.target) { check_square(game, "destination", square); }
}

private fn check_cities(game) {
    let all = saved::entities(game, "city", cities::CITY_ATTRIBUTES, ["place"]);
    saved::among(all, "product", "product", TYPE_NAMES + ["satellite", "nothing"]);
    saved::bounded(all, "rounds_left", -HUGE, HUGE);
    for city in saved::inspected(all.lacking("orders", #{})) {
        saved::keyed("type of piece", city.orders, TYPE_NAMES, []);
        for standing in city.orders.values() { check_standing_order(game, standing); }
    }
}

private fn check_standing_order(game, standing) {
    saved::need(standing.len() == 2, "a city's standing order is not an order and its target");
    saved::defined("order", [standing[0]], orders::ORDERS);
    if standing[0] == "heading" { saved::defined("direction", [standing[1]], board::DIRECTIONS); }
    if standing[0] in orders::AIMED { check_square(game, "destination", standing[1]); }
}

private fn check_pieces(game) {
    let all = saved::entities(game, "piece", pieces::PIECE_ATTRIBUTES, LINKS);
    saved::among(all, "type", "type of piece", TYPE_NAMES);
    saved::among(all, "order", "order", orders::ORDERS.keys());
    saved::among(all.having("order", "heading"), "target", "direction", board::DIRECTIONS);
    saved::bounded(all.having("order", "goto"), "target", 0, game.rows * game.columns - 1);
    saved::bounded(all.having("order", "escort"), "target", 1, HUGE);
    for piece in saved::inspected(all.having("order", ["patrol", "ferry"])) { check_duty(game, piece); }
    saved::bounded(all, "hits", 1, HUGE);
    for name in ["fuel", "speed", "moves", "berth"] { saved::bounded(all, name, 0, HUGE); }
}

private fn check_satellites(game) {
    let all = saved::entities(game, "satellite", satellites::SATELLITE_ATTRIBUTES, LINKS);
    saved::bounded(all, "steps_left", 0, HUGE);
    for name in ["down", "right"] { saved::none(all.lacking(name, [-1, 1]), "is on no diagonal"); }
}

/// `map` is the game, or a view with its remembered layers.
private fn check_layers(map) {
    saved::cells("ground", map.ground, map.rows, map.columns, board::CITY + map.seats - 1);
    saved::cells("marks", map.marks, map.rows, map.columns, types::MARKS - 1);
    saved::cells("sky", map.sky, map.rows, map.columns, map.seats);
    let strays = STRAY_MARKS | types::OWNERS.above(map.seats - 1);
    saved::need(map.marks.lookup(strays).sum() == 0, "the map shows a type of piece that there is not");
}

private fn check_places(game) {
    let edge = board::grounds([board::EDGE_SEA, board::EDGE_LAND]);
    for kind_name in ["city", "piece", "satellite"] {
        saved::none(game.all(kind_name).on(game.ground.lookup(edge)), "is on the outer ring");
    }
    let marked = game.all("piece").outside().on(game.marks).count();
    saved::need(marked >= game.marks.above(board::EMPTY).sum(), "the map shows a piece that is not there");
    // The largest maps leave a hook no memory for keeping a mask beside a selection of every city.
    let sites = game.ground.above(board::NEUTRAL - 1).sum();
    saved::need(game.all("city").count() >= sites, "the map shows a city that is not there");
    let cities = saved::inspected(game.all("city"));
    saved::none(cities.on(game.ground.below(board::NEUTRAL)), "is not on the map");
}

// Pieces, cities and squares in words.

import "display/features" as features;
import "rules/board" as board;
import "rules/cities" as cities;
import "rules/habits" as habits;
import "rules/news" as news;
import "rules/orders" as orders;
import "rules/pieces" as pieces;
import "rules/types" as types;

/// Each value of the ground layer. One's own cities are described in more detail.
const GROUNDS = [
    "", "sea", "land", "the edge of the world", "the edge of the world",
    "a neutral city",
] + board::SEATS.map(|seat| "an enemy city");

/// One line about one of the player's pieces.
fn piece(view, piece) {
    `${news::subject(piece)} at ${view.label(piece.place)}: ${facts(view, piece).join(", ")}.`
}

/// Short phrases about one of the player's pieces, of which the last is its order.
fn facts(view, piece) {
    let type = types::TYPES[piece.type];
    let facts = [`moves ${piece.moves}`, `hits ${piece.hits}/${type.hits}`];
    if type.fuel > 0 { facts.push(`fuel ${piece.fuel}`); }
    if type.holds > 0 { facts.push(`cargo ${piece.contents.count()}/${pieces::capacity(piece)}`); }
    if piece.container != () { facts.push(`aboard ${news::name(piece.container)}`); }
    let terrain = features::terrain_at(view, piece.place);
    if terrain != () { facts.push(`on ${terrain}`); }
    facts += features::remarks(view, piece);
    facts.push(orders::describe(view, piece.order, piece.target));
    facts
}

/// What a city is building, and for when.
fn production(view, city) {
    if city.product == "nothing" { return "building nothing"; }
    let round = due(view, city);
    let when = if round == () { "at a standstill" } else { `due in round ${round}` };
    `building its next ${types::title(city.product)}, ${when}`
}

/// The round in which a city will finish its product, or () if it is getting nowhere.
fn due(view, city) {
    let rounds = cities::rounds_to_go(view, city);
    if city.product != "nothing" && rounds < far() { view.round + rounds }
}

/// A city's standing orders.
fn city_orders(view, city) {
    let standing = city.orders;
    let worded = |name| `${name} ${orders::describe(view, standing[name][0], standing[name][1])}`;
    standing.keys().map(worded).join(", ")
}

/// Lines about all that the player knows of a square.
fn square(view, square) {
    let own = view.at("piece", square).sorted_by("move_order").to_array().map(|each| piece(view, each));
    let city = cities::on(view, square);
    if city != () { return [own_city(view, city)] + own; }
    if own.is_empty() { [sighting(view, square)] } else { own }
}

private fn own_city(view, city) {
    let inside = view.at("piece", city.place);
    let fighters = inside.having("type", types::named(|type| type.travels == "air")).count();
    let ships = inside.having("type", types::named(|type| type.travels == "sea")).count();
    let standing = if city.orders.is_empty() { "" } else { ` Orders: ${city_orders(view, city)}.` };
    if city.place in habits::delegated(view) { standing += " The marshal runs it."; }
    let garrison = `Fighters ${fighters}, ships ${ships}.`;
    `City ${view.label(city.place)} is ${production(view, city)}. ${garrison}${standing}`
}

private fn sighting(view, square) {
    let place = view.label(square);
    let mark = view.marks[square];
    if view.ground[square] == board::UNKNOWN { return `${place} is unexplored.`; }
    let terrain = if view.ground[square] < board::NEUTRAL { features::terrain_at(view, square) };
    let what = terrain ?? GROUNDS[view.ground[square]];
    if mark != board::EMPTY {
        what = `an enemy ${types::BY_MARK[mark].title}`;
        if terrain != () { what += ` on ${terrain}`; }
    }
    let holder = if mark == board::EMPTY { view.ground[square] - board::CITY } else { board::owner_of(mark) };
    if view.seats > 2 && holder >= 0 { what += ` (${news::side(view, holder)})`; }
    let seen_in = view.seen[square] - 1;
    let age = if seen_in == view.round { "" } else { `, as seen in round ${seen_in}` };
    `${place}: ${what}${age}.`
}

// The cities in a save of the original.

import "lib/maths" as maths;
import "original/faults" as faults;
import "original/layout" as layout;
import "original/orders" as old_orders;
import "rules/board" as board;
import "rules/cities" as cities;
import "rules/orders" as orders;
import "rules/types" as types;

const NO_PRODUCT = -1;
/// The cost of the original's dearest piece.
const MOST_WORK = 50;

/// Founds every city, on ground that is already laid.
fn found_all(game, bytes) {
    let columns = layout::columns(bytes, layout::CITIES);
    for index in 0..layout::CITIES.count {
        let saved = layout::record(columns, index);
        let city = found(game, saved);
        // The original lets a player choose the product of a neutral city, to no effect.
        if city.owner == () { continue; }
        set_work(game, city, saved);
        set_orders(city, layout::city_orders(bytes, index));
    }
    let unlisted = game.ground.equals(board::NEUTRAL) & game.all("city").places().not();
    faults::nowhere(game, unlisted, "the list of cities lacks the one");
}

private fn found(game, saved) {
    let square = faults::within("a city's square", saved.square, 0, layout::SQUARES - 1);
    let seat = layout::SEATS[faults::within("a city's owner", saved.owner, 0, layout::SEATS.len() - 1)];
    let place = game.label(square);
    if game.ground[square] < board::NEUTRAL { faults::damaged(`the map has no city at ${place}`); }
    if cities::on(game, square) != () { faults::damaged(`two cities are at ${place}`); }
    if seat != () { game.ground[square] = board::CITY + seat; }
    game.create("city", #{ owner: seat, place: square })
}

private fn set_work(game, city, saved) {
    faults::within("a city's product", saved.product, NO_PRODUCT, layout::TYPES.len() - 1);
    if saved.product == NO_PRODUCT { return; }
    let product = layout::TYPES[saved.product].name;
    if product != "satellite" { faults::needed_type(product); }
    let work = faults::within("a city's work", saved.work, -MOST_WORK, MOST_WORK);
    let rounds = maths::clamp(cities::cost(product) - work, 0, cities::first_cost(product));
    // The computer's turn in this round is yet to start, and will take one off, as all but the first do.
    let is_waiting = city.owner == layout::COMPUTER && game.round > 0;
    city.product = product;
    city.rounds_left = if is_waiting { rounds + 1 } else { rounds };
}

private fn set_orders(city, numbers) {
    for (number, index) in numbers {
        let type = types::TYPES.get(layout::TYPES[index].name);
        if type == () { continue; }
        let order = old_orders::for_type(number, type);
        if order[0] !in orders::NOT_FOR_CITIES { orders::give_city(city, type.name, order[0], order[1]); }
    }
}

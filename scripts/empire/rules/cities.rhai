// Cities: what they build, and how they change hands.

import "rules/board" as board;
import "rules/news" as news;
import "rules/pieces" as pieces;
import "rules/satellites" as satellites;
import "rules/types" as types;

const CITY_ATTRIBUTES = #{
    product: "nothing",
    rounds_left: 0,
    // The order that each type of piece takes here, as [order, target].
    orders: #{},
};
kind("city", CITY_ATTRIBUTES);

event("city_captured", "game, city");

/// What a city can be told to build, by name or by letter.
const PRODUCT = one_of(types::named(|type| true) + ["satellite", "nothing"], product_letters());

private fn product_letters() {
    let letters = #{};
    for type in types::LISTED {
        letters[type.letter] = type.name;
    }
    letters[types::SATELLITE.letter] = "satellite";
    letters
}

/// The rounds that each unit takes once a city is tooled for it.
fn cost(product) {
    switch product {
        "nothing" => 0,
        "satellite" => types::SATELLITE.cost,
        _ => types::TYPES[product].cost,
    }
}

/// The rounds that the first unit takes.
fn first_cost(product) {
    cost(product) + cost(product) / theme().retooling_divisor
}

/// The city on a square, or (). A view finds only its own.
fn on(game, square) {
    game.at("city", square).first()
}

/// The seat's own city on a square, or a refusal.
fn own(game, square) {
    let city = on(game, square);
    if city?.owner != game.seat { refuse(`You have no city at ${game.label(square)}.`); }
    city
}

/// Changes a city's product. Work is thrown away only if the product really changes.
fn retool(city, product) {
    if city.product == product { return; }
    city.product = product;
    city.rounds_left = first_cost(product);
}

/// Gives each of the seat's cities a round of work, and delivers what is finished.
fn produce(game) {
    let working = game.owned("city", game.seat).lacking("product", "nothing");
    working.set("rounds_left", working.column("rounds_left") - 1);
    deliver(game, working);
}

/// Brings out the product of each of these cities of the seat's that has finished it.
fn deliver(game, working) {
    for city in working.below("rounds_left", 1) {
        city.rounds_left = cost(city.product);
        if city.product == "satellite" {
            satellites::launch(game, game.seat, city.place);
            let place = game.label(city.place);
            game.tell(game.seat, `The city at ${place} launched a ${types::SATELLITE.title}.`);
        } else {
            news::about(game, pieces::make(game, city.product, game.seat, city.place), "is ready", "");
        }
    }
}

/// Gives a city to a seat. It forgets its orders and starts on armies.
fn hand_over(game, city, seat) {
    city.owner = seat;
    city.orders = #{};
    city.product = "nothing";
    retool(city, "army");
    game.ground[city.place] = board::CITY + seat;
    game.reveal(seat, city.place, 1);
}

/// Takes a city for the acting seat. Land forces inside die, and everything else changes sides.
fn capture(game, city) {
    for piece in game.at("piece", city.place) {
        if types::TYPES[piece.type].travels == "land" {
            pieces::lose(game, piece, "fell with its city");
        } else {
            news::about(game, piece, "was seized in port", news::BAD);
            piece.owner = game.seat;
            piece.order = "awake";
            piece.moves = 0;
        }
    }
    hand_over(game, city, game.seat);
    emit("city_captured", [game, city]);
}

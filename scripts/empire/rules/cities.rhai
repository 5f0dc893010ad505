// Cities: what they build, and how they change hands.

import "lib/maths" as maths;
import "rules/board" as board;
import "rules/habits" as habits;
import "rules/news" as news;
import "rules/pieces" as pieces;
import "rules/satellites" as satellites;
import "rules/sight" as sight;
import "rules/types" as types;

const CITY_ATTRIBUTES = #{
    // The name of a type of piece, "satellite" or "nothing".
    product: "nothing",
    // The work that the product still needs. In the plain game a city does 1 a round.
    rounds_left: 0,
    // The order that each type of piece takes here, as [order, target].
    orders: #{},
};
// A neutral city has () as its owner.
kind("city", CITY_ATTRIBUTES);

// A city has been taken, and belongs to its new owner.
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

/// Seam: the list price of a product, in rounds of work. Help, kills and AIs value a piece by it.
fn cost(product) {
    switch product {
        "nothing" => 0,
        "satellite" => types::SATELLITE.cost,
        _ => types::TYPES[product].cost,
    }
}

/// Seam: the work that each unit takes in this city, once it is tooled for the product.
fn price(game, city, product) {
    cost(product)
}

/// Seam: the work, 0 or more, that a city does in a round. What is left over from one unit is lost.
fn work(game, city) {
    1
}

/// The list price of the first unit.
fn first_cost(product) {
    with_retooling(cost(product))
}

/// The work that the first unit takes in this city.
fn first_price(game, city, product) {
    with_retooling(price(game, city, product))
}

private fn with_retooling(usual) {
    usual + usual / theme().retooling_divisor
}

/// The rounds until a city's product is finished at its present pace, or `far()` if it does no work.
fn rounds_to_go(game, city) {
    let pace = work(game, city);
    if pace > 0 { maths::divide_up(city.rounds_left, pace) } else { far() }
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
fn retool(game, city, product) {
    if city.product == product { return; }
    city.product = product;
    city.rounds_left = if product == "nothing" { 0 } else { first_price(game, city, product) };
}

/// The same at the list price.
fn retool(city, product) {
    if city.product == product { return; }
    city.product = product;
    city.rounds_left = first_cost(product);
}

/// Gives each of the seat's cities a round of work, and delivers what is finished.
fn produce(game) {
    let working = game.owned("city", game.seat).lacking("product", "nothing");
    for city in working {
        city.rounds_left -= work(game, city);
    }
    deliver(game, working);
}

/// Brings out the product of each of these cities of the seat's that has finished it.
fn deliver(game, working) {
    for city in working.below("rounds_left", 1) {
        city.rounds_left = price(game, city, city.product);
        if city.product == "satellite" {
            satellites::launch(game, game.seat, city.place);
            let place = game.label(city.place);
            let text = `The city at ${place} launched a ${types::SATELLITE.title}.`;
            game.tell_at(game.seat, city.place, text, "");
        } else {
            commission(game, city, pieces::make(game, city.product, game.seat, city.place));
        }
    }
}

/// With smart orders, a new piece that its city or the marshal will see to is no news.
private fn commission(game, city, piece) {
    if !game.is_human(game.seat) { return; }
    if city.place in habits::delegated(game) {
        piece.order = "marshal";
    } else if piece.type !in city.orders || !habits::is_smart(game) {
        news::about(game, piece, "is ready", "");
    }
}

/// Whether a city has sea beside it.
fn is_port(game, city) {
    board::SEA in game.ground.around(city.place)
}

/// Whether a product would be a ship that can never leave this city.
fn is_landlocked(game, city, product) {
    types::TYPES.get(product)?.travels == "sea" && !is_port(game, city)
}

/// The question of what a city should build, with the rounds that each product would take there.
fn question(game, city) {
    let pace = max(1, work(game, city));
    let rounds = |product| maths::divide_up(first_price(game, city, product), pace);
    let costs = types::LISTED.map(|type| `${type.letter}${rounds.call(type.name)}`);
    costs.push(`${types::SATELLITE.letter}${rounds.call("satellite")}`);
    let warning = if is_port(game, city) { "" } else { " It has no sea for ships." };
    `What shall ${game.label(city.place)} build?${warning} Rounds: ${costs.join(" ")}`
}

/// Warns the player if a city is building a ship that can never leave it.
fn warn_if_landlocked(game, city) {
    if !is_landlocked(game, city, city.product) { return; }
    say(`There is no sea beside it, so the ${types::title(city.product)} could never leave.`, news::BAD);
}

/// Gives a city to a seat. It forgets its orders and starts on armies.
fn hand_over(game, city, seat) {
    city.owner = seat;
    city.orders = #{};
    city.product = "nothing";
    retool(game, city, "army");
    game.ground[city.place] = board::CITY + seat;
    sight::look(game, seat, sight::radius(game, seat, "city"), city.place);
}

/// Makes a city neutral again.
fn set_free(game, city) {
    city.owner = ();
    city.orders = #{};
    retool(game, city, "nothing");
    game.ground[city.place] = board::NEUTRAL;
}

/// Takes a city for the acting seat. Land forces inside die, and everything else changes sides.
fn capture(game, city) {
    for piece in game.at("piece", city.place) {
        if types::TYPES[piece.type].travels == "land" {
            pieces::lose(game, piece, "fell with its city", "capture", ());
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

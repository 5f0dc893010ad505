// Standing orders, which the manual calls movement functions: who may take each, and carrying them out.

import "rules/board" as board;
import "rules/cities" as cities;
import "rules/movement" as movement;
import "rules/news" as news;
import "rules/pieces" as pieces;
import "rules/routes" as routes;
import "rules/types" as types;

const FUEL_RESERVE = theme().fuel_reserve;
const CARGO = types::LISTED.map(|type| type.carries);

/// For each order, which types can take it, and what it does with a step. `acts` returns true if it used
/// the step, and false if the player must be asked.
const ORDERS = #{
    awake: #{ suits: |type| true, acts: |game, piece| false },
    sentry: #{ suits: |type| true, acts: |game, piece| wait(piece) },
    heading: #{ suits: |type| true, acts: keep_heading },
    "goto": #{ suits: |type| true, acts: travel },
    random: #{ suits: |type| true, acts: wander },
    grope: #{ suits: |type| true, acts: |game, piece| follow(game, piece, routes::to_unexplored) },
    attack: #{ suits: |type| type.captures, acts: |game, piece| follow(game, piece, routes::to_target) },
    transport: #{ suits: |type| type.travels == "land" && type.name in CARGO, acts: hitch },
    fill: #{ suits: |type| type.holds > 0, acts: fill },
    land: #{ suits: |type| type.fuel > 0, acts: land },
    upgrade: #{ suits: |type| type.travels == "sea", acts: mend },
};
const NOT_FOR_CITIES = ["sentry", "transport", "land"];

private fn check_suits(order, type_name) {
    let suits = ORDERS[order].suits;
    if !suits.call(types::TYPES[type_name]) {
        refuse(`No ${types::title(type_name)} can take the order "${order}".`);
    }
}

/// Gives a piece an order. `target` is the direction of a heading or the square of a journey.
fn give(game, piece, order, target) {
    check_suits(order, piece.type);
    piece.order = order;
    piece.target = target;
    piece.ordered_in = game.round;
    piece.waiting = false;
}

/// Sets the order that a type of piece takes when it starts its move in a city.
fn give_city(city, type_name, order, target) {
    if order in NOT_FOR_CITIES { refuse(`A city cannot give the order to ${order}.`); }
    check_suits(order, type_name);
    if order == "awake" { city.orders.remove(type_name); } else { city.orders[type_name] = [order, target]; }
}

/// An order as reports show it.
fn describe(game, order, target) {
    switch order {
        "heading" => `heading ${target}`,
        "goto" => `goto ${game.label(target)}`,
        _ => order,
    }
}

/// The seat's pieces that can still move, in the order in which they do: by type, and newest first.
fn movable(game) {
    let unfinished = game.owned("piece", game.seat).above("moves", 0).having("waiting", false);
    unfinished.reversed().sorted_by("move_order")
}

/// Follows a piece's order for as long as it can. True if the piece then needs a word from the player.
fn carry_out(game, piece) {
    take_city_order(game, piece);
    while piece.exists && piece.moves > 0 && !piece.waiting {
        if is_adrift(game, piece) { return false; }
        let acts = ORDERS[piece.order].acts;
        if piece.order == "awake" || is_alarmed(game, piece) || !acts.call(game, piece) { return true; }
    }
    false
}

private fn take_city_order(game, piece) {
    let is_starting = piece.moves == piece.speed && piece.ordered_in != game.round;
    if !is_starting || game.ground[piece.place] < board::CITY { return; }
    let standing = cities::on(game, piece.place).orders.get(piece.type);
    if standing != () { give(game, piece, standing[0], standing[1]); }
}

/// A land piece at sea with nothing but sea around it has nowhere to go.
private fn is_adrift(game, piece) {
    if piece.container == () || types::TYPES[piece.type].travels != "land" { return false; }
    let is_sea = |ground| ground == board::SEA || board::is_edge(ground);
    game.ground[piece.place] == board::SEA && game.ground.around(piece.place).all(is_sea)
}

/// The waking rules. A piece on a journey keeps its order, though the player is asked for this step.
private fn is_alarmed(game, piece) {
    if is_low_on_fuel(game, piece) { return wake(game, piece, "wakes: it has just the fuel to get home"); }
    if !has_foreign_neighbour(game, piece) { return false; }
    piece.order == "goto" || wake(game, piece, "wakes: there is an enemy or a city beside it")
}

private fn is_low_on_fuel(game, piece) {
    let is_aloft = types::TYPES[piece.type].fuel > 0 && piece.container == ();
    if !is_aloft || piece.order == "land" || piece.order == "goto" { return false; }
    let range = piece.fuel - FUEL_RESERVE - 1;
    range < 0 || game.view.near("city", piece.place, range).is_empty()
}

private fn has_foreign_neighbour(game, piece) {
    let seat = piece.owner;
    for mark in game.marks.around(piece.place) {
        if mark != board::EMPTY && mark % 2 != seat { return true; }
    }
    for ground in game.ground.around(piece.place) {
        if ground >= board::NEUTRAL && ground != board::CITY + seat { return true; }
    }
    false
}

private fn wake(game, piece, why) {
    news::about(game, piece, why, "");
    piece.order = "awake";
    true
}

private fn wait(piece) {
    piece.waiting = true;
    true
}

/// Ends an order that has run its course. The piece is awake for any steps that it has left.
private fn finish(piece) {
    piece.order = "awake";
    true
}

private fn step_to(game, piece, square) {
    if square != () { movement::step(game, piece, square); }
    square != ()
}

private fn follow(game, piece, route) {
    step_to(game, piece, route.call(game, piece))
}

private fn keep_heading(game, piece) {
    let square = game.neighbour(piece.place, piece.target);
    movement::is_harmless(game, piece, square) && step_to(game, piece, square)
}

private fn travel(game, piece) {
    if piece.place == piece.target { return finish(piece); }
    let has_moved = step_to(game, piece, routes::to_square(game, piece, piece.target));
    if piece.exists && piece.place == piece.target { finish(piece); }
    has_moved
}

private fn wander(game, piece) {
    let harmless = game.neighbours(piece.place).filter(|square| movement::is_harmless(game, piece, square));
    !harmless.is_empty() && step_to(game, piece, game.dice.pick(harmless))
}

private fn hitch(game, piece) {
    if piece.container != () { return finish(piece); }
    if pieces::ship_with_room(game, piece, piece.place) != () {
        movement::pass(game, piece);
        return finish(piece);
    }
    let ferry = game.neighbours(piece.place)
        .find(|square| movement::outlook(game, piece, square) == "embark");
    if step_to(game, piece, ferry) { finish(piece) } else { wait(piece) }
}

private fn fill(game, ship) {
    if ship.contents.count() >= pieces::capacity(ship) { finish(ship) } else { wait(ship) }
}

private fn land(game, piece) {
    if piece.container != () || game.ground[piece.place] >= board::CITY { return finish(piece); }
    let field = routes::landing_field(game, piece);
    if field == () { return wake(game, piece, "has nowhere to land within its fuel"); }
    step_to(game, piece, routes::to_landing(game, piece, field))
}

private fn mend(game, ship) {
    if game.ground[ship.place] < board::CITY { return follow(game, ship, routes::to_port); }
    if ship.hits == types::TYPES[ship.type].hits { finish(ship) } else { wait(ship) }
}

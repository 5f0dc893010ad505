// Standing orders, which the manual calls movement functions: who may take each, and carrying them out.

import "rules/alarms" as alarms;
import "rules/board" as board;
import "rules/cities" as cities;
import "rules/conduct" as conduct;
import "rules/duties" as duties;
import "rules/ferries" as ferries;
import "rules/habits" as habits;
import "rules/types" as types;

const FUEL_RESERVE = alarms::FUEL_RESERVE;
/// Added to an escort's place in the order of moving, so that it follows whatever it guards.
const ESCORT_DELAY = 100;
const CARGO = types::LISTED.map(|type| type.carries);

/// For each order, which types can take it, and what it does with a step. `acts` returns true if it used
/// the step, and false if the player must be asked.
const ORDERS = #{
    awake: #{ suits: |type| true, acts: |game, piece| false },
    sentry: #{ suits: |type| true, acts: conduct::wait },
    heading: #{ suits: |type| true, acts: conduct::keep_heading },
    "goto": #{ suits: |type| true, acts: conduct::travel },
    random: #{ suits: |type| true, acts: conduct::wander },
    grope: #{ suits: |type| true, acts: conduct::explore },
    attack: #{ suits: |type| type.captures, acts: conduct::attack },
    transport: #{ suits: |type| type.travels == "land" && type.name in CARGO, acts: conduct::hitch },
    fill: #{ suits: |type| type.holds > 0, acts: conduct::fill },
    land: #{ suits: |type| type.fuel > 0, acts: conduct::land },
    upgrade: #{ suits: |type| type.travels == "sea", acts: conduct::mend },
    patrol: #{ suits: |type| true, acts: duties::patrol },
    escort: #{ suits: |type| true, acts: duties::escort },
    ferry: #{ suits: |type| type.name in ferries::TRANSPORTS, acts: ferries::ply },
    unload: #{ suits: |type| type.holds > 0, acts: ferries::unload },
    marshal: #{ suits: |type| true, acts: conduct::wait },
};
const NOT_FOR_CITIES = ["sentry", "escort", "unload"];
/// The orders that are given with a square.
const AIMED = ["goto", "patrol", "escort", "ferry"];

/// Whether a type of piece can take an order.
fn suits(order, type_name) {
    let test = ORDERS[order].suits;
    test.call(types::TYPES[type_name])
}

private fn need_suited(order, type_name) {
    if !suits(order, type_name) { refuse(`No ${types::title(type_name)} can take the order "${order}".`); }
}

/// Gives a piece an order. `target` is the direction of a heading or the square of an order in `AIMED`.
/// For a ferry it may also be a whole route.
fn give(game, piece, order, target) {
    need_suited(order, piece.type);
    let aim = aim(game, piece, order, target);
    if order == "escort" || piece.move_order > ESCORT_DELAY {
        let delay = if order == "escort" { ESCORT_DELAY } else { 0 };
        piece.move_order = types::TYPES[piece.type].move_order + delay;
    }
    piece.order = order;
    piece.target = aim;
    piece.ordered_in = game.round;
    piece.waiting = false;
}

/// The same for an order that the player gives to one piece, knowing what is beside it.
fn give_by_hand(game, piece, order, target) {
    give(game, piece, order, target);
    if order != "awake" && habits::is_mindful(game, piece) && alarms::concern(game, piece) != () {
        game.me.unafraid = [game.round, piece.number];
    }
}

/// What a piece keeps as its target. A ferry that is given another shore keeps its home.
private fn aim(game, piece, order, square) {
    switch order {
        "patrol" => [piece.place, square],
        "ferry" if type_of(square) != "map" => {
            let home = if piece.order == "ferry" { piece.target.home } else { piece.place };
            ferries::route(game, piece, home, square)
        }
        "escort" => {
            let others = game.view.at("piece", square).outside().lacking("number", piece.number);
            others.sorted_by("move_order").first()?.number ?? refuse("You have nothing there to escort.")
        }
        _ => square,
    }
}

/// Sets the order that a type of piece takes when it starts its move in a city.
fn give_city(city, type_name, order, target) {
    need_city_order(order, type_name);
    if order == "awake" { city.orders.remove(type_name); } else { city.orders[type_name] = [order, target]; }
}

/// A map of orders such as a city has, with that for one type changed.
fn with_standing(standing, type_name, order, target) {
    need_city_order(order, type_name);
    if order == "awake" { standing.remove(type_name); } else { standing[type_name] = [order, target]; }
    standing
}

private fn need_city_order(order, type_name) {
    if order in NOT_FOR_CITIES { refuse(`A city cannot give the order to ${order}.`); }
    need_suited(order, type_name);
}

/// An order as reports show it.
fn describe(game, order, target) {
    switch order {
        "heading" => `heading ${target}`,
        "escort" => `escort ${target}`,
        "goto" | "patrol" | "ferry" => {
            let places = squares_of(target).map(|square| game.label(square));
            `${order} ${places.join(" to ")}`
        }
        _ => order,
    }
}

/// The squares that the target of a journey, a patrol or a ferry names. A city's names only the last.
fn squares_of(target) {
    switch type_of(target) {
        "i64" => [target],
        "map" => [target.home, target.shore],
        _ => target,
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
        if is_adrift(game, piece) || is_passenger(piece) { return false; }
        let acts = ORDERS[piece.order].acts;
        if piece.order == "awake" || alarms::rings(game, piece) || !acts.call(game, piece) { return true; }
    }
    false
}

private fn take_city_order(game, piece) {
    let is_starting = piece.moves == piece.speed && piece.ordered_in != game.round;
    if !is_starting || game.ground[piece.place] < board::CITY { return; }
    if piece.order != "awake" && habits::is_mindful(game, piece) { return; }
    let standing = cities::on(game, piece.place).orders.get(piece.type);
    if standing != () { give(game, piece, standing[0], standing[1]); }
}

/// A land piece at sea with nothing but sea around it has nowhere to go.
private fn is_adrift(game, piece) {
    if piece.container == () || types::TYPES[piece.type].travels != "land" { return false; }
    let is_sea = |ground| ground == board::SEA || board::is_edge(ground);
    game.ground[piece.place] == board::SEA && game.ground.around(piece.place).all(is_sea)
}

/// Whether a piece's ship will see to putting it ashore.
private fn is_passenger(piece) {
    piece.container != () && piece.container.order in ["ferry", "unload"]
}

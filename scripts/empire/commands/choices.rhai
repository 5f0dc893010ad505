// Orders as the player types them, and questions that offer only what a piece can do.

import "rules/board" as board;
import "rules/orders" as orders;
import "rules/types" as types;

const ORDER_NAMES = orders::ORDERS.keys().filter(|name| name != "heading");
/// `f` and `u` were prefixes of one order each before there were `ferry` and `unload`.
const ORDER_SYNONYMS = #{ explore: "grope", repair: "upgrade", wake: "awake", f: "fill", u: "upgrade" };
const ORDER = one_of(ORDER_NAMES + board::DIRECTIONS, ORDER_SYNONYMS)
    .described(`${ORDER_NAMES.join(", ")}, or a direction such as ne`);
const TYPE_NAMES = types::named(|type| true);

/// The key that picks each order in a question.
const ORDER_KEYS = #{
    k: "awake", s: "sentry", g: "grope", r: "random", y: "attack", t: "transport", f: "fill", l: "land",
    u: "upgrade", i: "heading", m: "goto", p: "patrol", e: "escort", c: "ferry",
    "/": "unload", "+": "marshal",
};

/// Reads an order as typed, and returns it with its target.
fn with_target(order, square) {
    if order in orders::AIMED && square == () {
        reject(fill("`{order}` needs a square, as in `{order} 4209`.", #{ order: order }));
    }
    if order !in orders::AIMED && square != () {
        reject("only `goto`, `patrol`, `escort` and `ferry` take a square.");
    }
    if order in board::DIRECTIONS { ["heading", order] } else { [order, square] }
}

/// Asks which of these orders a type of piece should take, leaving out those that it cannot.
fn order_for(question, type, names) {
    let offered = names.filter(|name| orders::suits(name, type));
    let keys = ORDER_KEYS.to_map();
    keys.retain(|key, name| name in offered);
    ask(question, one_of(offered, keys).optional()) ?? refuse("No order was given.")
}

/// Asks for one of these types of piece.
fn type_among(question, names) {
    ask(question, type_of_piece(names).optional()) ?? refuse("No type of piece was named.")
}

/// The argument type of one of these types of piece, by its name or its letter.
fn type_of_piece(names) {
    let keys = #{};
    for name in names { keys[types::TYPES[name].letter] = name; }
    one_of(names, keys)
}

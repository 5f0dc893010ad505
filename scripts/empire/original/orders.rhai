// The original's numbers for standing orders.

import "original/faults" as faults;
import "original/layout" as layout;
import "rules/board" as board;
import "rules/orders" as orders;

/// The orders from 0 downwards. The headings follow them.
const NAMES = [
    "awake", "awake", "random", "sentry", "fill", "land", "grope", "transport", "attack", "fill", "upgrade",
    "transport",
];
const AWAKE = ["awake", ()];

/// The `[order, target]` that a number stands for.
fn decode(number) {
    faults::within("an order", number, 1 - NAMES.len() - board::DIRECTIONS.len(), layout::SQUARES - 1);
    if number > 0 { return ["goto", number]; }
    if -number < NAMES.len() { return [NAMES[-number], ()]; }
    ["heading", board::DIRECTIONS[-number - NAMES.len()]]
}

/// The same, but awake where this type cannot take the order, which the original does not always test.
fn for_type(number, type) {
    let order = decode(number);
    let suits = orders::ORDERS[order[0]].suits;
    if suits.call(type) { order } else { AWAKE.to_array() }
}

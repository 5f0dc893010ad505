// Changing what a city builds throws its work away, so an AI asks only those that have none to lose.

import "ai/survey" as survey;
import "rules/cities" as cities;
import "rules/habits" as habits;
import "rules/types" as types;

/// The work that a city has left, at list prices, when it has just begun on something or has just been taken.
const FRESH_STARTS = types::LISTED.map(|type| cities::cost(type.name))
    + [cities::cost("satellite"), cities::first_cost("army")];

/// The cities that have just been taken or have just finished something.
fn free(view) {
    let free = [];
    for city in survey::cities(view).above("rounds_left", 0) {
        let product = city.product;
        let is_fresh = city.rounds_left in FRESH_STARTS || has_just_begun(view, city, product);
        if is_fresh && (product == "army" || (view.memory.get(`due ${city.place}`) ?? 0) <= view.round) {
            free.push(city);
        }
    }
    free
}

/// The same, and those that were free a round ago. A large realm loses little by asking every other round.
fn lately_free(view) {
    let free = [];
    for city in survey::cities(view).above("rounds_left", 0) {
        let product = city.product;
        if product != "army" && (view.memory.get(`due ${city.place}`) ?? 0) > view.round { continue; }
        let done = cities::price(view, city, product) - city.rounds_left;
        if done <= 1 { free.push(city); }
    }
    free
}

/// Whether a city is at the start of a unit whose price a mod has changed. A taken city starts above it.
private fn has_just_begun(view, city, product) {
    let price = cities::price(view, city, product);
    city.rounds_left == price || (product == "army" && city.rounds_left > price)
}

/// Sets a city to work, and notes when it will be free again. A deputy leaves the player's own alone.
fn assign(view, city, product) {
    if habits::is_deputising(view) && city.place !in habits::delegated(view) { return; }
    if product != city.product { view.act("build", product, city.place); }
    if product != "army" { view.memory[`due ${city.place}`] = view.round + cities::rounds_to_go(view, city); }
}

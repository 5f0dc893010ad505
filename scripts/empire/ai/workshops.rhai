// Changing what a city builds throws its work away, so an AI asks only those that have none to lose.

import "ai/survey" as survey;
import "rules/cities" as cities;
import "rules/types" as types;

/// The rounds that a city has left when it has just begun on something, or has just been taken.
const FRESH_STARTS = types::LISTED.map(|type| type.cost)
    + [types::SATELLITE.cost, cities::first_cost("army")];

/// The cities that have just been taken or have just finished something.
fn free(view) {
    let free = [];
    for city in survey::cities(view).having("rounds_left", FRESH_STARTS) {
        if city.product == "army" || (view.memory.get(`due ${city.place}`) ?? 0) <= view.round {
            free.push(city);
        }
    }
    free
}

/// Sets a city to work, and notes when it will be free again.
fn assign(view, city, product) {
    if product != city.product { view.act("build", product, city.place); }
    if product != "army" { view.memory[`due ${city.place}`] = view.round + city.rounds_left; }
}

// Changing what a city builds throws its work away, so an AI asks only those that have none to lose.

import "ai/survey" as survey;
import "rules/types" as types;

const ARMY_COST = types::TYPES.army.cost;

/// The cities that have just been taken or have just finished something.
fn free(view) {
    let free = [];
    for city in survey::cities(view).above("rounds_left", ARMY_COST - 1) {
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

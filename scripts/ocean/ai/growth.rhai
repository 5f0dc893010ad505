// How an AI uses its turns: building, exploring, and at last harvesting.

import "lib/maths" as maths;
import "rules/catalog" as catalog;
import "rules/heartbeat" as heartbeat;
import "rules/land" as land;
import "rules/numbers" as numbers;
import "rules/private_market" as private_market;

const HABITS = theme().ai;
const HARVEST_FROM = numbers::down(heartbeat::LAST * HABITS.harvest_from);
/// The base price, for mods that import it. The AI asks the market.
const FOOD_PRICE = theme().goods.food.price;
// It explores for about this many turns of building at a time, and builds one sort for no longer.
const STINT = 8;

/// The cash to keep for the next sitting's losses and buildings.
fn reserve(country, balance) {
    let building = min(country.free, land::build_rate(country) * HABITS.turns_to_play);
    let food_price = private_market::buying_price(country, catalog::GOOD.food);
    let losses = max(0, -balance.cash) + max(0, -balance.food) * food_price;
    building * land::build_cost(country) + losses * HABITS.turns_to_play * 2
}

/// The building that the country is shortest of, against its style's percentages.
private fn most_needed(country, style) {
    let best = ();
    let widest = ();
    for name in style.land.keys() {
        let gap = style.land[name] * country.land - 100 * country[name];
        if best == () || gap > widest {
            best = name;
            widest = gap;
        }
    }
    best
}

/// Gives one order. Land left from the last sitting is built on, even if it is less than a turn's work.
private fn give_order(view, country, style, balance, is_first) {
    let turns = country.turns;
    let rate = land::build_rate(country);
    if country.free >= rate || (is_first && country.free > 0) {
        let spare = country.cash - max(0, -balance.cash) * turns;
        let amount = country.free.min(spare / land::build_cost(country)).min(rate * min(turns, STINT));
        if amount >= rate { amount -= amount % rate; }
        if amount >= min(rate, country.free) {
            return view.act("build", most_needed(country, style), amount);
        }
        return view.act("cash", min(turns, STINT));
    }
    if view.round >= HARVEST_FROM { return view.act(style.harvest, turns); }
    view.act("explore", turns.min(maths::divide_up(rate * STINT, max(1, land::found_in_a_turn(country)))))
}

/// Uses the country's turns, unless it runs out of cash or food; the next sitting then mends that first.
fn use_turns(view, country, style, balance) {
    let is_first = true;
    while country.turns > 0 {
        let reply = give_order(view, country, style, balance, is_first);
        if !reply.ok || country.cash == 0 || country.food == 0 { return; }
        is_first = false;
    }
}

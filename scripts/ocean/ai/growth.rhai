// How an AI uses its turns: building, exploring, and at last harvesting.

import "lib/maths" as maths;
import "ai/calendar" as calendar;
import "ai/levels" as levels;
import "rules/catalog" as catalog;
import "rules/heartbeat" as heartbeat;
import "rules/land" as land;
import "rules/numbers" as numbers;
import "rules/private_market" as private_market;

const HABITS = theme().ai;
const HARVEST_FROM = numbers::down(heartbeat::LAST * HABITS.harvest_from);
/// The base price, for mods that import it. The AI asks the market.
const FOOD_PRICE = theme().goods.food.price;
// A country with a fleet stops exploring sooner, by this factor: land is quicker taken, and soon lost.
const IMPATIENCE = 0.7;
// With so few turns left, new land is seldom lost again.
const HOME_STRAIGHT = 300;
// A young country is short of nothing but cash, so for so many turns any style builds what pays at once.
const OPENING_TURNS = 200;
const OPENING = opening_layout();
// It explores for about this many turns of building at a time, and builds one sort for no longer.
const STINT = 12;
// Less free land than this fraction of a turn's building is not worth the turn.
const SCRAP = 3;
// It pulls down a sort of building that takes this percent of its land more than its style wants.
const GLUT = 6;
// A new building needs about this many turns to repay the one that it replaces.
const PAYBACK = 150;
// It keeps the cash to build on this fraction more land, which an invasion may bring.
const SPOILS = 10;

/// The cash to keep for the next sitting's losses and buildings.
fn reserve(country, balance) {
    let plots = country.free + country.land / SPOILS;
    let building = min(plots, land::build_rate(country) * HABITS.turns_to_play);
    let food_price = private_market::buying_price(country, catalog::GOOD.food);
    let losses = max(0, -balance.cash) + max(0, -balance.food) * food_price;
    building * land::build_cost(country) + losses * calendar::LONG_SITTING * 3 / 2
}

/// The same, less what the end of the game will make needless.
fn reserve_now(view, country, balance) {
    let turns = min(calendar::turns_left(view), calendar::LONG_SITTING);
    reserve(country, balance) * turns / calendar::LONG_SITTING
}

private fn opening_layout() {
    let layout = #{};
    layout[catalog::EXCHANGES] = 48;
    layout[catalog::HOMES] = 42;
    layout[catalog::FARMS] = 10;
    layout
}

/// The percent of its land that it wants for each building.
private fn layout(country, style) {
    if country.used_turns < OPENING_TURNS { OPENING } else { style.land }
}

/// How many of a building the country lacks, against its style's percentages. A surplus is negative.
private fn shortfall(country, style, name) {
    (layout(country, style).get(name) ?? 0) * country.land / 100 - country[name]
}

private fn next_building(view, country, style) {
    if view.dice.chance(levels::of(style).blunders) { return view.dice.pick(catalog::BUILDING_NAMES); }
    layout(country, style).keys().max_by(|name| shortfall(country, style, name))
}

/// Pulls down some of the buildings that came with captured land, if they do not suit the style.
fn clear_land(view, country, style) {
    if country.sheltered || !levels::of(style).plans_ahead || calendar::turns_left(view) < PAYBACK { return; }
    let name = catalog::BUILDING_NAMES.to_array().min_by(|name| shortfall(country, style, name));
    if -shortfall(country, style, name) * 100 < GLUT * country.land {
        // Labs earn so little that only a scholar keeps any.
        if catalog::LABS in style.land { return; }
        name = catalog::LABS;
    }
    let affordable = country.cash / 2 / (land::demolish_cost(country) + land::build_cost(country));
    let time_for = land::demolish_rate(country) * min(country.turns / 4, STINT);
    let amount = affordable.min(time_for).min(-shortfall(country, style, name));
    if amount > 0 { view.act("demolish", name, amount); }
}

/// Shipyards gain nothing by a harvest, so their owner explores again once land is there to stay.
private fn is_harvest_time(view, country, style) {
    if !levels::of(style).keeps_fleet { return view.round >= HARVEST_FROM; }
    let is_industrial = 3 * country[catalog::SHIPYARDS] > 2 * country.land;
    if is_industrial && calendar::turns_left(view) < HOME_STRAIGHT { return false; }
    view.round >= HARVEST_FROM * IMPATIENCE
}

/// Builds one sort at a `rate`, in whole turns if it can, or else earns the cash to do so.
private fn build(view, country, style, balance, turns, rate) {
    let spare = country.cash - max(0, -balance.cash) * turns;
    let name = next_building(view, country, style);
    let amount = country.free.min(spare / land::build_cost(country)).min(rate * min(turns, STINT));
    // A young country grows so fast that it soon makes up for too many of one sort.
    if !country.sheltered { amount = min(amount, max(0, shortfall(country, style, name)) + rate); }
    if amount < min(rate, country.free) { return view.act("cash", min(turns, STINT)); }
    view.act("build", name, if amount >= rate { amount - amount % rate } else { amount })
}

/// Gives one order, of up to so many turns. The first may build less than a turn's work.
private fn give_order(view, country, style, balance, turns, is_first) {
    let rate = land::build_rate(country);
    if country.free >= rate || (is_first && country.free > rate / SCRAP) {
        return build(view, country, style, balance, turns, rate);
    }
    if is_harvest_time(view, country, style) { return view.act(style.harvest, turns); }
    view.act("explore", turns.min(maths::divide_up(rate * STINT, max(1, land::found_in_a_turn(country)))))
}

/// Uses turns until so many are `left`. Returns false if the cash or the food ran out, which the next
/// sitting mends first.
fn use_turns_down_to(view, country, style, balance, left) {
    let is_first = true;
    while country.turns > left {
        let reply = give_order(view, country, style, balance, country.turns - left, is_first);
        if !reply.ok || country.cash == 0 || country.food == 0 { return false; }
        is_first = false;
    }
    true
}

/// Uses all the country's turns, unless it runs out of cash or food.
fn use_turns(view, country, style, balance) {
    use_turns_down_to(view, country, style, balance, 0);
}

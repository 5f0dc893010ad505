// An AI on the markets. It buys in public where that is cheaper, and keeps its savings in technology.

import "lib/maths" as maths;
import "rules/battle" as battle;
import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/numbers" as numbers;
import "rules/private_market" as private_market;
import "rules/public_market" as public_market;

const HABITS = theme().ai;
const FOOD = catalog::GOOD.food;
const GUARD = catalog::UNIT[HABITS.guard];
const STRIKER = catalog::UNIT[HABITS.striker];
// Stores last this many sittings, since a growing country eats more each turn.
const SITTINGS_OF_FOOD = 3;

/// How many of a unit the country means to keep.
private fn wanted(country, style, name) {
    if name == GUARD.name {
        let alarm = (1.0 * HABITS.alarm) ** country.invasions_suffered;
        return units_for(country, name, "defence", min(HABITS.defence * alarm, HABITS.most_defence));
    }
    if name == STRIKER.name && style.raids {
        return units_for(country, name, "attack", 1.0 * HABITS.offence);
    }
    if name == catalog::SPY { numbers::up(HABITS.spies * country.land) } else { 0 }
}

/// How many of a unit give so much "attack" or "defence" for each land. None, if it gives nothing.
private fn units_for(country, name, purpose, per_land) {
    let each = battle::unit_strength(country, name, purpose);
    if each > 0 { numbers::up(per_land * country.land / each) } else { 0 }
}

private fn food_needed(country, balance) {
    country.land + max(0, -balance.food) * max(country.turns, HABITS.turns_to_play) * SITTINGS_OF_FOOD
}

/// Lists a part of a surplus, unless an earlier lot is still unsold. Returns how much it listed.
private fn offer(view, country, good, surplus) {
    if country.sheltered || good.refill == 0 { return 0; }
    if !countries::belongings(view, country, "listing").having("good", good.name).is_empty() { return 0; }
    let amount = min(numbers::down(surplus * HABITS.lot), public_market::sale_limit(view, country, good));
    let prices = HABITS.prices[good.group];
    let price = numbers::up(good.price * numbers::between(view, prices.low, prices.high));
    if amount > 0 && view.act("market sell", good.name, amount, price).ok { amount } else { 0 }
}

private fn sell_privately(view, country, good, amount) {
    let allowed = min(amount, private_market::sale_limit(view, country, good));
    if allowed > 0 { view.act("black sell", good.name, allowed); }
}

/// Offers some in public, and sells the rest privately.
private fn unload(view, country, good, surplus) {
    if surplus > 0 { sell_privately(view, country, good, surplus - offer(view, country, good, surplus)); }
}

/// Sells what the style makes beyond its needs. Technology goes only in public, where it can fetch a profit.
fn sell_surplus(view, country, style, balance) {
    if style.sells == "food" {
        unload(view, country, FOOD, country.food - food_needed(country, balance));
    } else if style.sells == "units" {
        for name in style.makes.keys() {
            unload(view, country, catalog::GOOD[name], country[name] - wanted(country, style, name));
        }
    } else if style.sells == "technology" {
        let good = catalog::GOOD[view.dice.pick(catalog::ROOT_FIELDS)];
        // The proceeds buy the points back privately, so there is no use in selling more than is in stock.
        offer(view, country, good, min(country[good.name], private_market::in_stock(country, good)));
    }
}

private fn buy_in_public(view, country, good, amount, budget) {
    let top_price = numbers::up(good.price * HABITS.prices[good.group].high);
    let affordable = min(amount, budget / top_price);
    if affordable > 0 && !country.sheltered { view.act("market buy", good.name, affordable, top_price); }
}

private fn buy_privately(view, country, good, amount, budget) {
    let price = private_market::buying_price(country, good);
    let affordable = amount.min(budget / price).min(private_market::in_stock(country, good));
    if affordable > 0 { view.act("black buy", good.name, affordable); }
}

/// Buys a good until the country has `target` of it, or only `reserve` cash.
private fn stock_up(view, country, good, target, reserve) {
    if country[good.name] >= target { return; }
    buy_in_public(view, country, good, target - country[good.name], country.cash - reserve);
    buy_privately(view, country, good, target - country[good.name], country.cash - reserve);
}

/// Sells enough of a good privately to bring in this much cash, as far as the limit allows.
private fn raise_cash(view, country, name, cash) {
    if cash <= 0 { return; }
    let good = catalog::GOOD[name];
    let price = max(1, private_market::selling_price(country, good));
    sell_privately(view, country, good, maths::divide_up(cash, price));
}

/// Makes the cash and the food last through the coming turns. Forces go first, which ends their upkeep too.
fn mend_shortages(view, country, style, balance) {
    let losses = max(0, -balance.cash) * country.turns;
    let food = food_needed(country, balance);
    if country.cash >= losses && country.food >= food { return; }
    let needed = losses + max(0, food - country.food) * private_market::buying_price(country, FOOD);
    if losses > 0 { raise_cash(view, country, GUARD.name, needed - country.cash); }
    raise_cash(view, country, style.studies[0], needed - country.cash);
    stock_up(view, country, FOOD, food, losses);
}

/// Buys defence, and a raider's attack, with a part of the spare cash.
fn arm(view, country, style, reserve) {
    if country.sheltered { return; }
    let kept = country.cash - numbers::down(max(0, country.cash - reserve) * HABITS.military_budget);
    stock_up(view, country, catalog::GOOD[GUARD.name], wanted(country, style, GUARD.name), kept);
    if style.raids {
        stock_up(view, country, catalog::GOOD[STRIKER.name], wanted(country, style, STRIKER.name), kept);
    }
}

/// Spends the rest on the style's weakest field, and in public once the private stock is gone.
fn invest(view, country, style, reserve) {
    let open_fields = country.open_fields;
    let weakest = style.studies[0];
    for name in style.studies {
        if country[name] < country[weakest] && name in open_fields { weakest = name; }
    }
    buy_privately(view, country, catalog::GOOD[weakest], numbers::LARGEST, country.cash - reserve);
    for name in catalog::ROOT_FIELDS {
        buy_in_public(view, country, catalog::GOOD[name], numbers::LARGEST, country.cash - reserve);
    }
}

// Single deals on the two markets, cut down to what the stock, the limits and the cash allow.

import "lib/maths" as maths;
import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/numbers" as numbers;
import "rules/private_market" as private_market;
import "rules/public_market" as public_market;

const HABITS = theme().ai;

/// Lists up to an amount, unless an earlier lot is still unsold. `prices` has the `low` and the `high` share
/// of the base price to ask. Returns how much it listed.
fn list(view, country, good, most, prices) {
    if country.sheltered || good.refill == 0 { return 0; }
    if !countries::belongings(view, country, "listing").having("good", good.name).is_empty() { return 0; }
    let amount = min(most, public_market::sale_limit(view, country, good));
    let price = numbers::up(good.price * numbers::between(view, prices.low, prices.high));
    let asked = max(price, public_market::price_range(good)[0]);
    if amount > 0 && view.act("market sell", good.name, amount, asked).ok { amount } else { 0 }
}

/// Lists a part of a surplus at the usual prices. Returns how much it listed.
fn offer(view, country, good, surplus) {
    list(view, country, good, numbers::down(surplus * HABITS.lot), HABITS.prices[good.group])
}

/// Sells up to an amount on the private market.
fn sell_privately(view, country, good, amount) {
    let allowed = min(amount, private_market::sale_limit(view, country, good));
    if allowed > 0 { view.act("black sell", good.name, allowed); }
}

/// Offers some of a surplus in public, and sells the rest privately.
fn unload(view, country, good, surplus) {
    if surplus > 0 { sell_privately(view, country, good, surplus - offer(view, country, good, surplus)); }
}

/// Sells enough of a good privately to have so much cash.
fn raise_cash(view, country, name, target) {
    if country.cash >= target || name !in catalog::GOOD { return; }
    let good = catalog::GOOD[name];
    let price = max(1, private_market::selling_price(country, good));
    sell_privately(view, country, good, maths::divide_up(target - country.cash, price));
}

/// Buys up to an amount in public, for no more than the usual prices, and keeps `reserve` cash.
fn buy_in_public(view, country, good, amount, reserve) {
    let top_price = numbers::up(good.price * HABITS.prices[good.group].high);
    let affordable = min(amount, (country.cash - reserve) / top_price);
    if affordable > 0 && !country.sheltered { view.act("market buy", good.name, affordable, top_price); }
}

/// Buys up to an amount on the private market, and keeps `reserve` cash.
fn buy_privately(view, country, good, amount, reserve) {
    let affordable = (country.cash - reserve) / private_market::buying_price(country, good);
    let bought = amount.min(affordable).min(private_market::in_stock(country, good));
    if bought > 0 { view.act("black buy", good.name, bought); }
}

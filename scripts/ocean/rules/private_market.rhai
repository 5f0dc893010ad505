// Each country's private, or black, market.

import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/numbers" as numbers;
import "rules/technology" as technology;

const RULES = theme().private_market;
/// Stock is counted in hundredths, since a heartbeat may add less than one.
const SCALE = 100;
const FIRST_REFILLS = numbers::heartbeats(RULES.first_hours);
const MOST_REFILLS = numbers::heartbeats(RULES.most_hours);
const LIMIT_HEARTBEATS = numbers::heartbeats(RULES.limit_hours);
/// For each stock, what a heartbeat adds for each land.
const REFILLS = list_refills();

const SALE_ATTRIBUTES = #{
    country: 0, // The seller's serial.
    good: "", // The name of what was sold.
    amount: 0, // How much.
    ends: 0, // The heartbeat at which it is forgotten.
};
// A recent private sale, which counts toward the limit until it `ends`.
kind("sale", SALE_ATTRIBUTES);

// A country has bought `amount` of the good with this name, for `cost` in all, or sold it. On a private
// market the other party is `()`. A public purchase raises it once for each listing that it draws on.
event("goods_traded", "game, buyer, seller, good, amount, cost");

private fn list_refills() {
    let refills = #{};
    for good in catalog::WARES { refills[good.stock] = numbers::down(good.refill * RULES.refill * SCALE); }
    refills
}

/// Stocks a new country's market.
fn open_for(country) {
    for stock in REFILLS.keys() { country[stock] = country.land * REFILLS[stock] * FIRST_REFILLS; }
}

/// Refills every market, and forgets old sales.
fn heartbeat(game, all) {
    let land = all.column("land");
    for stock in REFILLS.keys() {
        let refill = land * REFILLS[stock];
        all.set(stock, (all.column(stock) + refill).min(refill * MOST_REFILLS));
    }
    for sale in game.all("sale").having("ends", game.round) { sale.destroy(); }
}

/// How much of a good is on offer.
fn in_stock(country, good) {
    if good.refill > 0 { country[good.stock] / SCALE } else { 0 }
}

/// Seam: the whole price, at least 1, that a country pays for one of a good. `black` and the AI follow it.
fn buying_price(country, good) {
    if good.group != "units" { return good.price; }
    let discount = 1.0 * RULES.depot_discount * country[catalog::DEPOTS] / country.land;
    max(1, numbers::up(good.price * (1 - discount) * countries::effects(country).military_prices))
}

/// Seam: the whole price that a country gets for one of a good. `black` and the AI follow it.
fn selling_price(country, good) {
    let share = good.resale;
    if good.name == catalog::SPY {
        share += 1.0 * RULES.spy_premium * country[catalog::SHIPYARDS] / country.land;
    }
    numbers::down(good.price * share)
}

/// How much of a good the stock and the cash allow.
fn can_buy(country, good) {
    min(in_stock(country, good), country.cash / buying_price(country, good))
}

/// How much it may sell now.
fn sale_limit(game, country, good) {
    let held = country[good.name];
    if good.private_limit == () { return held; }
    let sold = countries::belongings(game, country, "sale").having("good", good.name).column("amount").sum();
    held.min(numbers::down((held + sold) * good.private_limit) - sold).max(0)
}

/// Hands bought or returned goods to a country.
fn deliver(country, good, amount) {
    if good.group == "technology" {
        technology::advance(country, good.name, amount);
    } else {
        country.earn(good.name, amount);
    }
}

/// Buys, and returns the cost.
fn buy(country, good, amount) {
    if good.refill == 0 { refuse(`You cannot buy ${good.name}: only your ${catalog::SHIPYARDS} make them.`); }
    if good.group == "technology" { technology::need_open(country, good.name); }
    let stock = in_stock(country, good);
    if amount > stock { refuse(`Your private market has only ${grouped(stock)} ${good.name}.`); }
    let cost = amount * buying_price(country, good);
    countries::need(country, "cash", cost);
    country.pay("cash", cost);
    country.pay(good.stock, amount * SCALE);
    deliver(country, good, amount);
    cost
}

/// Sells, and returns the proceeds.
fn sell(game, country, good, amount) {
    countries::need(country, good.name, amount);
    let limit = sale_limit(game, country, good);
    if amount > limit {
        refuse(`You may sell only ${grouped(limit)} more ${good.name} within ${RULES.limit_hours} hours.`);
    }
    let proceeds = amount * selling_price(country, good);
    country.pay(good.name, amount);
    country.earn("cash", proceeds);
    if good.private_limit != () {
        let ends = game.round + LIMIT_HEARTBEATS;
        game.create("sale", #{
            owner: country.owner, country: country.serial, good: good.name, amount: amount, ends: ends,
        });
    }
    proceeds
}

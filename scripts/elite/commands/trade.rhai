// Buying and selling. Asking for more than can be had is no error: the player gets all there is.

import "rules/goods" as goods;
import "rules/market" as market;
import "rules/ship" as ship;
import "rules/units" as units;

const WORDS = theme().words;
/// More than this is a slip of the hand, and not a way to say "all".
const MAX_AMOUNT = 999_999_999;

command("buy", "Buy goods at the local price")
    .short("b")
    .topic("trade")
    .arg("good", goods::argument())
    .arg("amount", int(0, MAX_AMOUNT).or_else(1))
    .details("You get as many as the stock, your cash and your hold allow. An amount of 0 means 1.")
    .example("b fo 5");
command("sell", "Sell goods at the local price")
    .short("s")
    .topic("trade")
    .arg("good", goods::argument())
    .arg("amount", int(0, MAX_AMOUNT).or_else(1))
    .details("Every market takes every good, at the price that it asks. An amount of 0 means 1.")
    .example("sell furs 99");
command("fuel", "Buy light years of fuel")
    .short("f")
    .topic("trade")
    .arg("amount", decimal(1))
    .details("You get as much as the tank and your cash allow.")
    .example("fuel 2.5");
command("mkt", "Show the local market and your cargo").short("m").topic("trade").class("look");

/// Buys as much as the stock, the purse and the hold allow.
fn buy(game, good, amount) {
    let stock = market::stock(game, good);
    if stock == 0 { refuse(fill(WORDS.none_for_sale, #{ good: good.name })); }
    let price = market::price(game, good);
    let bought = max(amount, 1).min(stock).min(game.me.cash / price);
    if bought <= 0 { refuse(fill(WORDS.cannot_afford, #{ good: good.name, price: units::shown(price) })); }
    if good.bulky { bought = bought.min(ship::free_hold(game)); }
    if bought == 0 { refuse(WORDS.hold_full); }
    ship::spend(game, bought * price);
    ship::stow(game, good, bought);
    market::set_stock(game, good, stock - bought);
    report(WORDS.bought, good, bought, bought * price);
}

/// Sells as much as is aboard.
fn sell(game, good, amount) {
    let sold = max(amount, 1).min(ship::carried(game, good));
    if sold == 0 { refuse(fill(WORDS.none_aboard, #{ good: good.name })); }
    let takings = sold * market::price(game, good);
    game.me.cash += takings;
    ship::stow(game, good, -sold);
    market::set_stock(game, good, market::stock(game, good) + sold);
    report(WORDS.sold, good, sold, takings);
}

private fn report(wording, good, amount, money) {
    say(fill(wording, #{ amount: amount, unit: good.unit, good: good.name, money: units::shown(money) }));
}

/// Buys as much as fits the tank and can be paid for.
fn fuel(game, amount) {
    if amount > MAX_AMOUNT { reject(`amount: that is too large. The tank holds ${units::shown(ship::TANK)} LY.`); }
    if amount == 0 { refuse(WORDS.no_fuel_asked); }
    let me = game.me;
    let room = ship::TANK - me.fuel;
    if room <= 0 { refuse(WORDS.tank_full); }
    let bought = amount.min(room).min(ship::fuel_for(me.cash));
    if bought == 0 { refuse(WORDS.cannot_afford_fuel); }
    let cost = ship::fuel_cost(bought);
    ship::spend(game, cost);
    me.fuel += bought;
    say(fill(WORDS.fuelled, #{ amount: units::shown(bought), money: units::shown(cost) }));
}

/// Lists every good, then the fuel and the free hold.
fn mkt(view) {
    let rows = [];
    for good in goods::listed(view) {
        let price = units::shown(market::price(view, good));
        rows.push([good.name, price, market::stock(view, good), good.unit, ship::carried(view, good)]);
    }
    table("market", ["good", "price", "stock", "unit", "aboard"], rows);
    say(fill(WORDS.market_footer, #{
        cash: units::shown(view.me.cash),
        fuel: units::shown(view.me.fuel),
        free: ship::free_hold(view),
    }));
}

// Buying and selling. Asking for more than can be had is no error: the player gets all there is.

import "rules/goods" as goods;
import "rules/market" as market;
import "rules/ship" as ship;
import "rules/units" as units;

const WORDS = theme().words;
const MARKET_COLUMNS = [
    ["good", "good.name"],
    ["price", "price", units::SCALE],
    ["stock", "stock"],
    ["unit", "good.unit"],
    ["aboard", "aboard"],
];
/// More than this is a slip of the hand.
const MAX_AMOUNT = 999_999_999;

command("buy", "Buy goods at the local price")
    .short("b")
    .topic("trade")
    .arg("good", goods::argument())
    .arg("amount", amount_or_all())
    .details("You get as many as the stock, your cash and your hold allow. An amount of 0 means 1.")
    .example("b fo 5")
    .example("buy food all");
command("sell", "Sell goods at the local price")
    .short("s")
    .topic("trade")
    .arg("good", goods::argument())
    .arg("amount", amount_or_all())
    .details("Every market takes every good, at the price that it asks. An amount of 0 means 1.")
    .example("sell furs 9")
    .example("sell furs all");
command("unload", "Sell everything aboard").yields().topic("trade");
command("fuel", "Buy light years of fuel")
    .short("f")
    .topic("trade")
    .arg("amount", decimal(1).or_else(ship::TANK))
    .details("You get as much as the tank and your cash allow. With no amount, it fills the tank.")
    .example("fuel 2.5");
command("mkt", "Show the local market and your cargo").short("m").topic("trade").class("look");

private fn amount_or_all() {
    int(0, MAX_AMOUNT).or_word("all", MAX_AMOUNT).or_else(1)
}

/// Buys as much as the stock, the purse and the hold allow.
fn buy(game, good, amount) {
    let row = good.row;
    let shelves = game.stock;
    let stock = shelves[row];
    let price = game.prices[row];
    let wanted = if amount == 0 { 1 } else { amount };
    let bought = game.me.exchange(min(wanted, stock), good.loading, #{ cash: -price, expenses: price });
    if bought == 0 { refuse_purchase(game, good); }
    shelves[row] = stock - bought;
    say(fill(good.bought, #{ amount: bought, money: bought * price / units::SCALE }));
    emit("goods_bought", [game, good, bought, price]);
}

private fn refuse_purchase(game, good) {
    let price = game.prices[good.row];
    if game.stock[good.row] == 0 { refuse(fill(WORDS.none_for_sale, #{ good: good.name })); }
    if game.me.cash >= price { refuse(WORDS.hold_full); }
    refuse(fill(WORDS.cannot_afford, #{ good: good.name, price: units::shown(price) }));
}

/// Sells as much as is aboard.
fn sell(game, good, amount) {
    let row = good.row;
    let price = game.prices[row];
    let offered = if amount == 0 { 1 } else { amount };
    let sold = game.me.exchange(offered, good.unloading, #{ cash: price });
    if sold == 0 { refuse_sale(good); }
    let shelves = game.stock;
    shelves[row] += sold;
    say(fill(good.sold, #{ amount: sold, money: sold * price / units::SCALE }));
    emit("goods_sold", [game, good, sold, price]);
}

private fn refuse_sale(good) {
    let reason = fill(WORDS.none_aboard, #{ good: good.name });
    refuse(if "typed_as_all" in good { `${reason} ${WORDS.unload_hint}` } else { reason });
}

/// Sells the whole cargo.
fn unload(game) {
    let carried = market::offers(game).filter(|offer| offer.aboard > 0);
    if carried.is_empty() { refuse(WORDS.hold_empty); }
    for offer in carried { game.perform("sell", [offer.good, offer.aboard]); }
}

/// Buys as much as fits the tank and can be paid for.
fn fuel(game, amount) {
    if amount > MAX_AMOUNT {
        reject(`amount: that is too large. The tank holds ${units::shown(ship::TANK)} LY.`);
    }
    if amount == 0 { refuse(WORDS.no_fuel_asked); }
    let me = game.me;
    let room = ship::TANK - me.fuel;
    if room <= 0 { refuse(WORDS.tank_full); }
    let bought = affordable_fuel(min(amount, room), me.cash);
    if bought == 0 { refuse(WORDS.cannot_afford_fuel); }
    let cost = ship::fuel_cost(bought);
    me.exchange(1, #{ cash: -cost, expenses: cost, fuel: bought });
    say(fill(WORDS.fuelled, #{ amount: bought / units::SCALE, money: cost / units::SCALE }));
    emit("fuel_bought", [game, bought, cost]);
}

/// The most fuel, up to `wanted`, that the cash pays for. It is searched for, since a mod may set any tariff.
private fn affordable_fuel(wanted, cash) {
    if ship::fuel_cost(wanted) <= cash { return wanted; }
    if ship::fuel_cost(1) > cash { return 0; }
    let affordable = 1;
    let too_dear = wanted;
    while too_dear - affordable > 1 {
        let middle = (affordable + too_dear) / 2;
        if ship::fuel_cost(middle) <= cash { affordable = middle; } else { too_dear = middle; }
    }
    affordable
}

/// Lists every good, then the fuel and the free hold.
fn mkt(view) {
    tabulate("market", MARKET_COLUMNS, market::offers(view));
    let me = view.me;
    say(fill(WORDS.market_footer, #{
        cash: me.cash / units::SCALE,
        fuel: me.fuel / units::SCALE,
        free: me.hold_free,
    }));
}

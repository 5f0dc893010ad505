// The local market under moving prices. A trade is made by the game's own command, at the mean price of its
// units, and the price then stands where the trade has pushed it.

import "rules/demand" as demand;
import "rules/market" as market;
import "rules/purse" as purse;
import "rules/ship" as ship;

// Store game.me.usual_prices: what the goods would cost here had nobody traded, by row.

wrap("commands/trade::buy", buy);
wrap("commands/trade::sell", sell);
wrap("commands/trade::fuel", |original, game, amount| {
    purse::need_station(game);
    original.call(game, amount);
});
wrap("rules/market::wealth", |original, view| view.me.cash + cargo_value(view, |good| true));

/// Lays the system's levels over a market that has just opened. What others bought is off the shelves.
fn adjust_market(game) {
    let usual = game.prices.to_array();
    let levels = local_levels(game).crop(0, 0, 1, usual.len());
    game.me.usual_prices = usual;
    game.prices = grid(usual.map(|price, row| demand::buying_price(price, levels[row], 1)));
    game.stock = (game.stock - levels).max(0);
}

/// The levels of the system that the ship is in.
fn local_levels(view) {
    demand::levels(view, ship::system(view), view.me.day)
}

/// What selling here would bring for the goods aboard that pass a test.
fn cargo_value(view, counts) {
    let levels = local_levels(view);
    let usual = view.me.usual_prices;
    let total = 0;
    for offer in market::offers(view) {
        if offer.aboard == 0 || !counts.call(offer.good) { continue; }
        let row = offer.good.row;
        total += offer.aboard * demand::selling_price(usual[row], levels[row], offer.aboard);
    }
    total
}

private fn buy(original, game, good, amount) {
    purse::need_station(game);
    let me = game.me;
    let row = good.row;
    let usual = me.usual_prices[row];
    let level = local_levels(game)[row];
    let bought = amount.max(1).min(game.stock[row]).min(me.cash / game.prices[row]);
    if good.bulky { bought = bought.min(me.hold_free); }
    while bought > 0 && bought * demand::buying_price(usual, level, bought) > me.cash { bought -= 1; }
    // The game knows best how to refuse.
    if bought <= 0 { return original.call(game, good, amount); }
    game.prices[row] = demand::buying_price(usual, level, bought);
    original.call(game, good, bought);
    settle(game, row, bought);
}

private fn sell(original, game, good, amount) {
    purse::need_station(game);
    let row = good.row;
    let sold = amount.max(1).min(game.me.get(good.cargo) ?? 0);
    if sold == 0 { return original.call(game, good, amount); }
    game.prices[row] = demand::selling_price(game.me.usual_prices[row], local_levels(game)[row], sold);
    original.call(game, good, sold);
    settle(game, row, -sold);
}

private fn settle(game, row, bought) {
    demand::shift_good(game, ship::system(game), row, bought);
    game.prices[row] = demand::buying_price(game.me.usual_prices[row], local_levels(game)[row], 1);
}

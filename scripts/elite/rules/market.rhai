// The local market. Its economy and fluctuation byte decide every price and the stock on arrival, so only
// those two and the stock of what has been traded are stored. They are public, as the prices give them away.

import "rules/goods" as goods;
import "rules/ship" as ship;

/// Prices move in steps of 0.4 CR.
const PRICE_STEP = 4;
/// A quantity byte from here up is negative, and means that there is none.
const SIGN_BIT = 128;
const STOCK_BITS = 63;

/// Replaces the market by a new one.
fn open_for(game, system, fluctuation) {
    let common = game.common;
    common.economy = system.economy;
    common.fluctuation = fluctuation;
    common.stock = #{};
}

/// What a unit costs here, and fetches.
fn price(view, good) {
    let common = view.common;
    price_at(good, common.economy, common.fluctuation)
}

/// The price in any market. The sum wraps round as a byte, which is why Narcotics can be nearly free.
fn price_at(good, economy, fluctuation) {
    let byte = (good.price + (fluctuation & good.mask) + economy * good.gradient) & 0xFF;
    PRICE_STEP * max(byte, 1)
}

/// How many units are for sale here.
fn stock(view, good) {
    let common = view.common;
    let traded = common.stock;
    if good.id in traded { return traded[good.id]; }
    if is_stocked(view, good) { stock_at(good, common.economy, common.fluctuation) } else { 0 }
}

/// The stock of any market on arrival, if it stocks the good at all.
fn stock_at(good, economy, fluctuation) {
    let byte = (good.quantity + (fluctuation & good.mask) - economy * good.gradient) & 0xFF;
    if byte >= SIGN_BIT { 0 } else { byte & STOCK_BITS }
}

/// Whether markets have any of a good but what the player sells them.
fn is_stocked(view, good) {
    good.stocked && !(good.alien && view.options.no_alien_items)
}

/// Records what is left of a good after a trade.
fn set_stock(game, good, amount) {
    let common = game.common;
    let traded = common.stock;
    traded[good.id] = amount;
    common.stock = traded;
}

/// What everything aboard would fetch here.
fn cargo_value(view) {
    goods::listed(view).map(|good| ship::carried(view, good) * price(view, good)).sum()
}

// Markets. An economy and a fluctuation byte decide every price and stock, which are worked out for all goods
// at once, as grids with a cell for each good's `row`.

import "rules/goods" as goods;

/// Prices move in steps of 0.4 CR.
const PRICE_STEP = 4;
const BYTE = 256;
/// A quantity byte from here up is negative, and means that there is none.
const SIGN_BIT = 128;
const STOCK_LIMIT = 64;

const BASE_PRICES = column(|good| good.price);
const BASE_QUANTITIES = column(|good| good.quantity);
const GRADIENTS = column(|good| good.gradient);
const STOCKED = column(|good| if good.stocked { 1 } else { 0 });
const STOCKED_WITHOUT_ALIENS = column(|good| if good.stocked && !good.alien { 1 } else { 0 });

// The local market. One price serves for buying and selling, and trade never moves it.
layer("prices", "public");
layer("stock", "public");

/// Replaces the local market by a new one.
fn open_for(game, system, fluctuation) {
    let market = cached(generate, [system.economy, fluctuation, game.options.no_alien_items]);
    game.prices = market.prices;
    game.stock = market.stock;
}

/// The `prices` and `stock` that a market opens with.
fn generate(economy, fluctuation, no_alien_items) {
    let jitter = cached(jitter_of, [fluctuation]);
    let slope = GRADIENTS * economy;
    let quantities = as_bytes(BASE_QUANTITIES + jitter - slope);
    let stocked = if no_alien_items { STOCKED_WITHOUT_ALIENS } else { STOCKED };
    #{
        prices: as_bytes(BASE_PRICES + jitter + slope).max(1) * PRICE_STEP,
        stock: quantities % STOCK_LIMIT * (quantities.below(SIGN_BIT) & stocked),
    }
}

private fn jitter_of(fluctuation) {
    let bits = [];
    for good in goods::PLAIN { bits.push(fluctuation & good.mask); }
    grid(bits)
}

/// Sums wrap round as they did in 1984, which is why Narcotics can be nearly free.
private fn as_bytes(sums) {
    (sums % BYTE + BYTE) % BYTE
}

private fn column(value_of) {
    grid(goods::PLAIN.map(value_of))
}

/// The local market in table order: each `good`, its `price`, its `stock` and how much is `aboard`.
fn offers(view) {
    let me = view.me;
    let prices = view.prices.to_array();
    let stock = view.stock.to_array();
    let all = [];
    for (good, row) in goods::listed(view) {
        // A good that `reload` has added comes to market at the next jump.
        if row == prices.len() { break; }
        all.push(#{ good: good, price: prices[row], stock: stock[row], aboard: me.get(good.cargo) ?? 0 });
    }
    all
}

/// The cash that the player would have after selling everything here.
fn wealth(view) {
    let total = view.me.cash;
    for offer in offers(view) { total += offer.aboard * offer.price; }
    total
}

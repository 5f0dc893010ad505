// Markets. An economy and a fluctuation byte decide every price and stock, which are worked out for all goods
// at once, as grids with a cell for each good's `row`.

import "rules/goods" as goods;

/// Prices move in steps of 0.4 CR.
const PRICE_STEP = 4;
const BYTE = 256;
/// A quantity byte from here up is negative, and means that there is none.
const SIGN_BIT = 128;
const STOCK_LIMIT = 64;

const CARGO_KEYS = goods::PLAIN.plucked("cargo");
const BASE_PRICES = column(|good| good.price);
const BASE_QUANTITIES = column(|good| good.quantity);
const GRADIENTS = column(|good| good.gradient);
const STOCKED = column(|good| if good.stocked { 1 } else { 0 });
const STOCKED_WITHOUT_ALIENS = column(|good| if good.stocked && !good.alien { 1 } else { 0 });

// The local price of each good, by its `row`, in tenths of a credit. One price serves for buying and
// selling, and trade never moves it.
layer("prices", "public");
// The units of each good that are for sale here, by its `row`.
layer("stock", "public");

// The player has bought `amount` units of a good, at `price` each.
event("goods_bought", "game, good, amount, price");
// The player has sold `amount` units of a good, at `price` each.
event("goods_sold", "game, good, amount, price");

/// Replaces the local market by a new one.
fn open_for(game, system, fluctuation) {
    let market = cached(generate, [system.economy, fluctuation, game.options.no_alien_items]);
    game.prices = market.prices;
    game.stock = market.stock;
}

/// The `prices` and `stock` that a market opens with.
fn generate(economy, fluctuation, no_alien_items) {
    let stocked = if no_alien_items { STOCKED_WITHOUT_ALIENS } else { STOCKED };
    #{ prices: prices(economy, fluctuation), stock: supplies(economy, fluctuation) * stocked }
}

/// Seam: what goods cost in a market, as a grid with a price of at least 1 for each good's `row`. Trade,
/// advice and the AI's forecasts follow it. Answers are remembered, so it may depend only on its arguments.
fn prices(economy, fluctuation) {
    as_bytes(BASE_PRICES + cached(jitter_of, [fluctuation]) + GRADIENTS * economy).max(1) * PRICE_STEP
}

/// Seam: how much of each good a market yields, as a grid by `row`. It is remembered as `prices` is.
/// A good that the theme does not stock is left out afterwards.
fn supplies(economy, fluctuation) {
    let quantities = as_bytes(BASE_QUANTITIES + cached(jitter_of, [fluctuation]) - GRADIENTS * economy);
    quantities % STOCK_LIMIT * quantities.below(SIGN_BIT)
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
    let aboard = view.me.get_each(CARGO_KEYS, 0);
    // A good that `reload` has added has no price yet, so it comes to market at the next jump.
    zipped(#{ good: goods::listed(view), price: view.prices, stock: view.stock, aboard: aboard })
}

/// The cash that the player would have after selling everything here.
fn wealth(view) {
    let total = view.me.cash;
    for offer in offers(view) { total += offer.aboard * offer.price; }
    total
}

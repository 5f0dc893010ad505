// Choosing a cargo when each lot costs more than the last, and sells for less. The adviser, the AI and the
// rivals all do it this way.

import "ai/forecast" as forecast;
import "rules/demand" as demand;
import "rules/goods" as goods;
import "rules/shape" as shape;

/// A hold is filled in about this many lots.
const LOTS_IN_A_HOLD = 8;
/// Tenths that are added to each price, since the mean price of a trade is rounded against the trader.
const ROUNDING = 2;
/// The trader for whom `typical_profits` are worked out.
const TYPICAL_HOLD = 60;
const TYPICAL_PURSE = 50_000;
/// A market is half as fresh once its levels add up to this much.
const HALF_WORN = 4.0 * TYPICAL_HOLD;
/// For a trader who expects to lose nothing on the way.
const NO_LOSSES = goods::PLAIN.map(|good| 1.0);

/// The deals for `forecast::best_load`. Both markets have usual `prices` and `levels` by row. The first also
/// has its `stock`, and the second the share of each good's value that is `kept` after losses on the way.
fn deals(from, to, hold) {
    let size = max(hold / LOTS_IN_A_HOLD, 2);
    let found = [];
    for (stock, row) in from.stock {
        let cost = from.prices[row].to_float() / demand::PAR;
        let takings = to.prices[row] * to.kept[row] / demand::PAR;
        let good = goods::PLAIN[row];
        for taken in range(0, stock, size) {
            let lot = min(size, stock - taken);
            let middle = taken + lot / 2;
            let price = (cost * demand::factor(from.levels[row] + middle)).to_int() + ROUNDING;
            let gain = takings * demand::factor(to.levels[row] - middle - 1) - price;
            if gain <= 0.0 { break; }
            found.push(#{ good: good, price: price, gain: gain, stock: lot });
        }
    }
    found
}

/// What can be expected of a system's market on a day, as either side of `deals`.
fn expected_market(view, system, day) {
    let typical = forecast::typical_market(system.economy, view.options.no_alien_items);
    typical.to_map() + #{ levels: demand::levels(view, system, day), kept: NO_LOSSES }
}

/// What a middling trader gains between untouched markets, by the economy left and then the one reached.
fn typical_profits() {
    cached(work_out_profits, [])
}

private fn work_out_profits() {
    let markets = [];
    for economy in 0..shape::ECONOMIES {
        let typical = forecast::typical_market(economy, false).to_map();
        markets.push(typical + #{ levels: demand::UNTOUCHED, kept: NO_LOSSES });
    }
    markets.map(|from| markets.map(|to| {
        forecast::best_load(deals(from, to, TYPICAL_HOLD), TYPICAL_PURSE, TYPICAL_HOLD).profit
    }))
}

/// From 1 for a market that nobody has touched, down towards 0 for one that has been worked hard.
fn freshness(view, system, day) {
    let levels = demand::levels(view, system, day);
    let wear = levels.max(levels * -1).sum();
    1.0 / (1.0 + wear / HALF_WORN)
}

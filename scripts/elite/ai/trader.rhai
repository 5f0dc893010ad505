// The AI trader. It takes the jump that promises most over the next several, which also draws it towards the
// best trading grounds, and buys a larger ship when that will soon pay for itself.

import "ai/forecast" as forecast;
import "ai/planner" as planner;
import "rules/market" as market;
import "rules/ship" as ship;

/// How many jumps it looks past the next.
const HORIZON = 24;
/// A ship must pay for itself within this many jumps.
const PAYBACK_JUMPS = 400;

ai("trader", "Trades for the best expected profit, one jump a turn", play);

/// Trades, and makes one jump.
private fn play(view) {
    consider_ships(view);
    let plans = planner::plans(view);
    if plans.is_empty() { return; }
    let ahead = prospects_with(view, market::wealth(view), view.me.hold);
    let best = plans.max_by(|plan| plan.profit + ahead[plan.hop.system.number]);
    for order in planner::orders(view, best) {
        view.act_with(order[0], order.extract(1));
    }
}

private fn prospects_with(view, purse, hold) {
    forecast::prospects(forecast::means(view, purse, hold), HORIZON)
}

/// Buys the ship that would add most to its profits, if any is worth its price.
private fn consider_ships(view) {
    let wealth = market::wealth(view);
    let here = view.me.system;
    let best = #{ tier: (), gain: 0 };
    for tier in view.me.tier + 1..ship::MODELS.len() {
        let price = ship::model_price(view, tier);
        if price >= wealth { continue; }
        let now = prospects_with(view, wealth, view.me.hold)[here];
        let then = prospects_with(view, wealth - price, ship::MODELS[tier].hold)[here];
        let gain = (then - now) * PAYBACK_JUMPS / HORIZON - price;
        if gain > best.gain { best = #{ tier: tier, gain: gain }; }
    }
    if best.tier == () { return; }
    if view.me.cash < ship::model_price(view, best.tier) { sell_everything(view); }
    view.act("upgrade", best.tier);
}

private fn sell_everything(view) {
    for offer in market::offers(view) {
        if offer.aboard > 0 { view.act("sell", offer.good.name, offer.aboard); }
    }
}

// What the AI buys besides cargo.

import "rules/gear" as gear;
import "rules/market" as market;
import "rules/purse" as purse;
import "rules/ship" as ship;

/// It keeps this much for each tonne of hold, to trade with.
const CAPITAL_PER_TONNE = 350;
/// What it expects one more tonne of hold to earn in a day, in the smallest ship. It is less in a larger one.
const TONNE_EARNS = 250;
/// Equipment is bought only while so many days are left to use it.
const LEAST_DAYS = 25;

/// Pays for repairs and warrants, then for a ship and equipment if they will earn their keep.
fn spend(view) {
    if view.me.dents > 0 { buy(view, gear::repair_bill(view), ["repair"]); }
    if view.me.warrant > 0 { buy(view, view.me.warrant, ["settle"]); }
    let tier = view.me.tier + 1;
    if tier < ship::MODELS.len() && is_worth_it(view, tier) {
        buy(view, ship::model_price(view, tier), ["upgrade", tier]);
    }
    if purse::days_left(view) < LEAST_DAYS { return; }
    for item in gear::CATALOGUE.filter(|item| wants(view, item)) {
        buy(view, item.price, ["equip", item.id]);
    }
}

/// Seam: whether the AI would buy an item here, given the money.
fn wants(view, item) {
    gear::obstacle(view, item) == () && item.price * 3 < market::wealth(view)
}

/// Seam: whether it would buy the ship of a tier. Only what a resale would not bring back has to be earned.
fn is_worth_it(view, tier) {
    let room = ship::MODELS[tier].hold - view.me.hold;
    let earnings = room * TONNE_EARNS / (tier + 1) * purse::days_left(view);
    earnings > ship::model_price(view, tier) / 2
}

private fn buy(view, price, order) {
    if market::wealth(view) - price < view.me.hold * CAPITAL_PER_TONNE { return; }
    if view.me.cash < price { view.act("unload"); }
    view.act_with(order[0], order.extract(1));
}

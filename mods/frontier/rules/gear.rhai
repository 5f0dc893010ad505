// Equipment, the hull, and what the ship can do with them.

import "lib/maths" as maths;
import "rules/purse" as purse;
import "rules/ship" as ship;
import "rules/tuning" as tuning;

const FIGURES = tuning::FIGURES;
const CATALOGUE = FIGURES.equipment;
/// Flight is never hopeless, and never sure.
const LEAST_ESCAPE = 5;
const MOST_ESCAPE = 95;

// Store game.me.equipment: the `id` of each item that is fitted.
// Store game.me.dents: the points of hull that are lost.

wrap("rules/ship::model_price", |original, view, tier| max(original.call(view, tier) - trade_in(view), 0));
wrap("commands/career::upgrade", |original, game, tier| {
    if tier != () { purse::need_station(game); }
    original.call(game, tier);
});
on("ship_bought", |game, tier, price| game.me.dents = 0);

/// The entries of the catalogue that are fitted.
fn fitted(view) {
    let ids = view.me.equipment;
    CATALOGUE.filter(|item| item.id in ids)
}

/// What all the equipment adds to one of `tuning::EFFECTS`.
fn bonus(view, effect) {
    fitted(view).map(|item| item[effect]).sum()
}

/// What an item does, in words.
fn benefit(item) {
    let effects = tuning::EFFECTS.keys().filter(|effect| item[effect] > 0);
    effects.map(|effect| fill(tuning::EFFECTS[effect], #{ amount: item[effect] })).join(", ")
}

/// Why an item cannot be fitted here at any price, or `()`.
fn obstacle(view, item) {
    let system = ship::system(view);
    if item.id in view.me.equipment { return "fitted"; }
    if system.tech_level < item.tech { return `needs tech level ${item.tech}`; }
    if item.lawless && FIGURES.police.chances[system.government] > 0 { "sold only beyond the law" }
}

/// The points of a hull that is whole.
fn full_hull(view) {
    FIGURES.hull.first + FIGURES.hull.per_tier * view.me.tier + bonus(view, "hull")
}

/// The ship as one side of a duel.
fn strength(view) {
    #{ hits: max(full_hull(view) - view.me.dents, 1), damage: 1 + bonus(view, "damage") }
}

/// The chance of outrunning a foe, in percent.
fn escape_chance(view) {
    let chance = FIGURES.escape.first - FIGURES.escape.per_tier * view.me.tier + bonus(view, "escape");
    maths::clamp(chance, LEAST_ESCAPE, MOST_ESCAPE)
}

/// The chance of winning a fight with a foe, in whole percent.
fn fight_chance(view, foe) {
    (duel_odds(strength(view), #{ hits: foe.hits, damage: foe.damage }) * tuning::PERCENT).to_int()
}

/// What the ship and its equipment would fetch.
fn resale_value(view) {
    trade_in(view) + fitted(view).map(|item| item.price).sum() * FIGURES.resale / tuning::PERCENT
}

/// What mending the whole hull costs.
fn repair_bill(view) {
    view.me.dents * FIGURES.hull.repair
}

private fn trade_in(view) {
    ship::model(view).price * FIGURES.resale / tuning::PERCENT
}

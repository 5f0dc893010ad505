// Shortages: news of a market nearby that will pay well for a good, until it recovers or someone supplies it.

import "rules/demand" as demand;
import "rules/goods" as goods;
import "rules/lanes" as lanes;
import "rules/ship" as ship;
import "rules/tuning" as tuning;

const SHORTAGE = tuning::FIGURES.shortage;
const FARTHEST = 3;
/// A shortage is no longer news once the price is within this many percent of the usual one.
const STALE = 20;
/// Only goods with a usual price of this many steps are worth a headline.
const LEAST_PRICE = 60;
const CANDIDATES = goods::PLAIN.filter(|good| good.price >= LEAST_PRICE);

// Store game.common.shortages: for each, the id of the system that it is `at`, and the `row` of its good.

/// Drops the stale news, and may start a shortage.
fn stir(game) {
    let kept = current(game).map(|shortage| #{ at: shortage.system.id, row: shortage.good.row });
    game.common.shortages = kept;
    let dice = game.dice("shortages");
    let here = ship::system(game);
    let system = dice.pick(lanes::within(here, FARTHEST));
    let good = dice.pick(CANDIDATES);
    if !dice.chance(SHORTAGE.chance) || system == () || good == () { return; }
    let level = demand::levels(game, system, game.me.day)[good.row];
    if level >= SHORTAGE.units / 2 { return; }
    demand::shift_good(game, system, good.row, SHORTAGE.units - level);
    game.common.shortages = kept + [#{ at: system.id, row: good.row }];
    let name = goods::listed(game)[good.row].name;
    let rise = demand::percent(SHORTAGE.units);
    say(`News: ${system.name} is short of ${name}, and pays ${rise}% more.`, "cyan");
}

/// Each shortage that is still news: its `system`, its `good`, and the `percent` by which the price is up.
fn current(view) {
    let found = [];
    for shortage in view.common.shortages.filter(|shortage| shortage.row < goods::PLAIN.len()) {
        let system = lanes::by_id(shortage.at);
        let percent = demand::percent(demand::levels(view, system, view.me.day)[shortage.row]);
        if percent < STALE { continue; }
        found.push(#{ system: system, good: goods::listed(view)[shortage.row], percent: percent });
    }
    found
}

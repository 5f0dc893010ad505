// Ships, statistics and rank.

import "rules/galaxies" as galaxies;
import "rules/shape" as shape;
import "rules/ship" as ship;
import "rules/standing" as standing;
import "rules/units" as units;

const WORDS = theme().words;
// Mods may import these two from here as well.
const RANKS = standing::RANKS;
const PERCENT = standing::PERCENT;

topic("rank", standing::explanation());

command("upgrade", "List the better ships, or buy one")
    .short("up")
    .topic("career")
    .arg("tier", int(0, ship::MODELS.len() - 1).optional())
    .details("There is no trade-in. Tiers may be skipped, and your cargo and fuel come with you.")
    .example("up 1");
command("stat", "Show your statistics and rank")
    .short("st")
    .topic("career")
    .class("look")
    .details("Rank follows your margin: the cash you have gained, as a share of all you have ever spent.");

/// Buys the ship of a tier, or lists those on offer.
fn upgrade(game, tier) {
    let me = game.me;
    if me.tier == ship::MODELS.len() - 1 { refuse(fill(WORDS.best_ship, #{ ship: ship::model(game).name })); }
    if tier == () { return list_ships(game); }
    if tier <= me.tier {
        refuse(fill(WORDS.not_an_upgrade, #{ ship: ship::model(game).name, tier: me.tier }));
    }
    let model = ship::MODELS[tier];
    let price = ship::model_price(game, tier);
    ship::spend(me, price);
    me.tier = tier;
    // A hold that a cheat has enlarged must not shrink around its cargo.
    ship::resize_hold(me, max(me.hold, model.hold));
    say(fill(WORDS.upgraded, #{ ship: model.name, hold: me.hold, money: units::shown(price) }));
    emit("ship_bought", [game, tier, price]);
}

private fn list_ships(view) {
    let rows = [];
    for tier in view.me.tier + 1..ship::MODELS.len() {
        let model = ship::MODELS[tier];
        rows.push([tier, model.name, model.hold, units::shown(ship::model_price(view, tier))]);
    }
    table("ships", ["tier", "ship", "hold", "price"], rows);
    say(WORDS.upgrade_hint);
}

/// Shows the career so far.
fn stat(view) {
    details("statistics", statistics(view));
}

/// Seam: the `[name, value]` pairs that `stat` shows.
fn statistics(view) {
    let me = view.me;
    [
        ["ship", ship::model(view).name],
        ["hold", me.hold],
        ["cash", units::shown(me.cash)],
        ["expenses", units::shown(me.expenses)],
        ["margin_percent", units::shown(standing::margin(view))],
        ["rank", standing::rank(view).name],
        ["jumps", me.jumps],
        ["systems_visited", view.visited.sum()],
        ["systems_in_all", galaxies::NAMES.len() * shape::SYSTEMS_PER_GALAXY],
    ]
}

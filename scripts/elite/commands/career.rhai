// Ships, statistics and rank.

import "rules/galaxies" as galaxies;
import "rules/shape" as shape;
import "rules/ship" as ship;
import "rules/units" as units;

const WORDS = theme().words;
const RANKS = theme().ranks;
const PERCENT = 100;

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
    ship::spend(me, model.price);
    me.tier = tier;
    // A hold that a cheat has enlarged must not shrink around its cargo.
    ship::resize_hold(me, max(me.hold, model.hold));
    say(fill(WORDS.upgraded, #{ ship: model.name, hold: me.hold, money: units::shown(model.price) }));
}

private fn list_ships(view) {
    let rows = [];
    for tier in view.me.tier + 1..ship::MODELS.len() {
        let model = ship::MODELS[tier];
        rows.push([tier, model.name, model.hold, units::shown(model.price)]);
    }
    table("ships", ["tier", "ship", "hold", "price"], rows);
    say(WORDS.upgrade_hint);
}

/// Shows the career so far.
fn stat(view) {
    let me = view.me;
    let tenths_of_percent = margin(view);
    details("statistics", [
        ["ship", ship::model(view).name],
        ["hold", me.hold],
        ["cash", units::shown(me.cash)],
        ["expenses", units::shown(me.expenses)],
        ["margin_percent", units::shown(tenths_of_percent)],
        ["rank", rank(tenths_of_percent).name],
        ["jumps", me.jumps],
        ["systems_visited", view.visited.sum()],
        ["systems_in_all", galaxies::NAMES.len() * shape::SYSTEMS_PER_GALAXY],
    ]);
}

/// Net profit over all expenses, in tenths of a percent. It is cut, so it never shows a rank's mark too soon.
private fn margin(view) {
    let me = view.me;
    if me.expenses == 0 { 0 } else { (me.cash - ship::START.cash) * PERCENT * units::TENTHS / me.expenses }
}

private fn rank(tenths_of_percent) {
    let earned = RANKS.filter(|candidate| candidate.margin * units::TENTHS <= tenths_of_percent);
    earned.max_by(|candidate| candidate.margin) ?? RANKS[0]
}

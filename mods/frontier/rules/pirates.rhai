// Pirates. Weak governments have more of them, and a richer trader draws stronger ones.

import "lib/maths" as maths;
import "rules/dealing" as dealing;
import "rules/market" as market;
import "rules/purse" as purse;
import "rules/tuning" as tuning;
import "rules/worth" as worth;

const PIRATES = tuning::FIGURES.pirates;
const PERCENT = tuning::PERCENT;
/// A band is one of this many, the strongest that have heard of you.
const RIVAL_BANDS = 3;

// Store game.me.kills: how many bands the player has beaten.
// Store game.common.safe_until_ID: the last day of the lull in that system.

/// The chance of an ambush on arriving in a system on a day, in percent.
fn chance(view, system, day) {
    let lull = view.common.get(`safe_until_${system.id}`) ?? -1;
    if day <= lull { 0 } else { PIRATES.chances[system.government] }
}

/// The band that lies in wait, as an encounter, or `()`.
fn ambush(game, system) {
    let dice = game.dice("pirates");
    if !dice.chance(chance(game, system, game.me.day)) { return; }
    let fortune = max(worth::worth(game), 0);
    let drawn = PIRATES.bands.filter(|band| band.from <= fortune).sorted_by(|band| -band.from);
    let band = dice.pick(drawn.extract(0, RIVAL_BANDS));
    if band == () { return; }
    let cargo = dealing::cargo_value(game, |good| true) + game.me.contracts.map(|job| job.fee).sum();
    #{
        police: false, name: band.name, hits: band.hits, damage: band.damage, bounty: band.bounty,
        demand: (cargo * PIRATES.cargo_toll + max(game.me.cash, 0) * PIRATES.cash_toll) / PERCENT,
        cornered: false,
    }
}

/// Pays the toll in cash, and what that cannot cover in goods, the dearest first.
fn pay_off(game, band) {
    let me = game.me;
    let paid = maths::clamp(me.cash, 0, band.demand);
    me.cash -= paid;
    me.expenses += paid;
    say(`You hand over ${purse::credits(paid)}.`);
    let owed = band.demand - paid;
    for offer in market::offers(game).sorted_by(|offer| -offer.price) {
        if owed <= 0 { break; }
        let taken = me.exchange(maths::divide_up(owed, offer.price), offer.good.unloading);
        if taken > 0 { say(`They take ${taken}${offer.good.unit} of ${offer.good.name} besides.`); }
        owed -= taken * offer.price;
    }
}

/// Collects the bounty. The rest lie low for a while.
fn defeat(game, band, system) {
    game.me.cash += band.bounty;
    game.me.kills += 1;
    game.common[`safe_until_${system.id}`] = game.me.day + PIRATES.lull;
    say(`You collect a bounty of ${purse::credits(band.bounty)}.`, "green");
}

// Contraband, and the patrols that look for it.

import "rules/contracts" as contracts;
import "rules/dealing" as dealing;
import "rules/gear" as gear;
import "rules/goods" as goods;
import "rules/market" as market;
import "rules/purse" as purse;
import "rules/tuning" as tuning;

const POLICE = tuning::FIGURES.police;
const PERCENT = tuning::PERCENT;
/// Whether each good is contraband, by row.
const FORBIDDEN = goods::PLAIN.map(|good| POLICE.contraband.some(|id| good.cargo == "cargo_" + id));
/// Getting away multiplies the fine by this much, on the warrant.
const EVASION = 2;
/// A warrant multiplies the chance of a search by this much.
const ALERTNESS = 2;

/// Whether a good is forbidden wherever there are patrols.
fn is_contraband(good) {
    FORBIDDEN[good.row]
}

/// The chance that a ship with something to hide is stopped in a system, in percent. With a warrant out, they
/// are looking for it, and no false floor helps.
fn chance(view, system) {
    let usual = POLICE.chances[system.government];
    if view.me.warrant > 0 { return min(ALERTNESS * usual, PERCENT); }
    usual * max(PERCENT - gear::bonus(view, "stealth"), 0) / PERCENT
}

/// The patrol that stops the ship, as an encounter, or `()`.
fn intercept(game, system) {
    let is_searched = game.dice("police").chance(chance(game, system));
    let value = contraband_value(game);
    if !is_searched || (value == 0 && game.me.warrant == 0) { return; }
    #{
        police: true, name: "a police patrol", hits: POLICE.hits, damage: POLICE.damage,
        bounty: 0, demand: value * POLICE.fine / PERCENT, cornered: false,
    }
}

/// What the forbidden goods aboard would sell for, and the fees of the illegal contracts.
fn contraband_value(view) {
    let fees = view.me.contracts.filter(|job| job.illegal).map(|job| job.fee).sum();
    dealing::cargo_value(view, is_contraband) + fees
}

/// Hands over the contraband, and pays the fine and the warrant.
fn submit(game, patrol) {
    let me = game.me;
    for offer in market::offers(game).filter(|offer| offer.aboard > 0 && is_contraband(offer.good)) {
        me.exchange(offer.aboard, offer.good.unloading);
        say(`The patrol seizes ${offer.aboard}${offer.good.unit} of ${offer.good.name}.`, "red");
    }
    let owed = patrol.demand + me.warrant;
    me.warrant = 0;
    say(`You are fined ${purse::credits(owed)}.`, "red");
    purse::fine(game, owed);
    contracts::fail_each(game, "is seized", |job| job.illegal);
}

/// What getting away from a patrol adds to the warrant.
fn price_of_evasion(patrol, by_force) {
    patrol.demand * EVASION + if by_force { POLICE.outlawry } else { 0 }
}

/// The ship has got away, and they have its number.
fn evade(game, patrol, by_force) {
    game.me.warrant += price_of_evasion(patrol, by_force);
    say(`There is a warrant out for ${purse::credits(game.me.warrant)}.`, "yellow");
}

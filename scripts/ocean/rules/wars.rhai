// Declared wars, and the limits on who may strike whom.

import "rules/countries" as countries;
import "rules/feuds" as feuds;
import "rules/numbers" as numbers;

const RULES = theme().war;
const LIMITS = theme().limits;
const DELAY = numbers::heartbeats(RULES.delay_hours);
const LENGTH = numbers::heartbeats(RULES.hours);
const WINDOW = numbers::heartbeats(LIMITS.hours);

const WAR_ATTRIBUTES = #{
    declarer: 0, // The serial of the country that declared it.
    target: 0, // The serial of its enemy.
    starts: 0, // The heartbeat at which it begins.
    ends: 0, // The heartbeat at which its time is up.
    suing: 0, // The serial of the side that has offered peace, or 0.
};
// A declared war.
kind("war", WAR_ATTRIBUTES, #{
    seen_by: "everyone",
    shows: ["declarer", "target", "starts", "ends"],
});

const STRIKE_ATTRIBUTES = #{
    attacker: 0, // The attacker's serial.
    hit: false, // Whether it succeeded.
    traced: true, // Whether the target knows who struck, and so may strike back.
    ends: 0, // The heartbeat at which it stops counting toward the limits.
};
// A recent attack, kept inside its target.
kind("strike", STRIKE_ATTRIBUTES, #{ seen_by: "nobody" });

// A country has declared a war, which begins at `war.starts`.
event("war_declared", "game, war");
// A war is about to be removed. `reason` is the words that both sides were given.
event("war_ended", "game, war, reason");

/// Forgets old strikes, and ends the wars that have run their course.
fn heartbeat(game) {
    for strike in game.all("strike").having("ends", game.round) { strike.destroy(); }
    for war in game.all("war").having("ends", game.round) { conclude(game, war, "its time is up"); }
}

/// The wars that a country has declared or faces.
fn involving(game, country) {
    let all = game.all("war");
    all.having("declarer", country.serial).to_array() + all.having("target", country.serial).to_array()
}

/// The other side of one of a country's wars.
fn enemy_of(game, war, country) {
    countries::with_serial(game, if war.declarer == country.serial { war.target } else { war.declarer })
}

/// The war between two countries, or `()`.
private fn between(game, one, other) {
    let pair = [one.serial, other.serial];
    game.all("war").having("declarer", pair).having("target", pair).first()
}

/// Whether a war has begun between two countries, or between their clans.
fn are_fighting(game, one, other) {
    are_duelling(game, one, other) || feuds::are_fighting(game, one, other)
}

private fn are_duelling(game, one, other) {
    let war = between(game, one, other);
    war != () && war.starts <= game.round
}

/// Ends a war, and tells both sides why.
fn conclude(game, war, reason) {
    let sides = [countries::with_serial(game, war.declarer), countries::with_serial(game, war.target)];
    for (side, index) in sides {
        let enemy = countries::label(sides[1 - index]);
        countries::notify(game, side, `The war with ${enemy} is over: ${reason}.`);
    }
    emit("war_ended", [game, war, reason]);
    war.destroy();
}

/// Ends a country's wars with those who are now its allies.
fn reconcile(game, country) {
    for war in involving(game, country) {
        let declarer = countries::with_serial(game, war.declarer);
        if countries::are_allies(declarer, countries::with_serial(game, war.target)) {
            conclude(game, war, "you are allies now");
        }
    }
}

/// Declares a war, and returns it.
fn declare(game, country, target) {
    need_enemy(country, target);
    countries::need_thawed(game, target);
    if between(game, country, target) != () {
        refuse(`You are already at war with ${countries::label(target)}.`);
    }
    if !game.all("war").having("declarer", country.serial).is_empty() {
        refuse("You may have only one declared war at a time.");
    }
    need_fair_match(country, target);
    let starts = game.round + DELAY;
    let declarer = countries::label(country);
    countries::notify(game, target, `${declarer} declares war, from ${numbers::moment(starts)}.`);
    let ends = starts + LENGTH;
    let war = game.create("war", #{
        declarer: country.serial, target: target.serial, starts: starts, ends: ends,
    });
    emit("war_declared", [game, war]);
    war
}

/// Offers peace. Returns true if the other side had offered it too, which ends the war.
fn sue_for_peace(game, country, enemy) {
    let war = between(game, country, enemy) ?? refuse(`You are not at war with ${countries::label(enemy)}.`);
    if war.suing == country.serial { refuse("You have offered peace already."); }
    if war.suing == enemy.serial {
        conclude(game, war, "both sides want peace");
        return true;
    }
    war.suing = country.serial;
    let offer = `${countries::label(country)} offers peace. ``peace ${country.serial}`` accepts.`;
    countries::notify(game, enemy, offer);
    false
}

/// Refuses a target that not even a survey may touch.
fn need_reachable(country, target) {
    if target.owner == country.owner { refuse("That country is your own."); }
    if country.sheltered { refuse("You cannot attack or spy while you are under protection."); }
    if target.sheltered { refuse(`${countries::label(target)} is under protection.`); }
}

private fn need_enemy(country, target) {
    need_reachable(country, target);
    if countries::are_allies(country, target) { refuse(`${countries::label(target)} is your ally.`); }
}

/// Whether two countries are near enough in networth to fight without a war.
fn are_matched(one, other) {
    max(one.networth, other.networth) <= min(one.networth, other.networth) * LIMITS.networth_ratio
}

/// Whether a target has lately struck a country, and is known to have.
private fn has_provoked(target, country) {
    !country.contents.having("attacker", target.serial).having("traced", true).is_empty()
}

private fn need_fair_match(country, target) {
    if are_matched(country, target) || has_provoked(target, country) { return; }
    let ratio = LIMITS.networth_ratio;
    refuse(`A target needs 1/${ratio} to ${ratio} times your networth, unless it struck first.`);
}

private fn limits_between(game, country, target) {
    if are_fighting(game, country, target) { LIMITS.war } else { LIMITS.peace }
}

/// Refuses a target that has had its fill of open hits, or of secret ones. Secret hits stop only spies, and
/// no hits shield a country from one that it has struck, so that its friends cannot make it immune.
fn need_unspent(game, country, target, is_open) {
    let most = limits_between(game, country, target).hits;
    if target.contents.having("hit", true).having("traced", is_open).count() < most { return; }
    if has_provoked(target, country) { return; }
    refuse(`${countries::label(target)} has been hit ${most} times within ${LIMITS.hours} hours.`);
}

/// Refuses a strike that the limits forbid.
fn need_target(game, country, target) {
    need_enemy(country, target);
    countries::need_thawed(game, target);
    if !are_duelling(game, country, target) { need_fair_match(country, target); }
    need_unspent(game, country, target, true);
    let limits = limits_between(game, country, target);
    if target.contents.having("attacker", country.serial).count() >= limits.tries {
        refuse(`You have tried ${countries::label(target)} ${limits.tries} times in ${LIMITS.hours} hours.`);
    }
}

/// Counts a strike toward the limits.
fn record_strike(game, country, target, hit, traced) {
    game.create("strike", #{
        container: target, attacker: country.serial, hit: hit, traced: traced, ends: game.round + WINDOW,
    });
}

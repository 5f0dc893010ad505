// Spies' operations.

import "lib/maths" as maths;
import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/fair_play" as fair_play;
import "rules/harm" as harm;
import "rules/numbers" as numbers;
import "rules/technology" as technology;
import "rules/wars" as wars;

const RULES = theme().spying;

// Spies have tried one of the theme's operations on a target, and any harm is done.
event("spies_sent", "game, country, target, operation, succeeded");

private fn strength(country) {
    let skill = (1 + technology::bonus(country, "spying")) * countries::effects(country).spying;
    skill * country[catalog::SPY] / country.land
}

/// Seam: the chance, from 0 to 1, that an operation succeeds. A survey is the only sight of a rival's forces.
fn chance(country, target, operation) {
    let own = strength(country);
    maths::clamp(operation.ease * own / (own + strength(target)), RULES.lowest_chance, RULES.highest_chance)
}

/// Some operations need forces to go along, and use some of them up whatever happens.
private fn send_escort(country, target, escort) {
    let needed = numbers::up(escort.per_land * target.land);
    countries::need(country, escort.unit, needed);
    country.pay(escort.unit, numbers::up(needed * escort.spent));
}

private fn get_caught(game, country, target, operation) {
    let lost = max(1, numbers::up(country[catalog::SPY] * RULES.caught));
    country.pay(catalog::SPY, lost);
    let haul = `${grouped(lost)} of your ${catalog::SPY}`;
    say(`The ${operation.name} failed: ${countries::label(target)} caught ${haul}.`);
    let sender = countries::label(country);
    countries::notify(game, target, `Caught ${catalog::SPY} from ${sender} (${operation.name}).`);
}

private fn do_harm(game, target, operation) {
    let lost = harm::inflict(game, target, operation.harms, 1);
    if lost.values().sum() == 0 && fair_play::is_on(game) {
        let strike = target.contents.reversed().first();
        strike.hit = false;
    }
    say(`The ${operation.name} cost ${countries::label(target)} ${countries::listed(lost)}.`);
    let losses = countries::itemised(lost);
    countries::notify(game, target, `Unknown ${catalog::SPY} (${operation.name}) cost you ${losses}.`);
}

/// Runs an operation, and returns whether it succeeded. Showing a survey is left to the caller.
fn operate(game, country, target, operation) {
    let is_hostile = !operation.harms.is_empty();
    wars::need_reachable(country, target);
    countries::need_thawed(game, target);
    if is_hostile {
        wars::need_target(game, country, target);
        wars::need_unspent(game, country, target, false);
    }
    countries::need(country, catalog::SPY, 1);
    if operation.escort != () { send_escort(country, target, operation.escort); }
    let succeeds = numbers::happens(game, chance(country, target, operation));
    if is_hostile { wars::record_strike(game, country, target, succeeds, !succeeds); }
    if !succeeds {
        get_caught(game, country, target, operation);
    } else if is_hostile {
        do_harm(game, target, operation);
    }
    emit("spies_sent", [game, country, target, operation, succeeds]);
    succeeds
}

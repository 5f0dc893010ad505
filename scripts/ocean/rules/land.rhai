// Land and buildings: what they cost, how fast they come and go, and how they are lost.

import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/numbers" as numbers;
import "rules/technology" as technology;

const RULES = theme().land;
const EXPLORING = RULES.exploring;
// These are read for each turn of exploring, and a constant is quicker than a theme's entry.
const EFFORT = EXPLORING.effort;
const LEAST_DIFFICULTY = 1.0 * EXPLORING.base;
const DIFFICULTY_PER_LAND = EXPLORING.per_land;

/// Seam: the whole land that a turn of exploring finds. `explore` and the AI follow it.
fn found_in_a_turn(country) {
    let difficulty = LEAST_DIFFICULTY + DIFFICULTY_PER_LAND * country.land;
    numbers::down(numbers::up(EFFORT / difficulty) * countries::effects(country).exploring)
}

/// Seam: the whole price of one building, at least 1. Orders, `buildings` and the AI follow it.
fn build_cost(country) {
    max(1, numbers::up(RULES.cost.base + RULES.cost.per_land * country.land))
}

/// The price of pulling one down.
fn demolish_cost(country) {
    max(1, numbers::up(build_cost(country) * RULES.demolish_cost))
}

/// Seam: the buildings put up in a turn, at least 1. Orders, `buildings` and the AI follow it.
fn build_rate(country) {
    let factor = (1 + technology::bonus(country, "build rate")) * countries::effects(country).build_rate;
    max(1, numbers::down(plain_rate(RULES.build_rate, country) * factor))
}

/// Buildings pulled down in a turn.
fn demolish_rate(country) {
    max(1, numbers::down(plain_rate(RULES.demolish_rate, country)))
}

private fn plain_rate(rate, country) {
    min(rate.most, rate.base + rate.per_land * country.land)
}

/// How many buildings the free land, the cash and the turns allow.
fn can_build(country) {
    country.free.min(country.cash / build_cost(country)).min(build_rate(country) * country.turns)
}

/// Adds free land, or takes it if the amount is negative.
fn add_free(country, amount) {
    country.land += amount;
    country.free += amount;
}

/// Takes exactly `amount` from these attributes, which hold `total`, in proportion. Returns each one's loss.
private fn take_evenly(country, names, total, amount) {
    let losses = #{};
    for name in names {
        let held = country[name];
        let lost = if held == 0 { 0 } else { held * amount / total };
        country.pay(name, lost);
        losses[name] = lost;
        total -= held;
        amount -= lost;
    }
    losses
}

/// Takes land, with a fair part of the buildings. Returns the loss of each building, and of `free`.
fn lose(country, amount) {
    let losses = take_evenly(country, catalog::BUILDING_NAMES + ["free"], country.land, amount);
    country.pay("land", amount);
    losses
}

/// Destroys buildings, and leaves their land free.
fn raze(country, amount) {
    take_evenly(country, catalog::BUILDING_NAMES, country.land - country.free, amount);
    country.free += amount;
}

/// Moves land to a conqueror. The share `surviving` of its buildings goes with it.
fn capture(conqueror, loser, amount, surviving) {
    let losses = lose(loser, amount);
    add_free(conqueror, amount);
    for name in catalog::BUILDING_NAMES {
        let kept = numbers::down(losses[name] * surviving);
        conqueror.earn(name, kept);
        conqueror.pay("free", kept);
    }
}

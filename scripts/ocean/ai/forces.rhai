// The forces that an AI means to have, and what they cost to keep.
//
// A unit adds as much to networth as technology of the same price, but eats that price in upkeep within some
// hundreds of turns. Units that are away on a planned attack cost nothing, and a crushing attack loses few of
// them. So the best level saves in a *fleet*, which it sends off before it uses its turns.

import "ai/calendar" as calendar;
import "ai/levels" as levels;
import "rules/battle" as battle;
import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/numbers" as numbers;

const HABITS = theme().ai;
const GUARD = catalog::UNIT[HABITS.guard];
const STRIKER = catalog::UNIT[HABITS.striker];
const FOOD_PRICE = theme().goods.food.price;
const MOST_TURNS = theme().turns.most;
const MISSION = calendar::MISSION;
/// The unit that can sail with a fleet, and defends best for its price.
const ESCORT = escort();
/// The attack that only does harm, with units of its own; or `()`.
const BARRAGE = theme().combat.attacks.find(is_barrage);
// No fleet is built before this share of the game has gone.
const FLEET_FROM = 0.12;
// About the share of a fleet that one crushing attack costs.
const WEAR = 0.008;
// An army at home that is this many times the theme's most defence would ruin its country.
const RUINOUS = 3;

// Memory "threat": the defence for each land that it wants, while it is being invaded again and again.
// Memory "obstacle": the attack for each land that it would have needed, to strike a rival as it wished.

private fn escort() {
    let sailing = catalog::UNITS.filter(|unit| MISSION != () && unit.name in MISSION.sends);
    sailing.max_by(|unit| 1.0 * unit.defence / unit.price) ?? STRIKER
}

private fn is_barrage(attack) {
    attack.form == "chosen" && attack.captures == () && attack.sends.len() == 1
}

/// Whether this AI saves in a fleet at this stage of the game.
fn wants_fleet(view, style) {
    let start = style.get("fleet_from") ?? FLEET_FROM;
    MISSION != () && levels::of(style).keeps_fleet && calendar::progress(view) >= start
}

/// Whether it does, and has found the fleet something to attack.
fn has_fleet(view, country, style) {
    wants_fleet(view, style) && return_time(view, country) > 0
}

/// The heartbeat at which its forces come home, or 0 if none are away.
fn return_time(view, country) {
    countries::belongings(view, country, "mission").reversed().first()?.ends ?? 0
}

/// Whether a fleet is at home, and its country does better to leave its turns unused than to pay for it. It
/// can wait for a target until its turns would overflow.
fn is_stranded(view, country, style) {
    if !wants_fleet(view, style) { return false; }
    let is_ruinous = country[STRIKER.name] * STRIKER.attack > RUINOUS * HABITS.most_defence * country.land;
    let can_wait = country.turns + HABITS.turns_to_play < MOST_TURNS || view.round >= calendar::CLOSING;
    is_ruinous && can_wait
}

/// How many of a unit the country means to keep at home.
fn wanted(view, country, style, name) {
    if name == GUARD.name {
        let usual = style.get("defence") ?? HABITS.defence;
        return units_for(country, name, "defence", max(1.0 * usual, view.memory.get("threat") ?? 0.0));
    }
    if name == STRIKER.name {
        let usual = style.get("offence") ?? if style.raids { HABITS.offence } else { HABITS.defence };
        return units_for(country, name, "attack", max(1.0 * usual, view.memory.get("obstacle") ?? 0.0));
    }
    if style.raids && name == BARRAGE?.sends?[0] {
        return units_for(country, name, "attack", 1.0 * HABITS.offence);
    }
    if name == catalog::SPY { numbers::up(HABITS.spies * country.land) } else { 0 }
}

/// How many of a unit give so much "attack" or "defence" for each land. None, if it gives nothing.
private fn units_for(country, name, purpose, per_land) {
    let each = battle::unit_strength(country, name, purpose);
    if each > 0 { numbers::up(per_land * country.land / each) } else { 0 }
}

/// What a turn at home costs a unit, as a share of its price.
fn upkeep_share(unit) {
    (1.0 * unit.upkeep + unit.ration * FOOD_PRICE) / unit.price
}

/// What keeping a unit for so many turns will cost, as a share of its price.
fn cost_of_keeping(unit, turns, has_fleet) {
    let sails = has_fleet && unit.name in MISSION.sends;
    turns * if sails { WEAR / calendar::LONG_SITTING } else { upkeep_share(unit) }
}

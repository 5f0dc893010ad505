// Race design in scheme 003: traits, and an ideal climate.

import "commands/common" as common;
import "commands/setup" as setup;
import "lib/saved" as saved;
import "rules/fleets" as fleets;
import "rules/state" as state;
import "rules/stations" as stations;
import "theme/items" as items;
import "theme/shape" as shape;
import "tng/settings" as settings;

const TNG = settings::TNG;

/// Adds this file's rules to the game.
fn declare() {
    let race = TNG.race;
    add_attributes("empire", #{
        traits: [], // The ids of its race's traits.
        ideal_air: race.air, // The air that suits its people best.
        ideal_water: race.water, // The water that suits them best.
    });
    declare_commands(race);
    on("race_chosen", |game, empire| set_traits(game, empire, []));
    on("race_details", |empire| [
        ["traits", common::counted(empire.traits)], ["air", empire.ideal_air], ["water", empire.ideal_water],
    ]);
    on("home_taken", match_home);
    on("ship_launched", |game, ship| { ship.speed += bonus(state::empire(game, ship.owner), "speed"); });
    on("resists_plague", |game, victim| {
        state::empire(game, victim.owner).traits.some(|id| TNG.traits[id].immune)
    });
    on("black_hole_fate", |game, ship| {
        if TNG.black_hole_tech in state::empire(game, ship.owner).techs { "thrown" }
    });
    on("check_world", check);
}

private fn declare_commands(race) {
    let effects = TNG.traits.keys().map(|id| `${id}: ${TNG.traits[id].about}.`).join(" ");
    command("trait", "Buy a trait with your race's factors").topic("setup").runs(add_trait)
        .arg("trait", one_of(TNG.traits.keys())).arg("factor", one_of(shape::FACTORS).optional())
        .details(effects).details("Unless you name a factor, all share the price. `race NAME` starts afresh.")
        .example("trait hardy attack");
    let ideal = int(race.lowest_ideal, race.highest_ideal.max(race.lowest_ideal));
    command("ideal", "Set the air and water that suit your race").topic("setup").runs(set_ideal)
        .arg("air", ideal).arg("water", ideal).example("ideal 55 55");

}

private fn check(game) {
    for empire in saved::entities(game, "empire", #{ traits: [], ideal_air: 0, ideal_water: 0 }, []) {
        saved::defined("trait", empire.traits, TNG.traits);
    }
}

/// The sum of one effect over an empire's traits.
fn bonus(empire, effect) {
    let sum = 0;
    for id in empire.traits { sum += TNG.traits[id][effect]; }
    sum
}

private fn add_trait(game, id, factor) {
    let empire = common::founding(game);
    if id in empire.traits { refuse("Your race has that trait already."); }
    if empire.traits.len() >= TNG.race.most_traits {
        refuse(`A race has at most ${TNG.race.most_traits} traits.`);
    }
    set_traits(game, empire, empire.traits + [id]);
    empire.race_spent += TNG.race.trait_price;
    let payers = if factor == () { shape::FACTORS } else { [factor] };
    setup::set_factors(game, empire, lowered(empire.factors, payers));
    setup::show_race(empire);
}

/// The factors after a trait's price is taken from the `payers`, a point from each in turn.
private fn lowered(factors, payers) {
    let owed = TNG.race.trait_price;
    while owed > 0 {
        let owed_before = owed;
        for name in payers {
            let weight = items::THEME.weights[name];
            if weight > owed || factors[name] <= items::RULES.race.lowest { continue; }
            factors[name] -= 1;
            owed -= weight;
        }
        if owed == owed_before { refuse(`That cannot pay a trait's price of ${TNG.race.trait_price}%.`); }
    }
    factors
}

/// The starting ships were launched before the race was designed, so their speed follows it here.
private fn set_traits(game, empire, traits) {
    let old_speed = bonus(empire, "speed");
    empire.traits = traits;
    empire.tax = 100 + bonus(empire, "tax");
    for ship in game.owned("ship", empire.owner) { ship.speed += bonus(empire, "speed") - old_speed; }
    for fleet in game.owned("fleet", empire.owner) { fleets::muster(game, fleet); }
}

private fn set_ideal(game, air, water) {
    let empire = common::founding(game);
    empire.ideal_air = air;
    empire.ideal_water = water;
    let home = game.owned("station", game.seat).first();
    match_home(game, home);
    stations::refit(game, home);
    say(`Your people thrive on air ${air} and water ${water}, as ${home.name} now has.`);
}

private fn match_home(game, home) {
    let empire = state::empire(game, home.owner);
    home.air = empire.ideal_air;
    home.water = empire.ideal_water;
}

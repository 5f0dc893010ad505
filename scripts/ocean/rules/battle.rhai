// Battles, missiles and missions.

import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/harm" as harm;
import "rules/land" as land;
import "rules/numbers" as numbers;
import "rules/ranking" as ranking;
import "rules/technology" as technology;
import "rules/wars" as wars;

const RULES = theme().combat;
const WAR_BONUS = theme().war.attack;
const ATTACK_VALUES = unit_values("attack");
const DEFENCE_VALUES = unit_values("defence");

const MISSION_ATTRIBUTES = #{
    country: 0, // The serial of the country that sent them.
    target: 0, // The serial of the country that they attacked.
    troops: #{}, // How many there are of each unit.
    ends: 0, // The heartbeat at which they come home.
};
// The survivors of a planned mission, while they are away.
kind("mission", MISSION_ATTRIBUTES);

// A battle is over, and its spoils are taken. `outcome` has the `attack`'s name, `is_won`, and the
// `attacker_losses` and `defender_losses` by unit.
event("battle_fought", "game, attacker, defender, outcome");
// An invasion has moved so much land from `loser` to `conqueror`.
event("land_captured", "game, conqueror, loser, amount");
// A missile has been fired, and any harm is done. `landed` is false if it was intercepted.
event("missile_fired", "game, attacker, defender, missile, landed");

private fn unit_values(purpose) {
    let values = #{};
    for unit in catalog::UNITS { values[unit.name] = unit[purpose]; }
    values
}

/// Brings home the missions that are due.
fn heartbeat(game) {
    for mission in game.all("mission").having("ends", game.round) {
        let country = countries::with_serial(game, mission.country);
        let troops = mission.troops;
        for name in troops.keys() {
            country.earn(name, troops[name]);
            ranking::count_abroad(country, name, -troops[name]);
        }
        countries::notify(game, country, `Back from a mission: ${countries::itemised(troops)}.`);
        mission.destroy();
    }
}

/// Seam: the turns that an attack takes a country.
fn attack_turns(country) {
    catalog::GOVERNMENT[country.government].attack_turns
}

/// Seam: the "attack" or "defence" of one of a country's units, by its name. Battles, the pages that list
/// units, `full_strength` and the AI's purchases follow it.
fn unit_strength(country, name, purpose) {
    if purpose == "attack" { ATTACK_VALUES[name] } else { DEFENCE_VALUES[name] }
}

private fn unit_strengths(country, purpose) {
    let values = #{};
    for name in catalog::UNIT_NAMES { values[name] = unit_strength(country, name, purpose); }
    values
}

/// Seam: what a country's whole "attack" or "defence" is multiplied by, for its research and government.
/// Battles follow it, and so does `full_strength`, which `status`, a survey and the AI read.
fn prowess(country, purpose) {
    (1 + technology::bonus(country, purpose)) * countries::effects(country).strength
}

/// The "attack" or "defence" of all the forces at home that could take part in an invasion.
fn full_strength(country, purpose) {
    let invasion = RULES.attacks.find(|attack| attack.captures != ());
    let total = if purpose == "defence" { RULES.land_defence * country.land } else { 0 };
    for unit in catalog::UNITS {
        let takes_part = purpose == "defence" || invasion == () || unit.name in invasion.sends;
        let held = country[unit.name];
        if takes_part && held > 0 { total += held * unit_strength(country, unit.name, purpose); }
    }
    numbers::down(total * prowess(country, purpose))
}

private fn mortality(country) {
    max(0.0, 1 - technology::bonus(country, "lives saved"))
}

private fn attackers(game, country, target, order) {
    let luck = numbers::between(game, 1 - RULES.luck, 1 + RULES.luck);
    let zeal = if wars::are_fighting(game, country, target) { WAR_BONUS } else { 1 };
    #{
        troops: order.troops, values: unit_strengths(country, "attack"),
        factor: order.strategy.attack * order.attack.strength * zeal * prowess(country, "attack") * luck,
        loss: RULES.attacker_loss * order.strategy.losses * mortality(country), odds: RULES.attacker_odds,
    }
}

private fn defenders(target, attack) {
    let troops = #{};
    for name in attack.meets.keys() { troops[name] = numbers::down(target[name] * attack.meets[name]); }
    #{
        troops: troops, values: unit_strengths(target, "defence"), base: RULES.land_defence * target.land,
        factor: prowess(target, "defence"),
        loss: RULES.defender_loss * mortality(target), odds: RULES.defender_odds,
    }
}

private fn bury(country, losses) {
    for name in losses.keys() { country.pay(name, losses[name]); }
}

private fn send_away(game, country, target, order, losses) {
    let survivors = #{};
    for name in losses.keys() {
        survivors[name] = order.troops[name] - losses[name];
        country.pay(name, survivors[name]);
        ranking::count_abroad(country, name, survivors[name]);
    }
    let ends = game.round + numbers::heartbeats(order.attack.hours_away);
    game.create("mission", #{
        owner: country.owner, country: country.serial, target: target.serial, troops: survivors, ends: ends,
    });
    say(`The survivors are away until ${numbers::moment(ends)}.`);
}

/// Does a successful attack's damage, unless a shield cancels it. Returns what happened, as text.
private fn strike_home(game, target, harms, factor) {
    if numbers::happens(game, technology::bonus(target, "shield chance")) { return "a shield took the blow"; }
    `it destroyed ${countries::itemised(harm::inflict(game, target, harms, factor))}`
}

private fn take_spoils(game, country, target, attack) {
    let factor = countries::effects(country).attack_results;
    if attack.captures == () { return strike_home(game, target, attack.harms, factor); }
    let captured = harm::toll(attack.captures, target.land, factor);
    land::capture(country, target, captured, RULES.captured_buildings);
    target.invasions_suffered += 1;
    target.last_invader = country.serial;
    emit("land_captured", [game, country, target, captured]);
    `it captured ${captured} land`
}

/// Fights a battle. The order has an `attack` and a `strategy` from the theme, and a map of `troops`.
fn fight(game, country, target, order) {
    let attack = order.attack;
    let sides = clash(attackers(game, country, target, order), defenders(target, attack));
    let is_won = sides[0].strength > RULES.margin * sides[1].strength;
    bury(country, sides[0].losses);
    bury(target, sides[1].losses);
    let outcome = if is_won {
        `broke through: ${take_spoils(game, country, target, attack)}`
    } else {
        "failed"
    };
    let losses = sides.map(|side| countries::itemised(side.losses));
    let aftermath = `${outcome}. The attackers lost ${losses[0]}; the defenders lost ${losses[1]}.`;
    say(`Your attack (${attack.name}) on ${countries::label(target)} ${numbers::readable(aftermath)}`);
    countries::notify(game, target, `Attack (${attack.name}) by ${countries::label(country)} ${aftermath}`);
    if attack.hours_away > 0 { send_away(game, country, target, order, sides[0].losses); }
    wars::record_strike(game, country, target, is_won, true);
    emit("battle_fought", [game, country, target, #{
        attack: attack.name, is_won: is_won,
        attacker_losses: sides[0].losses, defender_losses: sides[1].losses,
    }]);
}

/// Fires one missile.
fn launch(game, country, target, missile) {
    country.pay(missile, 1);
    let is_met = target[RULES.interceptor] > 0;
    if is_met { target.pay(RULES.interceptor, 1); }
    let is_stopped = is_met && numbers::happens(game, RULES.interception);
    let rocketry = 1 + technology::bonus(country, "missile damage");
    let factor = rocketry * countries::effects(country).attack_results;
    let outcome = if is_stopped {
        "was intercepted"
    } else {
        `landed: ${strike_home(game, target, RULES.warheads[missile], factor)}`
    };
    say(`Your missile at ${countries::label(target)} ${numbers::readable(outcome)}.`);
    countries::notify(game, target, `A missile from ${countries::label(country)} ${outcome}.`);
    wars::record_strike(game, country, target, !is_stopped, true);
    emit("missile_fired", [game, country, target, missile, !is_stopped]);
}

// One invasion: judging the defence, and choosing the forces and the strategy. An AI learns a rival's defence
// as a person does, by a survey or by failing against it.

import "ai/forces" as forces;
import "ai/grudges" as grudges;
import "ai/levels" as levels;
import "rules/battle" as battle;
import "rules/catalog" as catalog;
import "rules/numbers" as numbers;
import "rules/wars" as wars;

const HABITS = theme().ai;
// The first of each kind in the theme, whatever it is called there.
const INVASION = theme().combat.attacks.find(|attack| attack.captures != ());
const DECLARATION = theme().combat.attacks.find(|attack| attack.form == "declaration");
const SURVEY = theme().spying.operations.find(|operation| operation.harms.is_empty());
const STRATEGIES = theme().combat.strategies.to_array().sorted_by(|strategy| strategy.losses);
/// The defence for each land that a rival is taken to have, until more is known.
const USUAL_WALLS = 1.5 * HABITS.defence;
// An attack of this many times the expected defence needs no survey.
const CRUSHING = 4;
/// The most attack for each land that a country can afford to keep at home through a campaign.
const DEAREST_DETACHMENT = 2.0 * HABITS.most_defence;
// What cannot be checked is believed a little less each time.
const DOUBT = 0.85;

// Memory "surveyed": the heartbeat of its last survey, and the rival's serial.
// Memory "walls SERIAL": that rival's defence for each land, if it was last found to be more than usual.

/// A rival's defence, as far as this AI knows.
fn expected_defence(view, rival) {
    rival.land * (view.memory.get(`walls ${rival.serial}`) ?? USUAL_WALLS)
}

private fn note_defence(view, rival, defence) {
    let key = `walls ${rival.serial}`;
    let walls = 1.0 * defence / rival.land;
    if walls > USUAL_WALLS { view.memory[key] = walls; } else { view.memory.remove(key); }
}

private fn surveyed_defence(view, country, rival) {
    let has_spies = SURVEY != () && country[catalog::SPY] > 0;
    let rows = if has_spies { view.act("spy", rival.serial, SURVEY.name).rows("country") } else { [] };
    let defence = if rows.is_empty() { expected_defence(view, rival) * DOUBT } else { rows[0].defence };
    note_defence(view, rival, defence);
    defence
}

/// A strategy and so large a share of each unit, as the words of an order.
private fn orders(country, attack, strategy, share) {
    let words = [strategy.name];
    if share >= 1.0 { return words; }
    for name in attack.sends { words += [name, numbers::up(country[name] * share)]; }
    words
}

/// Wants more forces for another day, and the bonus of a war if that would be enough.
private fn fall_short(view, country, rival, needed, strength) {
    let most = 1.0 * HABITS.most_defence;
    view.memory.obstacle = min(most, max(view.memory.get("obstacle") ?? 0.0, needed / country.land));
    let best = strength * (forces::MISSION?.strength ?? 1) * battle::WAR_BONUS;
    let is_near = best >= needed && !wars::are_fighting(view, country, rival);
    if is_near && DECLARATION != () { view.act("attack", rival.serial, DECLARATION.name); }
}

/// The attack to keep at home, so that these rivals can be invaded without a survey.
fn detachment_for(view, country, rivals) {
    let strongest = 0.0;
    for rival in rivals {
        if rival.exists { strongest = max(strongest, expected_defence(view, rival)); }
    }
    min((CRUSHING + 1) * strongest, DEAREST_DETACHMENT * country.land)
}

/// The defence to reckon with. It is surveyed, once a sitting, unless the attack is sure to crush it.
private fn judged_defence(view, country, style, rival, strength) {
    let expected = expected_defence(view, rival);
    let visit = [view.round, rival.serial];
    if strength >= CRUSHING * expected || !levels::of(style).is_informed { return expected; }
    if view.memory.get("surveyed") == visit { return expected; }
    view.memory.surveyed = visit;
    surveyed_defence(view, country, rival)
}

/// The first way to win, as a map of the `attack`, the `strategy` and the strength `sent`; or `()`. A fleet
/// sails with all but the detachment. Other forces stay at hand, unless only a planned attack can win.
private fn way_to_win(style, strength, detachment, needed) {
    let level = levels::of(style);
    let sails = level.keeps_fleet && strength > 2 * detachment;
    (if sails { way_with(forces::MISSION, strength - detachment, needed) })
        ?? way_with(INVASION, strength, needed)
        ?? (if level.is_informed { way_with(forces::MISSION, strength, needed) })
}

/// The same for one attack, which the theme may lack, with the strategy that loses least.
private fn way_with(attack, sent, needed) {
    if attack == () { return; }
    let strategy = STRATEGIES.find(|strategy| sent * attack.strength * strategy.attack >= needed);
    if strategy != () { #{ attack: attack, strategy: strategy, sent: sent } }
}

/// Invades a rival if the odds are good, and keeps a `detachment` of so much attack for later ones.
/// Returns whether it won.
fn invade(view, country, style, rival, detachment) {
    if INVASION == () || !rival.exists || country.turns <= battle::attack_turns(country) { return false; }
    let strength = 1.0 * battle::full_strength(country, "attack");
    if strength == 0.0 { return false; }
    let zeal = if wars::are_fighting(view, country, rival) { battle::WAR_BONUS } else { 1 };
    let needed = HABITS.odds * judged_defence(view, country, style, rival, strength) / zeal;
    let way = way_to_win(style, strength, detachment, needed);
    if way == () {
        fall_short(view, country, rival, needed, strength * STRATEGIES[-1].attack);
        return false;
    }
    let land = country.land;
    let serial = rival.serial;
    let plan = orders(country, way.attack, way.strategy, way.sent / strength);
    if !view.act("attack", serial, way.attack.name, plan).ok { return false; }
    grudges::add(view, "grudges", serial, -1.0);
    if country.land == land { note_defence(view, rival, 2 * way.sent * way.attack.strength); }
    country.land > land
}

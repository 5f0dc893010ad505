// An AI's spying and fighting. It learns a rival's defence as a human does, by a survey.

import "rules/battle" as battle;
import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/wars" as wars;

const HABITS = theme().ai;
const WAR_BONUS = battle::WAR_BONUS;
// The first of each kind in the theme, whatever it is called there.
const INVASION = theme().combat.attacks.find(|attack| attack.captures != ())?.name;
const DECLARATION = theme().combat.attacks.find(|attack| attack.form == "declaration")?.name;
const SURVEY = theme().spying.operations.find(|operation| operation.harms.is_empty())?.name;
const REPRISAL = theme().spying.operations.find(|operation| !operation.harms.is_empty())?.name;

/// Avenges the last invasion with spies, once; a raider then looks for prey.
fn act_abroad(view, country, style) {
    if country.sheltered || country[catalog::SPY] == 0 { return; }
    if country.invasions_suffered > (view.memory.get("avenged") ?? 0) && REPRISAL != () {
        view.memory.avenged = country.invasions_suffered;
        view.act("spy", country.last_invader, REPRISAL);
    }
    if style.raids && SURVEY != () && INVASION != () { hunt(view, country); }
}

/// A rival that may be attacked, drawn by lot so that the search costs the same in any size of world.
private fn pick_prey(view, country) {
    for attempt in 0..HABITS.scouting {
        let rival = countries::with_serial(view, view.dice.between(1, view.common.founded));
        if rival == () || rival == country || rival.sheltered { continue; }
        if !countries::are_allies(country, rival) && wars::are_matched(country, rival) { return rival; }
    }
}

private fn hunt(view, country) {
    let declared = view.all("war").having("declarer", country.serial).first();
    let prey = if declared == () {
        pick_prey(view, country)
    } else {
        countries::with_serial(view, declared.target)
    };
    if prey == () { return; }
    let serial = prey.serial;
    let is_war = wars::are_fighting(view, country, prey);
    let survey = view.act("spy", serial, SURVEY).rows("country");
    if survey.is_empty() { return; }
    let strength = battle::full_strength(country, "attack");
    let needed = HABITS.odds * survey[0].defence;
    if strength * (if is_war { WAR_BONUS } else { 1 }) >= needed {
        view.act("attack", serial, INVASION);
    } else if declared == () && strength * WAR_BONUS >= needed && DECLARATION != () {
        view.act("attack", serial, DECLARATION);
    }
}

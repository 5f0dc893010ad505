// How the AI answers pirates and police.

import "rules/dealing" as dealing;
import "rules/gear" as gear;
import "rules/police" as police;
import "rules/tuning" as tuning;

const PERCENT = tuning::PERCENT;
/// With no escape pod, it fights only at these odds.
const SURE_THING = 99;
/// About what a new pod costs, and the repairs after a win.
const POD_PRICE = 6_000;
const REPAIRS = 4 * tuning::FIGURES.hull.repair;

/// Answers until the way is clear.
fn answer(view) {
    while view.me.encounter != () { view.act(best_answer(view, view.me.encounter)); }
}

private fn best_answer(view, foe) {
    let seized = if foe.police { police::contraband_value(view) } else { 0 };
    let costs = #{ pay: (foe.demand + seized).to_float() };
    if !foe.cornered {
        let escape = gear::escape_chance(view).to_float() / PERCENT;
        let if_free = if foe.police { police::price_of_evasion(foe, false) } else { 0 };
        costs.flee = escape * if_free + (1.0 - escape) * (1.5 * foe.demand + seized + REPAIRS);
    }
    let odds = gear::fight_chance(view, foe);
    if !foe.police && (odds >= SURE_THING || gear::bonus(view, "pods") > 0) {
        let win = odds.to_float() / PERCENT;
        costs.fight = win * (REPAIRS - foe.bounty) + (1.0 - win) * at_stake(view);
    }
    costs.keys().min_by(|answer| costs[answer])
}

private fn at_stake(view) {
    POD_PRICE + dealing::cargo_value(view, |good| true) + 2 * view.me.contracts.map(|job| job.fee).sum()
}

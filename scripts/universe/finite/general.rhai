// The default AI in scheme 002. Governors run its stations, as they would a player's, and it leads the war.

import "theme/items" as items;
import "rules/diplomacy" as diplomacy;
import "ai/scientist" as scientist;
import "ai/pioneer" as pioneer;

const SETTINGS = items::THEME.ai;
/// A temper with at least this `navy` puts its stations on a war footing.
const WARLIKE = 20;
/// The troopers that it lands for each defender, and the defenders that a station gains in a turn unseen.
const SUPERIORITY = 1.8;
const REINFORCEMENT = 0.1;

/// Gives one turn's orders.
fn play(view, empire) {
    let capital = view.owned("station", view.seat).first();
    if view.round == 0 { view.act("breathe", view.dice.pick(["oxygen", "methane"])); }
    scientist::choose_tech(view, empire);
    if view.memory.get("techs_used") != empire.techs.len() {
        view.memory.techs_used = empire.techs.len();
        for role in scientist::ROLES.keys() { view.act("draft", role); }
    }
    delegate(view, capital);
    if capital != () && view.round >= SETTINGS.first_war { campaign(view, empire, capital); }
}

private fn delegate(view, capital) {
    let temper = SETTINGS.tempers.get(view.memory.temper) ?? SETTINGS.tempers.values()[0];
    let is_settled = view.owned("station", view.seat).count() >= SETTINGS.colonies;
    let is_marching = temper.navy >= WARLIKE && is_settled && view.round >= SETTINGS.first_war;
    let plan = [if is_marching { "war" } else { "balanced" }, capital?.place];
    if view.memory.get("plan") == plan { return; }
    view.memory.plan = plan;
    view.act("govern", "all", plan[0]);
    view.act("explore all");
    view.act("settle all");
    if capital != () { view.act("rally", "all", view.row(capital.place), view.column(capital.place)); }
}

private fn campaign(view, empire, capital) {
    let warships = view.owned("fleet", view.seat).above("attack", 0);
    let targets = view.owned("sighting", view.seat).having("empire", diplomacy::enemies(view, empire));
    for fleet in warships.having("goal", ()) {
        if !fleet.exists { continue; }
        for other in warships.having("goal", ()).having("place", fleet.place).above("number", fleet.number) {
            view.act("merge", fleet, other);
        }
        let prey = targets.to_array().filter(|seen| can_take(view, fleet, seen, warships));
        let nearest = prey.min_by(|seen| view.distance(fleet.place, seen.place));
        let square = (nearest ?? capital).place;
        if square != fleet.place { pioneer::send(view, fleet, square); }
    }
}

private fn can_take(view, fleet, seen, warships) {
    let defenders = seen.strength + REINFORCEMENT * (view.round - seen.turn_seen) + 1;
    if fleet.contents.column("troopers").sum() < defenders * SUPERIORITY { return false; }
    let guards = view.at("fleet", seen.place).lacking("owner", view.seat).column("strength").sum();
    fleet.strength * 100 >= guards * SETTINGS.odds && warships.having("goal", seen.place).is_empty()
}

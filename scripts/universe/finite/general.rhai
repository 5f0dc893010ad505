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
    let own = view.owned("station", view.seat);
    // Its fleets gather where there are still resources to make troopers of.
    let capital = own.above("minerals", 0).first() ?? own.first();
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
    let plan = [if is_marching { "war" } else { "balanced" }, capital?.place, is_settled];
    if view.memory.get("plan") == plan { return; }
    view.memory.plan = plan;
    view.act("govern", "all", plan[0]);
    view.act("explore all");
    view.act("settle all", if is_settled { "off" } else { "on" });
    if capital != () { view.act("rally", "all", view.row(capital.place), view.column(capital.place)); }
}

/// The fleet with most troopers attacks. The others guard the capital until they can join it there.
private fn campaign(view, empire, capital) {
    let warships = view.owned("fleet", view.seat).above("attack", 0);
    let at_home = warships.having("goal", ()).having("place", capital.place).to_array();
    for other in at_home.extract(1) { view.act("merge", at_home[0], other); }
    let armada = warships.to_array().max_by(troopers);
    let targets = view.owned("sighting", view.seat).having("empire", diplomacy::enemies(view, empire));
    for fleet in warships.having("goal", ()) {
        let prey = if fleet == armada { choose_prey(view, fleet, targets) };
        let square = (prey ?? capital).place;
        if square != fleet.place { pioneer::send(view, fleet, square); }
    }
}

private fn troopers(fleet) {
    fleet.contents.column("troopers").sum()
}

/// The nearest station that a fleet should be able to take, or `()`.
private fn choose_prey(view, fleet, targets) {
    let most = troopers(fleet) / SUPERIORITY - 1.0;
    let weak = targets.below("strength", most).to_array();
    for seen in weak.sorted_by(|seen| view.distance(fleet.place, seen.place)) {
        if seen.strength + REINFORCEMENT * (view.round - seen.turn_seen) > most { continue; }
        let guards = view.at("fleet", seen.place).lacking("owner", view.seat).column("strength").sum();
        if fleet.strength * 100 >= guards * SETTINGS.odds { return seen; }
    }
}

// The AI in scheme 002. Governors run its stations, as they would a player's, and it leads the war.
//
// Memory: `plan`, the standing orders that it last gave; `techs_used`, how many techs its designs use.

import "ai/characters" as characters;
import "ai/envoy" as envoy;
import "ai/pioneer" as pioneer;
import "ai/quartermaster" as quartermaster;
import "ai/scientist" as scientist;
import "finite/settings" as settings;
import "galaxy/world" as world;
import "rules/fleets" as fleets;
import "theme/items" as items;

const SETTINGS = items::THEME.ai;
/// For each so much of its temper's `navy`, it has ARSENALS more.
const WARLIKE = 20;
/// The troopers that it lands for each defender, and the defenders that a station gains in a turn unseen.
const SUPERIORITY = 1.5;
const REINFORCEMENT = 0.1;
/// The stations that build warships, and the deposit and the people that each needs.
const ARSENALS = 2;
const RICH = 600;
const TOWN = 55.0;
/// The arsenals that it adds while a rival is a menace.
const RESERVES = 4;
/// The turns after wars start in which few troopers land, so that it can go on settling.
const LULL = 15;
/// What its warships have beyond the draft.
const MORE_HOLDS = 6;
/// Added to a target's distance, so that a large one beats a small one next door.
const SIEGE_TIME = 20.0;
/// The turns between two looks at its standing orders.
const REVIEW = 5;

/// Gives one turn's orders.
fn play(view, empire) {
    let character = characters::of(view);
    if view.round == 0 { view.act("breathe", choose_air(view, character)); }
    scientist::choose_tech(view, empire);
    redraft(view, empire);
    let own = view.owned("station", view.seat);
    if own.is_empty() {
        view.act("settle all", "on");
        return;
    }
    let targets = view.owned("sighting", view.seat).having("empire", envoy::foes(view));
    let arsenals = choose_arsenals(view, own);
    let base = front(view, arsenals.first() ?? own.first(), targets);
    if view.round % REVIEW == 0 {
        delegate(view, own, arsenals, base);
        if character.plans_ahead { provide(view, empire, own, arsenals, base); }
    }
    campaign(view, empire, base, targets);
}

/// Renews its designs after each new tech.
private fn redraft(view, empire) {
    if view.memory.get("techs_used") == empire.techs.len() { return; }
    view.memory.techs_used = empire.techs.len();
    for role in ["scout", "settler"] { view.act("draft", role); }
    if view.act("draft", "warship").ok && characters::of(view).plans_ahead { add_holds(view); }
}

/// Governors build the latest warship, so this one takes the draft's place, with room for more troopers.
private fn add_holds(view) {
    let drafted = view.owned("design", view.seat).reversed().first();
    let modules = drafted.modules;
    let hold = modules.find(|id| items::SHIP_MODULES[id].type == "hold");
    if hold == () { return; }
    modules.pad(modules.len() + MORE_HOLDS, hold);
    view.act("design", `assault-${drafted.number}`, modules);
}

/// The air of which there are more planets in sight.
private fn choose_air(view, character) {
    if !character.plans_ahead { return view.dice.pick(["oxygen", "methane"]); }
    let planets = view.all("planet").above("minerals", RICH).having("home", world::NO_RACE);
    let count = |air| planets.having("class", settings::AIRS[air]).count();
    ["oxygen", "methane"].max_by(count)
}

private fn choose_arsenals(view, own) {
    let navy = if characters::is_arming(view) { characters::temper(view).navy } else { 0 };
    let most = if navy == 0 { 0 } else { ARSENALS * (1 + navy / WARLIKE) };
    if envoy::menace(view) != () { most += RESERVES; }
    own.above("minerals", RICH).above("population", TOWN).limit(most)
}

/// The station where its fleets gather: the nearest to the nearest foe.
private fn front(view, rear, targets) {
    let nearest = targets.to_array().min_by(|seen| view.distance(rear.place, seen.place));
    if nearest == () { rear } else { pioneer::nearest_port(view, nearest.place) }
}

private fn delegate(view, own, arsenals, base) {
    let character = characters::of(view);
    let is_settled = own.count() >= character.colonies;
    let usual = usual_focus(view, is_settled);
    let plan = [usual, is_settled, arsenals.column("place").to_array(), base.place];
    if view.memory.get("plan") == plan { return; }
    view.memory.plan = plan;
    view.act("govern", "all", usual);
    for station in arsenals { view.act("govern", `${station.number}`, "war"); }
    view.act("explore all");
    view.act("settle all", if is_settled { "off" } else { "on" });
    view.act("rally", "all", view.row(base.place), view.column(base.place));
}

/// The focus of every station but the arsenals.
private fn usual_focus(view, is_settled) {
    let character = characters::of(view);
    if !character.plans_ahead { return "balanced"; }
    // A garrison costs far less than the ships that must outnumber it, and keeps nobody from the labs.
    if character.mobilises && view.round >= character.wars_at + LULL { return "defence"; }
    if !is_settled { return "expansion"; }
    let is_fort = character.guns > 0 && characters::is_arming(view) && characters::temper(view).navy == 0;
    if is_fort { "defence" } else { "research" }
}

/// Supply keeps the fleets at the front in fuel, and gates bring them there from the arsenals in a turn.
/// Colony ships whose work is done carry resources to the stations that have dug all theirs.
private fn provide(view, empire, own, arsenals, base) {
    if own.count() >= characters::of(view).colonies { quartermaster::ferry(view); }
    if arsenals.is_empty() { return; }
    let best = scientist::best_of_each_type(empire.engineered.map(|id| items::STATION_MODULES[id]));
    build_one(view, base, best.get("supply"));
    for station in arsenals.to_array() + [base] { build_one(view, station, best.get("gate")); }
}

private fn build_one(view, station, id) {
    if id == () || id in station.modules || station.module_queue.some(|entry| entry.item == id) { return; }
    view.act("build", station, id);
}

/// Each fleet with troopers enough attacks. The others gather at the base, or go back for more troopers.
private fn campaign(view, empire, base, targets) {
    let warships = view.owned("fleet", view.seat).above("attack", 0);
    let idle = warships.having("goal", ());
    for fleet in idle {
        if !fleet.exists { continue; }
        for other in idle.having("place", fleet.place).above("number", fleet.number) {
            view.act("merge", fleet, other);
        }
        let taken = warships.lacking("goal", ()).column("goal").to_array();
        let prey = choose_prey(view, fleet, targets.lacking("place", taken));
        if prey != () && pioneer::send(view, fleet, prey.place) {
            envoy::break_with(view, empire, prey.empire);
            continue;
        }
        let port = if troopers(fleet) < fleet.ships { barracks(view, fleet) } ?? base;
        if port.place != fleet.place { pioneer::send(view, fleet, port.place); }
    }
}

private fn troopers(fleet) {
    fleet.contents.column("troopers").sum()
}

/// The nearest station that raises troopers for the fleets, or `()`.
private fn barracks(view, fleet) {
    let arsenals = choose_arsenals(view, view.owned("station", view.seat)).to_array();
    arsenals.min_by(|station| view.distance(fleet.place, station.place))
}

/// The largest station for its distance that a fleet should be able to take, or `()`.
private fn choose_prey(view, fleet, targets) {
    let most = troopers(fleet) * 100.0 / (SUPERIORITY * characters::of(view).caution) - 1.0;
    let weak = targets.below("strength", most).to_array();
    let range = fleets::endurance(view, fleet);
    let appeal = |seen| seen.strength / (view.distance(fleet.place, seen.place) + SIEGE_TIME);
    for seen in weak.sorted_by(|seen| -appeal.call(seen)) {
        if view.distance(fleet.place, seen.place) > range { continue; }
        if seen.strength + REINFORCEMENT * (view.round - seen.turn_seen) > most { continue; }
        let guards = view.at("fleet", seen.place).lacking("owner", view.seat).column("strength").sum();
        if fleet.strength * 100 >= guards * SETTINGS.odds { return seen; }
    }
}

// Repeating queues and governors. They act as a seat's turn ends, so the player's own orders come first.
//
// Store game.me.reserve: the money that governors leave alone, once the player has set it.

import "theme/items" as items;
import "rules/state" as state;
import "rules/policy" as policy;
import "rules/science" as science;
import "rules/stations" as stations;
import "rules/yards" as yards;
import "rules/market" as market;
import "rules/treasury" as treasury;
import "ai/governor" as needs;
import "ai/scientist" as scientist;
import "staff/focus" as focus;

const MODULES = items::STATION_MODULES;
/// The next item is queued once those ahead of it need no more points than this, so that yards never idle.
const NEARLY_DONE = 20.0;
const SETTLERS_AT_ONCE = 3;

on("governor_working", govern);
on("can_colonise", |fleet| fleet.kits > 0);

/// The money that a seat's governors leave alone.
fn reserve(game) {
    game.me.get("reserve") ?? items::THEME.ai.savings
}

/// Carries out the standing orders of this seat's stations.
fn work(game) {
    let empire = state::mine(game);
    let plan = ();
    for station in game.owned("station", game.seat) {
        repeat(game, station);
        let name = policy::of_station(game, station, "focus");
        if name == () { continue; }
        plan = plan ?? prepare(game, empire);
        emit("governor_working", [game, station, plan + #{ focus: name, aims: focus::FOCUSES[name] }]);
    }
}

/// The build points that a queue still needs.
fn backlog(queue) {
    let points = 0.0;
    for entry in queue { points += entry.left; }
    points
}

private fn repeat(game, station) {
    let wanted = policy::of_station(game, station, "repeat") ?? [];
    let known = wanted.filter(|item| item in MODULES || science::design_named(game, game.seat, item) != ());
    for queue in ["module_queue", "ship_queue"] {
        if backlog(station[queue]) > NEARLY_DONE || station[queue].len() > known.len() { continue; }
        for item in known {
            if yards::queue_for(item) != queue || !yards::can_make(station, item) { continue; }
            yards::enqueue(game, station, item);
        }
    }
}

/// Has the best modules engineered. Returns what all governors go by: the `best` that are ready, by type, and
/// the latest `designs`, by role.
private fn prepare(game, empire) {
    let known = empire.techs;
    for id in scientist::best_of_each_type(MODULES.values().filter(|item| item.tech in known)).values() {
        if id !in empire.engineered && id !in empire.engineering_queue { empire.engineering_queue += [id]; }
    }
    #{
        best: scientist::best_of_each_type(empire.engineered.map(|id| MODULES[id])),
        designs: scientist::best_designs(game.owned("design", game.seat).having("ready", true).to_array()),
    }
}

private fn govern(game, station, plan) {
    let empire = state::mine(game);
    if station.module_queue.all(|entry| entry.stalled != () && !is_short(entry)) {
        improve(game, station, plan);
    }
    if stations::working(station, "shipyard") > 0 && backlog(station.ship_queue) <= NEARLY_DONE {
        let design = plan.designs.get(wanted_role(game, empire, station, plan) ?? "");
        if design != () { yards::enqueue(game, station, design); }
    }
    if (station.module_queue + station.ship_queue).some(is_short) {
        market::buy(empire, station, market::most_to_buy(station, empire.money - reserve(game)));
    }
    let spare = empire.money - reserve(game);
    if spare > 0.0 && station.rushed == () { market::rush(empire, station, spare); }
}

private fn is_short(entry) {
    entry.stalled != () && entry.stalled.ends_with("resources")
}

private fn improve(game, station, plan) {
    let best = affordable(game, plan.best);
    let type = (if plan.focus == "defence" { fortification(station, best) })
        ?? needs::basic_need(game, station, best)
        ?? needs::investment(game, station, plan.aims)
        ?? renew(game, station, best);
    for id in needs::orders_for(station, type, best) {
        if !station.module_queue.some(|entry| entry.item == id) { yards::enqueue(game, station, id); }
    }
}

/// The best modules, with a plainer one in place of each that the treasury cannot pay for.
private fn affordable(game, best) {
    if items::TREASURES.is_empty() { return best; }
    let empire = state::mine(game);
    let treasury = empire.treasury;
    let is_in_reach = |item| items::TREASURES.all(|cost| (item.price.get(cost) ?? 0) <= treasury[cost]);
    scientist::best_of_each_type(empire.engineered.map(|id| MODULES[id]).filter(is_in_reach))
}

private fn fortification(station, best) {
    for type in ["weapon", "shield"] {
        if type !in best || items::STATION_TYPES[type].most == () { continue; }
        if !stations::is_at_limit(station, type) { return type; }
        if MODULES[stations::of_type(station, type)[0]].value < MODULES[best[type]].value { return type; }
    }
}

private fn renew(game, station, best) {
    let item = needs::obsolete(station, best);
    if item == () { return; }
    stations::dismantle(station, item.id);
    stations::refit(game, station);
    item.type
}

private fn wanted_role(game, empire, station, plan) {
    if focus::wants_scout(game, station, plan) { return "scout"; }
    let can_spare = station.population >= needs::TOWN && station.ship_queue.is_empty();
    if can_spare && focus::wants_settler(game, station, plan, SETTLERS_AT_ONCE) { return "settler"; }
    let budget = empire.population * treasury::tax_rate(game, empire) * plan.aims.navy;
    if treasury::upkeep(game, empire) * 10_000.0 < budget { "warship" }
}

// What the AI's stations build.

import "theme/items" as items;
import "rules/stations" as stations;
import "rules/treasury" as treasury;
import "ai/needs" as needs;

const MODULES = items::STATION_MODULES;
const SETTINGS = items::THEME.ai;
const MONEY = items::RULES.money;

/// Each station is looked at once in this many turns.
const PATIENCE = 4;
/// Another ship is queued once the one in hand needs no more points than this.
const NEARLY_BUILT = 30.0;

/// Fills the empty queues, and spends spare money on the rest.
fn govern(view, empire) {
    let best = view.memory.modules;
    let temper = SETTINGS.tempers.get(view.memory.temper) ?? SETTINGS.tempers.values()[0];
    for station in view.owned("station", view.seat) {
        if (view.round + station.number) % PATIENCE != 1 { continue; }
        let modules = station.module_queue;
        if modules.is_empty() {
            improve(view, station, best, temper);
        } else if modules[0].stalled != () {
            unblock(view, empire, station, modules[0]);
        }
        let ships = station.ship_queue;
        if !ships.is_empty() && ships[0].stalled != () {
            unblock(view, empire, station, ships[0]);
        } else if ships.is_empty() || (ships.len() == 1 && ships[0].left <= NEARLY_BUILT) {
            order_ship(view, empire, station, temper);
        }
        if empire.money > SETTINGS.savings && !station.ship_queue.is_empty() { view.act("rush", station); }
    }
}

/// Buys resources for an item that lacks them, and drops one that is held up by anything else.
private fn unblock(view, empire, station, entry) {
    let space = (station.storage - station.resources).to_int();
    if !entry.stalled.ends_with("resources") || space < 1 {
        view.act("cancel", station, if entry.item in MODULES { 1 } else { station.module_queue.len() + 1 });
    } else if empire.money > SETTINGS.savings {
        view.act("buy", station, space.min(MONEY.most_bought).max(1));
    }
}

private fn improve(view, station, best, temper) {
    let type = needs::basic_need(view, station, best)
        ?? needs::investment(view, station, temper)
        ?? renew(view, station, best);
    for id in needs::orders_for(station, type, best) { view.act("build", station, id); }
}

/// Pulls down a module that a better one could replace, and returns its type; or `()`.
private fn renew(view, station, best) {
    let item = needs::obsolete(station, best);
    if item != () { view.act("scrap module", station, item.id); }
    item?.type
}

private fn order_ship(view, empire, station, temper) {
    if stations::working(station, "shipyard") == 0 { return; }
    let design = view.memory.designs.get(wanted_role(view, empire, station, temper) ?? "");
    if design != () { view.act("build", station, design); }
}

private fn wanted_role(view, empire, station, temper) {
    let fleets = view.owned("fleet", view.seat);
    if station.ship_queue.is_empty() {
        let colonies = view.owned("station", view.seat).count() + fleets.above("kits", 0).count();
        if colonies < SETTINGS.colonies && station.population >= needs::TOWN { return "settler"; }
        if fleets.having("attack", 0).having("kits", 0).is_empty() { return "scout"; }
    }
    let navy_budget = empire.population * treasury::tax_rate(view, empire) * temper.navy;
    if treasury::upkeep(view, empire) * 10_000.0 < navy_budget { "warship" }
}

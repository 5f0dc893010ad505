// What the AI's stations build. A player's governors ask the public functions here too: `best` is the best
// engineered module of each type, and a `temper` has the most `labs` and `shipyards`.

import "theme/items" as items;
import "rules/stations" as stations;
import "rules/treasury" as treasury;

const MODULES = items::STATION_MODULES;
const SETTINGS = items::THEME.ai;
const MONEY = items::RULES.money;

/// Each station is looked at once in this many turns.
const PATIENCE = 4;
/// Habitats are added when the people fill this share of them.
const CROWDED = 0.65;
/// The resources that a station should clear each turn, and as much again for each shipyard.
const FEED = 3.0;
/// How far the work may fall short before a station stops adding jobs, and before it stops adding mines.
const STRETCH = 5.0;
const STRETCH_FOR_MINES = 15.0;
/// A station needs this many people to run a shipyard, and to spare settlers.
const TOWN = 50.0;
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
    let type = basic_need(view, station, best)
        ?? investment(view, station, temper)
        ?? renew(view, station, best);
    for id in orders_for(station, type, best) { view.act("build", station, id); }
}

/// Pulls down a module that a better one could replace, and returns its type; or `()`.
private fn renew(view, station, best) {
    let item = obsolete(station, best);
    if item != () { view.act("scrap module", station, item.id); }
    item?.type
}

/// The type of module that a station lacks to live and to defend itself, or `()`.
fn basic_need(view, station, best) {
    if station.power_wanted > station.power && station.plants_down == 0 { return "power"; }
    if station.population > station.space * CROWDED && station.space < station.planet_room {
        return "habitat";
    }
    let shipyards = stations::working(station, "shipyard");
    if station.gain < FEED * (1 + shipyards) && idle_work(station) > -STRETCH_FOR_MINES { return "mine"; }
    if shipyards > 0 && station.storage <= items::RULES.station.stores { return "store"; }
    if view.round < SETTINGS.first_war { return; }
    for type in ["weapon", "shield"] {
        if type in best && best[type] !in station.modules { return type; }
    }
}

/// The type of module that should take up a station's idle work, or `()`.
fn investment(view, station, temper) {
    if idle_work(station) < -STRETCH { return; }
    let labs = stations::working(station, "lab");
    let shipyards = stations::working(station, "shipyard");
    if shipyards < temper.shipyards && shipyards < labs && station.population >= TOWN { return "shipyard"; }
    let is_capital = view.owned("station", view.seat).first() == station;
    if is_capital && stations::working(station, "office") < labs.min(2) { return "office"; }
    if labs < temper.labs { "lab" }
}

/// A module that a better one could replace, or `()`.
fn obsolete(station, best) {
    let modules = station.modules;
    for item in MODULES.values() {
        if item.work == 0 || item.type == "power" || item.id !in modules || item.type !in best { continue; }
        if item.value < MODULES[best[item.type]].value { return item; }
    }
}

/// What to queue for a module of a type: itself, after a power plant if it would be dark without one.
fn orders_for(station, type, best) {
    if type == () || type !in best { return []; }
    if station.slots != () && station.modules.len() >= station.slots { return []; }
    let is_dark = station.power_wanted + MODULES[best[type]].power > station.power;
    if is_dark && type != "power" && "power" in best { [best.power, best[type]] } else { [best[type]] }
}

private fn idle_work(station) {
    station.population * station.diligence - station.work_wanted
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
        if colonies < SETTINGS.colonies && station.population >= TOWN { return "settler"; }
        if fleets.having("attack", 0).having("kits", 0).is_empty() { return "scout"; }
    }
    let navy_budget = empire.population * treasury::tax_rate(view, empire) * temper.navy;
    if treasury::upkeep(view, empire) * 10_000.0 < navy_budget { "warship" }
}

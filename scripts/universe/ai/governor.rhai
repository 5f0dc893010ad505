// What the AI's stations build. A player's governors ask the public functions here too: `best` is the best
// engineered module of each type, and a `temper` has the most `labs` and `shipyards`.

import "ai/builder" as builder;
import "ai/characters" as characters;
import "ai/envoy" as envoy;
import "ai/planner" as planner;
import "ai/quartermaster" as quartermaster;
import "ai/scientist" as scientist;
import "rules/market" as market;
import "rules/science" as science;
import "rules/stations" as stations;
import "rules/treasury" as treasury;
import "theme/items" as items;

const MODULES = items::STATION_MODULES;
const SETTINGS = items::THEME.ai;
const MONEY = items::RULES.money;
const FIRST_PARTS = items::SHIP_MODULES.values().filter(|item| item.tech in items::THEME.start.techs);
const FIRST_SPEED = FIRST_PARTS.filter(|item| item.type == "drive").max_by(|item| item.value)?.value ?? 0;

/// An AI that does not plan ahead looks at each station once in this many turns.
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
/// Another ship is queued once the one in hand needs no more points than this for each shipyard.
const NEARLY_BUILT = 30.0;
/// A station with fewer resources than this buys more, and so many of the others rush in a turn.
const LOW_STOCK = 30.0;
const RUSHES = 2;
/// A smaller purchase waits until there is more money.
const LEAST_BOUGHT = MONEY.most_bought.min(20).max(1);
/// What the navy's share of the taxes is divided by while no war can be won.
const IN_A_DEADLOCK = 4.0;
/// The turns for which it will put off a war, for want of a faster drive.
const LONGEST_DELAY = 15;
/// Until this turn, the yards have no time for scouts or freighters.
const SCOUTS_FROM = 15;

/// Fills the queues, and spends spare money on them.
fn govern(view, empire) {
    let character = characters::of(view);
    let temper = characters::temper(view);
    let own = view.owned("station", view.seat);
    let patience = if character.plans_ahead { planner::patience(own.count()) } else { PATIENCE };
    // In the last turns before it wins, every hand is better off in a laboratory.
    let has_time = scientist::turns_to_victory(view) > planner::PAYBACK / 2;
    let plan = ();
    for station in own {
        if (view.round + station.number) % patience != 1 % patience { continue; }
        unblock(view, station);
        if character.plans_ahead {
            plan = plan ?? planner::plan(view, empire, patience);
            builder::develop(view, station, plan);
        } else if station.module_queue.is_empty() {
            improve(view, station, view.memory.modules, temper);
        }
        if has_time && has_free_shipyard(station) { order_ship(view, empire, station); }
    }
    if character.spends && has_time { spend(view, empire, own); }
}

/// Drops an item that is held up by anything but resources that the station could gather.
private fn unblock(view, station) {
    let is_full = station.resources >= station.storage;
    for (entry, index) in station.module_queue + station.ship_queue {
        if entry.stalled == () || (entry.stalled.ends_with("resources") && !is_full) { continue; }
        view.act("cancel", station, index + 1);
        return;
    }
}

/// Resources come first, since a yard without them stands still.
private fn spend(view, empire, own) {
    for station in own.below("resources", LOW_STOCK).sorted_by("resources") {
        let amount = market::most_to_buy(station, empire.money - SETTINGS.savings);
        if amount < LEAST_BOUGHT { break; }
        view.act("buy", station, amount);
    }
    for station in own.above("resources", LOW_STOCK).sorted_by("hull").reversed().limit(RUSHES) {
        if empire.money < SETTINGS.savings * 2 { return; }
        view.act("rush", station);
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

private fn has_free_shipyard(station) {
    let ships = station.ship_queue;
    let shipyards = if ships.len() < 2 { stations::working(station, "shipyard") } else { 0 };
    shipyards > 0 && (ships.is_empty() || ships[0].left <= NEARLY_BUILT * shipyards)
}

private fn order_ship(view, empire, station) {
    let design = view.memory.designs.get(wanted_role(view, empire, station) ?? "");
    if design != () { view.act("build", station, design); }
}

private fn wanted_role(view, empire, station) {
    let character = characters::of(view);
    let unarmed = view.owned("fleet", view.seat).having("attack", 0);
    let settlers = unarmed.above("kits", 0).count();
    let colonies = view.owned("station", view.seat).count() + settlers;
    let room = character.colonies - colonies;
    // Once it is at war, its warships do most of the looking.
    let wanted = if envoy::foes(view).is_empty() { character.scouts } else { character.scouts.min(1) };
    let scouts = wanted - unarmed.above("scan", items::RULES.sight.least).count();
    if scouts > 0 && view.round >= SCOUTS_FROM && scouts > on_order(view, "scout") { return "scout"; }
    if room > 0 && station.population >= TOWN && room > on_order(view, "settler") { return "settler"; }
    if character.freighters > 0 && view.round >= SCOUTS_FROM {
        let freighters = quartermaster::freighters(view).len() + on_order(view, "freighter");
        if freighters < character.freighters { return "freighter"; }
    }
    if !characters::is_arming(view) || is_waiting_for_speed(view) { return; }
    let navy_budget = empire.population * treasury::tax_rate(view, empire) * characters::temper(view).navy;
    if character.makes_peace && envoy::is_deadlock(view) { navy_budget /= IN_A_DEADLOCK; }
    if treasury::upkeep(view, empire) * 10_000.0 < navy_budget { "warship" }
}

/// A slow ship takes so long to reach a rival that it is better to wait for a faster drive.
private fn is_waiting_for_speed(view) {
    let character = characters::of(view);
    if !character.waits_for_speed || view.round > character.wars_at + LONGEST_DELAY { return false; }
    let design = science::design_named(view, view.seat, view.memory.designs.get("warship") ?? "");
    design != () && view.memory.get("wronged") == () && design.figures.ship.speed <= FIRST_SPEED
}

/// How many ships of a role the yards have in hand.
private fn on_order(view, role) {
    let design = view.memory.designs.get(role);
    let count = 0;
    for station in view.owned("station", view.seat) {
        for entry in station.ship_queue {
            if entry.item == design || entry.item.starts_with(role) { count += 1; }
        }
    }
    count
}

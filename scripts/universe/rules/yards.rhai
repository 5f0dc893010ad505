// The two queues of a station. An entry is `#{ item, left, paid, stalled }`: the module or design, the
// points that it still needs, its price once it has been started, and why it was last skipped.

import "rules/fleets" as fleets;
import "rules/science" as science;
import "rules/state" as state;
import "rules/stations" as stations;
import "theme/items" as items;

const MODULES = items::STATION_MODULES;
const STAY = items::RULES.people.stay;

on("module_delivered", |game, station, id| stations::install(game, station, id));

/// The attribute that holds the queue for an item.
fn queue_for(item) {
    if item in MODULES { "module_queue" } else { "ship_queue" }
}

/// The figures of a module or a design, among them its usual `points` and `price`.
fn bill(game, seat, item) {
    MODULES.get(item) ?? science::design_named(game, seat, item).figures
}

/// Seam: what a seat pays to build a station module or a design, as a map of the build `points` and the
/// `price`, which is a map by cost. Yards and catalogues follow it, so `game` may be the seat's view.
fn build_cost(game, seat, item) {
    let usual = bill(game, seat, item);
    #{ points: usual.points, price: usual.price }
}

/// Adds an item to the end of its queue.
fn enqueue(game, station, item) {
    let points = build_cost(game, station.owner, item).points.to_float();
    station[queue_for(item)] += [#{ item: item, left: points, paid: (), stalled: () }];
}

/// Takes an entry out of the queues, counted from 0 through both, and refunds it. Returns its item.
fn withdraw(empire, station, index) {
    let entries = station.module_queue + station.ship_queue;
    let entry = entries.remove(index);
    station.module_queue = entries.filter(|other| other.item in MODULES);
    station.ship_queue = entries.filter(|other| other.item !in MODULES);
    if entry.paid != () { settle(empire, station, entry.paid, 1); }
    entry.item
}

/// Whether a station has a yard for an item.
fn can_make(station, item) {
    let points = if item in MODULES { items::POINTS.station } else { items::POINTS.ship };
    station.jobs.some(|job| job.makes == points)
}

/// Spends a turn's build points, and any that were rushed.
fn work(game, empire, station, station_points, ship_points) {
    let rushed = station.rushed;
    if rushed != () {
        station_points += rushed.station;
        ship_points += rushed.ship;
        station.rushed = ();
    }
    if station_points > 0.0 { advance(game, empire, station, "module_queue", station_points); }
    if ship_points > 0.0 { advance(game, empire, station, "ship_queue", ship_points); }
}

/// Moves a price between an item and the stores: `sign` is -1 to pay it, and 1 to refund it.
fn settle(empire, station, price, sign) {
    for cost in price.keys() {
        if cost == "resources" {
            station.resources += sign * price[cost];
        } else {
            empire.treasury[cost] += sign * price[cost];
        }
    }
}

private fn advance(game, empire, station, queue, points) {
    let unfinished = [];
    for entry in station[queue] {
        if points > 0.0 && entry.proceeds(game, empire, station) {
            let spent = points.min(entry.left);
            points -= spent;
            entry.left -= spent;
            if entry.left <= 0.0 {
                deliver(game, station, entry.item);
                continue;
            }
        }
        unfinished.push(entry);
    }
    station[queue] = unfinished;
}

/// Whether an entry can be worked on now, in which case it has been paid for. If not, it notes why, and the
/// owner is told of a reason that is new.
private fn proceeds(game, empire, station) {
    let item = this.item;
    let is_new = this.paid == ();
    let reason = if is_new && !science::is_ready(game, empire, item) {
        "it is not engineered yet"
    } else {
        obstacle(game, station, item)
    };
    if is_new && reason == () {
        let price = build_cost(game, station.owner, item).price;
        reason = shortfall(empire, station, price);
        if reason == () {
            settle(empire, station, price, -1);
            this.paid = price;
        }
    }
    if reason != () && reason != this.stalled {
        state::report_work(game, station, `${station.name} skips ${item}: ${reason}.`);
    }
    this.stalled = reason;
    reason == ()
}

/// Why a station has no place for a module, or no people for a ship; or `()`.
private fn obstacle(game, station, item) {
    if item in MODULES {
        let is_full = station.slots != () && station.modules.len() >= station.slots;
        let is_blocked = is_full && !stations::is_at_limit(station, MODULES[item].type);
        return if is_blocked { "there is no room for it" };
    }
    let settlers = bill(game, station.owner, item).settlers;
    if settlers > 0 && station.population < settlers + STAY {
        `it takes ${settlers} settlers, and ${STAY} people must stay`
    }
}

/// What the stores lack of a price, or `()`.
private fn shortfall(empire, station, price) {
    for cost in price.keys() {
        let stock = if cost == "resources" { station.resources } else { empire.treasury[cost] };
        if stock < price[cost] { return `it needs ${price[cost]} ${cost}`; }
    }
}

private fn deliver(game, station, item) {
    if item in MODULES {
        emit("module_delivered", [game, station, item]);
    } else {
        let ship = fleets::launch(game, station, science::design_named(game, station.owner, item));
        station.population -= ship.settlers;
    }
    state::report_work(game, station, `${station.name} has built: ${item}.`);
    emit("item_built", [game, station, item]);
}

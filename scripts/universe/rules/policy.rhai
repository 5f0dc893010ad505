// Standing orders, which staff/ carries out. Nothing is stored until one is given.

const ALL = "all";
const OFF = "off";
const TASKS = ["explore", "settle", "rally", "join"];

// Store game.me.station_orders: by a station's number, a map of any of `focus`, `repeat` (items) and `rally`
// (a square). Those under ALL hold wherever a station has none of its own.
// Store game.me.fleet_orders: by a fleet's number, a map of its `task` and perhaps a `target`.
// Store game.me.new_ships: the tasks that new ships take up by themselves.

/// A station's standing order of one sort, or `()`.
fn of_station(game, station, sort) {
    let orders = game.store_of(station.owner).get("station_orders");
    if orders == () { return; }
    let order = orders.get(`${station.number}`)?.get(sort) ?? orders.get(ALL)?.get(sort);
    if order != OFF { order }
}

/// Gives a standing order to one station, or to ALL, which covers later stations too.
fn instruct(game, whom, sort, order) {
    let orders = game.me.get("station_orders") ?? #{};
    if whom == ALL {
        for key in orders.keys() { orders[key].remove(sort); }
    }
    let key = if whom == ALL { ALL } else { `${whom.number}` };
    if key !in orders { orders[key] = #{}; }
    orders[key][sort] = order;
    game.me.station_orders = orders;
}

/// A fleet's standing order, or `()`.
fn of_fleet(game, fleet) {
    game.store_of(fleet.owner).get("fleet_orders")?.get(`${fleet.number}`)
}

/// Gives a fleet one of the TASKS.
fn assign(game, fleet, task, target) {
    let store = game.store_of(fleet.owner);
    let orders = store.get("fleet_orders") ?? #{};
    orders[`${fleet.number}`] = #{ task: task, target: target };
    store.fleet_orders = orders;
}

/// Ends a fleet's standing order, if it has one.
fn dismiss(game, fleet) {
    if of_fleet(game, fleet) == () { return; }
    let store = game.store_of(fleet.owner);
    let orders = store.fleet_orders;
    orders.remove(`${fleet.number}`);
    store.fleet_orders = orders;
}

/// Whether a station or a fleet looks after itself.
fn is_managed(game, thing) {
    if thing.kind == "fleet" { return of_fleet(game, thing) != (); }
    of_station(game, thing, "focus") != () || of_station(game, thing, "repeat") != ()
}

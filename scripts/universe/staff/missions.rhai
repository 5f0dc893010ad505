// Fleets with standing orders: scouts, settlers, and warships on their way to others.

import "rules/state" as state;
import "rules/policy" as policy;
import "rules/fleets" as fleets;
import "rules/movement" as movement;
import "ai/pioneer" as pioneer;
import "staff/focus" as focus;

on("item_built", |game, station, item| {
    let store = game.store_of(station.owner);
    if store.get("station_orders") == () && store.get("new_ships") == () { return; }
    // A ship that has just been built is the latest, and alone in its fleet.
    let ship = game.owned("ship", station.owner).reversed().first();
    if ship != () && ship.design == item { brief(game, station, ship.container); }
});
// In scheme 002 the ship outlives the landing, and can go back for more.
on("colony_settled", |game, station| {
    if "settle" !in (game.store_of(station.owner).get("new_ships") ?? []) { return; }
    for fleet in game.at("fleet", station.place).having("owner", station.owner).having("goal", ()) {
        if focus::can_colonise(fleet) { policy::assign(game, fleet, "settle", ()); }
    }
});
on("fleets_served", |game| for seat in 0..game.seats { each_order(game, seat, unite); });

/// Sets each of this seat's fleets on its way, if it has a standing order.
fn work(game) {
    each_order(game, game.seat, pursue);
}

/// Gives a fleet a task in place of what it was doing, and starts on it.
fn begin(game, fleet, task, target) {
    emit("fleet_ordered", [fleet]);
    fleets::halt(fleet);
    fleet.settling = false;
    policy::assign(game, fleet, task, target);
    pursue(game, fleet, policy::of_fleet(game, fleet));
}

/// What a fleet's standing order is called, or `()`.
fn task_text(game, fleet) {
    let order = policy::of_fleet(game, fleet);
    if order != () && order.task == "join" { `join ${order.target}` } else { order?.task }
}

private fn brief(game, station, fleet) {
    let wanted = game.store_of(station.owner).get("new_ships") ?? [];
    let is_governed = policy::of_station(game, station, "focus") != ();
    let rally = policy::of_station(game, station, "rally");
    if focus::can_colonise(fleet) {
        if is_governed || "settle" in wanted { policy::assign(game, fleet, "settle", ()); }
    } else if focus::is_scout(fleet) {
        if is_governed || "explore" in wanted { policy::assign(game, fleet, "explore", ()); }
    } else if fleet.attack > 0 && (rally != () || is_governed) {
        policy::assign(game, fleet, "rally", rally ?? station.place);
    }
}

/// Calls `act(game, fleet, order)` for each of a seat's standing orders, and forgets those of lost fleets.
private fn each_order(game, seat, act) {
    let store = game.store_of(seat);
    let orders = store.get("fleet_orders");
    if orders == () { return; }
    for key in orders.keys() {
        let fleet = game.numbered("fleet", seat, parse_int(key));
        if fleet != () {
            act.call(game, fleet, orders[key]);
        } else {
            let rest = store.fleet_orders;
            rest.remove(key);
            store.fleet_orders = rest;
        }
    }
}

private fn pursue(game, fleet, order) {
    switch order.task {
        "explore" => explore(game, fleet),
        "settle" => settle(game, fleet),
        _ => approach(game, fleet, order),
    }
}

private fn explore(game, fleet) {
    if fleet.goal != () { return; }
    let square = pioneer::next_stop(game.view(fleet.owner), game.dice("scouts"), fleet);
    if square != fleet.place { movement::set_course(game, fleet, square, false); }
}

private fn settle(game, fleet) {
    if fleet.settling { return; }
    let is_in_hand = fleet.kits == 0 && true in emit("settler_empty", [game, fleet]);
    if fleet.kits == 0 {
        if !is_in_hand { policy::dismiss(game, fleet); }
        return;
    }
    let view = game.view(fleet.owner);
    let planet = pioneer::choose_planet(view, state::mine(view), fleet.place);
    if planet != () && movement::set_course(game, fleet, planet.place, false) { fleet.settling = true; }
}

private fn approach(game, fleet, order) {
    if unite(game, fleet, order) { return; }
    let host = if order.task == "join" { game.numbered("fleet", fleet.owner, order.target) };
    let square = if order.task == "rally" { order.target } else { host?.goal ?? host?.place };
    if square != () && (square == fleet.goal || movement::set_course(game, fleet, square, false)) { return; }
    let reason = if square == () { "the fleet that it was to join is gone" } else { "it knows no safe way" };
    state::report_at(game, fleet, `Fleet ${fleet.number} awaits orders: ${reason}.`, "plain");
    policy::dismiss(game, fleet);
}

/// Ends the order of a fleet that has reached its rally point or its host. Returns whether it has.
private fn unite(game, fleet, order) {
    let host = ();
    if order.task == "join" {
        host = game.numbered("fleet", fleet.owner, order.target);
        if host?.place != fleet.place { return false; }
    } else if order.task == "rally" && fleet.place == order.target {
        let waiting = game.at("fleet", fleet.place).having("owner", fleet.owner).having("goal", ());
        let warships = waiting.above("attack", 0).having("kits", 0).to_array();
        host = warships.find(|other| other != fleet && policy::of_fleet(game, other) == ());
    } else {
        return false;
    }
    policy::dismiss(game, fleet);
    if host != () { fleets::absorb(game, host, fleet); }
    true
}

// What money buys for a station: build points and resources.

import "rules/production" as production;
import "theme/items" as items;

const MONEY = items::RULES.money;

/// Buys as many points as the yards make, the queues need and a budget allows. Returns how many.
fn rush(empire, station, budget) {
    let made = production::output(station);
    let affordable = (budget / MONEY.rush_price).floor();
    let for_modules = rushable(station.module_queue, made.station).min(affordable);
    let for_ships = rushable(station.ship_queue, made.ship).min(affordable - for_modules);
    let points = for_modules + for_ships;
    if points < 1.0 { return 0; }
    empire.money -= points * MONEY.rush_price;
    station.rushed = #{ station: for_modules, ship: for_ships };
    points.to_int()
}

private fn rushable(queue, output) {
    let needed = 0.0;
    for entry in queue {
        if entry.stalled == () { needed += entry.left; }
    }
    (needed - output).ceiling().min(output.floor()).max(0.0)
}

/// The most resources that a station can buy now, within a budget.
fn most_to_buy(station, budget) {
    let most = (MONEY.most_bought - station.bought).min((station.storage - station.resources).to_int());
    if MONEY.resource_price > 0 { most = most.min((budget / MONEY.resource_price).to_int()); }
    most.max(0)
}

/// Buys resources, which must be no more than `most_to_buy` allows.
fn buy(empire, station, amount) {
    empire.money -= amount * MONEY.resource_price;
    station.resources += amount;
    station.bought += amount;
}

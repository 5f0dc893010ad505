// The player's ship: where it is, its purse, its tank and its hold.

import "rules/galaxies" as galaxies;
import "rules/goods" as goods;
import "rules/shape" as shape;
import "rules/units" as units;

const START = theme().start;
const MODELS = theme().ships;
const TANK = theme().tank;
/// For a whole light year.
const FUEL_PRICE = theme().fuel_price;

/// Gives a new player the first model, fuelled and empty.
fn launch(game) {
    let me = game.me;
    me.galaxy = START.galaxy;
    me.system = START.system;
    me.cash = START.cash;
    me.expenses = 0;
    me.fuel = TANK;
    me.tier = 0;
    me.hold = MODELS[0].hold;
    me.cargo = #{};
}

/// Players may edit their saves. This rejects one with numbers that play could not go on from.
fn inspect_papers(view) {
    let me = view.me;
    need_within("galaxy", me.galaxy, 1, galaxies::NAMES.len());
    need_within("system", me.system, 0, shape::SYSTEMS_PER_GALAXY - 1);
    need_within("tier", me.tier, 0, MODELS.len() - 1);
    need_within("fuel", me.fuel, 0, TANK);
    need_within("hold", me.hold, 0, shape::MAX_HOLD);
    need_within("cash", me.cash, -shape::MAX_MONEY, 100 * shape::MAX_MONEY);
    for amount in me.cargo.values() { need_within("cargo", amount, 0, shape::MAX_MONEY); }
}

private fn need_within(what, value, low, high) {
    if type_of(value) != "i64" || value < low || value > high {
        reject(`the saved ${what} is ${value}, but must be a whole number from ${low} to ${high}.`);
    }
}

/// The system that it is in.
fn system(view) {
    let me = view.me;
    galaxies::systems(me.galaxy)[me.system]
}

/// Its entry in the theme's list of ships.
fn model(view) {
    MODELS[view.me.tier]
}

/// Pays for something. All that is ever paid counts against the player's rank.
fn spend(game, cost) {
    let me = game.me;
    me.cash -= cost;
    me.expenses += cost;
}

/// What this much fuel costs, rounded up.
fn fuel_cost(amount) {
    (amount * FUEL_PRICE + units::TENTHS - 1) / units::TENTHS
}

/// How much fuel this much money buys.
fn fuel_for(cash) {
    max(cash, 0) * units::TENTHS / FUEL_PRICE
}

/// How many units of a good are aboard.
fn carried(view, good) {
    let cargo = view.me.cargo;
    cargo.get(good.id) ?? 0
}

/// Loads units of a good, or unloads them if the amount is negative.
fn stow(game, good, amount) {
    let me = game.me;
    let cargo = me.cargo;
    let total = (cargo.remove(good.id) ?? 0) + amount;
    if total > 0 { cargo[good.id] = total; }
    me.cargo = cargo;
}

/// The tonnes that the hold has room for. Goods that are not bulky take none.
fn free_hold(view) {
    let me = view.me;
    let cargo = me.cargo;
    let free = me.hold;
    for id in cargo.keys() {
        if goods::BY_ID.get(id)?.bulky ?? false { free -= cargo[id]; }
    }
    max(free, 0)
}

// The player's ship: where it is, its purse, its tank and its hold. Functions that take `me` take `game.me`.

import "lib/maths" as maths;
import "lib/saved" as saved;
import "rules/galaxies" as galaxies;
import "rules/goods" as goods;
import "rules/shape" as shape;
import "rules/units" as units;

const START = theme().start;
const MODELS = theme().ships;
const TANK = theme().tank;
/// For a whole light year.
const FUEL_PRICE = theme().fuel_price;

// Store game.me.galaxy: the galaxy that the ship is in, from 1.
// Store game.me.system: the number of the system that it is in, from 0.
// Store game.me.cash: the purse, in tenths of a credit.
// Store game.me.expenses: all that has ever been paid, in tenths of a credit.
// Store game.me.fuel: what is in the tank, in tenths of a light year.
// Store game.me.tier: the ship's place in the theme's list of ships, from 0.
// Store game.me.hold: the tonnes that the hold takes.
// Store game.me.hold_free: the tonnes of it that are empty.
// Store game.me.cargo_GOOD: the units aboard of the good with that id. It is missing until some have been.

// The player has bought `amount` tenths of a light year of fuel, for `cost` in all.
event("fuel_bought", "game, amount, cost");
// The player has bought the ship of a tier, and now flies it.
event("ship_bought", "game, tier, price");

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
    me.hold_free = me.hold;
}

/// Players may edit their saves. This rejects one with numbers that play could not go on from.
fn inspect_papers(view) {
    let me = view.me;
    saved::within("galaxy", me.galaxy, 1, galaxies::NAMES.len());
    saved::within("system", me.system, 0, shape::SYSTEMS_PER_GALAXY - 1);
    saved::within("tier", me.tier, 0, MODELS.len() - 1);
    saved::within("fuel", me.fuel, 0, TANK);
    saved::within("hold", me.hold, 0, shape::MAX_HOLD);
    saved::within("cash", me.cash, -shape::MAX_MONEY, 100 * shape::MAX_MONEY);
    for good in goods::PLAIN { saved::within(good.cargo, me.get(good.cargo) ?? 0, 0, shape::MAX_MONEY); }
    saved::within("expenses", me.expenses, 0, 100 * shape::MAX_MONEY);
    saved::within("hold_free", me.hold_free, 0, shape::MAX_HOLD);
}

/// The system that it is in.
fn system(view) {
    let me = view.me;
    galaxies::system(me.galaxy, me.system)
}

/// Its entry in the theme's list of ships.
fn model(view) {
    MODELS[view.me.tier]
}

/// Seam: what the ship of a tier costs here, in tenths of a credit. `upgrade`, its list and the AI follow it.
fn model_price(view, tier) {
    MODELS[tier].price
}

/// Pays a price, or refuses. All that is ever paid counts against the player's rank, as `expenses`.
fn spend(me, price) {
    if me.exchange(1, #{ cash: -price, expenses: price }) == 0 {
        refuse(fill(theme().words.too_dear, #{ price: units::shown(price), cash: units::shown(me.cash) }));
    }
}

/// Seam: what this much fuel costs, in whole tenths of a credit. `fuel`, advice and the AI follow it.
/// The AI remembers answers, so it may depend only on the amount. More must never cost less.
fn fuel_cost(amount) {
    maths::divide_up(amount * FUEL_PRICE, units::TENTHS)
}

/// How much fuel this much money buys, at the price of one light year. For mods and AIs.
fn fuel_for(cash) {
    cash * units::TENTHS / max(fuel_cost(units::TENTHS), 1)
}

/// The tonnes aboard. Goods that are not bulky do not count.
fn tonnes_aboard(me) {
    me.hold - me.hold_free
}

/// Gives the hold another size, around the cargo that is in it.
fn resize_hold(me, tonnes) {
    me.hold_free = tonnes - tonnes_aboard(me);
    me.hold = tonnes;
}

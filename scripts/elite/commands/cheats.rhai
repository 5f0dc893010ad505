// Text Elite's three cheats, for themes that allow them. They are local commands, so AIs cannot use them.

import "rules/atlas" as atlas;
import "rules/flight" as flight;
import "rules/shape" as shape;
import "rules/ship" as ship;
import "rules/units" as units;

const WORDS = theme().words;
const CHEATS = theme().cheats;

if CHEATS.allowed {
    command("cash", "Add credits, or take them away")
        .topic("cheats")
        .class("local")
        .arg("amount", signed_decimal(1))
        .example("cash -400");
    command("hold", "Set the size of the hold")
        .topic("cheats")
        .class("local")
        .arg("tonnes", int(0, shape::MAX_HOLD));
    command("sneak", `Jump up to ${units::shown(CHEATS.sneak_range)} LY without fuel`)
        .topic("cheats")
        .class("local")
        .arg("system", atlas::argument());
}

/// Changes the cash, even into debt.
fn cash(game, amount) {
    let me = game.me;
    if amount > shape::MAX_MONEY - me.cash || amount < -shape::MAX_MONEY - me.cash {
        let limit = shape::MAX_MONEY / units::TENTHS;
        reject(`amount: that is too large. Cash stays within ${limit} CR of zero.`);
    }
    me.cash += amount;
    say(fill(WORDS.cash_set, #{ cash: units::shown(me.cash) }));
}

/// Resizes the hold, unless more is aboard.
fn hold(game, tonnes) {
    let me = game.me;
    let aboard = ship::tonnes_aboard(me);
    if tonnes < aboard { refuse(fill(WORDS.hold_too_small, #{ aboard: aboard })); }
    ship::resize_hold(me, tonnes);
    say(fill(WORDS.hold_set, #{ hold: tonnes }));
}

/// Jumps without burning fuel.
fn sneak(game, system) {
    let from = ship::system(game);
    flight::fly(game, system, CHEATS.sneak_range);
    emit("jumped", [game, from, system, "sneak"]);
}

// Empires are at war unless each has offered the other peace.

import "lib/lists" as lists;
import "rules/danger" as danger;
import "rules/state" as state;

/// Whether an empire is at peace with a seat, or is that seat.
fn at_peace(empire, seat) {
    seat == empire.owner || (seat in empire.offers && seat in empire.suitors)
}

/// The seats that an empire fights.
fn enemies(game, empire) {
    let seats = [];
    for seat in 0..game.seats {
        if !at_peace(empire, seat) { seats.push(seat); }
    }
    seats
}

/// A seat, and those that see and win with it.
fn side(game, seat) {
    let seats = [seat];
    for allies in emit("allies", [game, seat]) { seats += allies; }
    seats
}

/// Records an offer of peace, which takes hold if the rival has made one too.
fn offer_peace(game, empire, rival) {
    if rival.owner in empire.offers { return; }
    empire.offers += [rival.owner];
    rival.suitors += [empire.owner];
    let news = if at_peace(empire, rival.owner) { "accept your offer of peace" } else { "offer you peace" };
    state::report(game, rival.owner, `The ${empire.name} ${news}.`);
}

/// Ends a peace, and takes back any offer on either side.
fn declare_war(game, empire, rival) {
    if at_peace(empire, rival.owner) {
        state::report(game, rival.owner, `The ${empire.name} declare war.`);
        danger::raise(game, rival.owner, `the ${empire.name} have declared war`);
    }
    forget(empire, rival.owner);
    forget(rival, empire.owner);
    emit("war_declared", [game, empire.owner, rival.owner]);
}

private fn forget(empire, seat) {
    empire.offers = lists::without(empire.offers, seat);
    empire.suitors = lists::without(empire.suitors, seat);
}

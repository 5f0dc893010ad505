// The calendar and the purse, which every other rule needs.

import "lib/strings" as strings;
import "rules/units" as units;

const DAYS = 100;

option("days", "How many days a career lasts; a jump takes one", int(10, 300).or_else(DAYS));

// Store game.me.day: the days that have passed.
// Store game.me.warrant: fines that are still owed.
// Store game.me.encounter: who bars the way to the station, or `()`. It has whether they are `police`, their
// `name`, `hits` and `damage`, the `bounty` on them, their `demand`, and whether the ship is `cornered`.

/// The days that are left.
fn days_left(view) {
    max(view.options.days - view.me.day, 0)
}

/// Refuses once the career has ended.
fn need_career(view) {
    if view.over { refuse("Your career is over. rivals shows how it ended."); }
}

/// Refuses unless the ship is at a station, and free to do business.
fn need_station(view) {
    need_career(view);
    let foe = view.me.encounter;
    if foe != () { refuse(`You must first deal with ${foe.name}: fight, flee or pay.`); }
}

/// Takes a fine from the purse, and puts what that cannot cover on the warrant.
fn fine(game, amount) {
    let me = game.me;
    let paid = amount.min(me.cash).max(0);
    me.cash -= paid;
    me.expenses += paid;
    me.warrant += amount - paid;
    if paid < amount { say(`You are ${credits(amount - paid)} short: a warrant is issued.`, "yellow"); }
}

/// Money as a player reads it.
fn credits(tenths) {
    let size = abs(tenths);
    let sign = if tenths < 0 { "-" } else { "" };
    let fraction = if size % units::TENTHS == 0 { "" } else { `.${size % units::TENTHS}` };
    `${sign}${grouped(size / units::TENTHS)}${fraction} CR`
}

/// A count with its noun: "1 day" or "3 days".
fn counted(count, noun) {
    strings::counted(count, noun)
}

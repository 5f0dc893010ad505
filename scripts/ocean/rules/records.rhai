// Each person's networth over time, what they have missed, and who has struck each country. No rule depends
// on any of it.

import "rules/countries" as countries;
import "rules/numbers" as numbers;

/// A history keeps about this many points. When it is full, every other one is dropped.
const MOST_POINTS = 48;
/// How many of the latest blows against a country are kept.
const MOST_BLOWS = 20;
const HOUR = numbers::heartbeats(1);

// Store game.notebook(seat).HISTORY: under "history SERIAL", a country's `[heartbeat, networth]` pairs.
// Store game.notebook(seat).BLOWS: under "blows SERIAL", what `blows` returns, once a country has had any.
// Store game.notebook(seat).seen: the `round` of its last order, and its country's `serial` and `rank`.
// Store game.notebook(seat).missed: counts of what has happened to the seat since its last order, by name.
// Store game.notebook(seat).survey: the last that its spies made, as a map of the target's `serial`, the
// `round`, and the `fields` that they reported.

on("round_end", sample);
on("command_done", |game, name| catch_up(game));

/// A country's networth over time, for its owner.
fn history(view, country) {
    view.notebook(country.owner).get(`history ${country.serial}`) ?? []
}

private fn sample(game) {
    let step = HOUR;
    while game.round > step * MOST_POINTS { step *= 2; }
    if game.round % step != 0 { return; }
    for seat in 0..game.seats {
        if !game.is_human(seat) { continue; }
        for country in game.owned("country", seat) {
            let points = history(game, country);
            if points.len() > MOST_POINTS { points.retain(|point| point[0] % step == 0); }
            points.push([game.round, country.networth]);
            let book = game.notebook(seat);
            book[`history ${country.serial}`] = points;
        }
    }
}

/// The latest attacks and missiles against a country, for its owner. Each is a map of the `round` and the
/// `attacker`'s serial. Spies are not among them.
fn blows(view, country) {
    view.notebook(country.owner).get(`blows ${country.serial}`) ?? []
}

/// Adds to those.
fn note_blow(game, attacker, defender) {
    let latest = blows(game, defender);
    latest.push(#{ round: game.round, attacker: attacker.serial });
    if latest.len() > MOST_BLOWS { latest.shift(); }
    let book = game.notebook(defender.owner);
    book[`blows ${defender.serial}`] = latest;
}

/// Adds to one of the counts of what a person has missed.
fn count_missed(game, seat, name, amount) {
    if !game.is_human(seat) { return; }
    let book = game.notebook(seat);
    let missed = book.get("missed") ?? #{};
    missed[name] = (missed.get(name) ?? 0) + amount;
    book.missed = missed;
}

private fn catch_up(game) {
    let book = game.notebook(game.seat);
    let country = countries::held(game);
    book.remove("missed");
    if country == () { return; }
    book.seen = #{ round: game.round, serial: country.serial, rank: country.rank };
}

/// What has happened since this seat's last order: the heartbeat `since`, and `changes` as `[name, number]`
/// pairs. It is `()` if that was within the hour, and nothing has happened to the player.
fn absence(view) {
    let book = view.notebook(view.seat);
    let seen = book.get("seen");
    let missed = book.get("missed") ?? #{};
    if seen == () || (missed.is_empty() && view.round - seen.round < HOUR) { return; }
    let changes = [["heartbeats", view.round - seen.round]];
    let country = countries::held(view);
    if country?.serial == seen.serial { changes.push(["places_gained", seen.rank - country.rank]); }
    for name in missed.keys() { changes.push([name, missed[name]]); }
    #{ since: seen.round, changes: changes }
}

/// Keeps what a person's spies have reported of a country.
fn keep_survey(game, target, fields) {
    let book = game.notebook(game.seat);
    book.survey = #{ serial: target.serial, round: game.round, fields: fields };
}

/// The last survey that was kept, or `()`.
fn last_survey(view) {
    view.notebook(view.seat).get("survey")
}

/// Forgets what was the last holder's alone. The countries' histories stay with the countries.
fn forget(game, seat) {
    for key in ["seen", "missed", "sent", "survey"] { game.notebook(seat).remove(key); }
}

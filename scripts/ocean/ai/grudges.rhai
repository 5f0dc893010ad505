// An AI's account of blows taken and given.

import "lib/lists" as lists;
import "ai/forces" as forces;
import "rules/records" as records;

const HABITS = theme().ai;
/// How the news of an open blow begins, for mods that import it. The AI goes by `records::blows`.
const OFFENCES = ["Attack (", "A missile from"];
// Each sitting leaves this share of an account, and one that is near enough to even is closed.
const FADING = 0.6;
const SETTLED = 0.25;
// Resentment, and the forces that it has come to want, fade more slowly.
const CALMING = 0.9;
// It raises its defence against a rival who is this many blows ahead.
const ALARMING = 2.5;

// Memory "grudges": for each rival's serial, the blows taken from it, less those given to it.
// Memory "resentments": for each rival's serial, how often it has lately struck without being behind.
// Memory "news_read": the heartbeat up to which blows have been counted.
// Memory "avenged": how many of the invasions that the country has suffered have been counted.

/// The "grudges" or the "resentments", with a rival's serial as text for each key.
fn all(view, book) {
    view.memory.get(book) ?? #{}
}

/// One rival's entry in those.
fn of(view, book, serial) {
    all(view, book).get(`${serial}`) ?? 0.0
}

/// Adds to a rival's entry.
fn add(view, book, serial, amount) {
    let entries = all(view, book);
    entries[`${serial}`] = (entries.get(`${serial}`) ?? 0.0) + amount;
    view.memory[book] = entries;
}

private fn faded(entries, share) {
    for serial in entries.keys() { entries[serial] *= share; }
    entries.filter(|serial, amount| abs(amount) > SETTLED)
}

/// The blows that each rival has struck since the last sitting.
private fn new_blows(view, country) {
    let since = view.memory.get("news_read") ?? view.round - HABITS.turns_to_play;
    let recent = records::blows(view, country).filter(|blow| blow.round >= since);
    // More may fall in this heartbeat, so its blows are left for the next sitting.
    let blows = lists::tally(recent.filter(|blow| blow.round < view.round).map(|blow| `${blow.attacker}`));
    // The record is short, and an older save has none. What it leaves out is put down to the last invader.
    let unexplained = country.invasions_suffered - (view.memory.get("avenged") ?? 0) - recent.len();
    let suspect = `${country.last_invader}`;
    if unexplained > 0 { blows[suspect] = (blows.get(suspect) ?? 0) + unexplained; }
    view.memory.news_read = view.round;
    view.memory.avenged = country.invasions_suffered;
    blows
}

private fn raise_defence(view, style) {
    // A country with a fleet does better to take its land back than to pay for high walls.
    let modest = HABITS.defence * HABITS.alarm;
    let most = if forces::wants_fleet(view, style) { modest } else { HABITS.most_defence };
    view.memory.threat = min(max(view.memory.threat, 1.0 * HABITS.defence) * HABITS.alarm, 1.0 * most);
}

/// Brings the accounts up to date, once a sitting. Returns the serials of those who have newly struck.
fn update(view, country, style) {
    let blows = new_blows(view, country);
    // A blow that answers one of its own is set against that in full, so that it starts no feud.
    let accounts = faded(all(view, "grudges").filter(|serial, owed| serial !in blows), FADING);
    for serial in blows.keys() { accounts[serial] = of(view, "grudges", serial) + blows[serial]; }
    view.memory.grudges = accounts;
    view.memory.resentments = faded(all(view, "resentments"), CALMING);
    for key in ["threat", "obstacle"] { view.memory[key] = (view.memory.get(key) ?? 0.0) * CALMING; }
    if accounts.values().some(|owed| owed >= ALARMING) { raise_defence(view, style); }
    blows.keys().map(|serial| parse_int(serial))
}

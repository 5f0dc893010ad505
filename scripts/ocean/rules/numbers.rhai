// Rounding, chances and game time.

import "lib/strings" as strings;

/// The most that one order may name. Any price times this still fits in a whole number.
const LARGEST = 1_000_000_000_000;
/// Keeps a product that floating point puts a hair off a whole number from rounding the wrong way.
const SLACK = 0.000001;
/// Chances and random shares are drawn in so many steps.
const GRAIN = 1_000_000;
const MINUTES = theme().clock.heartbeat_minutes;
const DAY_MINUTES = 1440;
/// A whole number of so many digits always fits.
const MOST_DIGITS = 18;

/// Gains round down.
fn down(amount) {
    (amount + SLACK).to_int()
}

/// Costs round up.
fn up(amount) {
    (amount - SLACK).ceiling().to_int()
}

/// A share as a percentage with one decimal.
fn percent(share) {
    (share * 1000.0).round() / 10.0
}

/// The same as text, with no decimal unless it needs one: "3%", "2.5%".
fn percentage(share) {
    let value = percent(share);
    if value == value.floor() { `${value.to_int()}%` } else { `${value}%` }
}

/// True with a probability from 0 to 1.
fn happens(game, probability) {
    game.dice.between(1, GRAIN) <= probability * GRAIN
}

/// A random number from `low` to `high`.
fn between(game, low, high) {
    low + (high - low) * game.dice.between(0, GRAIN).to_float() / GRAIN
}

/// The heartbeats in so many hours of game time, and at least one.
fn heartbeats(hours) {
    up(hours * 60.0 / MINUTES).max(1)
}

/// The heartbeats in so many days.
fn days(count) {
    heartbeats(count * 24)
}

/// The next heartbeat after this one that is a multiple of a period.
fn next_due(heartbeat, period) {
    heartbeat - heartbeat % period + period
}

/// The day and time of a heartbeat, as in "day 2 06:30".
fn moment(heartbeat) {
    let minutes = heartbeat * MINUTES;
    `day ${minutes / DAY_MINUTES + 1} ${two_digits(minutes % DAY_MINUTES / 60)}:${two_digits(minutes % 60)}`
}

private fn two_digits(value) {
    if value < 10 { `0${value}` } else { `${value}` }
}

/// News with its amounts as 1,234,567. It is kept without the marks, so that old journals' digests still fit.
/// What comes before the last country's number may be a name, and stays as it is.
fn readable(text) {
    let words = text.split(" ");
    for index in range(words.len() - 1, -1, -1) {
        let word = words[index];
        if word.starts_with("#") { break; }
        // A quick way past most words: ":" is the character after "9".
        if word < "1" || word >= ":" || word.len() !in 4..=MOST_DIGITS { continue; }
        if strings::is_made_of(word, strings::DIGITS) { words[index] = grouped(parse_int(word)); }
    }
    words.join(" ")
}

// When an AI plays, and how much of the game it has left.

import "lib/maths" as maths;
import "rules/heartbeat" as heartbeat;
import "rules/numbers" as numbers;

const HABITS = theme().ai;
const TURNS_EACH = theme().turns.each_heartbeat;
/// The heartbeats that it takes to gather enough turns to be worth playing.
const PERIOD = maths::divide_up(HABITS.turns_to_play, TURNS_EACH);
/// How much sooner or later a sitting may come. On a fixed timetable, the same seat would always be first at
/// the public market's new offers, and would nearly always win.
const LEEWAY = PERIOD / 4;
const LAST_CHANCE = heartbeat::LAST - 1;
/// The attack that captures land and keeps its forces away, or `()` if the theme has none.
const MISSION = theme().combat.attacks.find(|attack| attack.captures != () && attack.hours_away > 0);
const VOYAGE = numbers::heartbeats(MISSION?.hours_away ?? 0);
/// The last heartbeat at which forces can leave and be home in time for the last chance.
const LAST_SAILING = LAST_CHANCE - VOYAGE;
/// The heartbeat from which a sitting is the last at which they leave.
const CLOSING = LAST_SAILING - LEEWAY;
// It plays before this share of the room for turns is full, so that a late sitting loses none.
const ROOM = 0.6;
// A grown country has less to decide. By this share of the game, its sittings are so many times rarer.
const GROWN = 0.25;
const STRETCH = maths::clamp(ROOM * theme().turns.most / HABITS.turns_to_play, 1.0, 3.0);
/// The most turns that it usually has at a sitting.
const LONG_SITTING = numbers::up(STRETCH * HABITS.turns_to_play) + LEEWAY * TURNS_EACH;

/// Seats begin at different heartbeats, which spreads the work, and all play just before the end.
fn is_due(view) {
    view.round >= (view.memory.get("next_sitting") ?? first_sitting(view))
}

private fn first_sitting(view) {
    if (view.round + view.seat) % PERIOD == 0 { view.round } else { LAST_CHANCE }
}

/// Draws the time of the next sitting, which is usually no sooner than the heartbeat `earliest`.
///
/// The end has three sittings. At the first the forces sail; the second uses the turns that come while they
/// are away; and by the last chance they are home, to meet whoever attacks when it is too late to hit back.
fn adjourn(view, earliest) {
    let round = view.round;
    let period = numbers::down(PERIOD * (1 + (STRETCH - 1) * min(1.0, progress(view) / GROWN)));
    let next = max(earliest, round + period - LEEWAY) + view.dice.between(0, 2 * LEEWAY);
    if next > CLOSING - PERIOD { next = view.dice.between(CLOSING, LAST_SAILING); }
    if round >= CLOSING { next = round + VOYAGE - 1; }
    if round > LAST_SAILING { next = LAST_CHANCE; }
    view.memory.next_sitting = max(next, round + 1);
}

/// Has the next sitting come sooner than usual, if the end is not near.
fn adjourn_briefly(view) {
    adjourn(view, 0);
    if view.round + PERIOD < CLOSING { view.memory.next_sitting = view.round + max(1, LEEWAY); }
}

/// Whether a sitting now is the last from which forces can come home.
fn is_last_sailing(view) {
    view.round >= CLOSING && view.round <= LAST_SAILING
}

/// The turns that are yet to be granted in time to be used.
fn turns_left(view) {
    (LAST_CHANCE - view.round) * TURNS_EACH
}

/// The share of the game that has gone, from 0 to 1.
fn progress(view) {
    1.0 * view.round / heartbeat::LAST
}

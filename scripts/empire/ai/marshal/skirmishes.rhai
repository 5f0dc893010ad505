// What the marshal has learnt of its rivals lately. It builds and sails by that, and by nothing that it could
// know of them beforehand.

import "ai/survey" as survey;
import "rules/board" as board;

// For how many rounds each kind of news counts.
const SKIRMISH_ROUNDS = 30;
const SETBACK_ROUNDS = 15;
const WARSHIP_ROUNDS = 40;
const FIGHTER_ROUNDS = 15;

/// The loss of a ship counts as this many skirmishes.
const PER_LOST_SHIP = 1;
/// So many fighters seen, or so many skirmishes, make an air war.
const AIR_WAR_FIGHTERS = 3;
const AIR_WAR_SKIRMISHES = 14;

const FIGHTERS = survey::rival_marks(|type| type.travels == "air");
const WARSHIPS = survey::rival_marks(|type| type.travels == "sea" && type.hits > 1);

/// Notes the transports and the cities that have been lost since the last turn.
fn count_losses(view) {
    let afloat = view.owned("piece", view.seat).having("type", "transport").column("number").to_array();
    for number in view.memory.get("afloat") ?? [] {
        if number in afloat { continue; }
        // Its voyage is over.
        view.memory.remove(number);
        for time in 0..PER_LOST_SHIP { note(view); }
    }
    view.memory.afloat = afloat;

    let held = grid(view.memory.get("held") ?? []);
    for city in held.lookup(view.ground).lookup(board::RIVAL_CITIES[view.seat]).squares() {
        view.memory.setbacks = lately(view, "setbacks", SETBACK_ROUNDS) + [view.round];
    }
    view.memory.held = survey::cities(view).column("place").to_array();
}

/// Notes a skirmish, which is anything that calls for another fighter.
fn note(view) {
    view.memory.skirmishes = lately(view, "skirmishes", SKIRMISH_ROUNDS) + [view.round];
}

/// How many skirmishes there have been lately.
fn recent(view) {
    lately(view, "skirmishes", SKIRMISH_ROUNDS).len()
}

/// How many cities have been lost lately.
fn setbacks(view) {
    lately(view, "setbacks", SETBACK_ROUNDS).len()
}

/// How many ships have lately been seen that are too strong for a fighter.
fn warships(view) {
    sighted(view, WARSHIPS[view.seat], WARSHIP_ROUNDS)
}

/// Whether a rival is flying in force. No ship is safe then until its fighters have been matched.
fn is_air_war(view) {
    recent(view) >= AIR_WAR_SKIRMISHES
        || sighted(view, FIGHTERS[view.seat], FIGHTER_ROUNDS) >= AIR_WAR_FIGHTERS
}

private fn sighted(view, marks, rounds) {
    (view.marks.lookup(marks) & view.seen.above(view.round - rounds)).sum()
}

/// Of the rounds in the memory under a key, those that are no more than so many ago.
private fn lately(view, key, span) {
    let rounds = grid(view.memory.get(key) ?? []);
    rounds.above(view.round - span).listed().lookup(rounds).to_array()
}

// Who can take a seat.

import "ai/classic/play" as classic;
import "ai/marshal/play" as marshal;
import "ai/simple" as simple;

/// The percent of their pieces that the easier levels keep in mind.
const CAPTAIN_WAKES = 80;
const CADET_WAKES = 60;
// ai/marshal/lapses says what each entry means.
const CAPTAIN = #{ attention: CAPTAIN_WAKES, vigilance: 50, rashness: 30, whims: 10, neglect: 30 };
const CADET = #{ attention: CADET_WAKES, vigilance: 10, rashness: 80, whims: 30, neglect: 60 };

ai("marshal", "The strongest: scouts early, splits its forces, and counts the odds", marshal::play);
ai("classic", "Plays as the original's computer does", classic::play);
ai("captain", "For a second game: knows the game, but is careless", captain);
ai("cadet", "For a first game: forgetful, rash, and fond of battleships", cadet);
ai("deputy", "The marshal, for what a person has handed to it with `delegate`", deputy);
ai("random", "Builds and steps at random", simple::play_at_random);
ai("idle", "Builds nothing and never moves", simple::idle);

private fn captain(view) {
    marshal::play_at(view, CAPTAIN);
}

private fn cadet(view) {
    marshal::play_at(view, CADET);
}

private fn deputy(view) {
    // An autopilot that gives no command is stopped, and with it the turns that the player asked to end.
    view.act("delegate");
    marshal::play(view);
}

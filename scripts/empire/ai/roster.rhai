// Who can take a seat.

import "ai/classic/play" as classic;
import "ai/marshal/play" as marshal;
import "ai/simple" as simple;

/// The percent of their turns for which the easier levels are awake.
const CAPTAIN_WAKES = 50;
const CADET_WAKES = 25;

ai("marshal", "The strongest: scouts early, splits its forces, and counts the odds", marshal::play);
ai("classic", "Plays as the original's computer does", classic::play);
ai("captain", "For a second game: the marshal, asleep half the time", captain);
ai("cadet", "For a first game: the marshal, awake one turn in four", cadet);
ai("deputy", "The marshal, for what a person has handed to it with `delegate`", deputy);
ai("random", "Builds and steps at random", simple::play_at_random);
ai("idle", "Builds nothing and never moves", simple::idle);

private fn captain(view) {
    marshal::play_sleepily(view, CAPTAIN_WAKES);
}

private fn cadet(view) {
    marshal::play_sleepily(view, CADET_WAKES);
}

private fn deputy(view) {
    // An autopilot that gives no command is stopped, and with it the turns that the player asked to end.
    view.act("delegate");
    marshal::play(view);
}

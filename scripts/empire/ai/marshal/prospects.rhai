// What it is worth to a fighter to look at each square of a window.

import "ai/marshal/intel" as intel;
import "ai/marshal/window" as window;
import "ai/survey" as survey;
import "rules/board" as board;
import "rules/types" as types;

/// An unknown square is worth 1, and this much more if land within this radius could hold another city.
const LAND_BONUS = 2;
const LAND_RADIUS = 1;

/// In war, the sea within this radius of the rival's cities is worth another look after so many rounds.
const PATROL_RADIUS = 11;
const STALE_ROUNDS = 6;
const PATROL_REWARD = 2;
/// So is that around the seat's own transports.
const ESCORT_RADIUS = 1;
/// The sea beside land is worth more, within this radius of the rival's cities.
const ROADS_RADIUS = 7;
const ROADS_REWARD = 3;
/// The land within this radius of them is looked at every so many rounds, to count its garrison.
const SPYING_RADIUS = 5;
const SPYING_ROUNDS = 25;
const SPYING_REWARD = 4;
/// A ship that a fighter can sink is worth this much for so many rounds after it is seen.
const PREY_REWARD = 100;
const PREY_ROUNDS = 2;
const PREY = survey::rival_marks(|type| type.travels == "sea" && type.hits == 1);

/// The worth of each square of a window, whose `ground` is given.
fn in_window(view, frame, ground) {
    let worths = discoveries(view, ground);
    if intel::is_at_war(view) { worths + patrols(view, frame, ground) } else { worths }
}

/// The same for a fighter that only explores.
fn discoveries(view, ground) {
    let near_land = ground.equals(board::LAND).box_sum(LAND_RADIUS);
    let clear_of_cities = ground.above(board::NEUTRAL - 1).box_sum(intel::elbow_room(view)).not();
    ground.equals(board::UNKNOWN) * ((near_land & clear_of_cities) * LAND_BONUS + 1)
}

private fn patrols(view, frame, ground) {
    let seen = window::cut(frame, view.seen);
    let marks = window::cut(frame, view.marks);
    let rival_cities = board::held_by_rivals(ground, view.seat);
    let land = ground.equals(board::LAND);
    // The rival's ships spend most of their time loading off its shores.
    let roads = rival_cities.box_sum(ROADS_RADIUS) & land.box_sum(1);
    let convoys = marks.equals(types::mark(types::TYPES.transport, view.seat)).box_sum(ESCORT_RADIUS);
    let rewards = (rival_cities.box_sum(PATROL_RADIUS) | convoys) * PATROL_REWARD + roads * ROADS_REWARD;
    let stale = ground.equals(board::SEA) & seen.below(view.round - STALE_ROUNDS);
    let unwatched = land & rival_cities.box_sum(SPYING_RADIUS) & seen.below(view.round - SPYING_ROUNDS);
    stale * rewards + unwatched * SPYING_REWARD + prey(view, marks, seen) * PREY_REWARD
}

/// A mask of such ships that have just been seen, from the same part of `marks` and `seen`.
fn prey(view, marks, seen) {
    marks.lookup(PREY[view.seat]) & seen.above(view.round - PREY_ROUNDS)
}

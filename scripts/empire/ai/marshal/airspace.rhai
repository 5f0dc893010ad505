// Where a fighter can fly, and where it is safe for it to stop.

import "ai/steer" as steer;
import "ai/survey" as survey;
import "rules/board" as board;
import "rules/types" as types;

/// For each mark, 1 unless it is an army's. Armies stand in crowds, which can wall a city in.
const IS_PASSABLE = grid(types::BY_MARK.map(|type| if type?.travels == "land" { 0 } else { 1 }));

// What each neighbour adds to the risk of stopping on a square.
const PER_ARMY = 4;
const PER_RIVAL_CITY = 2;
const PER_UNSEEN_LAND = 1;

/// A mask of the squares to plan flights over, from the same part of `ground` and `marks`.
fn open(ground, marks) {
    ground.below(board::EDGE_SEA) & marks.lookup(IS_PASSABLE)
}

/// How likely it is that an army could attack a fighter that stopped on a square.
fn risk(view, square) {
    let ground = grid(view.ground.around(square));
    let unseen = grid(view.seen.around(square)).below(view.round + 1) & ground.equals(board::LAND);
    let armies = grid(view.marks.around(square)).lookup(survey::RIVAL_ARMIES[view.seat]);
    let cities = ground.lookup(board::RIVAL_CITIES[view.seat]);
    (armies * PER_ARMY + cities * PER_RIVAL_CITY + unseen * PER_UNSEEN_LAND).sum()
}

/// Spends a move that a fighter has left over on a step to a safer square, and says whether it did.
fn break_off(view, fighter, to_base) {
    if !fighter.exists || fighter.moves == 0 || to_base[fighter.place] == 0 { return false; }
    let here = risk(view, fighter.place);
    if here == 0 { return false; }
    let exits = view.neighbours(fighter.place).filter(|square| can_stop(view, fighter, square, to_base));
    let best = exits.min_by(|square| risk(view, square));
    best != () && risk(view, best) < here && steer::fly(view, fighter, best)
}

private fn can_stop(view, fighter, square, to_base) {
    view.marks[square] == board::EMPTY && to_base[square] < fighter.fuel - 1
}

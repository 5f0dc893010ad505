// The marshal's fighters. They map the world ahead of the transports, and pounce on the rival's.

import "ai/marshal/airspace" as airspace;
import "ai/marshal/hunts" as hunts;
import "ai/marshal/intel" as intel;
import "ai/marshal/prospects" as prospects;
import "ai/marshal/skirmishes" as skirmishes;
import "ai/marshal/sorties" as sorties;
import "ai/marshal/warships" as warships;
import "ai/steer" as steer;
import "ai/survey" as survey;
import "rules/board" as board;
import "rules/types" as types;

const FUEL = types::TYPES.fighter.fuel;
const LEGS_A_TURN = 4;
/// A fighter with nothing to explore looks again after this many rounds, when there may be new bases.
const REST_ROUNDS = 10;
/// A fighter drops its plan when a transport is seen within this radius.
const HUNT_RADIUS = 14;
/// Within this many steps of a base, an army is a threat worth a fighter.
const GUARD_RADIUS = 2;

// For each seat, what it is worth to attack each mark. Trading fighter for fighter keeps transports safe.
const FIGHTERS = survey::rival_marks(|type| type.travels == "air");
const QUARRY = board::SEATS.map(|seat| warships::GAINS[seat].fighter.max(FIGHTERS[seat]));
const QUARRY_NEAR_BASE = board::SEATS.map(|seat| QUARRY[seat].max(survey::RIVAL_ARMIES[seat]));

/// Flies every fighter that is not resting. The memory holds what is left of each one's leg.
fn move_all(view) {
    let fighters = survey::own(view, "fighter");
    if fighters.is_empty() { return; }
    let to_base = airspace::open(view.ground, view.marks).distances(survey::cities(view).places(), FUEL);
    let near_prey = hunting_grounds(view);
    for fighter in fighters {
        let key = fighter.number;
        let is_scrambled = near_prey != () && near_prey[fighter.place] > 0;
        let flight = if !is_scrambled { view.memory.get(key) };
        if flight != () && flight.rests_until > view.round { continue; }
        flight = fly(view, fighter, flight?.route ?? [], to_base);
        if intel::is_at_war(view) && airspace::break_off(view, fighter, to_base) { flight.route = []; }
        view.memory[key] = flight;
    }
}

private fn hunting_grounds(view) {
    if intel::is_at_war(view) { prospects::prey(view, view.marks, view.seen).box_sum(HUNT_RADIUS) }
}

private fn fly(view, fighter, route, to_base) {
    for leg in 0..LEGS_A_TURN {
        if route.is_empty() { route = sorties::plan(view, fighter, to_base); }
        if route.is_empty() {
            let is_home = to_base[fighter.place] == 0;
            return #{ route: [], rests_until: if is_home { view.round + REST_ROUNDS } else { 0 } };
        }
        route = follow(view, fighter, route, to_base);
        if !fighter.exists || fighter.moves == 0 || !route.is_empty() { break; }
    }
    #{ route: route, rests_until: 0 }
}

/// Flies along a route, and returns what is left of it: nothing, if the fighter had to leave it. In war it
/// stops to look about while it still has the moves to turn back on what it has passed.
private fn follow(view, fighter, route, to_base) {
    let is_at_war = intel::is_at_war(view);
    while fighter.exists && fighter.moves > 0 && !route.is_empty() {
        if is_at_war && hunt(view, fighter, to_base) { return []; }
        if is_at_war && holds_back(view, fighter, route[0], to_base) { return route; }
        let stretch = if is_at_war { route.extract(0, (fighter.moves + 1) / 2) } else { route };
        if !view.act("travel", fighter, stretch).ok {
            land_or_turn_back(view, fighter, route[0], to_base);
            return [];
        }
        if fighter.exists { route = route.extract(route.index_of(fighter.place) + 1); }
    }
    route
}

/// Whether a fighter should not spend its last move on the next square, where an army might attack it.
private fn holds_back(view, fighter, next, to_base) {
    let has_fuel = fighter.fuel > to_base[fighter.place] + 1;
    fighter.moves == 1 && has_fuel && to_base[next] > 0 && airspace::risk(view, next) > 0
}

/// Deals with a square that is not open sky, and so holds a piece, a foreign city or a base.
private fn land_or_turn_back(view, fighter, square, to_base) {
    let is_taken = view.marks[square] != board::EMPTY;
    steer::fly(view, fighter, if is_taken { to_base.step_down(fighter.place, view.marks) } else { square });
}

/// Goes for whatever prey is in reach, and says whether there was any.
private fn hunt(view, fighter, to_base) {
    let has_moved = hunts::close_in(view, fighter, QUARRY[view.seat], to_base);
    (fighter.exists && fighter.moves > 0 && pounce(view, fighter, to_base)) || has_moved
}

/// Attacks a neighbour if there is one that is worth it, and says whether there was.
private fn pounce(view, fighter, to_base) {
    let around = grid(view.marks.around(fighter.place));
    if around.sum() == 0 { return false; }
    if around.lookup(FIGHTERS[view.seat]).sum() > 0 { skirmishes::note(view); }
    let quarry = if to_base[fighter.place] <= GUARD_RADIUS { QUARRY_NEAR_BASE } else { QUARRY };
    steer::strike(view, fighter, quarry[view.seat])
}

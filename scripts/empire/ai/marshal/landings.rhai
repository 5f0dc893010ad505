// Putting the marshal's armies ashore.

import "ai/steer" as steer;
import "ai/survey" as survey;
import "rules/board" as board;

/// No army is landed farther than this from its goal.
const LONGEST_WALK = 40;
/// Room on a ship is scarce, so only a rival's city gets more armies than this.
const LANDING_PARTY = 2;

/// Storms any city beside a ship from its deck, one army at a time so that none is wasted, and says whether
/// there was an assault.
fn storm(view, ship) {
    let is_target = survey::TARGETS[view.seat];
    if grid(view.ground.around(ship.place)).lookup(is_target).sum() == 0 { return false; }
    let cargo = ship.contents.count();
    for square in view.neighbours(ship.place) {
        for army in ship.contents.above("moves", 0) {
            if is_target[view.ground[square]] == 0 { break; }
            steer::step(view, army, square);
        }
    }
    ship.contents.count() < cargo
}

/// Lands the armies that the job at `goal` needs, and keeps the rest for the next.
fn unload(view, land, work, ship, goal) {
    let ground = view.ground[goal];
    let is_stormed_from_deck = ground >= board::NEUTRAL && view.distance(ship.place, goal) <= 1;
    let is_war = ground == board::CITY + board::rival(view.seat);
    let party = if is_war { steer::CAPACITY } else { min(work.vacancies[work.labels[goal]], LANDING_PARTY) };
    if is_stormed_from_deck || party == 0 { return; }
    let field = land.distances([goal], LONGEST_WALK);
    for army in ship.contents.above("moves", 0).limit(party) {
        if steer::march(view, army, field) { continue; }
        if !steer::strike(view, army, survey::RIVAL_ARMIES[view.seat]) { return; }
    }
}

// Putting the marshal's armies ashore.

import "ai/marshal/armies" as armies;
import "ai/marshal/window" as window;
import "ai/steer" as steer;
import "ai/survey" as survey;
import "rules/board" as board;

/// Room on a ship is scarce, so only a rival's city gets more armies than this.
const LANDING_PARTY = 3;

/// A ship that is this few steps from the front lands all its armies, which are safer ashore.
const INVASION_REACH = 12;

/// Lands every army that there is room for, if the front is near, and says whether it is.
fn invade(view, shore, ship) {
    let field = shore.get("to_front");
    if field == () { return false; }
    let beaches = view.neighbours(ship.place).filter(|square| view.ground[square] == board::LAND);
    if !beaches.some(|square| field[square] <= INVASION_REACH) { return false; }
    beaches = beaches.filter(|square| field[square] < far()).sorted_by(|square| field[square]);
    for army in armies::unmoved(ship.contents) {
        let beach = beaches.find(|square| view.marks[square] == board::EMPTY);
        if beach != () {
            steer::step(view, army, beach);
        } else if !steer::strike(view, army, survey::RIVAL_ARMIES[view.seat]) {
            break;
        }
    }
    true
}

/// How many of the rival's armies were last seen within a radius of a square.
fn defenders(view, square, radius) {
    let marks = window::cut(window::around(view, square, radius), view.marks);
    marks.lookup(survey::RIVAL_ARMIES[view.seat]).sum()
}

/// Storms any city beside a ship from its deck, one army at a time so that none is wasted, and says whether
/// there was an assault.
fn storm(view, ship) {
    let is_target = survey::TARGETS[view.seat];
    let has_stormed = false;
    for side in grid(view.ground.around(ship.place)).lookup(is_target).squares() {
        let city = view.neighbours(ship.place)[side];
        for army in armies::unmoved(ship.contents) {
            if !steer::can_storm(view, army, city) { break; }
            has_stormed = steer::step(view, army, city);
        }
    }
    has_stormed
}

/// Lands the armies that the job at `goal` needs, and keeps the rest for the next. `shore` has the `land`,
/// and for each square the vacancies that its job still `needs` filled.
fn unload(view, shore, ship, goal) {
    let ground = view.ground[goal];
    let is_stormed_from_deck = ground >= board::NEUTRAL && view.distance(ship.place, goal) <= 1;
    let is_war = board::RIVAL_CITIES[view.seat][ground] == 1;
    let party = if is_war { steer::CAPACITY } else { min(shore.needs[goal], LANDING_PARTY) };
    if is_stormed_from_deck || party == 0 { return; }
    if is_war && invade(view, shore, ship) { return; }
    let field = shore.land.distances([goal], far(), survey::marching(view));
    for army in armies::unmoved(ship.contents).limit(party) {
        if steer::march(view, army, field) { continue; }
        if !steer::strike(view, army, survey::RIVAL_ARMIES[view.seat]) { return; }
    }
}

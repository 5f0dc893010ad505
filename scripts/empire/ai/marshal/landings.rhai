// Putting the marshal's armies ashore.

import "ai/steer" as steer;
import "ai/survey" as survey;

/// No berth is chosen that is farther than this from its goal.
const LONGEST_WALK = 25;
/// Room on a ship is scarce, so only a rival's city gets more armies than this.
const LANDING_PARTY = 2;

/// Storms any city beside a ship from its deck, one army at a time so that none is wasted, and says whether
/// there was an assault.
fn storm(view, ship) {
    let cargo = ship.contents.count();
    let is_target = survey::TARGETS[view.seat];
    for square in view.neighbours(ship.place) {
        if is_target[view.ground[square]] == 0 { continue; }
        for army in ship.contents.above("moves", 0) {
            if is_target[view.ground[square]] == 1 { steer::step(view, army, square); }
        }
    }
    ship.contents.count() < cargo
}

/// Lands as many armies as the job at `goal` has vacancies for, and keeps the rest for the next.
fn unload(view, world, work, ship, goal) {
    if view.distance(ship.place, goal) <= 1 && world.targets[goal] == 1 { return; }
    let wanted = min(work.vacancies[work.labels[goal]], LANDING_PARTY);
    if world.rival_cities[goal] == 1 { wanted = steer::CAPACITY; }
    if wanted == 0 { return; }
    let field = world.land.distances([goal], LONGEST_WALK);
    for army in ship.contents.above("moves", 0).limit(wanted) {
        if !steer::march(view, army, field) && !steer::strike(view, army, survey::RIVAL_ARMIES[view.seat]) {
            return;
        }
    }
}

// The marshal's armies ashore.

import "ai/marshal/needs" as needs;
import "ai/steer" as steer;
import "ai/survey" as survey;

/// More than this on their way to one city would mostly arrive after it has fallen.
const ARMIES_PER_CITY = 2;
/// Each pass costs one field, however many armies there are.
const PASSES = 3;

/// Moves the armies that their continent needs, and returns the rest, unmoved.
fn move_all(view, world, ledger) {
    let continents = world.continents;
    let vacancies = ledger.wanted;
    let to_work = ledger.to_work;
    let in_contact = world.invaders.box_sum(1);
    let busy = [];
    let spare = [];
    for army in survey::own(view, "army").outside().sorted_by(to_work) {
        let place = army.place;
        if in_contact[place] > 0 && steer::strike(view, army, survey::RIVAL_ARMIES[view.seat]) { continue; }
        let continent = continents[place];
        if vacancies[continent] > 0 && (to_work[place] < far() || to_work.step_down(place) != ()) {
            vacancies[continent] -= 1;
            busy.push(army);
        } else {
            spare.push(army);
        }
    }
    spread(view, world, to_work, busy);
    spare
}

/// Sends armies to the nearest work, but only so many to each city; the others look farther afield.
private fn spread(view, world, to_work, armies) {
    let places = (world.targets * ARMIES_PER_CITY).put(world.invaders, 1);
    let field = to_work;
    for pass in 0..PASSES {
        if pass > 0 {
            world.targets = world.targets & places;
            world.invaders = world.invaders & places;
            field = survey::to_work(world, needs::FRONTIER_HANDICAP);
        }
        let turned_away = [];
        for army in armies {
            let goal = steer::goal(field, army.place);
            let is_fight = field[goal] == 0;
            if goal == army.place || (is_fight && places[goal] == 0) {
                turned_away.push(army);
            } else {
                if is_fight { places[goal] -= 1; }
                steer::march(view, army, field);
            }
        }
        armies = turned_away;
        if armies.is_empty() { return; }
    }
    for army in armies {
        steer::march(view, army, to_work);
    }
}

// The marshal's armies ashore. Those that still have their move after `fill` are the spare ones.

import "ai/marshal/intel" as intel;
import "ai/marshal/jobs" as jobs;
import "ai/steer" as steer;
import "ai/survey" as survey;

/// A job that is farther than this is left to a ship, or to a nearer city.
const LONGEST_MARCH = 20;
/// Each pass costs one field, however many armies there are.
const PASSES = 3;
/// In a crowd, only the nearest few armies for each vacancy are considered.
const APPLICANTS_PER_VACANCY = 4;
// To a spare army, these count as so much farther than a waiting ship.
const YARD_HANDICAP = 1;
const YARD_WAIT = 5;
const BERTH_HANDICAP = 1;
const WAR_HANDICAP = 4;
const NEUTRAL_HANDICAP = 20;
const FRONTIER_HANDICAP = 24;

/// The armies that are ashore and have not moved.
fn unmoved(view) {
    survey::own(view, "army").above("moves", 0).outside()
}

/// Sends the nearest armies to each job, and returns the work with the vacancies that are left. An army
/// whose nearest job is filled looks farther afield in the next pass.
fn fill(view, world, work) {
    for pass in 0..PASSES {
        let openings = work.vacancies.sum();
        if openings == 0 || unmoved(view).is_empty() { break; }
        let field = jobs::to_vacancies(work, LONGEST_MARCH);
        let in_range = field.below(far()) | survey::cities(view).places() | work.open.not();
        let applicants = unmoved(view).on(in_range).sorted_by(field);
        work.vacancies = hire(view, applicants.limit(APPLICANTS_PER_VACANCY * openings), field, work);
        if work.vacancies.sum() == openings { break; }
    }
    work
}

private fn hire(view, applicants, field, work) {
    let vacancies = work.vacancies;
    for army in applicants {
        let goal = field.route(army.place).pop();
        if goal == () { continue; }
        let job = work.labels[goal];
        if vacancies[job] > 0 && steer::march(view, army, field) { vacancies[job] -= 1; }
    }
    vacancies
}

const REINFORCE_REACH = 24;
/// Armies that can walk to the front do so, since a ship could take them nowhere better.
fn reinforce(view, world) {
    let field = world.to_front;
    for army in unmoved(view).on(field.below(REINFORCE_REACH) | survey::cities(view).places()).sorted_by(field) {
        if intel::steps_to_front(world, army.place) < REINFORCE_REACH { steer::march(view, army, field); }
    }
}

/// Spare armies walk to the nearest berth where a ship will call, or to the war. With neither in reach they
/// stay where they are, which costs no commands.
fn muster(view, world, berths) {
    let spare = unmoved(view);
    if spare.is_empty() { return; }
    let field = world.land.distances(rallying_points(view, world).put(berths, BERTH_HANDICAP));
    for army in spare.sorted_by(field) {
        steer::march(view, army, field);
    }
}

private fn rallying_points(view, world) {
    let goals = (world.frontier * FRONTIER_HANDICAP)
        .put(world.targets, NEUTRAL_HANDICAP)
        .put(world.front, WAR_HANDICAP);
    for yard in survey::building(view, "transport") {
        goals[yard.place] = YARD_HANDICAP + yard.rounds_left * YARD_WAIT / 10;
    }
    goals
}

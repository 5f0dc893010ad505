// The marshal's armies ashore. Those that still have their move after `fill` are the spare ones.

import "ai/marshal/jobs" as jobs;
import "ai/steer" as steer;
import "ai/survey" as survey;

/// A job that is farther than this is left to a ship, or to a nearer city.
const LONGEST_MARCH = 24;
/// Each pass costs one field, however many armies there are.
const PASSES = 2;
/// In a crowd, only the nearest few armies for each vacancy are considered.
const APPLICANTS_PER_VACANCY = 4;
/// An army this near the front never waits for a ship.
const REINFORCING_REACH = 24;

// To a spare army, these count as so much farther than a waiting ship.
const FRONT_HANDICAP = 4;
const NEUTRAL_HANDICAP = 20;
const FRONTIER_HANDICAP = 24;
/// In peace, a spare army walks no farther than this.
const MUSTER_REACH = 25;

/// The armies that are ashore and have not moved.
fn unmoved(view) {
    survey::own(view, "army").above("moves", 0).outside()
}

/// The unmoved armies that are on or beside a field, nearest first. An army in a city is only beside it.
private fn within(view, field, reach) {
    unmoved(view).on(field.below(reach).box_sum(1)).sorted_by(field)
}

/// Sends the nearest armies to each job, and returns the work with the vacancies that are left. An army
/// whose nearest job is filled looks farther afield in the next pass.
fn fill(view, world, work) {
    for pass in 0..PASSES {
        let openings = work.vacancies.sum();
        if openings == 0 || unmoved(view).is_empty() { break; }
        let field = jobs::to_vacancies(world, work, LONGEST_MARCH);
        let applicants = within(view, field, far()).limit(APPLICANTS_PER_VACANCY * openings);
        work.vacancies = hire(view, applicants, field, work.labels, work.vacancies);
        if work.vacancies.sum() == openings { break; }
    }
    work
}

private fn hire(view, applicants, field, labels, vacancies) {
    for army in applicants {
        let goal = field.route(army.place).pop();
        if goal == () { continue; }
        let job = labels[goal];
        if vacancies[job] > 0 && steer::march(view, army, field) { vacancies[job] -= 1; }
    }
    vacancies
}

/// Armies that can walk to the front do so, since a ship could take them nowhere better.
fn reinforce(view, world) {
    if world.is_at_war { march_all(view, within(view, world.to_front, REINFORCING_REACH), world.to_front); }
}

/// Spare armies walk to the nearest berth where a ship will call, or else to the front. With neither in reach
/// they stay where they are, which costs no commands.
fn muster(view, world, berths) {
    if unmoved(view).is_empty() { return; }
    let goals = rallying_points(view, world).put(berths, 1);
    let field = world.land.distances(goals, if world.is_at_war { far() } else { MUSTER_REACH });
    march_all(view, within(view, field, far()).on(field.above(1)), field);
}

private fn rallying_points(view, world) {
    let goals = (world.frontier * FRONTIER_HANDICAP)
        .put(world.targets, NEUTRAL_HANDICAP)
        .put(world.front, FRONT_HANDICAP);
    for yard in survey::building(view, "transport") {
        goals[yard.place] = 1 + yard.rounds_left;
    }
    goals
}

private fn march_all(view, armies, field) {
    for army in armies {
        steer::march(view, army, field);
    }
}

// The work that there is for armies. A job is a city to take or a stretch of frontier to explore, and it has
// vacancies for only so many armies. That is what keeps them from flocking.

import "ai/appraisal" as appraisal;

/// Effort is counted in hundredths of an army.
const ONE_ARMY = 100;
/// An assault succeeds half the time, and the rival takes cities back.
const FOR_NEUTRAL_CITY = 150;
const FOR_RIVAL_CITY = 450;
/// A square of frontier takes 1 for each unknown neighbour, and this much more if that could hold a city.
const FOR_PROMISING_SQUARE = 8;
/// Rounds a job up to whole armies, except for a scrap of frontier.
const ROUNDING = 90;

// Each of these counts as so many steps away when an army stands beside it. Land that has room for a city
// nearly always holds one, so it is as urgent as a city that has been found.
const RIVAL_HANDICAP = 3;
const NEUTRAL_HANDICAP = 3;
const FRONTIER_HANDICAP = 3;
/// For a square of frontier beside which no city could stand.
const BARREN_HANDICAP = 11;

/// All jobs. `labels` numbers their squares, `vacancies` is a row with an entry for each number, and `goals`
/// has the handicap of each square.
fn list(view, world) {
    from_efforts(world, appraisal::for_assaults(view, usual_efforts(world), world.targets))
}

/// The same at the theme's chance of taking a city.
fn list(world) {
    from_efforts(world, usual_efforts(world))
}

private fn usual_efforts(world) {
    (world.frontier * world.unknown_around + world.promise * FOR_PROMISING_SQUARE)
        .put(world.targets, FOR_NEUTRAL_CITY)
        .put(world.rival_cities, FOR_RIVAL_CITY)
}

private fn from_efforts(world, efforts) {
    let goals = (world.frontier * BARREN_HANDICAP)
        .put(world.promise, FRONTIER_HANDICAP)
        .put(world.targets, NEUTRAL_HANDICAP)
        .put(world.rival_cities, RIVAL_HANDICAP);
    let labels = efforts.regions();
    #{ labels: labels, vacancies: (efforts.sum_by(labels) + ROUNDING) / ONE_ARMY, goals: goals }
}

/// The goals of the jobs that have vacancies.
fn open_goals(work) {
    work.goals * work.labels.lookup(work.vacancies.above(0))
}

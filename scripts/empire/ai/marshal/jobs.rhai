// The work that there is for armies. A job is a city to take, an invader to meet or a stretch of frontier to
// explore, and it has vacancies for only so many armies. That is what keeps them from flocking.

import "ai/survey" as survey;

/// Effort is counted in hundredths of an army.
const ONE_ARMY = 100;
/// An assault succeeds half the time, and the rival takes cities back.
const FOR_NEUTRAL_CITY = 200;
const FOR_RIVAL_CITY = 400;
const FOR_INVADER = 100;
/// A square of frontier takes 1 for each unknown neighbour, and this much more if that could hold a city.
const FOR_PROMISING_SQUARE = 5;
/// Rounds a job up to whole armies, except for a scrap of frontier.
const ROUNDING = 85;

// Each of these counts as so many steps away when an army stands beside it.
const CITY_HANDICAP = 1;
const INVADER_HANDICAP = 5;
const FRONTIER_HANDICAP = 6;
/// Added for a square of frontier beside which no city could stand.
const BARREN_HANDICAP = 2;

/// All jobs. `labels` numbers their squares, `vacancies` is a row with an entry for each number, and `goals`
/// has the handicap of each square.
fn list(view, world) {
    let promise = world.promising.box_sum(1);
    let efforts = (world.frontier * (world.unknown_around + promise * FOR_PROMISING_SQUARE))
        .put(world.targets, FOR_NEUTRAL_CITY)
        .put(world.rival_cities, FOR_RIVAL_CITY)
        .put(world.invaders, FOR_INVADER);
    let labels = efforts.regions();
    // A lone city leaves no scrap unexplored, since it knows that its continent has another.
    let rounding = if survey::cities(view).count() == 1 { ONE_ARMY - 1 } else { ROUNDING };
    let vacancies = (efforts.sum_by(labels) + rounding) / ONE_ARMY;
    #{ labels: labels, vacancies: vacancies, goals: goals(world, promise) }
}

private fn goals(world, promise) {
    (world.frontier * (promise.not() * BARREN_HANDICAP + FRONTIER_HANDICAP))
        .put(world.targets, CITY_HANDICAP)
        .put(world.invaders, INVADER_HANDICAP)
}

/// The field over land to the jobs that have vacancies, as far as `limit`.
fn to_vacancies(world, work, limit) {
    world.land.distances(work.goals * work.labels.lookup(work.vacancies.above(0)), limit)
}

// The work that there is for armies. A job is a city to take, an invader to meet or a stretch of frontier to
// explore, and it has vacancies for only so many armies. That is what keeps them from flocking.

import "ai/survey" as survey;

/// Effort is counted in hundredths of an army.
const ONE_ARMY = 100;
/// An assault succeeds half the time, and the rival takes cities back.
const FOR_NEUTRAL_CITY = 200;
const FOR_RIVAL_CITY = 400;
const FOR_INVADER = 100;
/// For each unknown neighbour of each square of frontier, and extra if that could hold a city.
const FOR_UNKNOWN_SQUARE = 1;
const FOR_PROMISING_SQUARE = 5;
/// A realm this small explores with all it has: the rival may be next door, and it pays to find them first.
const YOUNG_REALM = 2;
const FOR_UNKNOWN_SQUARE_WHEN_YOUNG = 12;
/// Rounds a job up to whole armies, except for a scrap of frontier.
const ROUNDING = 90;

// Each of these counts as so many steps away when an army stands beside it.
const CITY_HANDICAP = 1;
const INVADER_HANDICAP = 4;
const FRONTIER_HANDICAP = 8;
/// Added for a square of frontier beside which no city could stand.
const BARREN_HANDICAP = 3;

/// All jobs. `labels` numbers their squares, `vacancies` is a row with an entry for each number, and `goals`
/// has the handicap of each square.
fn list(view, world) {
    let promise = world.promising.box_sum(1);
    let efforts = exploring(view, world, promise)
        .put(world.targets, FOR_NEUTRAL_CITY)
        .put(world.rival_cities, FOR_RIVAL_CITY)
        .put(world.invaders, FOR_INVADER);
    let labels = efforts.regions();
    let vacancies = (efforts.sum_by(labels) + ROUNDING) / ONE_ARMY;
    #{ labels: labels, vacancies: vacancies, goals: goals(world, promise) }
}

private fn exploring(view, world, promise) {
    let is_young = survey::cities(view).count() <= YOUNG_REALM;
    let for_unknown = if is_young { FOR_UNKNOWN_SQUARE_WHEN_YOUNG } else { FOR_UNKNOWN_SQUARE };
    world.frontier * (world.unknown_around * for_unknown + promise * FOR_PROMISING_SQUARE)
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

// The work that there is for armies. A job is a city to take, an invader to meet or a stretch of frontier to
// explore, and it has vacancies for only so many armies. That is what keeps them from flocking.

import "ai/survey" as survey;

/// Effort is counted in hundredths of an army.
const ONE_ARMY = 100;
/// An assault succeeds half the time, and the rival takes cities back.
const FOR_NEUTRAL_CITY = 200;
const FOR_RIVAL_CITY = 400;
const FOR_INVADER = 100;
/// For each unknown neighbour of each square of frontier, and more if it could hold a city.
const FOR_UNKNOWN_SQUARE = 1;
const FOR_PROMISING_SQUARE = 4;
/// Rounds a job up to whole armies, except for a scrap of frontier.
const ROUNDING = 85;

// Each of these counts as so many steps away when an army stands beside it.
const RIVAL_HANDICAP = 1;
const NEUTRAL_HANDICAP = 1;
const INVADER_HANDICAP = 3;
const FRONTIER_HANDICAP = 6;
/// Added for a square of frontier beside which no city could stand.
const BARREN_HANDICAP = 2;
const VISTA = 0;
const EVADE = 0;

/// All jobs. `labels` numbers their squares, `vacancies` is a row with an entry for each number, and `goals`
/// has the handicap of each square.
fn list(view, world) {
    let promise = world.promising.box_sum(1);
    let exploring = world.frontier * (world.unknown_around * FOR_UNKNOWN_SQUARE + promise * FOR_PROMISING_SQUARE);
    let efforts = exploring
        .put(world.targets, FOR_NEUTRAL_CITY)
        .put(world.rival_cities, FOR_RIVAL_CITY)
        .put(world.invaders, FOR_INVADER);
    let labels = efforts.regions();
    // A lone city leaves no scrap unexplored, since it knows that its continent has another.
    let rounding = if survey::cities(view).count() == 1 { ONE_ARMY - 1 } else { ROUNDING };
    #{ labels: labels, vacancies: (efforts.sum_by(labels) + rounding) / ONE_ARMY, goals: goals(world, promise),
       open: if EVADE == 1 && world.invaders.sum() > 0 { world.land & world.invaders.box_sum(1).not() } else { world.land } }
}

private fn goals(world, promise) {
    let vista = world.unknown_around.below(4) * VISTA;
    (world.frontier * (promise.not() * BARREN_HANDICAP + FRONTIER_HANDICAP + vista))
        .put(world.targets, NEUTRAL_HANDICAP)
        .put(world.rival_cities, RIVAL_HANDICAP)
        .put(world.invaders, INVADER_HANDICAP)
}

/// The field over land to the jobs that have vacancies, as far as `limit`.
fn to_vacancies(work, limit) {
    work.open.distances(work.goals * work.labels.lookup(work.vacancies.above(0)), limit)
}

// The work that there is for armies. A job is a city to take, an invader to meet or a stretch of frontier to
// explore, and it has vacancies for only so many armies. That is what keeps them from flocking.

import "rules/board" as board;

/// Effort is counted in hundredths of an army.
const ONE_ARMY = 100;
/// An assault succeeds half the time, and the rival takes cities back.
const FOR_NEUTRAL_CITY = 200;
const FOR_RIVAL_CITY = 400;
const FOR_INVADER = 100;
/// For each unknown neighbour of each square of frontier.
const FOR_UNKNOWN_SQUARE = 4;
/// Rounds a job up to whole armies, except for a scrap of frontier.
const ROUNDING = 80;
/// Unexplored land counts as this much farther away than a city.
const FRONTIER_HANDICAP = 5;

/// For each seat, a table of the effort that each ground needs.
const CITY_EFFORTS = [city_efforts(0), city_efforts(1)];

private fn city_efforts(seat) {
    let rival_city = board::CITY + board::rival(seat);
    board::grounds([board::NEUTRAL]) * FOR_NEUTRAL_CITY + board::grounds([rival_city]) * FOR_RIVAL_CITY
}

/// All jobs. `labels` numbers their squares, `vacancies` is a row with an entry for each number, and `goals`
/// has the handicap of each square.
fn list(view, world) {
    let exploring = world.frontier * world.unknown_around * FOR_UNKNOWN_SQUARE;
    let efforts = (view.ground.lookup(CITY_EFFORTS[view.seat]) + exploring).put(world.invaders, FOR_INVADER);
    let labels = efforts.regions();
    #{
        labels: labels,
        vacancies: (efforts.sum_by(labels) + ROUNDING) / ONE_ARMY,
        goals: (world.frontier * FRONTIER_HANDICAP).put(world.targets | world.invaders, 1),
    }
}

/// The field over land to the jobs that have vacancies, as far as `limit`.
fn to_vacancies(world, work, limit) {
    world.land.distances(work.goals * work.labels.lookup(work.vacancies.above(0)), limit)
}

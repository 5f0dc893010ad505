// How many armies each continent can use. Every figure is a row with an entry for each continent.

import "ai/survey" as survey;
import "rules/board" as board;

// In tenths of an army. An assault succeeds half the time, and the rival takes cities back.
const FOR_NEUTRAL_CITY = 22;
const FOR_RIVAL_CITY = 50;
const FOR_INVADER = 15;
const FOR_FRONTIER_SQUARE = 2;
/// What a city of our own will make before a transport could come, in armies.
const FROM_BARRACKS = 3;
const FOOTHOLD = 3;
/// Unexplored land counts as this much farther away than a city.
const FRONTIER_HANDICAP = 5;

/// `wanted` is the armies that could be busy there, and `missing` those that must be shipped in.
fn weigh(view, world) {
    let continents = world.continents;
    let rival_cities = view.ground.equals(board::CITY + board::rival(view.seat));
    let fights = world.targets * FOR_NEUTRAL_CITY
        + rival_cities * (FOR_RIVAL_CITY - FOR_NEUTRAL_CITY)
        + world.invaders * FOR_INVADER;
    let known = fights.sum_by(continents);
    let frontier = world.frontier.sum_by(continents);
    let wanted = (known + frontier * FOR_FRONTIER_SQUARE + frontier.min(1) * 8 + 5) / 10;
    let present = survey::own(view, "army").outside().places().sum_by(continents);
    let barracks = survey::building(view, "army").places().sum_by(continents);
    let contested = (rival_cities | world.invaders).sum_by(continents).min(1);
    #{
        to_work: survey::to_work(world, FRONTIER_HANDICAP),
        has_fights: known.above(0),
        frontier: frontier,
        wanted: wanted,
        present: present,
        barracks: barracks,
        missing: (wanted.min(contested * far() + FOOTHOLD) - present - barracks * FROM_BARRACKS).max(0),
    }
}

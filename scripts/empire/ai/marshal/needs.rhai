// How many armies each continent can use. Each figure is a row with an entry for every continent.

import "ai/survey" as survey;
import "rules/board" as board;

// In tenths of an army. An assault succeeds half the time, and the rival takes cities back.
const FOR_NEUTRAL_CITY = 22;
const FOR_RIVAL_CITY = 50;
const FOR_INVADER = 15;
const FOR_ANY_FRONTIER = 8;
const FOR_FRONTIER_SQUARE = 2;
/// Room on ships is scarce, so an uncontested continent is sent only enough to win one city. That city's
/// own armies take the rest.
const FOOTHOLD = 3;
/// What a city that builds armies is worth to its continent, in armies.
const PER_BARRACKS = 3;
/// Unexplored land counts as this much farther away than a city.
const FRONTIER_HANDICAP = 5;

/// `wanted` is the armies that could be busy there, `missing` those that must be shipped in, and `surplus`
/// those that can be shipped out.
fn weigh(view, world) {
    let continents = world.continents;
    let targets = world.targets.sum_by(continents);
    let rival_cities = view.ground.equals(board::CITY + board::rival(view.seat)).sum_by(continents);
    let invaders = world.invaders.sum_by(continents);
    let frontier = world.frontier.sum_by(continents);
    let fights = (targets - rival_cities) * FOR_NEUTRAL_CITY + rival_cities * FOR_RIVAL_CITY + invaders * FOR_INVADER;
    let wanted = (fights + frontier * FOR_FRONTIER_SQUARE + frontier.min(1) * FOR_ANY_FRONTIER + 5) / 10;
    let present = survey::own(view, "army").outside().places().sum_by(continents);
    let barracks = survey::building(view, "army").places().sum_by(continents);
    let worth_shipping = wanted.min((rival_cities | invaders) * far() + FOOTHOLD);
    #{
        to_work: survey::to_work(world, FRONTIER_HANDICAP),
        has_fights: fights.above(0),
        frontier: frontier,
        wanted: wanted,
        present: present,
        barracks: barracks,
        missing: (worth_shipping - present - barracks * PER_BARRACKS).max(0),
        surplus: (present - wanted).max(0),
    }
}

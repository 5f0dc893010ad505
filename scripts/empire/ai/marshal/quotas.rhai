// How many of each type of piece, other than armies, the marshal would like to have.

import "ai/survey" as survey;
import "rules/board" as board;

/// The second city calls for the first scout.
const FIRST_SCOUT = 2;
const CITIES_PER_SCOUT = 5;
const MOST_SCOUTS = 5;
/// Scouting is worth while until this much of the map is left, in percent.
const UNEXPLORED_TO_SCOUT = 12;
/// Beyond a few, and one for so many squares of known sea, transports only queue.
const LEAST_FERRIES = 2;
const SEA_PER_FERRY = 130;
const SEA_PER_FERRY_IN_WAR = 90;

// In war, for every hundred cities.
const FIGHTERS = 80;
const DESTROYERS = 20;
/// The plan of each costs in proportion to the map, so there must be a limit.
const MOST_FIGHTERS = 40;

/// The numbers of `cities` and `armies`, the `quotas` of other types, and the `counts` of those that exist or
/// are being built.
fn census(view, world) {
    let quotas = quotas(view, world);
    let counts = #{};
    for type in quotas.keys() {
        counts[type] = survey::own(view, type).count() + survey::building(view, type).count();
    }
    #{
        cities: survey::cities(view).count(),
        armies: survey::own(view, "army").count(),
        quotas: quotas,
        counts: counts,
    }
}

private fn quotas(view, world) {
    let size = survey::cities(view).count();
    let at_war = if world.is_at_war { size } else { 0 };
    let sea_per_ferry = if world.is_at_war { SEA_PER_FERRY_IN_WAR } else { SEA_PER_FERRY };
    #{
        fighter: max(scouts(view, world, size), min(MOST_FIGHTERS, at_war * FIGHTERS / 100)),
        transport: LEAST_FERRIES + view.ground.equals(board::SEA).sum() / sea_per_ferry,
        destroyer: at_war * DESTROYERS / 100,
    }
}

private fn scouts(view, world, size) {
    if 100 * world.unknown.sum() <= UNEXPLORED_TO_SCOUT * view.rows * view.columns { return 0; }
    min(MOST_SCOUTS, (size + CITIES_PER_SCOUT - FIRST_SCOUT) / CITIES_PER_SCOUT)
}

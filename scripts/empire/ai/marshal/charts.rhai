// The places that a transport could make for, which all the plans of a turn share.
//
// They are kept as columns of squares, so that a plan can score all of them at once.

import "ai/marshal/armies" as armies;
import "ai/survey" as survey;
import "rules/board" as board;

/// Armies are counted in tenths, so that a city can stand for those that it is about to make.
const ONE_ARMY = 10;
const PER_BARRACKS = 4;

// In rounds, what makes a place less urgent than a neutral city that nobody is making for.
const FRONTIER_HANDICAP = 10;
const OPEN_SEA_HANDICAP = 14;
/// A job within this many steps of a city that builds armies will be filled without a ship.
const BARRACKS_REACH = 10;
const BARRACKS_HANDICAP = 6;
/// A square on the rim of the unknown has this many unknown squares in its block. Slivers have fewer.
const RIM = 6;

/// A foothold is worth more where there is much unknown within this radius.
const OUTLOOK_RADIUS = 10;
/// In hundredths of a round, for each of those squares.
const PER_UNKNOWN = 2;

/// The `waters` to sail, the `berths` on them, what is `ashore`, and the `pickups` and `deliveries`.
fn draw(view, world, work) {
    let cities = survey::cities(view).places();
    let coast = (world.land | world.targets).box_sum(1) | cities;
    // What is unknown beside land is most likely more land.
    let waters = world.waters.put(world.unknown & coast, 0);
    let barracks = survey::building(view, "army").places();
    #{
        waters: waters,
        berths: waters & coast,
        // An army cannot walk through a city, and one on the coast may block the way.
        ashore: world.land | world.targets | (cities & view.ground.equals(board::SEA).box_sum(1).not()),
        pickups: pickups(view, barracks),
        deliveries: deliveries(world, work, waters, barracks),
    }
}

private fn pickups(view, barracks) {
    let supply = armies::unmoved(view).places() * ONE_ARMY + barracks * PER_BARRACKS;
    #{ sites: grid(supply.squares()), supply: supply }
}

private fn deliveries(world, work, waters, barracks) {
    let vacancies = work.labels.lookup(work.vacancies);
    let rim = world.unknown_around.equals(RIM) & world.promising & waters;
    let sites = grid((world.targets | (world.frontier & vacancies) | rim).squares());
    let from_barracks = (world.land | world.targets).distances(barracks, BARRACKS_REACH);
    let handicaps = sites.lookup(world.frontier) * FRONTIER_HANDICAP
        + sites.lookup(rim) * OPEN_SEA_HANDICAP
        + sites.lookup(from_barracks).below(far()) * BARRACKS_HANDICAP
        - sites.lookup(world.unknown.box_sum(OUTLOOK_RADIUS)) * PER_UNKNOWN / 100;
    let demand = vacancies * world.targets;
    #{ sites: sites, is_city: sites.lookup(world.targets), handicaps: handicaps, demand: demand }
}

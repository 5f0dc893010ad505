// The places that a transport could make for, which all the plans of a turn share.
//
// They are kept as columns of squares, so that a plan can score all of them at once.

import "ai/marshal/armies" as armies;
import "ai/marshal/intel" as intel;
import "ai/survey" as survey;
import "rules/board" as board;

/// Armies are counted in tenths, so that a city can stand for those that it is about to make.
const ONE_ARMY = 10;
const PER_BARRACKS = 8;

// In rounds, what makes a place less urgent than a neutral city that nobody is making for.
const FRONTIER_HANDICAP = 10;
const OPEN_SEA_HANDICAP = 14;
const RIVAL_HANDICAP = 0;
/// A job within this many steps of a city that builds armies will be filled without a ship.
const BARRACKS_REACH = 10;
const BARRACKS_HANDICAP = 8;
/// A square on the rim of the unknown has this many unknown squares in its block. Slivers have fewer.
const DANGER_RADIUS = 0;
const INVADER_SITES = 0;
const RAIDERS = survey::rival_marks(|type| type.name in survey::WARSHIPS);
const RIM = 6;

/// A foothold is worth more where there is much left to take within this radius.
const OUTLOOK_RADIUS = 10;
// In hundredths of a round, for each unknown square and each city to take.
const PER_UNKNOWN = 0;
const PER_TARGET = 0;
const PICKUP_OUTLOOK = 0;

/// The `waters` to sail, the `berths` on them, what is `ashore`, and the `pickups` and `deliveries`.
fn draw(view, world, work) {
    let coast = (world.land | world.targets).box_sum(1) | survey::cities(view).places();
    // What is unknown beside land is most likely more land.
    let waters = world.waters.put(world.unknown & coast, 0);
    if DANGER_RADIUS > 0 && intel::is_at_war(view) {
        waters = waters.put(world.fresh_marks.lookup(RAIDERS[view.seat]).box_sum(DANGER_RADIUS - 1), 0);
    }
    let barracks = survey::building(view, "army").places();
    let outlook = (world.unknown * PER_UNKNOWN + world.targets * PER_TARGET).box_sum(OUTLOOK_RADIUS);
    #{
        waters: waters,
        berths: waters & coast,
        ashore: view.ground.above(board::SEA),
        pickups: pickups(view, barracks, outlook),
        deliveries: deliveries(world, work, waters, barracks, outlook),
    }
}

private fn pickups(view, barracks, outlook) {
    let supply = armies::unmoved(view).places() * ONE_ARMY + barracks * PER_BARRACKS;
    let sites = grid(supply.squares());
    #{ sites: sites, supply: supply, bonuses: sites.lookup(outlook) * PICKUP_OUTLOOK / 1000 }
}

private fn deliveries(world, work, waters, barracks, outlook) {
    let vacancies = work.labels.lookup(work.vacancies);
    let rim = world.unknown_around.equals(RIM) & world.promising & waters;
    let sites = (world.targets | (world.invaders * INVADER_SITES) | (world.frontier & vacancies) | rim).listed();
    let from_barracks = (world.land | world.targets).distances(barracks, BARRACKS_REACH);
    let handicaps = sites.lookup(world.frontier) * FRONTIER_HANDICAP
        + sites.lookup(rim) * OPEN_SEA_HANDICAP
        + sites.lookup(world.rival_cities) * RIVAL_HANDICAP
        + sites.lookup(from_barracks).below(far()) * BARRACKS_HANDICAP
        - sites.lookup(outlook) / 100;
    #{ sites: sites, is_city: sites.lookup(world.targets), handicaps: handicaps, demand: vacancies * world.targets }
}

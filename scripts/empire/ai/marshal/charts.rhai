// The places that a transport could make for, which all the plans of a turn share.
//
// They are kept as columns of squares, so that a plan can score all of them at once.

import "ai/marshal/armies" as armies;

// In rounds, what makes a place less urgent than a neutral city that nobody is making for.
const FRONTIER_HANDICAP = 4;
const OPEN_SEA_HANDICAP = 9;
/// A job within this many steps of a city that builds armies will be filled without a ship.
const BARRACKS_REACH = 17;
const BARRACKS_HANDICAP = 8;
/// A square on the rim of the unknown has this many unknown squares in its block. Slivers have fewer.
const RIM = 6;

/// A foothold is worth more where there is room to grow: a round for so many unknown squares in this radius.
const UNKNOWN_PER_ROUND = 165;
const OUTLOOK_RADIUS = 28;

/// The `waters` to sail, the `berths` on them, what is `ashore`, and the `pickups` and `deliveries`. For each
/// errand, `unclaimed` has the armies that wait on each square, or that it `needs`.
fn draw(view, world, needs) {
    let ashore = world.land | world.targets;
    let coast = ashore.box_sum(1) | world.cities.places();
    // What is unknown beside land is most likely more land.
    let waters = world.waters.put(world.unknown & coast, 0);
    let barracks = world.cities.having("product", "army").places();
    let spare = armies::unmoved(world.armies).places();
    #{
        is_at_war: world.is_at_war,
        waters: waters,
        berths: waters & coast,
        ashore: ashore,
        marching: world.marching,
        sailing: world.sailing,
        // With no army waiting anywhere, a ship heads for where the next ones will appear.
        pickups: grid((if spare.sum() > 0 { spare } else { barracks.box_sum(1) & ashore }).squares()),
        deliveries: deliveries(world, needs, waters, ashore.distances(barracks, BARRACKS_REACH)),
        unclaimed: #{ fetch: spare, deliver: needs * world.targets },
    }
}

private fn deliveries(world, needs, waters, from_barracks) {
    let rim = world.unknown_around.equals(RIM) & world.promising & waters;
    let sites = grid((world.targets | (world.frontier & needs) | rim).squares());
    let handicaps = sites.lookup(world.frontier) * FRONTIER_HANDICAP
        + sites.lookup(rim) * OPEN_SEA_HANDICAP
        + sites.lookup(from_barracks).below(far()) * BARRACKS_HANDICAP
        - sites.lookup(world.unknown.box_sum(OUTLOOK_RADIUS)) / UNKNOWN_PER_ROUND;
    #{ sites: sites, is_city: sites.lookup(world.targets), handicaps: handicaps }
}

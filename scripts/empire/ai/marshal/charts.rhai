// The places that a transport could make for, which all the plans of a turn share.
//
// They are kept as columns of squares, so that a plan can score all of them at once.

import "ai/marshal/armies" as armies;
import "ai/marshal/blockades" as blockades;
import "ai/marshal/campaigns" as campaigns;
import "ai/marshal/quotas" as quotas;
import "ai/marshal/skirmishes" as skirmishes;
import "ai/steer" as steer;
import "ai/survey" as survey;

// In rounds, what makes a place less urgent than a neutral city that nobody is making for.
const FRONTIER_HANDICAP = 4;
const OPEN_SEA_HANDICAP = 11;
/// A job within this many steps of a city that builds armies will be filled without a ship.
const BARRACKS_REACH = 19;
const BARRACKS_HANDICAP = 8;
/// A square on the rim of the unknown has this many unknown squares in its block. Slivers have fewer.
const RIM = 6;
/// A realm of up to this size may never have seen past its own shores.
const ISLAND_REALM = 4;

/// A foothold is worth more where there is room to grow: a round for so many unknown squares in this radius.
const UNKNOWN_PER_ROUND = 175;
const OUTLOOK_RADIUS = 21;

// In war, the steps that a square of sea costs on top of the usual one.
const DANGER_COST = 1;
/// That is paid only after so many skirmishes and sightings of warships.
const WARNINGS = 4;
/// For sea beside the land that is within so many steps of the front, where an army could attack a ship.
const HOSTILE_COAST_COST = 1;
const HOSTILE_REACH = 6;
/// For sea beside an army that has been seen.
const CROWD_COST = 5;
/// A berth within this radius of the front is so many times more exposed than one that is only in danger.
const BEACHHEAD_RADIUS = 6;
const BEACHHEAD_EXPOSURE = 2;

/// A place counts as so many rounds farther for each of the rival's armies in this radius, up to a limit.
const ROUNDS_PER_DEFENDER = 1;
const DEFENCE_RADIUS = 4;
const STRONGHOLD = 10;
/// Where cities change hands, neutral ones are the better prize. So each that was lately lost adds to the
/// handicap of whatever is within so many steps of the front.
const ROUNDS_PER_SETBACK = 1;
const CONTESTED_REACH = 12;

/// Armies will walk this far to a berth.
const CATCHMENT = 12;
/// A barracks within this radius of a berth will soon have more.
const SUPPLY_RADIUS = 6;
/// A job within this radius of the sea counts as a place to sail for.
const HINTERLAND = 3;

/// The `waters` to sail, the `berths` on them, what is `ashore`, and the `pickups` and `deliveries`. For each
/// errand, `unclaimed` has the armies that wait on each square, or that it `needs`. A fleet that `is_loaded`
/// has all the armies that it can use, and so no pickups. `campaigns` says how each continent stands.
fn draw(view, world, needs) {
    // Some of the cities were taken in this very turn.
    world.targets = view.ground.lookup(survey::TARGETS[view.seat]);
    world.rival_cities = world.rival_cities & world.targets;
    world.cities = survey::cities(view);
    let ashore = world.land | world.targets;
    let coast = ashore.box_sum(1) | world.cities.places();
    // What is unknown beside land is most likely more land.
    let waters = world.waters.put(world.unknown & coast, 0) & world.interior;
    let barracks = world.cities.having("product", "army").places();
    let rim = rim_of_unknown(world, waters);
    let chart = #{
        is_at_war: world.is_at_war,
        is_loaded: quotas::has_cargo_to_spare(view, world),
        pickups: grid([]),
        waters: waters,
        berths: waters & coast,
        ashore: ashore,
        marching: world.marching,
        sailing: world.sailing,
        deliveries: deliveries(view, world, needs, rim, ashore.distances(barracks, BARRACKS_REACH)),
        campaigns: campaigns::assess(view, world, survey::continents(view)),
        unclaimed: #{ fetch: armies::unmoved(world.armies).places(), deliver: needs * world.targets },
    };
    if world.is_at_war {
        chart.add_hazards(view, world);
        chart.unclaimed.deliver += campaigns::extra_needs(chart.campaigns, world.rival_cities);
    }
    if !chart.is_loaded { chart.add_pickups(view, world, barracks, onward_goals(world, needs, rim)); }
    chart
}

/// Where a ship could explore. All round a small island is too near its cities to be promising, so a small
/// realm with no rim in sight looks farther out.
private fn rim_of_unknown(world, waters) {
    let uncharted = world.promising & waters;
    let rim = world.unknown_around.equals(RIM) & uncharted;
    if rim.sum() == 0 && world.cities.count() <= ISLAND_REALM { uncharted } else { rim }
}

/// Adds the `pickups` to `this` chart: the berths that armies can walk to. Each has the steps `onward` from
/// it to work overseas, the barracks that are its `supplies`, and whether a ship there `is_exposed`.
private fn add_pickups(view, world, barracks, goals) {
    let continents = this.campaigns.continents;
    // A berth takes the number of the land beside it.
    this.shores = continents.box_sum(1) / continents.above(0).box_sum(1).max(1);
    let sources = this.unclaimed.fetch + barracks;
    let is_manned = this.shores.lookup(sources.sum_by(continents));
    let sites = (this.berths & sources.box_sum(CATCHMENT) & is_manned).listed();
    let onward = (this.waters | goals.box_sum(HINTERLAND)).distances(goals);
    this.pickups = sites;
    let shores = sites.lookup(this.shores);
    // The next armies of a continent with work on foot will not be spare.
    let is_settled = shores.lookup((goals & continents).sum_by(continents)).not();
    let on_shore = shores.lookup(barracks.sum_by(continents));
    this.supplies = sites.lookup(barracks.box_sum(SUPPLY_RADIUS)).min(on_shore) * is_settled;
    this.onward = sites.lookup(onward).min(view.rows + view.columns);
    this.is_exposed = if world.is_at_war { sites.lookup(exposure(world).put(continents, 0)) } else { 0 };
}

private fn exposure(world) {
    world.danger + world.front.box_sum(BEACHHEAD_RADIUS).min(1) * BEACHHEAD_EXPOSURE
}

/// The work overseas, with its handicaps in steps.
private fn onward_goals(world, needs, rim) {
    (rim * (OPEN_SEA_HANDICAP * steer::SEA_PACE))
        .put(world.frontier & needs, FRONTIER_HANDICAP * steer::SEA_PACE)
        .put((world.targets & needs) | world.rival_cities, 1)
}

/// Makes the sea of `this` chart dearer where the rival may strike.
private fn add_hazards(view, world) {
    let hostile_coast = world.to_front.below(HOSTILE_REACH).box_sum(1).above(0);
    let warnings = skirmishes::recent(view) + skirmishes::warships(view);
    let danger_cost = if warnings >= WARNINGS { DANGER_COST } else { 0 };
    this.sailing = world.danger * danger_cost + hostile_coast * HOSTILE_COAST_COST + (world.sailing ?? 1);
    this.sailing += blockades::crowds(view).min(1) * CROWD_COST;
    this.danger = world.danger;
}

/// For each square, the handicap for the armies last seen around it. The seat's own lessen that.
private fn defenders(view, world) {
    let defenders = view.marks.lookup(survey::RIVAL_ARMIES[view.seat]);
    (defenders * ROUNDS_PER_DEFENDER - world.armies.places()).box_sum(DEFENCE_RADIUS)
}

private fn deliveries(view, world, needs, rim, from_barracks) {
    let sites = (world.targets | (world.frontier & needs) | rim).listed();
    let is_served = sites.lookup(from_barracks).below(far()) & sites.lookup(world.rival_cities).not();
    let handicaps = sites.lookup(world.frontier) * FRONTIER_HANDICAP
        + sites.lookup(rim) * OPEN_SEA_HANDICAP
        + is_served * BARRACKS_HANDICAP
        - sites.lookup(world.unknown.box_sum(OUTLOOK_RADIUS)) / UNKNOWN_PER_ROUND;
    if world.is_at_war {
        let doubt = sites.lookup(world.to_front).below(CONTESTED_REACH) * skirmishes::setbacks(view);
        let resistance = sites.lookup(defenders(view, world)).max(0) + doubt * ROUNDS_PER_SETBACK;
        handicaps += resistance.min(STRONGHOLD);
    }
    #{ sites: sites, is_city: sites.lookup(world.targets), handicaps: handicaps }
}

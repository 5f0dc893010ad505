// Planning a transport's voyage: to fetch spare armies, or to deliver them to a job.
//
// Every choice is weighed in rounds. The places to choose from are a column of squares, so that all of them
// are scored at once.

import "ai/marshal/armies" as armies;
import "ai/marshal/landings" as landings;
import "ai/steer" as steer;
import "ai/survey" as survey;
import "rules/board" as board;

/// The rounds after which a voyage is planned again, in the light of what has been found since.
const REVIEW_ROUNDS = 4;
/// Armies are counted in tenths, so that a city can stand for those that it is about to make.
const ONE_ARMY = 10;
const PER_BARRACKS = 8;

// Places within these radii are served by one call.
const PICKUP_RADIUS = 3;
const DELIVERY_RADIUS = 6;
// The rounds of sailing that it is worth to have one more army to fetch, or one more vacancy to fill.
const PICKUP_WORTH = 30;
const DELIVERY_WORTH = 10;

// In rounds, what makes a place less urgent than a city that nobody is making for.
const FRONTIER_HANDICAP = 10;
const OPEN_SEA_HANDICAP = 14;
const FILLED_HANDICAP = 20;
/// A job within this many steps of a city that builds armies will be filled without a ship.
const BARRACKS_REACH = 10;
const BARRACKS_HANDICAP = 8;
/// A square on the rim of the unknown has this many unknown squares in its block. Slivers have fewer.
const RIM = 6;

/// The armies aboard will together lose this many rounds to take one more along.
const PATIENCE = 10;
const LOADING_ROUNDS = 3;

/// A voyage that is over. A ship on an `errand` to a `goal` has a `claim` to so many armies or vacancies
/// there. Its `route` to the `berth` is listed from the end, and holds until the round of its `review`.
fn none(ship) {
    #{ errand: "fetch", goal: ship.place, claim: 0, berth: ship.place, route: [], review: 0 }
}

/// What the plans of all ships share in a turn.
fn chart(view, world, work) {
    let coast = (world.land | world.targets).box_sum(1) | survey::cities(view).places();
    // What is unknown beside land is most likely more land.
    let waters = world.waters & (world.unknown & coast).not();
    let vacancies = work.labels.lookup(work.vacancies);
    #{
        land: world.land,
        targets: world.targets,
        beside_target: world.targets.box_sum(1),
        is_war: view.ground.equals(board::CITY + board::rival(view.seat)),
        ashore: view.ground.above(board::SEA),
        coast: coast,
        waters: waters,
        berths: waters & coast,
        vacancies: vacancies,
        pickups: pickups(view),
        deliveries: deliveries(view, world, waters, vacancies),
    }
}

private fn pickups(view) {
    let barracks = survey::building(view, "army").places();
    let supply = armies::unmoved(view).places() * ONE_ARMY + barracks * PER_BARRACKS;
    #{ sites: supply.above(0).listed(), supply: supply }
}

private fn deliveries(view, world, waters, vacancies) {
    let rim = world.unknown_around.equals(RIM) & world.unknown & waters;
    let sites = (world.targets | (world.frontier & vacancies) | rim).listed();
    let from_barracks = world.land.distances(survey::building(view, "army").places(), BARRACKS_REACH);
    let is_served = sites.lookup(from_barracks.below(far()).box_sum(1)).above(0);
    let handicaps = sites.lookup(world.frontier) * FRONTIER_HANDICAP + sites.lookup(rim) * OPEN_SEA_HANDICAP;
    #{
        sites: sites,
        handicaps: handicaps + is_served * BARRACKS_HANDICAP,
        demand: vacancies * world.targets,
    }
}

/// The best voyage for a ship, given what the others have claimed.
fn plan(view, chart, claims, ship) {
    let reach = reach_of(chart, ship);
    let cargo = ship.contents.count();
    let delivery = if cargo > 0 { best_delivery(chart, claims.deliver, reach, cargo) };
    let pickup = if cargo < steer::CAPACITY { best_pickup(chart, claims.fetch, reach, steer::CAPACITY - cargo) };
    let is_fetching = delivery == () || (pickup != () && is_worth_a_detour(view, pickup, delivery, cargo));
    let choice = if is_fetching { pickup } else { delivery };
    let voyage = if choice == () { none(ship) } else { lay_course(chart, reach, choice) };
    voyage.review = view.round + REVIEW_ROUNDS;
    voyage
}

/// The steps `by_sea` from a ship, and the `rounds` in which it and an army on foot could span the way to
/// each square.
private fn reach_of(chart, ship) {
    let by_sea = chart.waters.distances([ship.place]);
    let landfalls = (by_sea / steer::SEA_PACE + 1) * (chart.berths & by_sea.below(far()));
    let overland = chart.ashore.distances(landfalls, LONGEST_VOYAGE);
    #{ by_sea: by_sea, overland: overland }
}
const LONGEST_VOYAGE = 1000;

private fn rounds_to(reach, sites) {
    sites.lookup(reach.overland).min(sites.lookup(reach.by_sea) / steer::SEA_PACE)
}

private fn best_pickup(chart, claims, reach, room) {
    let sites = chart.pickups.sites;
    let unclaimed = (chart.pickups.supply - claims * ONE_ARMY).box_sum(PICKUP_RADIUS);
    let gains = sites.lookup(unclaimed).min(room * ONE_ARMY);
    let rounds = rounds_to(reach, sites);
    let best = (gains * PICKUP_WORTH / 100 - rounds).peak();
    if best == () || rounds[best] > LONGEST_VOYAGE { return; }
    #{ errand: "fetch", goal: sites[best], claim: room, rounds: rounds[best], gain: gains[best] }
}

private fn best_delivery(chart, claims, reach, cargo) {
    let sites = chart.deliveries.sites;
    let unclaimed = chart.deliveries.demand - claims;
    let is_filled = sites.lookup(chart.targets) & sites.lookup(unclaimed).below(1);
    let gains = sites.lookup(unclaimed.box_sum(DELIVERY_RADIUS)).min(steer::CAPACITY);
    let rounds = rounds_to(reach, sites);
    let costs = rounds + chart.deliveries.handicaps + is_filled * FILLED_HANDICAP;
    let best = (gains * DELIVERY_WORTH / 10 - costs).peak();
    if best == () || rounds[best] > LONGEST_VOYAGE { return; }
    #{ errand: "deliver", goal: sites[best], claim: cargo, rounds: rounds[best] }
}

private fn is_worth_a_detour(view, pickup, delivery, cargo) {
    let onward = view.distance(pickup.goal, delivery.goal) / steer::SEA_PACE;
    let delay = max(0, pickup.rounds + onward - delivery.rounds) + LOADING_ROUNDS;
    delay * cargo * ONE_ARMY <= pickup.gain * PATIENCE
}

/// Traces the way back from the goal: over land to a berth, and from there by sea to the ship.
private fn lay_course(chart, reach, choice) {
    let berth = choice.goal;
    while reach.by_sea[berth] == far() {
        berth = reach.overland.step_down(berth);
    }
    let route = [berth] + reach.by_sea.route(berth);
    route.pop();
    #{ errand: choice.errand, goal: choice.goal, claim: choice.claim, berth: berth, route: route, review: 0 }
}

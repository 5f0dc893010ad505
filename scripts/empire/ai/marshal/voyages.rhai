// Planning a transport's voyage: to fetch spare armies, or to deliver them to a job. Every choice is weighed
// in rounds.

import "ai/marshal/charts" as charts;
import "ai/steer" as steer;

/// The rounds after which a voyage is planned again, in the light of what has been found since.
const REVIEW_ROUNDS = 7;
const LONGEST_VOYAGE = 1000;

// Places within these radii are served by one call.
const PICKUP_RADIUS = 3;
const DELIVERY_RADIUS = 6;
// In tenths of a round: what it is worth to have one more army to fetch, or one more vacancy to fill.
const PICKUP_WORTH = 35;
const DELIVERY_WORTH = 10;
/// For a city that has all the armies it needs.
const FILLED_HANDICAP = 26;

/// The armies aboard will together lose this many rounds to take one more along.
const PATIENCE = 8;
const LOADING_ROUNDS = 5;

/// A voyage that is over. A ship on an `errand` to a `goal` has a `claim` to so many armies or vacancies
/// there. Its `route` to the `berth` is listed from the end, and holds until the round of its `review`.
fn none(ship) {
    #{ errand: "fetch", goal: ship.place, claim: 0, berth: ship.place, route: [], review: 0 }
}

/// The best voyage for a ship, given what the others have claimed.
fn plan(view, chart, claims, ship) {
    let reach = reach_of(chart, ship);
    let cargo = ship.contents.count();
    let room = steer::CAPACITY - cargo;
    let delivery = if cargo > 0 { best_delivery(chart.deliveries, claims.deliver, reach, cargo) };
    let pickup = if room > 0 { best_pickup(chart.pickups, claims.fetch, reach, room) };
    let is_fetching = delivery == () || (pickup != () && is_worth_a_detour(view, pickup, delivery, cargo));
    let choice = if is_fetching { pickup } else { delivery };
    let voyage = if choice == () { none(ship) } else { lay_course(reach, choice) };
    voyage.review = view.round + REVIEW_ROUNDS;
    voyage
}

/// The steps `by_sea` from a ship, and the rounds in which it and an army on foot could span the way to each
/// square `overland`.
private fn reach_of(chart, ship) {
    let by_sea = chart.waters.distances([ship.place]);
    let landfalls = (by_sea / steer::SEA_PACE + 1) * (chart.berths & by_sea.below(far()));
    #{ by_sea: by_sea, overland: chart.ashore.distances(landfalls, LONGEST_VOYAGE) }
}

private fn rounds_to(reach, sites) {
    sites.lookup(reach.overland).min(sites.lookup(reach.by_sea) / steer::SEA_PACE)
}

private fn best_pickup(pickups, claims, reach, room) {
    let sites = pickups.sites;
    let unclaimed = (pickups.supply - claims * charts::ONE_ARMY).box_sum(PICKUP_RADIUS);
    let gains = sites.lookup(unclaimed).min(room * charts::ONE_ARMY);
    let rounds = rounds_to(reach, sites);
    let best = (gains * PICKUP_WORTH / 100 - rounds).peak();
    if best == () || rounds[best] > LONGEST_VOYAGE { return; }
    #{ errand: "fetch", goal: sites[best], claim: room, rounds: rounds[best], gain: gains[best] }
}

private fn best_delivery(deliveries, claims, reach, cargo) {
    let sites = deliveries.sites;
    let unclaimed = deliveries.demand - claims;
    let is_filled = deliveries.is_city & sites.lookup(unclaimed).below(1);
    let gains = sites.lookup(unclaimed.box_sum(DELIVERY_RADIUS)).min(steer::CAPACITY);
    let rounds = rounds_to(reach, sites);
    let costs = rounds + deliveries.handicaps + is_filled * FILLED_HANDICAP;
    let best = (gains * DELIVERY_WORTH / 10 - costs).peak();
    if best == () || rounds[best] > LONGEST_VOYAGE { return; }
    #{ errand: "deliver", goal: sites[best], claim: cargo, rounds: rounds[best] }
}

private fn is_worth_a_detour(view, pickup, delivery, cargo) {
    let onward = view.distance(pickup.goal, delivery.goal) / steer::SEA_PACE;
    let delay = max(0, pickup.rounds + onward - delivery.rounds) + LOADING_ROUNDS;
    delay * cargo * charts::ONE_ARMY <= pickup.gain * PATIENCE
}

/// Traces the way back from the goal: over land to a berth, and from there by sea to the ship.
private fn lay_course(reach, choice) {
    let berth = choice.goal;
    while reach.by_sea[berth] == far() {
        berth = reach.overland.step_down(berth);
    }
    let route = [berth] + reach.by_sea.route(berth);
    route.pop();
    // The memory is spared the part that lies beyond the next review.
    route.chop(REVIEW_ROUNDS * steer::SEA_PACE + 1);
    #{ errand: choice.errand, goal: choice.goal, claim: choice.claim, berth: berth, route: route, review: 0 }
}

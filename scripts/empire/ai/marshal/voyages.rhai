// Planning a transport's voyage: to fetch spare armies, or to deliver them to a job. Every choice is weighed
// in rounds, and one more army to fetch or vacancy to fill is worth one round.

import "ai/steer" as steer;

/// For each errand, the rounds after which it is planned again in the light of what has been found since.
const REVIEW_ROUNDS = #{ fetch: 4, deliver: 10, rest: 10 };
const LONGEST_VOYAGE = 1000;
/// Ten steps at sea count as this many rounds. They take five, but a ship's time is dearer than an army's.
const TEN_STEPS = 7;

// Places within these radii are served by one call.
const PICKUP_RADIUS = 3;
const DELIVERY_RADIUS = 4;
/// For a city that has all the armies it needs.
const FILLED_HANDICAP = 17;

/// The armies aboard will together lose this many rounds to take one more along.
const PATIENCE = 3;
const PATIENCE_IN_WAR = 6;
const LOADING_ROUNDS = 1;

/// A voyage that is over. A ship on an `errand` to a `goal` has a `claim` to so many armies or vacancies
/// there. It follows a `route` to a `berth`, and holds to it until the round of its `review`.
fn none(ship) {
    #{ errand: "fetch", goal: ship.place, claim: 0, berth: ship.place, route: [], review: 0 }
}

/// The best voyage for a ship, given what the others have claimed. With nowhere to take armies, it rests.
fn plan(view, chart, ship) {
    let reach = reach_of(chart, ship);
    let cargo = ship.contents.count();
    let delivery = best_delivery(chart, reach, cargo);
    let pickup = if delivery != () && cargo < steer::CAPACITY { best_pickup(chart, reach, cargo) };
    let patience = if chart.is_at_war { PATIENCE_IN_WAR } else { PATIENCE };
    let is_fetching = cargo == 0 || (pickup != () && is_worth_a_detour(view, pickup, delivery, patience));
    let choice = if is_fetching { pickup } else { delivery };
    let voyage = if choice == () { none(ship) } else { lay_course(reach, choice) };
    if delivery == () { voyage.errand = "rest"; }
    voyage.review = view.round + REVIEW_ROUNDS[voyage.errand];
    voyage
}

/// The steps `by_sea` from a ship, and the rounds in which it and an army on foot could span the way to each
/// square `overland`.
private fn reach_of(chart, ship) {
    let by_sea = chart.waters.distances([ship.place], far(), chart.sailing);
    let berths = chart.berths & by_sea.below(far());
    let landfalls = sailing_rounds(by_sea * berths) + berths;
    #{ by_sea: by_sea, overland: chart.ashore.distances(landfalls, LONGEST_VOYAGE, chart.marching) }
}

private fn sailing_rounds(steps) {
    steps * TEN_STEPS / 10
}

private fn rounds_to(reach, sites) {
    sites.lookup(reach.overland).min(sailing_rounds(sites.lookup(reach.by_sea)))
}

private fn best_pickup(chart, reach, cargo) {
    let sites = chart.pickups;
    let room = steer::CAPACITY - cargo;
    let gains = sites.lookup(chart.unclaimed.fetch.box_sum(PICKUP_RADIUS)).min(room);
    let rounds = rounds_to(reach, sites);
    let best = (gains - rounds).peak();
    if best == () || rounds[best] > LONGEST_VOYAGE { return; }
    #{ errand: "fetch", goal: sites[best], claim: room, rounds: rounds[best], gain: gains[best] }
}

private fn best_delivery(chart, reach, cargo) {
    let sites = chart.deliveries.sites;
    let unclaimed = chart.unclaimed.deliver;
    let is_filled = chart.deliveries.is_city & sites.lookup(unclaimed).below(1);
    let gains = sites.lookup(unclaimed.box_sum(DELIVERY_RADIUS)).min(steer::CAPACITY);
    let rounds = rounds_to(reach, sites);
    let best = (gains - rounds - chart.deliveries.handicaps - is_filled * FILLED_HANDICAP).peak();
    if best == () || rounds[best] > LONGEST_VOYAGE { return; }
    // Only the rival sinks the ships that have gone ahead.
    if is_filled[best] > 0 && !chart.is_at_war { return; }
    #{ errand: "deliver", goal: sites[best], claim: cargo, rounds: rounds[best] }
}

private fn is_worth_a_detour(view, pickup, delivery, patience) {
    let onward = view.distance(pickup.goal, delivery.goal) / steer::SEA_PACE;
    let delay = max(0, pickup.rounds + onward - delivery.rounds) + LOADING_ROUNDS;
    delay * delivery.claim <= pickup.gain * patience
}

/// Traces the way back from the goal: over land to a berth, and from there by sea to the ship.
private fn lay_course(reach, choice) {
    let berth = choice.goal;
    while reach.by_sea[berth] == far() {
        berth = reach.overland.step_down(berth);
    }
    let route = [berth] + reach.by_sea.route(berth);
    route.reverse();
    // The memory is spared the part that lies beyond the next review.
    route.truncate(REVIEW_ROUNDS[choice.errand] * steer::SEA_PACE + 2);
    #{ errand: choice.errand, goal: choice.goal, claim: choice.claim, berth: berth, route: route, review: 0 }
}

// Planning a transport's voyage: to fetch spare armies, or to deliver them to a job. Every choice is weighed
// in rounds.

import "ai/marshal/campaigns" as campaigns;
import "ai/steer" as steer;

/// For each errand, the rounds after which it is planned again in the light of what has been found since.
const REVIEW_ROUNDS = #{ fetch: 3, deliver: 10, rest: 10 };
const LONGEST_VOYAGE = 1000;
/// Ten steps at sea count as this many rounds. They take five, but a ship's time is dearer than an army's.
const TEN_STEPS = 10;

// Places within these radii are served by one call.
const PICKUP_RADIUS = 3;
const DELIVERY_RADIUS = 10;
/// For a city that has all the armies it needs.
const FILLED_HANDICAP = 24;

// What a berth gains for each army within walking distance, and for each barracks near it.
const ARMY_ROUNDS = 3;
const BARRACKS_ROUNDS = 1;
const WALKING_RADIUS = 8;
/// In war every voyage is a risk, so a full load is worth a longer way.
const ARMY_ROUNDS_IN_WAR = 5;
/// The wait for each of the first two armies that are not yet at hand.
const WALKING_ROUNDS = 2;
/// While a ship is on its way, for up to so many rounds, each barracks adds an army in every so many.
const LONGEST_FORECAST = 20;
const ROUNDS_PER_RECRUIT = 7;
/// For a berth in danger that is not a port. Nothing can attack a ship in port.
const EXPOSURE_HANDICAP = 6;

/// The armies aboard will together lose this many rounds to take one more along.
const PATIENCE = 4;
const PATIENCE_IN_WAR = 7;
/// The ship itself counts as so many of them.
const SHIP_WORTH = 3;
const LOADING_ROUNDS = 1;
/// A voyage into danger needs an army aboard for every so many rounds that it takes, up to a whole party.
const ROUNDS_PER_RAIDER = 3;
const RAIDING_PARTY = 5;

/// A voyage that is over. A ship on an `errand` to a `goal` has a `claim` to so many armies or vacancies
/// there. It follows a `route` to a `berth`, and holds to it until the round of its `review`.
fn none(ship) {
    #{ errand: "fetch", goal: ship.place, claim: 0, berth: ship.place, route: [], review: 0 }
}

/// The best voyage for a ship, given what the others have claimed. With nowhere to take armies, it rests.
fn plan(view, chart, ship) {
    let cargo = ship.contents.count();
    if chart.deliveries.sites.columns == 0 || (cargo == 0 && chart.is_loaded) { return rest(view, ship); }
    let by_sea = chart.waters.distances([ship.place], far(), chart.sailing);
    let pickup = if cargo < steer::CAPACITY && !chart.is_loaded { best_pickup(view, chart, by_sea, cargo) };
    if cargo == 0 { return if pickup == () { rest(view, ship) } else { lay_course(view, by_sea, pickup) }; }

    let delivery = best_delivery(chart, by_sea, cargo);
    if delivery == () { return rest(view, ship); }
    let is_fetching = pickup != () && pickup.gain > 0
        && (is_worth_a_detour(chart, pickup, delivery) || is_too_few(chart, delivery));
    lay_course(view, by_sea, if is_fetching { pickup } else { delivery })
}

/// All resting ships wake in the same round, and share one chart.
private fn rest(view, ship) {
    let voyage = none(ship);
    voyage.errand = "rest";
    voyage.review = (view.round / REVIEW_ROUNDS.rest + 1) * REVIEW_ROUNDS.rest;
    voyage
}

private fn sailing_rounds(steps) {
    steps * TEN_STEPS / 10
}

/// The berth where the most armies can be had soonest, on the way to work overseas.
private fn best_pickup(view, chart, by_sea, cargo) {
    let sites = chart.pickups;
    let waiting = chart.unclaimed.fetch;
    let room = steer::CAPACITY - cargo;
    let on_continent = sites.lookup(chart.shores).lookup(waiting.sum_by(chart.shores));
    let arrivals = sailing_rounds(sites.lookup(by_sea));
    let recruits = chart.supplies * arrivals.min(LONGEST_FORECAST) / ROUNDS_PER_RECRUIT;
    let gains = (sites.lookup(waiting.box_sum(WALKING_RADIUS)).min(on_continent) + recruits).min(room).max(0);
    let at_hand = sites.lookup(waiting.box_sum(PICKUP_RADIUS)).max(0).min(gains);
    // Armies that have far to walk keep a ship waiting only if it gets there first.
    let waits = ((gains - at_hand).min(2) * WALKING_ROUNDS - arrivals).max(0) + LOADING_ROUNDS;
    let rounds = arrivals + waits + sailing_rounds(chart.onward) + chart.is_exposed * EXPOSURE_HANDICAP;
    let army_rounds = if chart.is_at_war { ARMY_ROUNDS_IN_WAR } else { ARMY_ROUNDS };
    let best = (gains * army_rounds + at_hand + chart.supplies * BARRACKS_ROUNDS - rounds).peak();
    if best == () || arrivals[best] > LONGEST_VOYAGE { return; }
    let berth = sites[best];
    #{ errand: "fetch", goal: berth, berth: berth, claim: room, rounds: rounds[best], gain: gains[best] }
}

private fn best_delivery(chart, by_sea, cargo) {
    let berths = chart.berths & by_sea.below(far());
    let landfalls = sailing_rounds(by_sea * berths) + berths;
    // The rounds in which the ship and then an army on foot could reach each square.
    let overland = chart.ashore.distances(landfalls, LONGEST_VOYAGE, chart.marching);
    let sites = chart.deliveries.sites;
    let unclaimed = chart.unclaimed.deliver;
    let is_filled = chart.deliveries.is_city & sites.lookup(unclaimed).below(1);
    let gains = sites.lookup(unclaimed.box_sum(DELIVERY_RADIUS)).min(steer::CAPACITY)
        + campaigns::appeal(chart.campaigns, sites);
    let rounds = sites.lookup(overland).min(sailing_rounds(sites.lookup(by_sea)));
    let best = (gains - rounds - chart.deliveries.handicaps - is_filled * FILLED_HANDICAP).peak();
    if best == () || rounds[best] > LONGEST_VOYAGE { return; }
    // Only the rival sinks the ships that have gone ahead.
    if is_filled[best] > 0 && !chart.is_at_war { return; }

    let berth = sites[best];
    while by_sea[berth] == far() { berth = overland.step_down(berth); }
    #{ errand: "deliver", goal: sites[best], berth: berth, claim: cargo, rounds: rounds[best] }
}

private fn is_worth_a_detour(chart, pickup, delivery) {
    let patience = if chart.is_at_war { PATIENCE_IN_WAR } else { PATIENCE };
    let delay = max(pickup.rounds - delivery.rounds, LOADING_ROUNDS);
    delay * (delivery.claim + SHIP_WORTH) <= pickup.gain * patience
}

/// Whether a ship would risk itself for too small a party.
private fn is_too_few(chart, delivery) {
    let least = min(RAIDING_PARTY, 1 + delivery.rounds / ROUNDS_PER_RAIDER);
    chart.is_at_war && chart.danger[delivery.goal] > 0 && delivery.claim < least
}

/// A ship holds to a pickup until it gets there, since armies are walking to meet it.
private fn lay_course(view, by_sea, choice) {
    let route = [choice.berth] + by_sea.route(choice.berth);
    route.reverse();
    let lasts = REVIEW_ROUNDS[choice.errand];
    if choice.errand == "fetch" { lasts += route.len() / steer::SEA_PACE; }
    // The memory is spared the part that lies beyond the next review.
    route.truncate(lasts * steer::SEA_PACE + 2);
    #{
        errand: choice.errand,
        goal: choice.goal,
        claim: choice.claim,
        berth: choice.berth,
        route: route,
        review: view.round + lasts,
        // If that changes, so does the plan.
        ground: view.ground[choice.goal],
    }
}

// The war on land: how many armies it needs on each continent. Those beyond that would only queue behind the
// rest, so they are better shipped elsewhere.

import "ai/survey" as survey;

/// The armies that a continent needs for each of the rival's cities on it, and for each invader.
const PER_RIVAL_CITY = 10;
const PER_INVADER = 3;
/// And for those that may be out of sight, where the rival has a city or could have one.
const FOR_THE_UNSEEN = 10;

/// The `continents` by square, and for each the armies that its war `needs` and the `shortfall` from that.
fn assess(view, world) {
    let continents = survey::continents(view);
    let cities = world.rival_cities.sum_by(continents);
    let threats = world.front.sum_by(continents);
    let has_more = threats & (cities | world.promise.sum_by(continents));
    let needs = cities * PER_RIVAL_CITY + (threats - cities) * PER_INVADER + has_more * FOR_THE_UNSEEN;
    #{ continents: continents, needs: needs, shortfall: needs - world.armies.places().sum_by(continents) }
}

/// Whether the war on a square's continent needs more armies than are there.
fn is_short(fronts, square) {
    fronts.shortfall[fronts.continents[square]] > 0
}

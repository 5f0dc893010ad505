// The war on land: how many armies it needs in each district. Those beyond that would only queue behind the
// rest, so they are better shipped elsewhere.

import "ai/survey" as survey;

/// The armies that a district needs for each of the rival's cities in it, and for each invader.
const PER_RIVAL_CITY = 12;
const PER_INVADER = 3;
/// And for those that may be out of sight, where the rival has a city or could have one.
const FOR_THE_UNSEEN = 10;

/// The `districts` by square, and for each the armies that its war `needs` and the `shortfall` from that.
fn assess(view, world) {
    let districts = survey::districts(world);
    let cities = world.rival_cities.sum_by(districts);
    let threats = world.front.sum_by(districts);
    let has_more = threats & (cities | world.promise.sum_by(districts));
    let needs = cities * PER_RIVAL_CITY + (threats - cities) * PER_INVADER + has_more * FOR_THE_UNSEEN;
    #{
        districts: districts,
        // Mods know them by this name.
        continents: districts,
        needs: needs,
        shortfall: needs - world.armies.places().sum_by(districts),
    }
}

/// Whether the war in any district beside a square needs more armies than are there.
fn is_short(fronts, square) {
    grid(fronts.districts.around(square)).lookup(fronts.shortfall).above(0).sum() > 0
}

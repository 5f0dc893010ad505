// Which continent a load of armies is best spent on. The first armies on a large one win most of it, by
// way of the cities that they take. Those thrown at a strong garrison win nothing.

import "ai/survey" as survey;

/// So much promise along a frontier hides one city.
const PROMISE_PER_CITY = 30;
/// A continent is worth a detour of so many rounds for each city that is left to take there, up to a limit.
const ROUNDS_PER_PRIZE = 3;
const MOST_ROUNDS = 30;
/// A city of its own does the work of so many armies there, and so many halve what another load is worth.
const ARMIES_PER_CITY = 2;

/// A rival's city is a loss to them as well as a gain.
const RIVAL_ROUNDS = 8;
/// A continent loses so many rounds for each defender per city that is not yet matched, and so many for each
/// city that will raise more of them, up to a limit.
const ROUNDS_PER_DEFENDER = 3;
const ROUNDS_PER_BARRACKS = 1;
const FORTRESS = 60;

/// What was seen of a garrison holds for so many rounds.
const MEMORY_ROUNDS = 40;
/// Beyond that, a rival's land is taken to have an army on one square in so many.
const SQUARES_PER_DEFENDER = 14;

/// The `continents` by square, and for each its `prizes` in promise and the `forces` that the seat has there.
/// In war also the rival's `cities`, the `defenders` that were seen, and the `garrisons` to expect.
fn assess(view, world, continents) {
    let campaigns = #{
        continents: continents,
        prizes: (world.targets * PROMISE_PER_CITY + world.promise).sum_by(continents),
        forces: (world.cities.places() * ARMIES_PER_CITY + world.armies.places()).sum_by(continents),
    };
    if world.is_at_war { campaigns.add_garrisons(view, world); }
    campaigns
}

private fn add_garrisons(view, world) {
    let is_known = view.seen.above(view.round - MEMORY_ROUNDS);
    let unwatched = (world.land.put(is_known, 0) + world.promise).sum_by(this.continents);
    this.cities = world.rival_cities.sum_by(this.continents);
    this.defenders = (view.marks.lookup(survey::RIVAL_ARMIES[view.seat]) & is_known).sum_by(this.continents);
    this.garrisons = this.defenders + this.cities + unwatched * this.cities.min(1) / SQUARES_PER_DEFENDER;
}

/// For each square, how many armies a rival's city there needs on account of its continent's defenders.
fn extra_needs(campaigns, rival_cities) {
    rival_cities * campaigns.continents.lookup(campaigns.defenders / campaigns.cities.max(1))
}

/// For each of a column of squares, the rounds of sailing that its continent is worth.
fn appeal(campaigns, sites) {
    let shares = campaigns.prizes * ARMIES_PER_CITY / (campaigns.forces + ARMIES_PER_CITY);
    let rounds = (shares * ROUNDS_PER_PRIZE / PROMISE_PER_CITY).min(MOST_ROUNDS);
    if "garrisons" in campaigns { rounds += campaigns.cities.min(1) * RIVAL_ROUNDS - resistance(campaigns); }
    // The open sea is number 0, and promises a city.
    rounds[0] = ROUNDS_PER_PRIZE;
    sites.lookup(campaigns.continents).lookup(rounds)
}

/// Each ship that sails for a continent lessens this, so the others follow it.
private fn resistance(campaigns) {
    let unmatched = (campaigns.garrisons - campaigns.forces).max(0);
    let for_defenders = unmatched * ROUNDS_PER_DEFENDER / campaigns.cities.max(1);
    (for_defenders + unmatched.min(campaigns.cities) * ROUNDS_PER_BARRACKS).min(FORTRESS)
}

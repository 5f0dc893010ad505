// How an AI reads the scores: who is ahead of whom, and who is large enough to be fought.

import "ai/calendar" as calendar;
import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/technology" as technology;

/// About what one land adds to a networth in a turn.
const LAND_YIELD = theme().economy.shipyard_output * theme().networth.unit_price;
// Land changes hands often, so it is counted for no more than this many turns ahead, and at this share of its
// yield, to which it adds so many times a government's edge over the first.
const HORIZON = 400;
const KEPT = 0.8;
const EDGE = 2.3;
// An edge in war counts for this share of one in industry.
const WARLIKE = 0.4;
/// For each government, what a turn of one land is counted as.
const YIELDS = list_yields();
/// It looks at this many ranks above and below its own, so the work is the same in any size of world.
const SIGHT = 20;
// It never starts on a country with less than this share of its own networth, or this share of its land.
const FAIR_NETWORTH = 0.6;
const FAIR_LAND = 0.25;

/// What a government's shipyards can make at best, and something for its gifts in war.
private fn might(government) {
    let effects = catalog::GOVERNMENT[government].effects;
    let industry = (1 + technology::SOURCES[government].production.cap) * effects.production;
    industry * (1 + WARLIKE * (effects.strength * effects.attack_results - 1))
}

private fn list_yields() {
    let yields = #{};
    for name in catalog::GOVERNMENT_NAMES {
        let edge = might(name) / might(catalog::GOVERNMENT_NAMES[0]) - 1;
        yields[name] = LAND_YIELD * max(0.0, KEPT + EDGE * edge);
    }
    yields
}

private fn horizon(view) {
    min(HORIZON, calendar::turns_left(view))
}

/// The networth that a country is heading for.
fn prospects(view, country) {
    max(1.0, country.networth + country.land * YIELDS[country.government] * horizon(view))
}

/// The same for the AI's own country, beside a rival who has already used the share `spent` of the turns that
/// this one still holds. That is half of them on average, and nearly all if the rival has just played.
fn own_prospects(view, country, spent) {
    prospects(view, country) + country.land * country.turns * spent * LAND_YIELD
}

/// The countries within so many ranks of one that are out of protection, the best prospects first.
fn around(view, rank) {
    let near = view.all("country").below("rank", rank + SIGHT).above("rank", rank - SIGHT);
    let turns = horizon(view);
    let exposed = near.having("sheltered", false).to_array();
    exposed.sorted_by(|country| -country.networth - country.land * YIELDS[country.government] * turns)
}

/// Whether a country would attack a rival who has done it no harm.
fn is_fair_game(country, rival) {
    rival.networth >= FAIR_NETWORTH * country.networth
        && rival.land >= FAIR_LAND * country.land
        && !countries::are_allies(country, rival)
}

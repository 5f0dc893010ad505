// What the marshal builds. A city is only asked when it has no work to lose.
//
// A transport takes seven times as long as an army, so it is ships that limit growth. Cities make only the
// armies that their own continent needs or that ships will soon carry off, and otherwise more ships.

import "ai/survey" as survey;
import "rules/board" as board;
import "rules/cities" as cities;

const SMALLEST_SEA = 40;
/// Armies that a city makes in the time that matters for a decision.
const NEAR_OUTPUT = 3;
/// A ship that is launched within this many rounds needs its cargo made now.
const LOOK_AHEAD = 20;
/// Armies, made or about to be, for each ship.
const ARMIES_PER_SHIP = 7;
const CITIES_PER_SCOUT = 3;
const MOST_SCOUTS = 4;
/// Scouting is worth while until this share of the map is left, in percent.
const UNEXPLORED_TO_SCOUT = 15;
const MOST_FERRIES_PER_TEN_CITIES = 10;
const MOST_FERRIES = 30;
const CITIES_PER_WARSHIP = 6;
const STARVED = 0;
const OPENING_ARMIES = 9;

/// Gives new work to each city that has just been taken or has just finished something.
fn plan(view, world, ledger, spare_armies) {
    let own = view.owned("city", view.seat);
    let seas = ();
    let stranded = own.count() == 1 && own.first().rounds_left > 20 && survey::own(view, "army").is_empty();
    if stranded { survey::assign(view, own.first(), "army"); }
    for city in survey::free_cities(view) {
        seas = seas ?? survey::sea_sizes(view);
        let is_port = survey::is_port(view, city, seas, SMALLEST_SEA);
        let product = choose(view, world, ledger, city, is_port, own.count(), spare_armies);
        survey::assign(view, city, product);
    }
}

/// Those that exist, and those that other cities are building.
private fn expected(view, city, type) {
    survey::own(view, type).count() + survey::building(view, type).lacking("place", city.place).count()
}

private fn choose(view, world, ledger, city, is_port, size, spare) {
    let continent = world.continents[city.place];
    let others = ledger.barracks[continent] - (if city.product == "army" { 1 } else { 0 });
    let is_needed = ledger.wanted[continent] > ledger.present[continent] + NEAR_OUTPUT * max(0, others);
    let ferries = expected(view, city, "transport");
    let present = ledger.present[continent];
    if is_port && ferries == 0 && (size > 1 || (!is_needed && present >= 2) || present >= OPENING_ARMIES) { return "transport"; }
    if is_needed && (ledger.has_fights[continent] > 0 || present == 0 || size == 1) { return "army"; }
    let is_starved = size < 4 && spare < STARVED && survey::building(view, "transport").below("rounds_left", 22).count() > 0;
    if size > 1 && !is_starved && expected(view, city, "fighter") < min(MOST_SCOUTS, (size + 1) / CITIES_PER_SCOUT) && world.unknown.sum() * 100 > UNEXPLORED_TO_SCOUT * view.rows * view.columns { return "fighter"; }
    let barracks = survey::building(view, "army").lacking("place", city.place).count();
    let ships = survey::own(view, "transport").count() + survey::building(view, "transport").below("rounds_left", LOOK_AHEAD).count();
    if !is_port || spare + NEAR_OUTPUT * barracks < ARMIES_PER_SHIP * ships { return "army"; }
    if view.common.spoils.sum() > 0 && expected(view, city, "destroyer") < size / CITIES_PER_WARSHIP { return "destroyer"; }
    if ferries < MOST_FERRIES && 10 * ferries < MOST_FERRIES_PER_TEN_CITIES * size { return "transport"; }
    "army"
}

// What the marshal builds. A city is only asked when it has no work to lose.

import "ai/survey" as survey;
import "rules/cities" as cities;

const SMALLEST_SEA = 40;
/// Transports, afloat or being built, for every ten cities.
const FERRIES_PER_TEN_CITIES = 8;
const FERRY_BIAS = 8;
const CITIES_PER_SCOUT = 3;
const MOST_SCOUTS = 5;
const OPENING_ARMIES = 9;
const NEED_WEIGHT = 3;

/// Gives new work to each city that has just been taken or has just finished something.
fn plan(view, world, ledger, spare_armies) {
    let own = view.owned("city", view.seat);
    let seas = ();
    for city in own.above("rounds_left", cities::cost("army") - 1) {
        let stranded = own.count() == 1 && city.rounds_left > 20 && survey::own(view, "army").is_empty();
        if city.rounds_left < cities::cost(city.product) && !stranded { continue; }
        seas = seas ?? survey::sea_sizes(view);
        let is_port = survey::is_port(view, city, seas, SMALLEST_SEA);
        let product = choose(view, world, ledger, city, is_port, own.count());
        if product != city.product { view.act("build", product, city.place); }
    }
}

/// Those that exist, and those that other cities are building.
private fn expected(view, city, type) {
    survey::own(view, type).count() + survey::building(view, type).lacking("place", city.place).count()
}

private fn choose(view, world, ledger, city, is_port, size) {
    let continent = world.continents[city.place];
    let others = ledger.barracks[continent] - (if city.product == "army" { 1 } else { 0 });
    let is_needed = ledger.wanted[continent] > ledger.present[continent] + NEED_WEIGHT * max(0, others);
    let ferries = expected(view, city, "transport");
    let present = ledger.present[continent];
    if is_port && ferries == 0 && (size > 1 || (!is_needed && present >= 2) || present >= OPENING_ARMIES) { return "transport"; }
    if is_needed { return "army"; }
    if size > 1 && expected(view, city, "fighter") < min(MOST_SCOUTS, (size + 1) / CITIES_PER_SCOUT) && world.unknown.sum() > 600 { return "fighter"; }
    if survey::building(view, "army").lacking("place", city.place).is_empty() { return "army"; }
    if is_port && 10 * ferries + FERRY_BIAS < FERRIES_PER_TEN_CITIES * size { return "transport"; }
    "army"
}

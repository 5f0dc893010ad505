// Where a ship would be of use: on which waters, and in which districts.

import "ai/marshal/armies" as armies;
import "ai/marshal/intel" as intel;
import "ai/survey" as survey;

const DISTRICT_RADIUS = 12;
// In tenths of an army: the cargo that a city supplies in the time that matters for a decision, and what a
// ship and a city that builds one demand.
const PER_BARRACKS = 60;
const PER_SPARE_ARMY = 10;
const PER_SHIP = 85;
const PER_YARD = 105;
/// So many unknown squares in the district demand a tenth of an army, to take the cities among them.
const UNKNOWN_PER_TENTH = 10;
/// In peace, a district with nothing else to go by can do with a ship.
const PEACE_BONUS = 20;
/// A second transport costs no retooling, so a yard is slow to turn to armies.
const YARD_BONUS = 150;

/// A city with this many spare armies within this radius makes no more.
const GLUT = 5;
const GLUT_RADIUS = 4;
/// Fewer squares of water than this are a lake.
const SMALLEST_SEA = 40;

/// Whether the district's ships would run short of armies if this city made none.
fn lacks_cargo(view, city, unknown_nearby, is_at_war) {
    let neighbours = view.near("city", city.place, DISTRICT_RADIUS).lacking("place", city.place);
    let pieces = view.near("piece", city.place, DISTRICT_RADIUS).outside();
    let ships = pieces.having("type", "transport");
    let spare = armies::unmoved(pieces.having("type", "army"));
    let supply = neighbours.having("product", "army").count() * PER_BARRACKS
        + spare.count() * PER_SPARE_ARMY
        + (if city.product == "transport" { YARD_BONUS } else { 0 })
        + (if is_at_war { 0 } else { PEACE_BONUS });
    let demand = ships.count() * PER_SHIP
        + neighbours.having("product", "transport").count() * PER_YARD
        + unknown_nearby[city.place] / UNKNOWN_PER_TENTH;
    supply < demand
}

/// For each square, the unknown squares in its district.
fn unknown_nearby(world) {
    world.unknown.box_sum(DISTRICT_RADIUS)
}

/// Whether armies are already piling up around a city.
fn is_glutted(view, city) {
    let nearby = view.near("piece", city.place, GLUT_RADIUS).outside().having("type", "army");
    armies::unmoved(nearby).count() >= GLUT
}

/// A mask of the waters that are worth a ship: at least half as wide as the best that the realm lies on.
fn high_seas(view, cities) {
    // Unexplored or not, the outer ring is no way out of a bay.
    let waters = view.ground.lookup(survey::WATERS[view.seat]) & intel::interior(view);
    let seas = waters.regions();
    let sizes = waters.sum_by(seas);
    let harbours = cities.column("place").lookup(seas).lookup(sizes);
    let widest = harbours[harbours.peak()];
    if widest < SMALLEST_SEA { return ways_out(view, cities, seas); }
    seas.lookup(sizes.above(max(SMALLEST_SEA, widest / 2) - 1))
}

/// With no port on the open sea, a lake will do if it has another land on its shore.
private fn ways_out(view, cities, seas) {
    let continents = survey::continents(view);
    let abroad = continents & continents.lookup(cities.places().sum_by(continents)).not();
    seas & seas.lookup(abroad.box_sum(1).sum_by(seas))
}

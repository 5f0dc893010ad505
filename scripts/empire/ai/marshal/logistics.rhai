// Whether a city's district needs more armies to carry, or more ships to carry them.

import "ai/marshal/window" as window;
import "ai/survey" as survey;

const DISTRICT_RADIUS = 16;
// In tenths of an army: the cargo that each of these supplies in the time that matters for a decision.
const PER_BARRACKS = 30;
const PER_SPARE_ARMY = 7;
const PER_PASSENGER = 3;
// And what each of these demands.
const PER_SHIP = 60;
const PER_YARD = 50;
/// A ship that is launched within this many rounds needs its cargo made now.
const LOOK_AHEAD = 28;
/// A second transport costs no retooling, so a yard is slower to turn to armies.
const YARD_BONUS = 45;

/// A city with this many spare armies within this radius makes no more.
const GLUT = 8;
const GLUT_RADIUS = 4;
/// A city is a port if a ship could sail this far from it.
const OPEN_WATER = 12;

/// Whether the district's ships would run short of armies if this city made none.
fn lacks_cargo(view, city) {
    let neighbours = view.near("city", city.place, DISTRICT_RADIUS).lacking("place", city.place);
    let pieces = view.near("piece", city.place, DISTRICT_RADIUS);
    let armies = pieces.having("type", "army");
    let supply = spare(armies) * PER_SPARE_ARMY
        + (armies.count() - armies.outside().count()) * PER_PASSENGER
        + neighbours.having("product", "army").count() * PER_BARRACKS;
    let demand = pieces.having("type", "transport").count() * PER_SHIP
        + neighbours.having("product", "transport").below("rounds_left", LOOK_AHEAD).count() * PER_YARD;
    supply + (if city.product == "transport" { YARD_BONUS } else { 0 }) < demand
}

/// Whether armies are already piling up around a city.
fn is_glutted(view, city) {
    spare(view.near("piece", city.place, GLUT_RADIUS).having("type", "army")) >= GLUT
}

private fn spare(armies) {
    armies.above("moves", 0).outside().count()
}

/// Whether a ship from this city could get anywhere.
fn is_port(view, city) {
    let frame = window::around(view, city.place, OPEN_WATER);
    let waters = window::cut(frame, view.ground).lookup(survey::WATERS[view.seat]);
    waters.distances([frame.centre], OPEN_WATER).equals(OPEN_WATER).sum() > 0
}

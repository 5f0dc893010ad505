// What the marshal builds.
//
// A transport takes seven times as long as an army, so it is ships that limit growth. Cities make only the
// armies that have a job within walking distance or that ships will soon carry off, and otherwise more ships.

import "ai/marshal/armies" as armies;
import "ai/marshal/jobs" as jobs;
import "ai/survey" as survey;
import "ai/workshops" as workshops;
import "rules/board" as board;

/// A city builds armies for the vacancies within this many steps.
const LOCAL_REACH = 14;
/// It builds nothing else while the rival is within this many.
const WAR_REACH = 14;
/// A city is a port if a ship could sail this far from it.
const OPEN_WATER = 12;

// Supply and demand, in tenths of an army.
const ONE_ARMY = 10;
/// What a city makes in the time that matters for a decision.
const PER_BARRACKS = 30;
/// Armies, made or about to be, that keep one ship busy.
const PER_SHIP = 60;
const YARD_BONUS = 20;
/// A ship that is launched within this many rounds needs its cargo made now.
const LOOK_AHEAD = 24;
/// A port with this many spare armies within this radius makes no more.
const GLUT = 5;
const GLUT_RADIUS = 4;
/// Beyond one for this many squares of known sea, transports only queue.
const SEA_PER_FERRY = 120;

/// A lone city starts its first ship once it has this many armies.
const OPENING_ARMIES = 3;
const CITIES_PER_SCOUT = 4;
const FIRST_SCOUT = 2;
const MOST_SCOUTS = 5;
/// Scouting is worth while until this much of the map is left, in percent.
const UNEXPLORED_TO_SCOUT = 15;
const CITIES_PER_WARSHIP = 6;
const RIVAL_SHIPS = survey::rival_marks(|type| type.travels == "sea");

/// Gives new work to each city that has just been taken or has just finished something.
fn plan(view, world, work) {
    if world.fresh_marks.lookup(RIVAL_SHIPS[view.seat]).sum() > 0 { view.memory.has_met_navy = true; }
    let to_war = to_war(view, world);
    recall_to_arms(view, to_war);
    let free = workshops::free(view);
    if free.is_empty() { return; }
    let to_work = jobs::to_vacancies(world, work, LOCAL_REACH);
    let wanted = quotas(view, world);
    for city in free {
        let is_at_war = to_war.step_down(city.place) != ();
        let has_work = to_work.step_down(city.place) != ();
        workshops::assign(view, city, if is_at_war { "army" } else { choose(view, city, wanted, has_work) });
    }
}

private fn to_war(view, world) {
    let rival_cities = view.ground.equals(board::CITY + board::rival(view.seat));
    world.land.distances(rival_cities | world.invaders, WAR_REACH)
}

/// A small realm cannot wait for a ship while the rival is at its gates, or when it has no armies left.
private fn recall_to_arms(view, to_war) {
    let realm = survey::cities(view);
    if realm.count() > 2 { return; }
    let is_unarmed = survey::own(view, "army").is_empty() && survey::building(view, "army").is_empty();
    for city in realm.lacking("product", "army") {
        let is_stalled = is_unarmed && realm.count() == 1 && city.rounds_left > STALLED;
        if is_stalled || to_war.step_down(city.place) != () { workshops::assign(view, city, "army"); }
    }
}
const STALLED = 20;

/// How many of each type there should be, afloat or being built.
private fn quotas(view, world) {
    let size = survey::cities(view).count();
    let is_unexplored = 100 * world.unknown.sum() > UNEXPLORED_TO_SCOUT * view.rows * view.columns;
    let scouts = min(MOST_SCOUTS, (size + CITIES_PER_SCOUT - FIRST_SCOUT) / CITIES_PER_SCOUT);
    #{
        fighter: if is_unexplored { scouts } else { 0 },
        transport: 2 + view.ground.equals(board::SEA).sum() / SEA_PER_FERRY,
        destroyer: if view.memory.get("has_met_navy") == () { 0 } else { size / CITIES_PER_WARSHIP },
    }
}

private fn choose(view, city, wanted, has_work) {
    let ferries = count(view, city, "transport");
    let is_alone = survey::cities(view).count() == 1;
    let can_spare = !is_alone || survey::own(view, "army").count() >= OPENING_ARMIES;
    if ferries == 0 && can_spare && is_port(view, city) { return "transport"; }
    if is_alone && can_spare && count(view, city, "fighter") < INLAND_SCOUT { return "fighter"; }
    if has_work && WORK_FIRST == 1 { return "army"; }
    if count(view, city, "fighter") < wanted.fighter { return "fighter"; }
    if has_work || is_alone || (lacks_cargo(view, city) && !is_glutted(view, city)) { return "army"; }
    for type in ["destroyer", "transport"] {
        if count(view, city, type) < wanted[type] && is_port(view, city) { return type; }
    }
    "army"
}
const INLAND_SCOUT = 1;
const WORK_FIRST = 1;

/// The pieces of a type that exist, or that cities other than this one are building.
private fn count(view, city, type) {
    survey::own(view, type).count() + survey::building(view, type).lacking("place", city.place).count()
}

private fn lacks_cargo(view, city) {
    let neighbours = view.near("city", city.place, DISTRICT).lacking("place", city.place);
    let pieces = view.near("piece", city.place, DISTRICT);
    let stock = pieces.having("type", "army").above("moves", 0).outside().count();
    let aboard = pieces.having("type", "army").count() - pieces.having("type", "army").outside().count();
    let launching = neighbours.having("product", "transport").below("rounds_left", LOOK_AHEAD).count();
    let ships = pieces.having("type", "transport").count();
    let bonus = if city.product == "transport" { YARD_BONUS } else { 0 };
    let supply = stock * STOCK + aboard * ABOARD + neighbours.having("product", "army").count() * PER_BARRACKS;
    supply + bonus < ships * PER_SHIP + launching * PER_YARD
}
const DISTRICT = 16;
const ABOARD = 3;
const PER_YARD = 50;
const STOCK = 7;

private fn is_glutted(view, city) {
    let nearby = view.near("piece", city.place, GLUT_RADIUS).having("type", "army");
    nearby.above("moves", 0).outside().count() >= GLUT
}

private fn is_port(view, city) {
    let from_city = view.ground.lookup(survey::WATERS[view.seat]).distances([city.place], OPEN_WATER);
    from_city.equals(OPEN_WATER).sum() > 0
}

// What the marshal builds.
//
// A transport takes seven times as long as an army, so it is ships that limit growth. Cities make only the
// armies that have a job within walking distance or that ships will soon carry off, and otherwise more ships.

import "ai/marshal/intel" as intel;
import "ai/marshal/jobs" as jobs;
import "ai/marshal/logistics" as logistics;
import "ai/survey" as survey;
import "ai/workshops" as workshops;
import "rules/board" as board;

/// A city builds armies for the vacancies within this many steps.
const LOCAL_REACH = 16;
/// It builds nothing else while the front is within this many.
const WAR_REACH = 30;
const SMALL_WAR_REACH = 24;
/// A realm of up to this many cities drops whatever it is building when the front comes near.
const SMALL_REALM = 5;
/// A ship that is due within this many rounds is finished come what may.
const NEARLY_LAUNCHED = 5;
const RECALL_REACH = 8;
const STALLED = 20;

/// A lone city starts its first ship once it has this many armies.
const OPENING_ARMIES = 3;
const INLAND_SCOUT = 1;

const CITIES_PER_SCOUT = 6;
const FIRST_SCOUT = 2;
const MOST_SCOUTS = 3;
/// Scouting is worth while until this much of the map is left, in percent.
const UNEXPLORED_TO_SCOUT = 15;
/// Beyond one for this many squares of known sea, transports only queue.
const SEA_PER_FERRY = 200;
// In war, for every hundred cities.
const SHIPS = ["destroyer", "submarine", "battleship", "transport"];
const RAIDERS = 40;
const DESTROYERS = 15;
const SUBMARINES = 0;
const BATTLESHIPS = 0;

/// Gives new work to each city that has just been taken or has just finished something.
fn plan(view, world, work) {
    let is_small = survey::cities(view).count() <= SMALL_REALM;
    recall_to_arms(view, world, if is_small { SMALL_WAR_REACH } else { RECALL_REACH });
    let free = workshops::free(view);
    if free.is_empty() { return; }
    let to_work = jobs::to_vacancies(world, work, LOCAL_REACH);
    let wanted = quotas(view, world);
    for city in free {
        let is_at_front = intel::steps_to_front(world, city.place) <= WAR_REACH;
        let has_work = to_work.step_down(city.place) != ();
        workshops::assign(view, city, if is_at_front { "army" } else { choose(view, city, wanted, has_work) });
    }
}

/// A small realm cannot wait for a ship while the rival is at its gates, or when it has no armies left.
private fn recall_to_arms(view, world, reach) {
    let realm = survey::cities(view);
    let is_unarmed = realm.count() == 1 && survey::own(view, "army").is_empty();
    if !world.is_at_war && !is_unarmed { return; }
    for city in realm.lacking("product", "army").above("rounds_left", NEARLY_LAUNCHED) {
        let is_stalled = is_unarmed && city.rounds_left > STALLED;
        if is_stalled || intel::steps_to_front(world, city.place) <= reach { workshops::assign(view, city, "army"); }
    }
}

/// How many of each type there should be, afloat or being built.
private fn quotas(view, world) {
    let size = survey::cities(view).count();
    let is_unexplored = 100 * world.unknown.sum() > UNEXPLORED_TO_SCOUT * view.rows * view.columns;
    let scouts = min(MOST_SCOUTS, (size + CITIES_PER_SCOUT - FIRST_SCOUT) / CITIES_PER_SCOUT);
    let at_war = if intel::is_at_war(view) { size } else { 0 };
    #{
        fighter: max(if is_unexplored { scouts } else { 0 }, at_war * RAIDERS / 100),
        transport: 2 + view.ground.equals(board::SEA).sum() / SEA_PER_FERRY,
        destroyer: at_war * DESTROYERS / 100,
        submarine: at_war * SUBMARINES / 100,
        battleship: at_war * BATTLESHIPS / 100,
    }
}

private fn choose(view, city, wanted, has_work) {
    if survey::cities(view).count() == 1 { return opening(view, city); }
    if is_short_of(view, city, "transport", 1) && logistics::is_port(view, city) { return "transport"; }
    if has_work { return "army"; }
    if is_short_of(view, city, "fighter", wanted.fighter) { return "fighter"; }
    let is_glutted = logistics::is_glutted(view, city);
    if !is_glutted && logistics::lacks_cargo(view, city) { return "army"; }
    if !logistics::is_port(view, city) { return "army"; }
    for type in SHIPS {
        if is_short_of(view, city, type, wanted[type]) { return type; }
    }
    if is_glutted { "battleship" } else { "army" }
}

/// A lone city makes a few armies, and then a way to reach farther.
private fn opening(view, city) {
    if survey::own(view, "army").count() < OPENING_ARMIES { return "army"; }
    if is_short_of(view, city, "transport", 1) && logistics::is_port(view, city) { return "transport"; }
    if is_short_of(view, city, "fighter", INLAND_SCOUT) { "fighter" } else { "army" }
}

/// Whether there are too few of a type, counting those that cities other than this one are building.
private fn is_short_of(view, city, type, quota) {
    if quota == 0 { return false; }
    survey::own(view, type).count() + survey::building(view, type).lacking("place", city.place).count() < quota
}

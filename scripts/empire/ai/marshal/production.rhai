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
const OPENING_BUSY = 3;
const FIRST_SHIP_WORK = 0;
const INLAND_SCOUT = 1;
const WORK_FIRST = 1;

const CITIES_PER_SCOUT = 4;
const FIRST_SCOUT = 2;
const MOST_SCOUTS = 5;
/// Scouting is worth while until this much of the map is left, in percent.
const UNEXPLORED_TO_SCOUT = 15;
/// Beyond one for this many squares of known sea, transports only queue.
const SEA_PER_FERRY = 120;
// In war, for every hundred cities.
const RAIDERS = 40;
const DESTROYERS = 15;
const PATROLS = 0;
const SUBMARINES = 0;
const BATTLESHIPS = 0;
const NAVY_FIRST = 0;
const GLUT_FIGHTERS = 1;

/// Gives new work to each city that has just been taken or has just finished something.
fn plan(view, world, work) {
    let is_small = survey::cities(view).count() <= SMALL_REALM;
    recall_to_arms(view, world, if is_small { SMALL_WAR_REACH } else { RECALL_REACH });
    let free = workshops::free(view);
    if free.is_empty() { return; }
    let to_work = jobs::to_vacancies(work, LOCAL_REACH);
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
        patrol: at_war * PATROLS / 100,
        submarine: at_war * SUBMARINES / 100,
        battleship: at_war * BATTLESHIPS / 100,
    }
}

private fn choose(view, city, wanted, has_work) {
    if survey::cities(view).count() == 1 { return opening(view, city, has_work); }
    if count(view, city, "transport") == 0 && !(has_work && FIRST_SHIP_WORK == 1) && logistics::is_port(view, city) { return "transport"; }
    if has_work && WORK_FIRST == 1 { return "army"; }
    if count(view, city, "fighter") < wanted.fighter { return "fighter"; }
    if has_work { return "army"; }
    let is_glutted = logistics::is_glutted(view, city);
    let lacks_cargo = !is_glutted && logistics::lacks_cargo(view, city);
    if lacks_cargo && NAVY_FIRST == 0 { return "army"; }
    for type in ["destroyer", "patrol", "submarine", "battleship", "transport"] {
        if type == "transport" && lacks_cargo { return "army"; }
        if wanted[type] > 0 && count(view, city, type) < wanted[type] && logistics::is_port(view, city) { return type; }
    }
    if is_glutted && GLUT_FIGHTERS == 1 && intel::is_at_war(view) { "fighter" } else { "army" }
}

private fn opening(view, city, has_work) {
    if survey::own(view, "army").count() < (if has_work { OPENING_BUSY } else { OPENING_ARMIES }) { return "army"; }
    if count(view, city, "transport") == 0 && logistics::is_port(view, city) { return "transport"; }
    if count(view, city, "fighter") < INLAND_SCOUT { "fighter" } else { "army" }
}

/// The pieces of a type that exist, or that cities other than this one are building.
private fn count(view, city, type) {
    survey::own(view, type).count() + survey::building(view, type).lacking("place", city.place).count()
}

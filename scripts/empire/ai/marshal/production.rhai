// What the marshal builds.
//
// A transport takes seven times as long as an army, so it is ships that limit growth. Cities make only the
// armies that have a job within walking distance or that ships will soon carry off, and otherwise more ships.

import "ai/marshal/intel" as intel;
import "ai/marshal/jobs" as jobs;
import "ai/marshal/logistics" as logistics;
import "ai/marshal/quotas" as quotas;
import "ai/survey" as survey;
import "ai/workshops" as workshops;

/// A city builds armies for the vacancies within this many steps.
const LOCAL_REACH = 16;
/// It builds nothing else while the front is within this many.
const WAR_REACH = 30;
/// It drops other work when the front is within this many, or within `WAR_REACH` if the realm is small.
const RECALL_REACH = 8;
const SMALL_REALM = 5;
/// Work that is due within this many rounds is finished come what may.
const NEARLY_DONE = 5;

/// A lone city starts its first ship once it has this many armies.
const OPENING_ARMIES = 4;
/// If they all die, it drops a ship that is more than this many rounds away.
const LONGEST_WAIT = 20;
/// While there is work within walking distance, the first ship waits for this many armies.
const BUSY_ARMIES = 12;
/// In order of urgency.
const SHIPS = ["destroyer", "transport"];

/// Gives new work to each city that has just been taken or has just finished something.
fn plan(view, world, work) {
    if world.is_at_war { recall_to_arms(view, world); }
    recover_opening(view);
    let free = workshops::free(view);
    if free.is_empty() { return; }
    let to_work = jobs::to_vacancies(world, work, LOCAL_REACH);
    let shortages = quotas::shortages(view, world);
    for city in free {
        if intel::steps_to_front(world.to_front, city.place) <= WAR_REACH {
            workshops::assign(view, city, "army");
            continue;
        }
        if city.product in shortages { shortages[city.product] += 1; }
        let product = choose(view, city, shortages, to_work.step_down(city.place) != ());
        if product in shortages { shortages[product] -= 1; }
        workshops::assign(view, city, product);
    }
}

private fn recall_to_arms(view, world) {
    let realm = survey::cities(view);
    let reach = if realm.count() <= SMALL_REALM { WAR_REACH } else { RECALL_REACH };
    for city in realm.lacking("product", "army").above("rounds_left", NEARLY_DONE) {
        let steps = intel::steps_to_front(world.to_front, city.place);
        if steps <= reach { workshops::assign(view, city, "army"); }
    }
}

private fn recover_opening(view) {
    let realm = survey::cities(view);
    if realm.count() != 1 || !survey::own(view, "army").is_empty() { return; }
    if realm.first().rounds_left > LONGEST_WAIT { workshops::assign(view, realm.first(), "army"); }
}

private fn choose(view, city, shortages, has_work) {
    let is_alone = survey::cities(view).count() == 1;
    let armies = survey::own(view, "army").count();
    if (is_alone && armies < OPENING_ARMIES) || (has_work && armies < BUSY_ARMIES) { return "army"; }
    if lacks_first_ship(view, city) && logistics::is_port(view, city) { return "transport"; }
    if is_alone || has_work { return "army"; }
    if shortages.fighter > 0 { return "fighter"; }
    let ship = ship_wanted(view, city, shortages);
    if ship != () && logistics::is_port(view, city) { ship } else { "army" }
}

/// The ship that would be of more use here than an army, or ().
private fn ship_wanted(view, city, shortages) {
    let ship = SHIPS.find(|type| shortages[type] > 0);
    if logistics::is_glutted(view, city) {
        // With nothing else in short supply, time is best spent on the strongest piece there is.
        return ship ?? if intel::is_at_war(view) { "battleship" };
    }
    if ship != () && !logistics::lacks_cargo(view, city) { ship }
}

private fn lacks_first_ship(view, city) {
    let other_yards = survey::building(view, "transport").lacking("place", city.place);
    other_yards.is_empty() && survey::own(view, "transport").is_empty()
}

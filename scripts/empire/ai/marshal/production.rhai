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
const LOCAL_REACH = 12;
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
    let census = quotas::census(view, world);
    for city in free {
        let is_at_front = intel::steps_to_front(world.to_front, city.place) <= WAR_REACH;
        let has_work = to_work.step_down(city.place) != ();
        census.counts.tally(city.product, -1);
        let product = if is_at_front { "army" } else { choose(view, city, census, has_work) };
        census.counts.tally(product, 1);
        workshops::assign(view, city, product);
    }
}

/// Changes the count of a type in `this` map, if it is one that is counted.
private fn tally(type, change) {
    if type in this { this[type] += change; }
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

/// The census leaves out what this city has been building.
private fn choose(view, city, census, has_work) {
    let is_alone = census.cities == 1;
    if is_alone && census.armies < OPENING_ARMIES { return "army"; }
    if is_sailing_blind(view, census.counts) { return "fighter"; }
    if has_work && census.armies < BUSY_ARMIES { return "army"; }
    if census.counts.transport == 0 && logistics::is_port(view, city) { return "transport"; }
    if is_alone || has_work { return "army"; }
    if census.counts.fighter < census.quotas.fighter { return "fighter"; }
    let ship = ship_wanted(view, city, census);
    if ship != () && logistics::is_port(view, city) { ship } else { "army" }
}

/// The first ship saves many rounds if a scout has shown it where to go.
private fn is_sailing_blind(view, counts) {
    counts.transport > 0 && counts.fighter == 0 && !intel::is_at_war(view)
}

/// The ship that would be of more use here than an army, or ().
private fn ship_wanted(view, city, census) {
    let ship = SHIPS.find(|type| census.counts[type] < census.quotas[type]);
    if logistics::is_glutted(view, city) {
        // With nothing else in short supply, time is best spent on the strongest piece there is.
        return ship ?? if intel::is_at_war(view) { "battleship" };
    }
    if ship != () && !logistics::lacks_cargo(view, city) { ship }
}

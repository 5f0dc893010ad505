// The classic player's armies. `prey` is a table of how much they want to attack each mark.

import "ai/appraisal" as appraisal;
import "ai/classic/goals" as goals;
import "ai/steer" as steer;
import "ai/survey" as survey;
import "rules/board" as board;

/// An army goes to a transport if that is nearer than its objective by more than this.
const LONGEST_MARCH = 15;
/// It stays ashore all the same while an enemy army or city is within this many steps.
const CALL_TO_ARMS = 30;

/// The field that leads armies to work, less the squares from which they had better go to one of these ships.
fn worth_marching(view, world, ships) {
    let to_work = goals::to_work(world);
    let remote = to_work.above(LONGEST_MARCH) & to_work.below(far());
    if survey::own(view, "army").on(remote).is_empty() { return to_work; }
    let enemies = world.invaders | board::held_by_rivals(view.ground, view.seat);
    let at_peace = world.land.distances(enemies, CALL_TO_ARMS, world.marching).equals(far());
    let is_ship_nearer = to_work.above(goals::to_rendezvous(view, world, ships) + LONGEST_MARCH);
    to_work.put(at_peace & is_ship_nearer, far())
}

/// Armies ashore attack whatever is beside them, or else go down a field. Returns those that it misses.
fn move_all(view, to_work, prey) {
    attack_all(view, prey);
    advance_all(view, goals::take_survey(view), to_work)
}

/// Armies ashore attack whatever is beside them.
fn attack_all(view, prey) {
    let foreign = view.marks.lookup(prey) | view.ground.lookup(survey::TARGETS[view.seat]);
    for army in survey::own(view, "army").outside().on(foreign.box_sum(1)) {
        if !storm(view, army) { charge(view, army, prey); }
    }
}

/// The armies ashore that can still move go down a field. Returns those that it misses.
fn advance_all(view, world, to_work) {
    let ready = survey::own(view, "army").outside().above("moves", 0);
    // A field leaves out the cities, so it reaches an army if it reaches a square beside it.
    let reach = to_work.below(far()).box_sum(1);
    let way = goals::inquisitive(to_work, world.unseen_around);
    let forestalled = [];
    for army in ready.on(reach).sorted_by(to_work) {
        if to_work[army.place] != goals::FRONTIER_HANDICAP {
            advance(view, army, way, to_work);
        } else if !explore(view, army) {
            forestalled.push(army);
        }
    }
    redirect(view, forestalled);
    ready.on(reach.not()).to_array()
}

private fn advance(view, army, way, to_work) {
    if !steer::march(view, army, way) { sidestep(view, army, to_work); }
}

/// Armies whose bit of the unknown another has just uncovered look for new work at once.
private fn redirect(view, armies) {
    if armies.is_empty() { return; }
    let world = goals::take_survey(view);
    world.invaders = view.marks.lookup(survey::RIVAL_ARMIES[view.seat]);
    let to_work = goals::to_work(world);
    for army in armies {
        if to_work[army.place] < far() { advance(view, army, to_work, to_work); }
    }
}

/// Takes the step that uncovers most, and says whether any uncovers something.
fn explore(view, army) {
    let unseen = (view.ground.equals(board::UNKNOWN) & board::interior(view.rows, view.columns)).box_sum(1);
    let uncovered = |square| unseen[square];
    let best = free_land(view, army).max_by(uncovered);
    best != () && uncovered.call(best) > 0 && steer::step(view, army, best)
}

/// An army whose way is blocked goes round, by a square that is no farther from its objective.
private fn sidestep(view, army, to_work) {
    let square = free_land(view, army).find(|other| to_work[other] <= to_work[army.place]);
    if square != () { steer::step(view, army, square); }
}

private fn free_land(view, army) {
    let place = army.place;
    let is_free = grid(view.ground.around(place)).equals(board::LAND) & grid(view.marks.around(place)).not();
    is_free.listed().lookup(view.neighbours(place)).to_array()
}

/// Storms a city beside an army, a rival's before a neutral one, and says whether there was one.
fn storm(view, army) {
    let cities = view.neighbours(army.place).filter(|square| steer::can_storm(view, army, square));
    !cities.is_empty() && steer::step(view, army, cities.max_by(|square| view.ground[square]))
}

/// Attacks the best prey beside an army. That may be a ship, though the army drowns even if it wins.
private fn charge(view, army, prey) {
    let enemies = view.neighbours(army.place).filter(|square| prey[view.marks[square]] > 0);
    let worth = |square| appraisal::attack(view, army, square, prey[view.marks[square]]);
    let best = enemies.max_by(worth);
    if best != () && worth.call(best) > 0 { view.act("step", army, view.direction(army.place, best), "yes"); }
}

/// Idle armies walk to the nearest of these ships, or to where the next one is being built, and go aboard.
fn embark(view, world, ships, idle) {
    if idle.is_empty() { return; }
    let ashore = go_aboard(view, ships, idle);
    let to_shore = goals::to_quay(view, world, ships.filter(has_room)).put(world.land.not(), far());
    // The nearest go first, and make room for those behind.
    for army in ashore.sorted_by(|army| to_shore[army.place]) {
        let square = to_shore.step_down(army.place, view.marks);
        if square != () { steer::step(view, army, square); }
    }
}

/// The idle armies that are beside one of these ships go aboard. Returns the rest.
fn go_aboard(view, ships, idle) {
    let berths = ships.filter(has_room).map(|ship| ship.place);
    if berths.is_empty() { return idle; }
    let beside = grid(view.rows, view.columns, 0).put(berths, 1).box_sum(1);
    idle.filter(|army| beside[army.place] == 0 || !board_ship(view, army))
}

/// Boards the fullest transport within reach that has room, so that one of them can leave soon.
private fn board_ship(view, army) {
    let ships = view.near("piece", army.place, 1).having("type", "transport").to_array().filter(has_room);
    !ships.is_empty() && steer::embark(view, army, ships.max_by(|ship| ship.contents.count()))
}

private fn has_room(ship) {
    ship.contents.count() < steer::CAPACITY
}

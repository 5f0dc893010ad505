// The marshal's transports. Each keeps a voyage in memory, and plans anew only when that has run its course.

import "ai/marshal/armies" as armies;
import "ai/marshal/charts" as charts;
import "ai/marshal/intel" as intel;
import "ai/marshal/landings" as landings;
import "ai/marshal/voyages" as voyages;
import "ai/steer" as steer;
import "rules/board" as board;
import "rules/habits" as habits;

/// A plan costs in proportion to the map, so on a vast one the rest of the fleet waits for the next turn.
const PLANS_A_TURN = 24;
/// In peace a fleet of this size has ships to spare, and plans only every other round.
const LARGE_FLEET = 9;

/// A ship waits for the armies within this radius.
const STRAGGLER_RADIUS = 3;
/// A landing concerns the cities and the defenders within this radius.
const BEACH_RADIUS = 7;

/// Loads, sails and unloads every ship, and returns the berths where armies should meet them.
fn move_all(view, world, work) {
    let ships = world.craft.having("type", "transport");
    if ships.is_empty() { return []; }
    let callers = armies::unmoved(world.armies).places() | world.targets;
    let shore = #{
        calls: callers.box_sum(1),
        land: world.land | world.targets,
        needs: work.labels.lookup(work.vacancies),
        to_front: if world.is_at_war { world.to_front },
    };
    let fleet = [];
    let idle = [];
    for ship in ships {
        let voyage = view.memory.get(ship.number) ?? voyages::none(ship);
        if voyage.is_overtaken(view) { voyage.review = 0; }
        voyage.sail(view, shore, ship);
        if voyage.review <= view.round && ship.moves > 0 { idle.push(ship); } else { fleet.push(voyage); }
    }
    let can_wait = !world.is_at_war && ships.count() >= LARGE_FLEET && view.round % 2 == 1;
    if !idle.is_empty() && !can_wait {
        fleet.add_voyages(view, charts::draw(view, world, shore.needs), shore, idle);
    }
    fleet.berths()
}

/// Adds to `this` array of voyages a new one for each of these ships, and starts them on it.
private fn add_voyages(view, chart, shore, ships) {
    if ships.len() > PLANS_A_TURN { ships = view.dice.shuffle(ships).extract(0, PLANS_A_TURN); }
    for voyage in this {
        chart.reserve(voyage.errand, voyage.goal, voyage.claim);
    }
    for ship in ships {
        let voyage = voyages::plan(view, chart, ship);
        view.memory[ship.number] = voyage;
        voyage.sail(view, shore, ship);
        chart.reserve(voyage.errand, voyage.goal, voyage.claim);
        this.push(voyage);
    }
}

/// Whether the city that `this` voyage makes for has changed hands.
private fn is_overtaken(view) {
    let ground = this.get("ground") ?? board::UNKNOWN;
    this.errand == "deliver" && ground >= board::NEUTRAL && ground != view.ground[this.goal]
}

/// Notes on `this` chart what a ship has undertaken, so that no other makes for the same.
private fn reserve(errand, goal, claim) {
    if claim == 0 { return; }
    this.unclaimed[errand][goal] -= claim;
    if errand == "deliver" { this.campaigns.forces[this.campaigns.continents[goal]] += claim; }
}

/// Where the ships of `this` array of voyages will take armies aboard.
private fn berths() {
    let berths = [];
    for voyage in this {
        if voyage.errand == "fetch" { berths.push(voyage.berth); }
    }
    berths
}

/// Follows `this` voyage until it or the ship's turn is over.
private fn sail(view, shore, ship) {
    loop {
        let place = ship.place;
        if shore.calls[place] > 0 && this.call_at_shore(view, shore, ship) { break; }
        if place == this.berth {
            if this.errand != "deliver" { return; }
            landings::unload(view, shore, ship, this.goal);
            break;
        }
        if ship.moves == 0 || this.review <= view.round { return; }
        if !this.advance(view, ship, shore.calls) { break; }
    }
    this.review = 0;
    view.memory.remove(ship.number);
}

/// Storms and loads whatever is beside a ship, and says whether `this` voyage is now out of date.
private fn call_at_shore(view, shore, ship) {
    let has_stormed = this.may_storm(view, ship) && landings::storm(view, ship);
    if has_stormed && landings::invade(view, shore, ship) { return true; }
    let has_loaded = this.errand != "rest" && load(view, ship);
    has_stormed || (has_loaded && this.errand == "fetch" && this.has_all_aboard(view, ship))
}

/// A city that lies on the way of `this` voyage is not worth a stop if it would be taken straight back.
private fn may_storm(view, ship) {
    if !intel::is_at_war(view) { return true; }
    let is_there = this.errand == "deliver" && view.distance(ship.place, this.goal) <= BEACH_RADIUS;
    is_there || landings::defenders(view, ship.place, BEACH_RADIUS) <= 1
}

/// Whether a ship is full, or is at the berth of `this` voyage with no more armies near.
private fn has_all_aboard(view, ship) {
    if ship.contents.count() >= steer::CAPACITY { return true; }
    let coming = view.near("piece", ship.place, STRAGGLER_RADIUS).outside().having("type", "army");
    ship.place == this.berth && armies::unmoved(coming).is_empty()
}

/// Takes aboard the spare armies that are beside a ship, and says whether there were any.
private fn load(view, ship) {
    let room = steer::CAPACITY - ship.contents.count();
    if room == 0 { return false; }
    let beside = view.near("piece", ship.place, 1).outside().having("type", "army");
    let boarding = armies::unmoved(habits::commanded(view, beside)).limit(room);
    for army in boarding {
        steer::embark(view, army, ship);
    }
    !boarding.is_empty()
}

/// Sails on along `this` voyage, but not past a square where it `calls`. False if the ship has lost its way.
private fn advance(view, ship, calls) {
    let next = this.route.index_of(ship.place) + 1;
    let leg = this.route.extract(next, ship.moves);
    if next == 0 || leg.is_empty() { return false; }
    if calls[leg[0]] > 0 { leg.truncate(1); }
    if view.act("travel", ship, leg).ok { return true; }
    if steer::is_navigable(view, leg[0]) { return steer::step(view, ship, leg[0]); }
    this.sidestep(view, ship, next)
}

/// Sails round whatever is on the `next` square of `this` voyage. False if the ship has lost its way.
private fn sidestep(view, ship, next) {
    let blocked = this.route[next];
    let detour = way_round(view, ship.place, this.route.get(next + 1) ?? blocked);
    if detour == () {
        if view.marks[blocked] > 0 { steer::give_way(view, ship); }
        return false;
    }
    this.route[next] = detour;
    view.memory[ship.number] = this;
    steer::step(view, ship, detour) && blocked != this.berth
}

/// An open square that lies beside both of these, or ().
private fn way_round(view, from, to) {
    for square in view.neighbours(from) {
        if view.distance(square, to) == 1 && steer::is_navigable(view, square) { return square; }
    }
}

// The marshal's transports. Each keeps a voyage in memory, and plans anew only when that has run its course.

import "ai/marshal/armies" as armies;
import "ai/marshal/charts" as charts;
import "ai/marshal/landings" as landings;
import "ai/marshal/voyages" as voyages;
import "ai/steer" as steer;
import "ai/survey" as survey;

/// A plan costs in proportion to the map, so on a vast one the rest of the fleet waits for the next turn.
const PLANS_A_TURN = 24;

/// Loads, sails and unloads every ship, and returns the berths where armies should meet them.
fn move_all(view, world, work) {
    let ships = survey::own(view, "transport");
    if ships.is_empty() { return []; }
    let callers = armies::unmoved(view).places() | world.targets;
    let shore = #{ calls: callers.box_sum(1), land: world.land, work: work };
    let fleet = [];
    let idle = [];
    for ship in ships {
        let voyage = view.memory.get(ship.number) ?? voyages::none(ship);
        voyage.sail(view, shore, ship);
        if voyage.review <= view.round && ship.moves > 0 { idle.push(ship); } else { fleet.push(voyage); }
    }
    if !idle.is_empty() { fleet.add_voyages(view, charts::draw(view, world, work), shore, idle); }
    berths(fleet)
}

/// Adds to `this` array of voyages a new one for each of these ships, and starts them on it.
private fn add_voyages(view, chart, shore, ships) {
    if ships.len() > PLANS_A_TURN { ships = view.dice.shuffle(ships).extract(0, PLANS_A_TURN); }
    let claims = claims_of(view, this);
    for ship in ships {
        let voyage = voyages::plan(view, chart, claims, ship);
        voyage.sail(view, shore, ship);
        claims[voyage.errand][voyage.goal] += voyage.claim;
        this.push(voyage);
    }
}

private fn berths(fleet) {
    let berths = [];
    for voyage in fleet {
        if voyage.errand == "fetch" { berths.push(voyage.berth); }
    }
    berths
}

/// For each errand, a grid of the armies that ships have undertaken to fetch or to deliver.
private fn claims_of(view, fleet) {
    let claims = #{ fetch: grid(view.rows, view.columns, 0), deliver: grid(view.rows, view.columns, 0) };
    for voyage in fleet {
        claims[voyage.errand][voyage.goal] += voyage.claim;
    }
    claims
}

/// Follows `this` voyage until it or the ship's turn is over, and remembers what is left of it.
private fn sail(view, shore, ship) {
    loop {
        if shore.calls[ship.place] > 0 && call_at_shore(view, ship, this.errand) { this.review = 0; }
        if this.route.is_empty() {
            if this.errand == "deliver" && this.review > 0 { this.land_cargo(view, shore, ship); }
            break;
        }
        if ship.moves == 0 || this.review <= view.round { break; }
        if !advance(view, ship, this.route.pop(), this.route.get(-1)) { this.review = 0; }
    }
    view.memory[ship.number] = this;
}

private fn land_cargo(view, shore, ship) {
    landings::unload(view, shore.land, shore.work, ship, this.goal);
    this.review = 0;
}

/// Storms and loads whatever is beside a ship, and says whether its voyage is now out of date.
private fn call_at_shore(view, ship, errand) {
    let has_stormed = !ship.contents.is_empty() && landings::storm(view, ship);
    let has_loaded = ship.contents.count() < steer::CAPACITY && load(view, ship);
    has_stormed || (has_loaded && errand == "fetch")
}

/// Takes aboard the spare armies that are beside a ship, and says whether there were any.
private fn load(view, ship) {
    let beside = view.near("piece", ship.place, 1).having("type", "army").above("moves", 0).outside();
    if beside.is_empty() { return false; }
    let boarding = beside.limit(steer::CAPACITY - ship.contents.count());
    for army in boarding {
        steer::embark(view, army, ship);
    }
    !boarding.is_empty()
}

/// Sails to the `next` square of a route, or round it to the one `after`. False if the route is lost.
private fn advance(view, ship, next, after) {
    if steer::is_navigable(view, next) { return steer::step(view, ship, next); }
    for square in view.neighbours(ship.place) {
        if view.distance(square, after ?? next) == 1 && steer::is_navigable(view, square) {
            return steer::step(view, ship, square) && after != ();
        }
    }
    if view.marks[next] > 0 { steer::give_way(view, ship); }
    false
}

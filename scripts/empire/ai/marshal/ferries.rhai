// The marshal's transports. Each keeps a voyage in memory, and plans anew only when that has run its course.

import "ai/marshal/landings" as landings;
import "ai/marshal/voyages" as voyages;
import "ai/steer" as steer;
import "ai/survey" as survey;

/// Loads, sails and unloads every ship, and returns the berths where armies should meet them.
fn move_all(view, world, work) {
    let ships = survey::own(view, "transport");
    if ships.is_empty() { return []; }
    let chart = voyages::chart(view, world, work);
    let claims = claims_of(view, ships);
    let berths = [];
    for ship in ships {
        let voyage = recall(view, ship);
        claims[voyage.errand][voyage.goal] -= voyage.claim;
        voyage = sail(view, chart, claims, ship, voyage);
        claims[voyage.errand][voyage.goal] += voyage.claim;
        view.memory[ship.number] = voyage;
        if voyage.errand == "fetch" { berths.push(voyage.berth); }
    }
    berths
}

private fn recall(view, ship) {
    view.memory.get(ship.number) ?? voyages::none(ship)
}

/// For each errand, a grid of the armies that ships have undertaken to fetch or to deliver.
private fn claims_of(view, ships) {
    let nothing = grid(view.rows, view.columns, 0);
    let claims = #{ fetch: nothing, deliver: nothing };
    for ship in ships {
        let voyage = recall(view, ship);
        claims[voyage.errand][voyage.goal] += voyage.claim;
    }
    claims
}

/// Spends a ship's turn, and returns what is left of its voyage.
private fn sail(view, chart, claims, ship, voyage) {
    let has_planned = false;
    loop {
        if call_at_shore(view, chart, ship, voyage) { voyage.review = 0; }
        if ship.moves == 0 { break; }
        if voyage.review <= view.round {
            if has_planned { break; }
            voyage = voyages::plan(view, chart, claims, ship);
            has_planned = true;
            if voyage.route.is_empty() { continue; }
        }
        if voyage.route.is_empty() { break; }
        if !advance(view, ship, voyage.route.pop(), voyage.route.get(-1)) { voyage.review = 0; }
    }
    voyage
}

/// Does whatever can be done from where the ship lies, and says whether its voyage is now out of date.
private fn call_at_shore(view, chart, ship, voyage) {
    if chart.coast[ship.place] == 0 { return false; }
    let has_stormed = landings::storm(view, chart, ship);
    if voyage.errand == "deliver" && voyage.route.is_empty() && voyage.review > 0 {
        landings::unload(view, chart, ship, voyage.goal);
        return true;
    }
    let has_loaded = load(view, ship);
    has_stormed || (has_loaded && voyage.errand == "fetch")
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

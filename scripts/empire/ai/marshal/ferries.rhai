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
    let shore = #{
        world: world,
        work: work,
        beside_target: world.targets.box_sum(1),
        beside_army: armies::unmoved(view).places().box_sum(1),
    };
    let fleet = [];
    for ship in ships {
        fleet.push(shore.sail(view, ship, view.memory.get(ship.number) ?? voyages::none(ship)));
    }
    fleet = shore.replan(view, ships.to_array(), fleet);
    fleet.filter(|voyage| voyage.errand == "fetch").map(|voyage| voyage.berth)
}

/// Gives new voyages to the ships that have moves left and nothing to do, and returns all the voyages.
private fn replan(view, ships, fleet) {
    let idle = [];
    for (ship, index) in ships {
        if fleet[index].review <= view.round && ship.moves > 0 { idle.push(index); }
    }
    if idle.is_empty() { return fleet; }
    if idle.len() > PLANS_A_TURN { idle = view.dice.shuffle(idle).extract(0, PLANS_A_TURN); }
    let chart = charts::draw(view, this.world, this.work);
    let claims = claims_of(view, fleet);
    for index in idle {
        let old = fleet[index];
        claims[old.errand][old.goal] -= old.claim;
        let voyage = this.sail(view, ships[index], voyages::plan(view, chart, claims, ships[index]));
        claims[voyage.errand][voyage.goal] += voyage.claim;
        fleet[index] = voyage;
    }
    fleet
}

/// For each errand, a grid of the armies that ships have undertaken to fetch or to deliver.
private fn claims_of(view, fleet) {
    let claims = #{ fetch: grid(view.rows, view.columns, 0), deliver: grid(view.rows, view.columns, 0) };
    for voyage in fleet {
        claims[voyage.errand][voyage.goal] += voyage.claim;
    }
    claims
}

/// Follows a voyage until it or the ship's turn is over, and remembers and returns what is left of it.
private fn sail(view, ship, voyage) {
    loop {
        if this.call_at_shore(view, ship, voyage.errand) { voyage.review = 0; }
        if voyage.route.is_empty() && voyage.errand == "deliver" && voyage.review > 0 {
            landings::unload(view, this.world, this.work, ship, voyage.goal);
            voyage.review = 0;
        }
        if ship.moves == 0 || voyage.review <= view.round || voyage.route.is_empty() { break; }
        if !advance(view, ship, voyage.route.pop(), voyage.route.get(-1)) { voyage.review = 0; }
    }
    view.memory[ship.number] = voyage;
    voyage
}

/// Storms and loads whatever is beside a ship, and says whether its voyage is now out of date.
private fn call_at_shore(view, ship, errand) {
    let place = ship.place;
    let has_stormed = this.beside_target[place] > 0 && landings::storm(view, ship);
    let has_loaded = this.beside_army[place] > 0 && load(view, ship);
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

// Planning a fighter's next leg: to the most rewarding place from which it can still get home.

import "ai/marshal/airspace" as airspace;
import "ai/marshal/intel" as intel;
import "ai/marshal/prospects" as prospects;
import "ai/marshal/window" as window;
import "ai/survey" as survey;
import "rules/board" as board;
import "rules/types" as types;

/// For detours round cities and pieces that were unknown when the leg was planned.
const FUEL_RESERVE = 1;
/// In war a fight or a lost base may lengthen the way too.
const FUEL_RESERVE_IN_WAR = 3;
/// How far from its base a fighter can be of use.
const RANGE = types::TYPES.fighter.fuel / 2 - 2;

/// The reward for a place is the sum of the prospects within this radius.
const SURVEY_RADIUS = 4;
/// A sliver of unknown sea is too thin to hide land.
const LEAST_REWARD = 6;
/// A leg of this length saves planning. Each step more or less costs so much, in the same measure as rewards.
const BEST_LEG = 10;
const STEP_COST = 1;
/// Outweighs any reward, so that rewards only choose among the shortest routes.
const STEP_WEIGHT = 1000;

/// A base is worth the unknown squares in range, unless they are fewer than this.
const LEAST_UNKNOWN = 50;
/// In war it is also worth this much for each step by which it is nearer to the rival than `FAR_REAR`.
const ADVANCE_WORTH = 12;
const FAR_REAR = 100;
/// The worths of the bases change slowly, so all fighters share them for so many rounds.
const REVIEW_ROUNDS = 3;
const EXPLORERS = 3;

/// A route, or an empty one if the fighter had best stay where it is.
fn plan(view, fighter, to_base) {
    if is_explorer(view, fighter) {
        let route = fly_for(view, fighter, to_base, "exploring");
        if !route.is_empty() { return route; }
    }
    fly_for(view, fighter, to_base, "any")
}

/// A neutral city is cheaper than any of the rival's, so in war the oldest fighters go on exploring.
private fn is_explorer(view, fighter) {
    intel::is_at_war(view) && survey::own(view, "fighter").below("number", fighter.number).count() < EXPLORERS
}

private fn fly_for(view, fighter, to_base, purpose) {
    let route = explore(view, fighter, to_base, purpose);
    if route.is_empty() { change_base(view, fighter, purpose) } else { route }
}

private fn explore(view, fighter, to_base, purpose) {
    let frame = window::around(view, fighter.place, RANGE);
    let ground = window::cut(frame, view.ground);
    let air = airspace::open(ground, window::cut(frame, view.marks));
    let from_here = air.distances([frame.centre], fighter.fuel);
    let reserve = if intel::is_at_war(view) { FUEL_RESERVE_IN_WAR } else { FUEL_RESERVE };
    let in_range = (from_here + window::cut(frame, to_base)).below(fighter.fuel - reserve + 1);
    let sights = if purpose == "any" {
        prospects::in_window(view, frame, ground)
    } else {
        prospects::discoveries(view, ground)
    };
    let rewards = sights.box_sum(SURVEY_RADIUS);
    let is_choice = in_range & sights & rewards.above(LEAST_REWARD);
    let off_length = (from_here - BEST_LEG).max(from_here * -1 + BEST_LEG);
    let goal = ((rewards - off_length * STEP_COST + STEP_WEIGHT) * is_choice).peak();
    if is_choice[goal] == 0 { return []; }
    window::on_map(view, frame, route_to(goal, from_here * STEP_WEIGHT - sights.box_sum(1)))
}

/// The way up a field from its lowest square to a goal.
private fn route_to(goal, field) {
    let route = [goal] + field.route(goal);
    route.pop();
    route.reverse();
    route
}

/// The route to the best city within reach to fly from, or else to the nearest.
private fn change_base(view, fighter, purpose) {
    let bases = survey::cities(view).column("place");
    let worths = grid(known_worths(view, bases)[purpose]);
    if purpose == "exploring" && worths.sum() == 0 { return []; }
    let air = airspace::open(view.ground, view.marks);
    let from_here = air.put(bases.to_array(), 1).distances([fighter.place], fighter.fuel);
    let steps = bases.lookup(from_here);
    let is_safe = steps.below(fighter.fuel - FUEL_RESERVE_IN_WAR);
    let best = (worths * is_safe - steps * STEP_COST).peak();
    if best == () || steps[best] == far() { [] } else { route_to(bases[best], from_here) }
}

/// For each purpose, an array of what each base is worth.
private fn known_worths(view, bases) {
    let known = view.memory.get("bases");
    let places = bases.to_array();
    if known != () && known.review > view.round && known.places == places { return known; }
    let unknown = bases.lookup((view.seen.not() & intel::interior(view)).box_sum(RANGE));
    let exploring = unknown * unknown.above(LEAST_UNKNOWN);
    let any = if intel::is_at_war(view) { exploring + advances(view, bases) } else { exploring };
    view.memory.bases = #{
        places: places,
        exploring: exploring.to_array(),
        any: any.to_array(),
        review: view.round + REVIEW_ROUNDS,
    };
    view.memory.bases
}

private fn advances(view, bases) {
    let rival_cities = board::held_by_rivals(view.ground, view.seat);
    let to_rival = bases.lookup(grid(view.rows, view.columns, 1).distances(rival_cities, FAR_REAR));
    (to_rival * -1 + FAR_REAR).max(0) * ADVANCE_WORTH
}

// Where the classic player takes its armies: to the continents with most cities, and to those it fights for.

import "ai/appraisal" as appraisal;
import "ai/classic/goals" as goals;
import "ai/steer" as steer;
import "ai/survey" as survey;
import "rules/board" as board;

/// How many steps on land a city counts as farther away, by the number of cities that its continent is worth.
const DETOURS = [50, 20, 10, 5, 0];
/// A continent with more cities than this is left to the armies that are built on it.
const LARGEST_PRIZE = 9;
/// The same as `DETOURS`, for wide unexplored land and for the scraps that are left at the end.
const WILDERNESS_DETOUR = 32;
const SCRAP_DETOUR = 60;
/// A ship that is this far from any city, detour included, would sooner explore the sea.
const ADRIFT = 60;

/// The field that leads a loaded transport over the sea, and then its armies down onto the beach.
fn to_beach(view, world) {
    let wilderness = world.frontier & goals::deep_unknown(world).box_sum(2);
    let unexplored = (world.frontier * SCRAP_DETOUR).put(wilderness, WILDERNESS_DETOUR);
    let detours = world.continents.lookup(prizes(view, world.continents).lookup(DETOURS));
    let cities = (detours + 1) * takeable(view, world);
    let inland = world.land.distances(unexplored + cities, far(), world.marching);
    let voyages = goals::unexplored_sea(view, world).above(0) * (ADRIFT + 1);
    world.waters.distances(goals::from_the_sea(inland) + voyages, far(), world.sailing)
}

/// A mask of the foreign cities that an army has any chance of taking.
private fn takeable(view, world) {
    appraisal::for_assaults(view, world.targets * steer::CAPACITY, world.targets).above(0)
}

/// The number of cities that each continent is worth, as an index of `DETOURS`. One where it has a city and
/// no rival is worth none, as its own armies will take the rest; so is one where a rival is well settled.
private fn prizes(view, continents) {
    let own = survey::cities(view).places().sum_by(continents);
    let rivals = board::held_by_rivals(view.ground, view.seat).sum_by(continents);
    let neutral = view.ground.equals(board::NEUTRAL).sum_by(continents);
    let all = own + rivals + neutral;
    let is_prize = (own & rivals) | (own.not() & neutral.above(rivals));
    let worths = all * (is_prize & all.below(LARGEST_PRIZE + 1));
    // A rival's outpost counts double: it is one city more, and one less for the rival.
    let is_outpost = own.not() & rivals.equals(1);
    worths.max(is_outpost * 2).min(DETOURS.len() - 1)
}

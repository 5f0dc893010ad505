// The marshal. Cities make the armies and ships that take more cities, so the war goes to whoever leaves
// the fewest of them idle. Each turn it lists the jobs that there are for armies, fills those that it can on
// foot, and ships the spare armies to the rest.

import "ai/marshal/armies" as armies;
import "ai/marshal/ferries" as ferries;
import "ai/marshal/guards" as guards;
import "ai/marshal/intel" as intel;
import "ai/marshal/jobs" as jobs;
import "ai/marshal/lapses" as lapses;
import "ai/marshal/passengers" as passengers;
import "ai/marshal/production" as production;
import "ai/marshal/scouts" as scouts;
import "ai/marshal/settlement" as settlement;
import "ai/marshal/tactics" as tactics;
import "ai/marshal/warships" as warships;

/// Plays one turn.
fn play(view) {
    play_at(view, lapses::NONE);
}

/// Plays one turn with the `lapses` of a level. Scouts go first, so that the rest can use what they find.
fn play_at(view, level) {
    scouts::move_all(view);
    let world = lapses::overlook(view, intel::gather(view), level);
    lapses::lash_out(view, world, level);
    warships::move_all(view, world);
    let work = deploy(view, world);
    let berths = ferries::move_all(view, world, work);
    // The cities that were taken in this turn need work too.
    world.cities = view.owned("city", view.seat);
    lapses::indulge(view, world, level);
    if lapses::minds_cities(view, level) { production::plan(view, world); }
    world.is_wary = settlement::is_wary(view, world);
    armies::muster(view, world, berths);
}

/// Gives the armies their tasks on foot, the most urgent first, and returns the jobs that are left for ships.
private fn deploy(view, world) {
    if !world.is_at_war { return armies::fill(view, world, jobs::list(view, world)); }
    tactics::ambush(view, world);
    tactics::defend(view, world);
    world.armies = passengers::set_aside(view, world);
    let work = armies::fill(view, world, jobs::list(view, world));
    tactics::fight(view, world);
    armies::reinforce(view, world);
    guards::stand(view, world);
    work
}

/// For a mod that wants a slower rival, which is awake for only `percent` of its turns. Fighters cannot wait
/// in the air.
fn play_sleepily(view, percent) {
    if view.dice.chance(percent) { play(view); } else { scouts::move_all(view); }
}

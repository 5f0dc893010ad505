// The marshal. Cities make the armies and ships that take more cities, so the war goes to whoever leaves
// the fewest of them idle. Each turn it lists the jobs that there are for armies, fills those that it can on
// foot, and ships the spare armies to the rest.

import "ai/marshal/armies" as armies;
import "ai/marshal/ferries" as ferries;
import "ai/marshal/guards" as guards;
import "ai/marshal/intel" as intel;
import "ai/marshal/jobs" as jobs;
import "ai/marshal/production" as production;
import "ai/marshal/scouts" as scouts;
import "ai/marshal/tactics" as tactics;
import "ai/marshal/warships" as warships;

/// Plays one turn. Scouts go first, so that the rest can use what they find.
fn play(view) {
    scouts::move_all(view);
    let world = intel::gather(view);
    warships::move_all(view, world);
    if world.is_at_war {
        tactics::ambush(view, world);
        tactics::defend(view, world);
    }
    let work = armies::fill(view, world, jobs::list(view, world));
    if world.is_at_war {
        tactics::fight(view, world);
        armies::reinforce(view, world);
        guards::stand(view, world);
    }
    let berths = ferries::move_all(view, world, work);
    // The cities that were taken in this turn need work too.
    world.cities = view.owned("city", view.seat);
    production::plan(view, world);
    armies::muster(view, world, berths);
}

/// An easier opponent, which is awake for only `percent` of its turns. Fighters cannot wait in the air.
fn play_sleepily(view, percent) {
    if view.dice.chance(percent) { play(view); } else { scouts::move_all(view); }
}

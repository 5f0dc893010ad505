// The original's computer player, habits and all: armies flock to the nearest objective, transports leave
// only when they are full, and whatever meets an enemy attacks it. A sighting is chased however old it is.

import "ai/classic/armies" as armies;
import "ai/classic/goals" as goals;
import "ai/classic/patrols" as patrols;
import "ai/classic/production" as production;
import "ai/classic/transports" as transports;
import "ai/survey" as survey;

const ANY_ENEMY = survey::rival_marks(|type| true);

/// Plays one turn.
fn play(view) {
    // Of two enemies within reach, a transport is attacked first.
    let prey = ANY_ENEMY[view.seat] + goals::RIVAL_TRANSPORTS[view.seat];
    // The fights come first, so that nobody marches on what has just fallen.
    armies::attack_all(view, prey);
    let world = goals::take_survey(view);
    world.invaders = view.marks.lookup(survey::RIVAL_ARMIES[view.seat]);
    world.continents = survey::continents(view);
    let ships = transports::loading(view);
    let to_work = armies::worth_marching(view, world, ships);
    let idle = armies::go_aboard(view, ships, armies::advance_all(view, world, to_work));
    transports::move_all(view, world, to_work, idle);
    armies::embark(view, world, transports::loading(view), idle);
    patrols::move_warships(view, world, prey);
    patrols::move_fighters(view, world, prey);
    production::plan(view, world);
}

// The marshal. A city doubles itself in ten rounds if its armies find work, so the war goes to whoever
// wastes the fewest armies and voyages. Each turn it weighs what every continent needs, keeps just that many
// armies there, and ships the rest to where they are missing.

import "ai/marshal/armies" as armies;
import "ai/marshal/ferries" as ferries;
import "ai/marshal/needs" as needs;
import "ai/marshal/production" as production;
import "ai/marshal/scouts" as scouts;
import "ai/marshal/warships" as warships;
import "ai/survey" as survey;

/// Plays one turn. Scouts go first, so that the rest can use what they find.
fn play(view) {
    scouts::move_all(view);
    let world = survey::take(view);
    let ledger = needs::weigh(view, world);
    warships::move_all(view, world);
    let spare = armies::move_all(view, world, ledger);
    ferries::move_all(view, world, ledger, spare);
    production::plan(view, world, ledger);
}

/// An easier opponent, which is awake for only `percent` of its turns.
fn play_sleepily(view, percent) {
    if view.dice.chance(percent) { play(view); } else { scouts::move_all(view); }
}

// The AI. It has its seat's view, fog and all, and gives the same commands as a person.

import "rules/land" as land;
import "rules/riders" as riders;

/// A beacon is worth riding this many moves farther for than a look at the unknown.
const BEACON_PULL = 8;
/// Goals this near to one rider's are left to that rider.
const ELBOW_ROOM = 2;

/// Sends each rider to the best goal that no other has taken.
fn play(view) {
    let taken = view.ground * 0;
    for rider in view.owned("rider", view.seat) {
        let field = riders::field_to(view, goals(view) * taken.box_sum(ELBOW_ROOM).not());
        let goal = field.route(rider.place).pop();
        if goal != () {
            view.act("ride", rider, goal);
            taken[goal] = 1;
        }
    }
}

/// A mask of where to go. A value above 1 makes a goal count as that much farther away.
private fn goals(view) {
    let unguarded = land::beacons(view) & riders::banners_in_sight(view).not();
    let prizes = unguarded & land::beacons_of(view, view.seat).not();
    prizes + view.ground.equals(land::UNKNOWN) * (1 + BEACON_PULL)
}

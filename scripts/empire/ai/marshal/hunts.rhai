// A fighter's attacks. A transport costs three fighters, its cargo as many again, and it loses half its
// fights, so nothing else in the game pays so well as sinking one.

import "ai/marshal/window" as window;
import "rules/board" as board;

/// Prey of this worth is attacked even by a fighter that could not get home afterwards.
const WORTH_A_CRASH = 15;

/// Flies beside the best prey that is in sight and in reach, and says whether it moved. `worth` has the worth
/// of each mark.
fn close_in(view, fighter, worth, to_base) {
    let reach = min(fighter.moves, fighter.fuel);
    if reach < 2 { return false; }
    let frame = window::around(view, fighter.place, reach);
    let marks = window::cut(frame, view.marks);
    let worths = marks.lookup(worth);
    if worths.sum() == 0 { return false; }
    worths *= window::cut(frame, view.seen).above(view.round);
    if worths.sum() == 0 { return false; }

    let open_sky = window::cut(frame, view.ground).below(board::EDGE_SEA) & (marks.not() | worths);
    let from_here = open_sky.distances([frame.centre], reach);
    let can_return = (from_here + window::cut(frame, to_base)).below(fighter.fuel - 1);
    let choices = worths * from_here.below(far()) * (can_return | worths.above(WORTH_A_CRASH));
    if choices.sum() == 0 { return false; }
    let route = from_here.route(choices.peak());
    route.pop();
    route.reverse();
    !route.is_empty() && view.act("travel", fighter, window::on_map(view, frame, route)).ok
}

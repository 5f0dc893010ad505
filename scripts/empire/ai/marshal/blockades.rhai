// A large warship lies off the shore where the rival's armies gather. Their transports must come there to
// load, and an army that attacks it is lost, for about one hit that a port mends free.

import "ai/steer" as steer;
import "ai/survey" as survey;

/// A ship keeps so many hits in hand. For every ten beyond those it can bear so many armies beside it.
const HITS_IN_HAND = 4;
const ARMIES_PER_TEN_HITS = 7;
/// Armies that were seen longer ago than this have probably gone.
const MEMORY_ROUNDS = 25;

/// For each square, the rival's armies that are thought to stand beside it.
fn crowds(view) {
    let armies = view.marks.lookup(survey::RIVAL_ARMIES[view.seat]);
    (armies & view.seen.above(view.round - MEMORY_ROUNDS)).box_sum(1)
}

/// How many armies a ship with these hits can lie beside, and still be nearly sure to see another turn.
fn bearable(hits) {
    max(0, hits - HITS_IN_HAND) * ARMIES_PER_TEN_HITS / 10
}

/// How many armies are beside a ship.
fn beside(view, ship) {
    grid(view.marks.around(ship.place)).lookup(survey::RIVAL_ARMIES[view.seat]).sum()
}

/// Steps to the square with the most armies that a ship can bear, or failing that the fewest, and says
/// whether it could.
fn shift(view, ship, crowds) {
    let most = bearable(ship.hits);
    let squares = view.neighbours(ship.place).filter(|square| steer::is_navigable(view, square));
    let best = squares.max_by(|square| if crowds[square] > most { -crowds[square] } else { crowds[square] });
    best != () && steer::step(view, ship, best)
}

// Points, and who wins. Everyone knows the score.

import "rules/land" as land;

const GOAL = 50;

/// A seat's points so far.
fn points(game, seat) {
    game.common.get(seat) ?? 0
}

/// Gives a point for each burning beacon. Whoever leads with the goal reached has won.
fn tally(game) {
    if game.over { return; }
    for seat in 0..game.seats {
        game.common[seat] = points(game, seat) + land::beacons_of(game, seat).sum();
    }
    let lead = points(game, 0) - points(game, 1);
    let leader = if lead > 0 { 0 } else { 1 };
    if lead != 0 && points(game, leader) >= GOAL {
        say(`Player ${leader + 1} wins, with ${points(game, leader)} points.`, "bold");
        game.finish(leader);
    }
}

// How well a career is going. Elite cannot be won, so a rank and a score stand in for victory.

import "rules/market" as market;
import "rules/ship" as ship;
import "rules/units" as units;

const RANKS = theme().ranks;
const PERCENT = 100;

/// Seam: the score by which a match compares traders, in whole credits.
fn score(view) {
    market::wealth(view) / units::TENTHS
}

/// Seam: the profit that earns a rank: net gain over all expenses, in tenths of a percent. It is cut, so it
/// never shows a rank's mark too soon.
fn margin(view) {
    let me = view.me;
    if me.expenses == 0 { 0 } else { (me.cash - ship::START.cash) * PERCENT * units::TENTHS / me.expenses }
}

/// The theme's entry for the rank that the player has earned.
fn rank(view) {
    let reached = margin(view);
    let earned = RANKS.filter(|candidate| candidate.margin * units::TENTHS <= reached);
    earned.max_by(|candidate| candidate.margin) ?? RANKS[0]
}

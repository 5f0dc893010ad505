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

/// What `help rank` says.
fn explanation() {
    let ladder = RANKS.to_array().sorted_by(|rank| rank.margin).map(|rank| `${rank.name} ${rank.margin}%`);
    "Your margin is the cash that you have gained, as a share of all that you have ever spent. It rewards "
        + "thrift and not wealth: it rises when you sell, and falls when you buy. stat shows it.\n"
        + `The ranks, and the margin that earns each: ${ladder.join(", ")}.`
}

/// The theme's entry for the rank that the player has earned.
fn rank(view) {
    let reached = margin(view);
    let earned = RANKS.filter(|candidate| candidate.margin * units::TENTHS <= reached);
    earned.max_by(|candidate| candidate.margin) ?? RANKS[0]
}

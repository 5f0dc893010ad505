// What a career is judged by: worth, and the rank that it earns.

import "rules/gear" as gear;
import "rules/market" as market;
import "rules/purse" as purse;
import "rules/tuning" as tuning;
import "rules/units" as units;

wrap("rules/standing::score", |original, view| worth(view) / units::TENTHS);
wrap("rules/standing::rank", |original, view| rank(view));

/// The cash, and what the cargo, the ship and its equipment would fetch here, less all that is owed.
fn worth(view) {
    market::wealth(view) + gear::resale_value(view) - gear::repair_bill(view) - view.me.warrant
}

/// Each rank's `name` and the `worth` that earns it in this career, the lowest first.
fn ladder(view) {
    let days = view.options.days;
    let ranks = tuning::FIGURES.ranks.to_array().sorted_by(|rank| rank.worth);
    ranks.map(|rank| #{ name: rank.name, worth: rank.worth * days / purse::DAYS })
}

/// The rank that the player has earned.
fn rank(view) {
    let fortune = worth(view);
    let ranks = ladder(view);
    ranks.filter(|rank| rank.worth <= fortune).pop() ?? ranks[0]
}

// The yardstick for Frontier: its AI trader, kept to two systems. It flies to the first and then shuttles,
// with the same contracts, ships, equipment and fights as are open to anyone. tests/frontier/measure.py
// searches for its best settings.

mod(#{ name: "shuttle", game: "elite", requires: #{ frontier: "1" } });

import "frontier/rules/lanes" as lanes;
import "frontier/rules/lots" as lots;
import "rules/galaxies" as galaxies;
import "rules/ship" as ship;
import "rules/space" as space;

const FEUDAL = 1;

option("between", "The two systems, with a comma between them", text().or_else("lave,zaonce"));
option("best_tier", "The largest ship that it buys", int(0, 5).or_else(5));
option("wants", "The equipment that it buys, with commas between", text().or_else(""));
option("restraint", "The percent by which it overrates the gluts that it has made", int(0, 900).or_else(0));

wrap("frontier/ai/captain::hops", |original, view| {
    let here = ship::system(view);
    let goal = ends(view).filter(|end| end.id != here.id).min_by(|end| lanes::jumps(here, end));
    space::route(here, goal).extract(0, 1)
});
// It takes only the contracts that it can meet.
wrap("frontier/rules/contracts::obstacle", |original, view, offer| {
    if ends(view).some(|end| end.id == offer.to) { original.call(view, offer) } else { "off the run" }
});
wrap("frontier/ai/purser::is_worth_it", |original, view, tier| {
    tier <= view.options.best_tier && original.call(view, tier)
});
wrap("frontier/ai/purser::wants", |original, view, item| {
    item.id in view.options.wants.split(",") && original.call(view, item)
});
// A thin gain today spoils the same market for its next call, so it pays to hold back.
wrap("frontier/rules/lots::expected_market", |original, view, system, day| {
    let market = original.call(view, system, day);
    let is_forecast = day > view.me.day && day < view.options.days;
    if is_forecast { market.levels += market.levels.min(0) * view.options.restraint / 100; }
    market
});

command("pairs", "List the neighbours near the start, by what a round trip should earn").class("look");

/// A pair loses the days that it takes to get there.
fn pairs(view) {
    let home = ship::system(view);
    let profits = lots::typical_profits();
    let rows = [];
    for from in lanes::within(home, lanes::HORIZON) + [home] {
        for to in space::hops(from).map(|hop| hop.system).filter(|to| to.number > from.number) {
            let round_trip = profits[from.economy][to.economy] + profits[to.economy][from.economy];
            let days = view.options.days - lanes::jumps(from, home);
            let lawless = [from, to].filter(|end| end.government <= FEUDAL).len();
            rows.push([`${from.name},${to.name}`, lawless, round_trip * days]);
        }
    }
    table("pairs", ["between", "lawless", "promise"], rows.sorted_by(|row| -row[2]));
}

private fn ends(view) {
    view.options.between.split(",").map(|name| galaxies::named(1, name)[0])
}

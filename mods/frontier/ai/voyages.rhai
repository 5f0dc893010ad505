// Plans for the next jump, under moving prices and with its dangers. `advise`, `follow` and the AI use them.

import "ai/forecast" as forecast;
import "rules/contracts" as contracts;
import "rules/dealing" as dealing;
import "rules/lanes" as lanes;
import "rules/lots" as lots;
import "rules/market" as market;
import "rules/pirates" as pirates;
import "rules/police" as police;
import "rules/purse" as purse;
import "rules/ship" as ship;
import "rules/space" as space;
import "rules/tuning" as tuning;

const PERCENT = tuning::PERCENT.to_float();
/// The share of a cargo that an ambush costs, given that some are fought or fled.
const AMBUSH_LOSS = tuning::FIGURES.pirates.cargo_toll / PERCENT / 2.0;
/// The share of the contraband that a search costs, with the fine.
const SEARCH_LOSS = 1.0 + tuning::FIGURES.police.fine / PERCENT;

wrap("ai/planner::plans", |original, view| plans(view, space::hops(ship::system(view))));
wrap("commands/advice::advise", |original, view| {
    purse::need_station(view);
    original.call(view);
});
wrap("commands/advice::follow", |original, game, system| {
    purse::need_station(game);
    original.call(game, system);
});
wrap("commands/advice::auto", |original, game, jumps| {
    purse::need_career(game);
    // The AI can work its way out of poverty, so the game's test for fuel money does not apply.
    game.autopilot("default", jumps);
});

/// A plan for each of some hops that the player can afford, as the game's planner makes them. Its `profit`
/// includes its share of the `fees` for the contracts that are held.
fn plans(view, hops) {
    let from = market_if_unloaded(view);
    let wealth = market::wealth(view);
    let hold = view.me.hold - contracts::tonnes_held(view);
    // Selling a part of a good can round lower than selling it all.
    let reserve = market::offers(view).map(|offer| offer.aboard).sum();
    let found = [];
    for hop in hops {
        let fuel_bill = ship::fuel_cost(max(hop.fuel - view.me.fuel, 0));
        if fuel_bill > max(wealth, 0) { continue; }
        let deals = lots::deals(from, destination(view, hop.system), hold);
        let cargo = forecast::best_load(deals, max(wealth - fuel_bill - reserve, 0), hold);
        let fees = view.me.contracts.map(|job| share_of_fee(view, job, hop.system)).sum();
        let profit = cargo.profit.round().to_int() + fees - ship::fuel_cost(hop.fuel);
        found.push(#{ hop: hop, amounts: cargo.amounts, profit: profit, fees: fees });
    }
    found
}

/// A jump earns the part of a fee that it brings nearer, and loses it all if it makes the contract late.
private fn share_of_fee(view, job, next) {
    let goal = lanes::by_id(job.to);
    let before = lanes::jumps(ship::system(view), goal);
    let after = lanes::jumps(next, goal);
    let days = job.due - view.me.day;
    if before > days { return 0; }
    if after >= days { return -job.fee - contracts::penalty(job); }
    job.fee * (before - after) / max(before, 1)
}

/// Buying back undoes a sale, so a plan can start from having sold everything.
private fn market_if_unloaded(view) {
    let offers = market::offers(view);
    let levels = dealing::local_levels(view);
    #{
        prices: view.me.usual_prices,
        levels: offers.map(|offer, row| levels[row] - offer.aboard),
        stock: offers.map(|offer| offer.stock + offer.aboard),
    }
}

private fn destination(view, system) {
    let tomorrow = view.me.day + 1;
    let lawful = 1.0 - AMBUSH_LOSS * pirates::chance(view, system, tomorrow) / PERCENT;
    let forbidden = lawful - SEARCH_LOSS * police::chance(view, system) / PERCENT;
    let kept = police::FORBIDDEN.map(|is_forbidden| if is_forbidden { forbidden } else { lawful });
    lots::expected_market(view, system, tomorrow) + #{ kept: kept }
}

// Plans for the next jump, from the local market and forecasts. `advise` shows them, and the AI flies them.

import "ai/forecast" as forecast;
import "rules/goods" as goods;
import "rules/market" as market;
import "rules/ship" as ship;
import "rules/space" as space;
import "rules/units" as units;

/// A plan for each neighbour that the player can afford to reach: its `hop`, the `amounts` to carry in table
/// order, and the `profit` to expect after replacing the fuel.
///
/// Goods sell for what they cost, so cargo is as good as cash: a plan starts from having sold it all.
fn plans(view) {
    let offers = market::offers(view);
    let wealth = market::wealth(view);
    let found = [];
    for hop in space::hops(ship::system(view)) {
        let fuel_bill = ship::fuel_cost(fuel_lacking(view, hop));
        if fuel_bill > max(wealth, 0) { continue; }
        let purse = max(wealth - fuel_bill, 0);
        let cargo = forecast::best_cargo(offers, hop.system.economy, purse, view.me.hold);
        let profit = cargo.profit.round().to_int() - ship::fuel_cost(hop.fuel);
        found.push(#{ hop: hop, amounts: cargo.amounts, profit: profit });
    }
    found
}

/// The commands that carry out a plan, each as an array of words. Sales come first, to pay for the rest.
fn orders(view, plan) {
    let sales = [];
    let purchases = [];
    for change in changes(view, plan) {
        let word = goods::command_word(view, change.good);
        if change.amount < 0 { sales.push(["sell", word, -change.amount]); }
        if change.amount > 0 { purchases.push(["buy", word, change.amount]); }
    }
    let fuel = fuel_lacking(view, plan.hop);
    if fuel > 0 { purchases.push(["fuel", units::shown(fuel)]); }
    sales + purchases + [["jump", plan.hop.system.name.to_lower()]]
}

/// Each `good` of which a plan carries more or less than is aboard, and the `amount` to buy, or below 0 to
/// sell.
fn changes(view, plan) {
    let found = [];
    for (offer, row) in market::offers(view) {
        let amount = plan.amounts[row] - offer.aboard;
        if amount != 0 { found.push(#{ good: offer.good, amount: amount }); }
    }
    found
}

private fn fuel_lacking(view, hop) {
    max(hop.fuel - view.me.fuel, 0)
}

// What a trader can expect of markets not yet seen. It follows from their economies alone, which are public.

import "rules/galaxies" as galaxies;
import "rules/goods" as goods;
import "rules/market" as market;
import "rules/shape" as shape;
import "rules/ship" as ship;
import "rules/space" as space;

const FLUCTUATIONS = 256;
/// What a tonne of hold is taken to be worth, as a price. They run from scarce room to scarce cash.
const ROOM_PRICES = [1_000_000, 300, 0];
/// Forecasts are made for purses that are powers of this, so that there are few to work out.
const PURSE_STEP = 2;
/// No market could use more money than this.
const AMPLE_PURSE = 1_000_000;

/// The mean price of each good in an economy, in table order.
private fn mean_prices(economy) {
    typical_market(economy, false).prices
}

/// The mean `prices` and `stock` of an economy, as arrays in table order.
fn typical_market(economy, no_alien_items) {
    cached(average_market, [economy, no_alien_items])
}

private fn average_market(economy, no_alien_items) {
    let prices = grid(1, goods::PLAIN.len(), 0);
    let stock = prices;
    for fluctuation in 0..FLUCTUATIONS {
        let sample = cached(market::generate, [economy, fluctuation, no_alien_items]);
        prices += sample.prices;
        stock += sample.stock;
    }
    #{
        prices: prices.to_array().map(|total| total.to_float() / FLUCTUATIONS),
        stock: (stock / FLUCTUATIONS).to_array(),
    }
}

/// The best cargo to take from a market's offers to an economy, as if all aboard had been sold into the
/// purse: its expected `profit`, and its `amounts` in table order.
fn best_cargo(offers, economy, purse, hold) {
    let there = mean_prices(economy);
    let deals = [];
    for (offer, row) in offers {
        let gain = there[row] - offer.price;
        let stock = offer.stock + offer.aboard;
        if gain > 0.0 && stock > 0 {
            deals.push(#{ good: offer.good, gain: gain, price: offer.price, stock: stock });
        }
    }
    best_load(deals, purse, hold)
}

/// The same from a list of deals, each with a `good`, its `price`, the `gain` on a unit, and the `stock` to
/// be had on those terms. A good may have several.
fn best_load(deals, purse, hold) {
    let best = ();
    for room_price in ROOM_PRICES {
        let cargo = load_greedily(deals, room_price, purse, hold);
        if best == () || cargo.profit > best.profit { best = cargo; }
        if !cargo.ran_out_of_cash { break; }
    }
    best
}

/// Takes the deals in order of gain for the cash and room that they use up.
private fn load_greedily(deals, room_price, purse, hold) {
    let cargo = #{ profit: 0.0, amounts: [], ran_out_of_cash: false };
    cargo.amounts.pad(goods::PLAIN.len(), 0);
    for index in 0..deals.len() {
        let deal = deals[index];
        deals[index].merit = deal.gain / (deal.price + if deal.good.bulky { room_price } else { 0 });
    }
    for deal in deals.sorted_by(|deal| -deal.merit) {
        let wanted = if deal.good.bulky { deal.stock.min(hold) } else { deal.stock };
        let amount = wanted.min(purse / deal.price);
        if amount < wanted { cargo.ran_out_of_cash = true; }
        if amount == 0 { continue; }
        if deal.good.bulky { hold -= amount; }
        purse -= amount * deal.price;
        cargo.profit += amount * deal.gain;
        cargo.amounts[deal.good.row] += amount;
    }
    cargo
}

/// All that a forecast needs to know of a trader, as plain data.
fn means(view, purse, hold) {
    let rounded = 1;
    while rounded * PURSE_STEP <= purse.min(AMPLE_PURSE) { rounded *= PURSE_STEP; }
    #{ galaxy: view.me.galaxy, purse: rounded, hold: hold, no_alien_items: view.options.no_alien_items }
}

/// For each system by number, the profit to expect from the best chain of so many jumps that starts there.
fn prospects(trader, jumps) {
    cached(work_out_prospects, [trader, jumps])
}

private fn work_out_prospects(trader, jumps) {
    let links = cached(links_of, [trader.galaxy]);
    let profits = grid(leg_profits(trader));
    let ahead = grid(1, shape::SYSTEMS_PER_GALAXY, 0);
    for jump in 0..jumps {
        let best = grid(1, shape::SYSTEMS_PER_GALAXY, 0);
        for link in links {
            best = best.max(link.economies.lookup(profits) - link.cost + link.to.lookup(ahead));
        }
        ahead = best;
    }
    ahead.to_array()
}

/// The typical profit of a jump, for each pair of economies.
private fn leg_profits(trader) {
    let profits = [];
    for from in 0..shape::ECONOMIES {
        let typical = typical_market(from, trader.no_alien_items);
        let offers = [];
        for (good, row) in goods::PLAIN {
            let price = typical.prices[row].round().to_int();
            offers.push(#{ good: good, price: price, stock: typical.stock[row], aboard: 0 });
        }
        for to in 0..shape::ECONOMIES {
            profits.push(best_cargo(offers, to, trader.purse, trader.hold).profit.to_int());
        }
    }
    profits
}

/// A galaxy's jumps as grids, so that all systems are worked on at once. Link N holds each system's Nth hop:
/// where it goes `to`, its pair of `economies` and its `cost`, which is prohibitive if there is no such hop.
private fn links_of(galaxy) {
    let systems = galaxies::systems(galaxy);
    let links = [];
    let zeros = grid(1, systems.len(), 0);
    let nowhere = #{ to: zeros, economies: zeros, cost: zeros + shape::MAX_MONEY };
    for system in systems {
        for (hop, nth) in space::hops(system) {
            if nth == links.len() { links.push(nowhere); }
            links[nth].to[system.number] = hop.system.number;
            links[nth].economies[system.number] = system.economy * shape::ECONOMIES + hop.system.economy;
            links[nth].cost[system.number] = ship::fuel_cost(hop.fuel);
        }
    }
    links
}

// What a trader can expect of markets not yet seen. It follows from their economies alone, which are public.

import "rules/galaxies" as galaxies;
import "rules/goods" as goods;
import "rules/market" as market;
import "rules/shape" as shape;
import "rules/ship" as ship;
import "rules/space" as space;

/// What a tonne of hold is taken to be worth, as a price. Each is tried, from scarce cash to scarce room.
const ROOM_PRICES = [0, 300, 1_000_000];
/// Forecasts are made for purses that are powers of this, so that there are few to work out.
const PURSE_STEP = 2;
/// No market could use more money than this.
const AMPLE_PURSE = 1_000_000;

/// The mean `price` and `stock` of each good in an economy, in table order.
fn typical_market(economy) {
    cached(average_market, [economy])
}

private fn average_market(economy) {
    let offers = [];
    for good in goods::PLAIN.listed {
        let prices = [];
        let stocks = [];
        for fluctuation in 0..=good.mask {
            if (fluctuation & good.mask) != fluctuation { continue; }
            prices.push(market::price_at(good, economy, fluctuation));
            stocks.push(market::stock_at(good, economy, fluctuation));
        }
        let mean_price = prices.sum().to_float() / prices.len();
        offers.push(#{ good: good, price: mean_price, stock: stocks.sum() / stocks.len() });
    }
    offers
}

/// The best cargo to take to an economy: its expected `profit`, and `amounts` in table order. Each offer is a
/// map of `good`, `price` and `stock`.
fn best_cargo(offers, economy, purse, hold) {
    let there = typical_market(economy);
    let deals = [];
    for (offer, row) in offers {
        let gain = there[row].price - offer.price;
        if gain > 0 && offer.stock > 0 {
            deals.push(#{ row: row, gain: gain, price: offer.price, stock: offer.stock, bulky: offer.good.bulky });
        }
    }
    ROOM_PRICES.map(|room_price| load_greedily(deals, room_price, purse, hold)).max_by(|cargo| cargo.profit)
}

/// Takes the deals in order of gain for the cash and room that they use up.
private fn load_greedily(deals, room_price, purse, hold) {
    let cargo = #{ profit: 0.0, amounts: [] };
    cargo.amounts.pad(goods::PLAIN.listed.len(), 0);
    for deal in deals.sorted_by(|deal| -deal.gain / (deal.price + if deal.bulky { room_price } else { 0 })) {
        let amount = deal.stock.min((purse.to_float() / deal.price).to_int());
        if deal.bulky {
            amount = amount.min(hold);
            hold -= amount;
        }
        purse -= amount * deal.price;
        cargo.profit += amount * deal.gain;
        cargo.amounts[deal.row] = amount;
    }
    cargo
}

/// All that a forecast needs to know of a trader, as plain data.
fn means(view, purse, hold) {
    let rounded = 1;
    while rounded * PURSE_STEP <= purse.min(AMPLE_PURSE) { rounded *= PURSE_STEP; }
    let unstocked = goods::listed(view).filter(|good| !market::is_stocked(view, good)).map(|good| good.id);
    #{ galaxy: view.me.galaxy, purse: rounded, hold: hold, unstocked: unstocked }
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
        let offers = typical_market(from).map(|offer| {
            if offer.good.id in trader.unstocked { offer.to_map() + #{ stock: 0 } } else { offer }
        });
        for to in 0..shape::ECONOMIES {
            profits.push(best_cargo(offers, to, trader.purse, trader.hold).profit.to_int());
        }
    }
    profits
}

/// A galaxy's jumps as grids, so that all systems are worked on at once. Link N holds each system's Nth hop:
/// where it goes `to`, its pair of `economies` and its `cost`, which is prohibitive where there is no such hop.
private fn links_of(galaxy) {
    let systems = galaxies::systems(galaxy);
    let links = [];
    let zeros = grid(1, systems.len(), 0);
    for system in systems {
        for (hop, nth) in space::hops(system) {
            if nth == links.len() { links.push(#{ to: zeros, economies: zeros, cost: zeros + shape::MAX_MONEY }); }
            links[nth].to[system.number] = hop.system.number;
            links[nth].economies[system.number] = system.economy * shape::ECONOMIES + hop.system.economy;
            links[nth].cost[system.number] = ship::fuel_cost(hop.distance);
        }
    }
    links
}

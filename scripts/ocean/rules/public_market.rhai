// The public market: an order book for each good.

import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/fair_play" as fair_play;
import "rules/numbers" as numbers;
import "rules/private_market" as private_market;
import "rules/ranking" as ranking;
import "rules/technology" as technology;

const RULES = theme().public_market;
const DELAY = numbers::heartbeats(RULES.delay_hours);
const UPTIME = numbers::heartbeats(RULES.sale_hours);

const STALL_ATTRIBUTES = #{
    traded: 0, // How much of the good has been sold in public.
};
// A stall contains the listings of one good that are on sale.
kind("stall", STALL_ATTRIBUTES, #{ seen_by: "nobody" });

const LISTING_ATTRIBUTES = #{
    country: 0, // The seller's serial.
    good: "", // The name of what is offered.
    amount: 0, // How much is left.
    price: 0, // What each costs.
    tax: 0, // The percent of the proceeds that the seller loses.
    opens: 0, // The heartbeat at which it goes on sale.
    ends: 0, // The heartbeat at which the rest goes home.
};
// Goods that a country has sent to the public market.
kind("listing", LISTING_ATTRIBUTES);

// Store game.common.turnover: all the cash that buyers have paid in public.
// Store game.hidden.GOOD: under the name of each good that can be bought, the id of its stall.

/// Sets the market up.
fn open_stalls(game) {
    game.common.turnover = 0;
    for good in catalog::WARES { game.hidden[good.name] = game.create("stall", #{}).id; }
}

/// The stall for a good.
fn stall(game, name) {
    game.entity(game.hidden[name])
}

/// Puts listings on sale, and sends home those whose time is up.
fn heartbeat(game) {
    let listings = game.all("listing");
    for listing in listings.having("opens", game.round) { listing.container = stall(game, listing.good); }
    for listing in listings.having("ends", game.round) {
        let seller = countries::with_serial(game, listing.country);
        let news = `${listing.amount} ${listing.good} did not sell`;
        countries::notify(game, seller, `${news}, and ${withdraw(game, listing)} came home.`);
    }
}

/// The lowest and highest price that a seller may ask.
fn price_range(good) {
    [max(1, numbers::up(good.price * RULES.lowest_price)), numbers::down(good.price * RULES.highest_price)]
}

/// How much more of a good a country may list.
fn sale_limit(game, country, good) {
    let held = country[good.name];
    let listings = countries::belongings(game, country, "listing");
    let listed = listings.having("good", good.name).column("amount").sum();
    let share = good.public_limit * countries::effects(country).sale_limit;
    held.min(numbers::down((held + listed) * share) - listed).max(0)
}

/// Seam: the whole percent that a country loses of its public sales. A listing keeps its first rate.
fn sales_tax(country) {
    catalog::GOVERNMENT[country.government].market_tax
}

private fn need_access(country) {
    if country.sheltered { refuse("The public market is closed to a country under protection."); }
}

/// Sends goods to market, and returns the listing.
fn sell(game, country, good, amount, price) {
    need_access(country);
    let range = price_range(good);
    if price < range[0] || price > range[1] {
        refuse(`Ask from ${grouped(range[0])} to ${grouped(range[1])} for ${good.name}.`);
    }
    let limit = sale_limit(game, country, good);
    if amount > limit { refuse(`You may list only ${grouped(limit)} more ${good.name}.`); }
    country.pay(good.name, amount);
    ranking::count_abroad(country, good.name, amount);
    game.create("listing", #{
        owner: country.owner, country: country.serial, good: good.name, amount: amount, price: price,
        tax: sales_tax(country),
        opens: game.round + DELAY, ends: game.round + DELAY + UPTIME,
    })
}

/// Ends a listing, and returns how much came home.
fn withdraw(game, listing) {
    let seller = countries::with_serial(game, listing.country);
    let returned = numbers::down(listing.amount * (1 - RULES.loss));
    ranking::count_abroad(seller, listing.good, -listing.amount);
    private_market::deliver(seller, catalog::GOOD[listing.good], returned);
    listing.destroy();
    returned
}

/// The listings of a good that this seat may buy, the oldest first.
fn offers(game, name) {
    stall(game, name).contents.lacking("owner", game.seat).lacking("country", countries::frozen(game))
}

/// Meets an order as `fill_order` does, but takes from people only what fair play permits.
private fn fill_fairly(game, buyer, good, book, order) {
    if !book.column("owner").to_array().some(|seat| game.is_human(seat)) { return book.fill_order(order); }
    let fills = [];
    for offer in book.sorted_by("price") {
        let wanted = offer.amount.min(order.amount).min(order.budget / offer.price);
        if wanted == 0 { break; }
        let amount = fair_play::permit(game, buyer, good, offer, wanted);
        if amount == 0 { continue; }
        offer.amount -= amount;
        order.amount -= amount;
        order.budget -= amount * offer.price;
        fills.push(#{ offer: offer, amount: amount, cost: amount * offer.price });
    }
    fills
}

private fn explain_no_sale(country, good, book) {
    if book.below("price", country.cash + 1).is_empty() {
        refuse(`You cannot afford any of the ${good.name} on offer.`);
    }
    let usual = fair_play::usual_range(good).map(|price| grouped(price)).join(" to ");
    refuse(`Between people a price outside ${usual} is a gift, and this one would pass the limit on gifts.`);
}

/// Buys as much of an order as can be had. Returns its `amount` and `cost`.
fn buy(game, country, good, amount, top_price) {
    need_access(country);
    if good.group == "technology" { technology::need_open(country, good.name); }
    let book = offers(game, good.name).below("price", top_price + 1);
    if book.is_empty() { refuse(`Nobody else offers ${good.name} at ${grouped(top_price)} or less.`); }
    let bought = #{ amount: 0, cost: 0 };
    let trades = [];
    let order = #{ amount: amount, top_price: top_price, budget: country.cash };
    for fill in fill_fairly(game, country, good, book, order) {
        let seller = countries::with_serial(game, fill.offer.country);
        trades.push([game, country, seller, good.name, fill.amount, fill.cost]);
        pay_seller(game, seller, fill.offer, fill.amount, fill.cost);
        bought.amount += fill.amount;
        bought.cost += fill.cost;
    }
    if bought.amount == 0 { explain_no_sale(country, good, book); }
    country.pay("cash", bought.cost);
    private_market::deliver(country, good, bought.amount);
    stall(game, good.name).earn("traded", bought.amount);
    game.common.earn("turnover", bought.cost);
    for trade in trades { emit("goods_traded", trade); }
    bought
}

private fn pay_seller(game, seller, listing, amount, cost) {
    let proceeds = cost * (100 - listing.tax) / 100;
    seller.earn("cash", proceeds);
    ranking::count_abroad(seller, listing.good, -amount);
    countries::notify(game, seller, `Sold ${amount} ${listing.good} in public, for ${proceeds} after tax.`);
    if listing.amount == 0 { listing.destroy(); }
}

// The two markets.

import "commands/amounts" as amounts;
import "lib/lists" as lists;
import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/fair_play" as fair_play;
import "rules/numbers" as numbers;
import "rules/private_market" as private_market;
import "rules/public_market" as public_market;
import "rules/technology" as technology;

const HIGHEST_PRICE = 1_000_000_000;

topic("trade", "Trading uses no turns. The black market is yours alone; on the public one, countries meet.");

command("black", "Show your private market").class("look").topic("trade");
command("black buy", "Buy privately").topic("trade")
    .arg("good", choice_of(catalog::GOODS))
    .arg("amount", amounts::any());
command("black sell", "Sell privately, for a part of the price").topic("trade")
    .arg("good", choice_of(catalog::GOODS))
    .arg("amount", amounts::any());
// The page adds up listings whose sellers a view must not learn.
command("market", "Show the public market").class("look").sees_all().short("m").topic("trade");
command("market buy", "Buy the cheapest offers, up to a price").topic("trade")
    .arg("good", choice_of(catalog::WARES))
    .arg("amount", amounts::any())
    .arg("top_price", amounts::any())
    .example("market buy food 5000 25");
command("market sell", "Send goods to the public market").topic("trade")
    .arg("good", choice_of(catalog::WARES))
    .arg("amount", amounts::any())
    .arg("price", amounts::any());
command("market mine", "Show your listings").class("look").topic("trade");
command("market withdraw", "Take a listing back, at a loss").topic("trade").arg("listing", entity("listing"));

private fn choice_of(goods) {
    let names = lists::names(goods);
    one_of(names, catalog::UNIT_LETTERS.to_map().filter(|letter, name| name in names))
}

/// The private market's page.
fn black(view) {
    let country = countries::current(view);
    let rows = [];
    for good in catalog::GOODS.filter(|good| technology::may_have(country, good)) {
        let price = if good.refill > 0 { private_market::buying_price(country, good) };
        rows.push([
            good.name, country[good.name], private_market::in_stock(country, good), price,
            private_market::sale_limit(view, country, good), private_market::selling_price(country, good),
        ]);
    }
    table("black", ["good", "held", "stock", "buy_at", "can_sell", "sell_at"], rows);
    say("The fields of research share one stock.");
}

/// Buys privately.
fn black_buy(game, name, amount) {
    let country = countries::playing(game);
    let good = catalog::GOOD[name];
    let amount = amounts::settled(amount, || private_market::can_buy(country, good));
    let cost = private_market::buy(country, good, amount);
    say(`Bought ${grouped(amount)} ${name} for ${grouped(cost)}.`);
    emit("goods_traded", [game, country, (), name, amount, cost]);
}

/// Sells privately.
fn black_sell(game, name, amount) {
    let country = countries::playing(game);
    let good = catalog::GOOD[name];
    let amount = amounts::settled(amount, || private_market::sale_limit(game, country, good));
    let proceeds = private_market::sell(game, country, good, amount);
    say(`Sold ${grouped(amount)} ${name} for ${grouped(proceeds)}.`);
    emit("goods_traded", [game, (), country, name, amount, proceeds]);
}

/// What others offer: the lowest price, the amount at that price, and the amount at any.
fn market(game) {
    let country = countries::current(game);
    let rows = [];
    for good in catalog::WARES {
        let offers = public_market::offers(game, good.name);
        let lowest = offers.sorted_by("price").first()?.price;
        rows.push([
            good.name, good.price, lowest, offers.having("price", lowest).column("amount").sum(),
            offers.column("amount").sum(), public_market::stall(game, good.name).traded,
            public_market::sale_limit(game, country, good),
        ]);
    }
    table("market", ["good", "base", "lowest", "at_lowest", "on_sale", "traded", "can_list"], rows);
    let own_tax = public_market::sales_tax(country);
    say(`Buyers have spent ${grouped(game.common.turnover)} here. Your sales are taxed ${own_tax}%.`);
}

/// Buys in public.
fn market_buy(game, name, amount, top_price) {
    let amount = amounts::settled(amount, || numbers::LARGEST);
    let top_price = amounts::settled(top_price, || HIGHEST_PRICE);
    let bought = public_market::buy(game, countries::playing(game), catalog::GOOD[name], amount, top_price);
    game.seal("the market has shown its offers");
    say(`Bought ${grouped(bought.amount)} ${name} for ${grouped(bought.cost)}.`);
}

/// Lists goods.
fn market_sell(game, name, amount, price) {
    let country = countries::playing(game);
    let good = catalog::GOOD[name];
    let amount = amounts::settled(amount, || public_market::sale_limit(game, country, good));
    let price = amounts::settled(price, || public_market::price_range(good)[1]);
    let listing = public_market::sell(game, country, good, amount, price);
    let opens = numbers::moment(listing.opens);
    say(`Listing ${listing.number}: ${grouped(amount)} ${name} at ${grouped(price)}, on sale from ${opens}.`);
    if fair_play::is_marked_up(country, good, price) {
        say("That is above your private market's price, so no AI country will buy it.", "yellow");
    }
}

/// The country's own listings.
fn market_mine(view) {
    let rows = [];
    for listing in countries::belongings(view, countries::current(view), "listing") {
        let times = [numbers::moment(listing.opens), numbers::moment(listing.ends)];
        rows.push([listing.number, listing.good, listing.amount, listing.price, listing.tax] + times);
    }
    table("listings", ["listing", "good", "amount", "price", "tax", "opens", "ends"], rows);
}

/// Takes a listing back.
fn market_withdraw(game, listing) {
    countries::need_game_on(game);
    countries::need_thawed(game, countries::with_serial(game, listing.country));
    let listed = `${grouped(listing.amount)} ${listing.good}`;
    say(`Of ${listed}, ${grouped(public_market::withdraw(game, listing))} came home.`);
}

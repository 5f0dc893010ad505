// The two markets. The public one sees all, to add up listings whose sellers a view must not learn.

import "lib/icons" as icons;
import "pages/kit" as kit;
import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/fair_play" as fair_play;
import "rules/numbers" as numbers;
import "rules/private_market" as private_market;
import "rules/public_market" as public_market;
import "rules/technology" as technology;

const RULES = theme().public_market;

private fn tabs(address, is_selling) {
    toolbar([kit::tab("Buy", address, !is_selling), kit::tab("Sell", `${address}/sell`, is_selling)])
}

private fn open_wares(country) {
    catalog::WARES.filter(|good| technology::may_have(country, good))
}

private fn named(country, good) {
    stack([kit::good(good.name), kit::aside(`you have ${grouped(country[good.name])}`)])
}

/// The private market's page. Its address may end in `sell`.
fn draw_private(view, detail) {
    let country = countries::current(view);
    let is_selling = detail == "sell";
    [
        tabs("black", is_selling),
        panel("", if is_selling { private_sales(view, country) } else { stock(country) }),
    ]
}

private fn stock(country) {
    let rows = open_wares(country).map(|good| [
        named(country, good),
        private_market::in_stock(country, good),
        private_market::buying_price(country, good),
        kit::amount_form("Buy", `black buy ${good.name}`, grouped(private_market::can_buy(country, good))),
    ]);
    [
        listing(["Good", "In stock", "Price", "How many"], rows),
        kit::aside("Each box shows the most that you can buy: type max for that. Trade uses no turns, each "
            + "heartbeat restocks this market, and the fields of research share one stock."),
    ]
}

private fn private_sales(view, country) {
    let rows = [];
    for good in catalog::GOODS.filter(|good| country[good.name] > 0) {
        let most = private_market::sale_limit(view, country, good);
        let sale = kit::amount_form("Sell", `black sell ${good.name}`, grouped(most));
        rows.push([named(country, good), most, private_market::selling_price(country, good), sale]);
    }
    [
        kit::listing_or(["Good", "Can sell", "Price", "How many"], rows, "You have nothing to sell."),
        toolbar([kit::aside("Other countries usually pay more."), link("Sell in public", "market/sell")]),
    ]
}

/// The same for the public market.
fn draw_public(game, detail) {
    let country = countries::current(game);
    let is_selling = detail == "sell";
    let warning = "You can look, but not trade here, while you are under protection.";
    [
        tabs("market", is_selling),
        if country.sheltered { kit::notice(icons::SHIELD, kit::WARY, warning) },
        if is_selling { selling(game, country) } else { offers(game, country) },
    ]
}

private fn offer_row(game, country, good) {
    let book = public_market::offers(game, good.name);
    let lowest = book.sorted_by("price").first()?.price;
    if lowest == () { return; }
    let at_lowest = book.having("price", lowest).column("amount").sum();
    let fields = #{
        amount: #{ hint: grouped(min(at_lowest, country.cash / lowest)) },
        top_price: #{ value: lowest, hint: "Top price" },
    };
    [
        named(country, good),
        good.price,
        styled(lowest, if lowest < good.price { kit::GOOD } else { "bold" }),
        at_lowest, book.column("amount").sum(),
        form("Buy", `market buy ${good.name}`, #{ inline: true, fields: fields }),
    ]
}

private fn offers(game, country) {
    let rows = [];
    let lacking = [];
    for good in open_wares(country) {
        let row = offer_row(game, country, good);
        if row == () { lacking.push(good.name); } else { rows.push(row); }
    }
    let headings = ["Good", "Base price", "Lowest", "At that price", "On sale", "How many, and top price"];
    panel("", [
        if !rows.is_empty() { listing(headings, rows) },
        if !lacking.is_empty() { `Nobody offers ${lacking.join(", ")}.` },
        kit::aside(`The cheapest go first. Buyers have spent ${grouped(game.common.turnover)} here.`),
    ])
}

private fn selling(game, country) {
    [public_sales(game, country), listings(game, country)]
}

private fn public_sales(game, country) {
    let rows = [];
    for good in catalog::WARES.filter(|good| country[good.name] > 0) {
        let most = public_market::sale_limit(game, country, good);
        let usual = fair_play::usual_range(good);
        let price = min(usual[0], private_market::buying_price(country, good));
        let fields = #{ amount: #{ hint: grouped(most) }, price: #{ value: price, hint: "Price" } };
        rows.push([
            named(country, good), most, `${grouped(usual[0])} to ${grouped(usual[1])}`,
            form("List", `market sell ${good.name}`, #{ inline: true, fields: fields }),
        ]);
    }
    let terms = `Goods go on sale after ${RULES.delay_hours} hours, for ${RULES.sale_hours}.`;
    let headings = ["Good", "Can list", "Usual price", "How many, and price"];
    panel("", [
        kit::listing_or(headings, rows, "You have nothing to sell."),
        kit::aside(`${terms} Your sales are taxed ${public_market::sales_tax(country)}%.`),
    ])
}

private fn listings(game, country) {
    let question = `${numbers::percentage(RULES.loss)} of it will be lost. Take it back?`;
    let rows = countries::belongings(game, country, "listing").to_array().map(|lot| [
        kit::good(lot.good), lot.amount, lot.price,
        if lot.opens > game.round {
            `from ${numbers::moment(lot.opens)}`
        } else {
            `until ${numbers::moment(lot.ends)}`
        },
        button("Withdraw", `market withdraw ${lot.number}`, #{ confirm: question }),
    ]);
    let headings = ["Good", "Left", "Price", "On sale", ""];
    panel("Your listings", kit::listing_or(headings, rows, "You have listed nothing."))
}

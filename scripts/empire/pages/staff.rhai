// The page for orders that outlast a turn: new cities, groups, ferries and the marshal.

import "commands/choices" as choices;
import "lib/icons" as icons;
import "pages/cards" as cards;
import "pages/looks" as looks;
import "rules/habits" as habits;
import "rules/news" as news;
import "rules/pieces" as pieces;

const FERRIES_SHOWN = 25;
const STAGES = #{ back: "sailing back", loading: "loading", out: "sailing out" };

/// The page.
fn draw(view, detail) {
    [beside([new_cities(view), stack([marshal(view), wits(view), ferries(view)])]), groups()]
}

private fn new_cities(view) {
    let usual = habits::for_new_cities(view);
    let products = [["ask", "Ask me"]] + cards::PRODUCTS.map(|product| [product, looks::titled(product)]);
    let fields = #{ product: #{ choices: products, value: usual.product ?? "ask" } };
    panel("Cities that you take", [
        toolbar(["They build", form("Set", "default product", #{ inline: true, fields: fields })]),
        listing(["Each new", "Is told to"], choices::TYPE_NAMES.map(|type| default_row(usual, type))),
        styled("An order also goes to those of your cities that have none of their own.", "dim"),
    ])
}

private fn default_row(usual, type) {
    let order = #{ choices: cards::city_choices(type), value: usual.orders.get(type)?[0] ?? "awake" };
    let fields = #{ order: order, square: #{ hidden: true } };
    let setting = form("Set", `default order ${type}`, #{ inline: true, fields: fields });
    [[looks::emblem(type), looks::titled(type)], setting]
}

private fn marshal(view) {
    let pieces = view.owned("piece", view.seat).having("order", "marshal").count();
    panel("The marshal", [
        "It plays what you hand it, as each turn ends. Hand over a piece, a city or a land on the map.",
        facts([["Cities", habits::delegated(view).len()], ["Pieces", pieces]]),
        toolbar([
            button("Hand over all", "delegate all", #{ icon: icons::STAR, confirm: "Replace every order?" }),
            button("Take all back", "recall all"),
        ]),
    ])
}

private fn wits(view) {
    let is_smart = habits::is_smart(view);
    panel("Smart orders", [
        "Smart pieces wait for a friend or go round, refuel, and attack without asking.",
        toolbar([
            button("Smart", "smart yes", #{ chosen: is_smart }),
            button("Plain", "smart no", #{ chosen: !is_smart }),
        ]),
    ])
}

private fn ferries(view) {
    let ships = view.owned("piece", view.seat).having("order", "ferry").limit(FERRIES_SHOWN).to_array();
    if ships.is_empty() {
        return panel("Ferries", "Select a transport by a shore, press Ferry, and click another shore.");
    }
    panel("Ferries", listing(["Ship", "From", "To", "Load", "Now"], ships.map(|ship| [
        link(news::subject(ship), `map/${ship.place}`),
        looks::place(view, ship.target.home),
        looks::place(view, ship.target.shore),
        gauge(ship.contents.count(), max(1, pieces::capacity(ship))),
        STAGES[ship.target.stage],
    ])))
}

private fn groups() {
    let fields = #{ square: #{ hint: "For goto, patrol, escort and ferry" } };
    beside([
        panel("Order an area", form("Give the order", "area", #{ fields: fields })),
        panel("Order a continent", form("Give the order", "continent", #{ fields: fields })),
    ])
}

// The ship, its cargo and the shipyard.

import "lib/icons" as icons;
import "pages/parts" as parts;
import "rules/market" as market;
import "rules/ship" as ship;
import "rules/units" as units;

/// The page.
fn draw(view, detail) {
    [facts(figures(view)), beside([stack(panels(view)), shipyard(view)])]
}

/// Seam: the `[name, parts]` pairs at the top.
fn figures(view) {
    [
        ["Ship", [icon(parts::COBRA, parts::COLORS.accent), ship::model(view).name]],
        ["Hold", parts::hold(view)],
        ["Fuel", parts::tank(view)],
    ]
}

/// Seam: the panels beside the shipyard.
fn panels(view) {
    [panel("Cargo", cargo(view))]
}

private fn cargo(view) {
    let carried = market::offers(view).filter(|offer| offer.aboard > 0);
    if carried.is_empty() { return [styled("No goods are aboard.", "dim"), link("Buy some", "market")]; }
    let value = market::wealth(view) - view.me.cash;
    [
        listing(["Good", "Aboard", "Price here"], carried.map(|offer| {
            [offer.good.name, `${offer.aboard} ${offer.good.unit}`, units::shown(offer.price)]
        })),
        button(`Sell everything for ${parts::credits(value)}`, "unload", #{ icon: icons::COINS }),
    ]
}

private fn shipyard(view) {
    let largest = ship::MODELS.map(|model| model.hold).max_by(|hold| hold);
    let rows = ship::MODELS.map(|model, tier| [
        styled(model.name, if tier < view.me.tier { "dim" } else { "bold" }),
        stack([`${model.hold} t`, gauge(model.hold, max(largest, 1))]),
        offer(view, model, tier),
    ]);
    panel("Shipyard", listing(["Ship", "Hold", ""], rows))
}

private fn offer(view, model, tier) {
    if tier < view.me.tier { return; }
    if tier == view.me.tier { return [icon(icons::CHECK, parts::COLORS.accent), "Yours"]; }
    let price = ship::model_price(view, tier);
    let question = `Buy the ${model.name} for ${parts::credits(price)}?`;
    parts::price_button(view, price, `upgrade ${tier}`, #{ confirm: question })
}

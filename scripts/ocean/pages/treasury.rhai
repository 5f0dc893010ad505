// What the next turn brings, and the tax rate.

import "pages/kit" as kit;
import "rules/countries" as countries;
import "rules/economy" as economy;

const RULES = theme().economy;
const STORES = ["cash", "food"];

/// The page.
fn draw(view, detail) {
    let country = countries::current(view);
    let forecast = economy::forecast(country);
    let others = forecast.filter(|row| row[0] !in STORES).map(|row| [
        kit::title(row[0]), row[1], kit::change(row[2]),
    ]);
    [
        beside(STORES.map(|name| ledger(country, name, forecast.filter(|row| row[0] == name)))),
        beside([taxes(country), panel("Also in each turn", listing(["What", "From", "Change"], others))]),
    ]
}

private fn ledger(country, name, items) {
    let net = items.map(|row| row[2]).sum();
    panel(kit::title(name), [
        facts([
            ["In store", country[name]], ["Each turn", kit::change(net)],
            if net < 0 { ["Turns until it runs out", country[name] / -net] },
        ]),
        listing(["Item", "Each turn"], items.map(|row| [kit::title(row[1]), kit::change(row[2])])),
    ])
}

private fn taxes(country) {
    let range = `${RULES.lowest_tax} to ${RULES.highest_tax}`;
    panel("Tax", [
        facts([["Rate", `${country.tax}%`], ["Peasants", country.peasants]]),
        form("Set the rate", "tax", #{
            fields: #{ percent: #{ label: `Percent, ${range}`, value: country.tax } },
        }),
        kit::aside("A higher rate takes more from each peasant, but fewer will stay."),
    ])
}

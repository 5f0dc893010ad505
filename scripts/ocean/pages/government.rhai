// The governments side by side, and the player's own countries.

import "lib/icons" as icons;
import "lib/strings" as strings;
import "pages/home" as home;
import "pages/kit" as kit;
import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/numbers" as numbers;

const THEME = theme();
/// The effects of which less is better.
const COSTS = ["upkeep", "military_prices"];
const UPHEAVAL = `${numbers::percentage(THEME.upheaval)} of your buildings, forces and technology`;
const TERMS = `Leaving a ${catalog::GOVERNMENT_NAMES[0]} is free. Any other change destroys ${UPHEAVAL}.`;

/// The page.
fn draw(view, detail) {
    let country = countries::held(view);
    let rows = THEME.governments.map(|sort| [
        kit::lead(sort.name), effects(sort), kit::title(sort.advantage),
        `${sort.market_tax}%`, sort.attack_turns, if country != () { choice(country, sort.name) },
    ]);
    [
        panel("", [
            listing(["Government", "Effects", "Best at", "Market tax", "Turns an attack", ""], rows),
            kit::aside(TERMS),
        ]),
        if country != () { beside([renaming(country), holdings(view, country)]) },
    ]
}

private fn effects(sort) {
    let parts = [];
    for name in sort.effects.keys() {
        let change = numbers::percent(sort.effects[name] - 1).to_int();
        if change == 0 { continue; }
        let color = if (change > 0) != (name in COSTS) { kit::GOOD } else { kit::BAD };
        parts.push(styled(`${kit::title(name)} ${strings::signed(change)}%`, color));
    }
    if parts.is_empty() { kit::aside("None") } else { stack(parts) }
}

private fn choice(country, name) {
    if name == country.government { return kit::notice(icons::CHECK, kit::ACCENT, "Yours"); }
    let look = #{};
    if country.government != catalog::GOVERNMENT_NAMES[0] {
        look.confirm = `This destroys ${UPHEAVAL}. Go on?`;
    }
    button("Adopt", `government ${name}`, look)
}

private fn renaming(country) {
    let fields = #{ name: #{ value: country.name } };
    panel("Your country's name", form("Rename", "country rename", #{ inline: true, fields: fields }))
}

private fn holdings(view, played) {
    let most = view.options.countries_per_account;
    let held = view.owned("country", view.seat).to_array();
    if most == 1 && held.len() == 1 { return; }
    let rows = held.map(|own| [
        countries::label(own), own.turns, own.networth,
        if own == played { kit::aside("playing") } else { button("Play", `country use ${own.serial}`) },
    ]);
    let table = listing(["Country", "Turns", "Networth", ""], rows);
    panel("Your countries", [table, if rows.len() < most { home::founding_form() }])
}

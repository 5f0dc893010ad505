// The buildings table, and its counterpart for pulling them down.

import "lib/icons" as icons;
import "pages/emblems" as emblems;
import "pages/kit" as kit;
import "rules/countries" as countries;
import "rules/land" as land;

const THEME = theme();

/// The page. Its address may end in `demolish`.
fn draw(view, detail) {
    let country = countries::current(view);
    let is_clearing = detail == "demolish";
    [
        toolbar([
            kit::tab("Build", "buildings", !is_clearing),
            kit::tab("Demolish", "buildings/demolish", is_clearing),
        ]),
        if is_clearing { demolition(view, country) } else { construction(country) },
    ]
}

private fn named(sort) {
    stack([
        kit::notice(emblems::of_building(sort), kit::ACCENT, kit::lead(sort.name)), kit::aside(sort.purpose),
    ])
}

private fn construction(country) {
    let most = land::can_build(country);
    let rate = land::build_rate(country);
    let rows = THEME.buildings.map(|sort| [
        named(sort), stack([country[sort.name], gauge(country[sort.name], country.land)]), most,
        form("Build", `build ${sort.name}`, #{
            inline: true, fields: #{ amount: #{ hint: `${min(rate, most)}` } },
        }),
    ]);
    [
        facts([
            ["Free land", country.free],
            ["Cost of each", land::build_cost(country)],
            ["Built in a turn", rate],
        ]),
        panel("", [
            listing(["Building", "Owned", "Can build", "How many"], rows),
            kit::aside("An empty box builds for one turn. You can also type 1k, or max."),
        ]),
    ]
}

private fn demolition(view, country) {
    let rows = THEME.buildings.map(|sort| [
        named(sort), country[sort.name], kit::amount_form("Demolish", `demolish ${sort.name}`, "0"),
    ]);
    let free = stack([
        kit::notice(icons::MAP, kit::ACCENT, kit::lead("free land")),
        kit::aside(`you must keep ${grouped(THEME.land.least_after_drop)} land in all`),
    ]);
    rows.push([free, country.free, kit::amount_form("Give up", "drop", "0")]);
    let takes_turns = view.options.demolish_uses_turns == "on";
    let rate = if takes_turns { land::demolish_rate(country) } else { "Takes no turns" };
    [
        facts([
            ["Cost of each", land::demolish_cost(country)],
            ["Demolished in a turn", rate],
        ]),
        panel("", listing(["Building", "Owned", "How many"], rows)),
    ]
}

// Dividing the work of the shipyards and of the labs.

import "lib/icons" as icons;
import "pages/kit" as kit;
import "rules/battle" as battle;
import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/numbers" as numbers;
import "rules/technology" as technology;

/// The percent that a button moves.
const STEP = 10;
// The research tree's measures, in pixels.
const CARD = 168;
const COLUMN = 200;
const ROW = 58;
const CLOSED = "grey";
/// Where each field stands in the tree, by its name.
const PLACES = lay_out();

private fn spelled(shares) {
    shares.keys().filter(|name| shares[name] > 0).map(|name| `${name} ${shares[name]}`).join(" ")
}

/// Percentages with a STEP more for one name, taken from the greatest of the others.
private fn raised(shares, name) {
    let donor = shares.keys().filter(|other| other != name).max_by(|other| shares[other]);
    let moved = if donor == () { 100 - (shares.get(name) ?? 0) } else { min(STEP, shares[donor]) };
    if donor != () { shares[donor] -= moved; }
    shares[name] = (shares.get(name) ?? 0) + moved;
    shares
}

/// The cells that show a name's share and change it, by giving the command `order`.
private fn share_cells(order, shares, name) {
    let share = shares.get(name) ?? 0;
    let look = if share == 100 { #{ disabled: "It has all the work." } } else { #{} };
    [
        stack([`${share}%`, gauge(share, 100)]),
        toolbar([
            button(`+${STEP}`, `${order} ${spelled(raised(shares, name))}`, look),
            button("All", `${order} ${name} 100`, look),
        ]),
    ]
}

/// A warning, if the country has none of a building.
private fn missing_building(country, name, product) {
    if country[name] > 0 { return; }
    kit::notice(icons::WARNING, kit::WARY, [
        `Without ${name} you make no ${product}.`, link("Build some", "buildings"),
    ])
}

private fn unit_row(country, unit) {
    let strengths = ["attack", "defence"].map(|purpose| battle::unit_strength(country, unit.name, purpose));
    let row = [kit::good(unit.name), country[unit.name]] + strengths + [unit.price, unit.upkeep];
    if !technology::can_make(country, unit) { return row + [(), kit::aside(`needs ${unit.needs}`)]; }
    row + share_cells("produce", country.production, unit.name)
}

/// The page of the shipyards' work.
fn draw_forces(view, detail) {
    let country = countries::current(view);
    let exact = #{
        unit_and_percent: #{ label: "Units and percentages", value: spelled(country.production) },
    };
    [
        facts([
            ["Attack", battle::full_strength(country, "attack")],
            ["Defence", battle::full_strength(country, "defence")],
            [kit::title(catalog::SHIPYARDS), country[catalog::SHIPYARDS]],
        ]),
        missing_building(country, catalog::SHIPYARDS, "forces of your own"),
        panel("", listing(
            ["Unit", "At home", "Attack", "Defence", "Price", "Upkeep", "Share of work", ""],
            catalog::UNITS.map(|unit| unit_row(country, unit)),
        )),
        panel("Divide the work exactly", form("Produce", "produce", #{ inline: true, fields: exact })),
    ]
}

/// Whole percentages that make 100, also when the open fields share evenly.
private fn study_shares(country) {
    let shares = #{};
    for study in technology::studies(country) { shares[study[0]] = numbers::down(study[1] * 100); }
    shares[shares.keys()[0]] += 100 - shares.values().sum();
    shares
}

private fn bonus_of(country, field) {
    `+${numbers::percent(technology::bonus(country, field.effect))}% ${field.effect}`
}

private fn field_row(country, field, shares) {
    let cap = technology::SOURCES[country.government][field.effect].cap;
    let bonus = stack([bonus_of(country, field), gauge(technology::bonus(country, field.effect), cap)]);
    [kit::lead(field.name), country[field.name], bonus, numbers::percentage(cap)]
        + share_cells("research", shares, field.name)
}

/// The page of the labs' work, with the tree.
fn draw_research(view, detail) {
    let country = countries::current(view);
    let shares = study_shares(country);
    let open_fields = catalog::FIELDS.filter(|field| field.name in country.open_fields);
    let exact = #{ field_and_percent: #{ label: "Fields and percentages", value: spelled(shares) } };
    [
        missing_building(country, catalog::LABS, "points, and can only buy them"),
        panel("Open fields", [
            listing(
                ["Field", "Points", "Bonus", "At most", "Share of work", ""],
                open_fields.map(|field| field_row(country, field, shares)),
            ),
            toolbar([
                button("Share evenly", "research evenly", #{ chosen: country.research.is_empty() }),
                link("Buy points", "black", #{ as_button: true }),
            ]),
        ]),
        panel("The tree", [
            tree(country),
            kit::aside(`A field opens at ${grouped(technology::OPENING_POINTS)} points in its parent.`),
        ]),
        panel("Divide the work exactly", form("Study", "research", #{ inline: true, fields: exact })),
    ]
}

/// A field's first child stands level with it, and each further one on a new row.
private fn lay_out() {
    let places = #{};
    let waiting = catalog::ROOT_FIELDS.map(|name| [name, 0]);
    let row = 0;
    while !waiting.is_empty() {
        let next = waiting.shift();
        places[next[0]] = [(next[1] + 0.5) * COLUMN, (row + 0.5) * ROW];
        let children = catalog::FIELDS.filter(|field| field.parent == next[0]);
        if children.is_empty() { row += 1; }
        waiting = children.map(|field| [field.name, next[1] + 1]) + waiting;
    }
    places
}

private fn tree(country) {
    let spots = [];
    let lines = [];
    let corner = [0.0, 0.0];
    for field in catalog::FIELDS.filter(|field| field.name in PLACES) {
        let is_open = field.name in country.open_fields;
        let at = PLACES[field.name];
        let color = if is_open { kit::ACCENT } else { CLOSED };
        let note = if is_open { bonus_of(country, field) } else { field.effect };
        spots.push(#{
            at: at, shape: "box", size: CARD, color: color, label: kit::title(field.name), note: note,
        });
        if field.parent != () {
            lines.push(#{ from: PLACES[field.parent], to: at, color: color, curved: true, dashed: !is_open });
        }
        corner = [max(corner[0], at[0] + COLUMN / 2), max(corner[1], at[1] + ROW / 2)];
    }
    diagram(#{ area: [0, 0] + corner, fixed: true, spots: spots, lines: lines })
}

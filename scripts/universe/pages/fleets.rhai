// All the fleets, and what is known of rivals'.

import "commands/holdings" as holdings;
import "lib/icons" as icons;
import "pages/fleet" as fleet_page;
import "pages/style" as style;
import "rules/fleets" as fleets;
import "rules/state" as state;

const MOST_LISTED = 60;

/// The list, or the fleet that the address numbers.
fn draw(view, detail) {
    let fleet = view.numbered("fleet", view.seat, style::number_in(detail) ?? 0);
    if fleet != () { return fleet_page::draw(view, fleet); }
    let own = view.owned("fleet", view.seat);
    let rows = strongest(own).map(|fleet| row(view, fleet));
    [
        toolbar([
            policy_button(view, "explore", "Scouts explore by themselves", icons::EYE),
            policy_button(view, "settle", "Settlers choose their planets", icons::FLAG),
        ]),
        listing(["Fleet", "Orders", "Strength", "Speed", "Fuel", "At"], rows),
        if own.count() > MOST_LISTED { style::quiet(`These are the strongest of ${own.count()}.`) },
        contacts(view),
    ]
}

private fn strongest(selection) {
    selection.sorted_by("strength").reversed().limit(MOST_LISTED).to_array()
}

private fn policy_button(view, task, text, glyph) {
    let is_on = task in (view.me.get("new_ships") ?? []);
    button(text, `${task} all ${if is_on { "off" } else { "on" }}`, #{ chosen: is_on, icon: glyph })
}

private fn row(view, fleet) {
    let ships = fleet.contents;
    [
        link(fleet_page::title(fleet), `fleets/${fleet.number}`, #{ icon: icons::ROCKET }),
        style::label(holdings::orders_text(view, fleet)),
        fleet.strength,
        fleets::speed(view, fleet),
        style::meter(fleets::fuel(fleet), ships.sorted_by("tank").first().tank),
        link(state::at_text(view, fleet.place), `map/fleet-${fleet.number}`, #{ icon: icons::STAR }),
    ]
}

private fn contacts(view) {
    let rows = strongest(view.all("fleet").lacking("owner", view.seat)).map(|fleet| [
        style::empire_name(view, fleet.owner),
        fleet.ships,
        fleet.strength,
        style::place_link(view, fleet.place),
    ]);
    let table = listing(["Empire", "Ships", "Strength", "At"], rows);
    let none = style::quiet("Your scanners show none.");
    panel("Rival fleets in sight", if rows.is_empty() { none } else { table })
}

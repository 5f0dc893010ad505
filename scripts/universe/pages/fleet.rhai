// One fleet: its figures, its orders, its ships and its cargo.

import "commands/common" as common;
import "commands/holdings" as holdings;
import "commands/missions" as missions;
import "finite/freight" as freight;
import "lib/icons" as icons;
import "lib/lists" as lists;
import "pages/style" as style;
import "rules/colonies" as colonies;
import "rules/fleets" as fleets;
import "rules/policy" as policy;
import "staff/focus" as focus;
import "theme/items" as items;

const SCHEME = items::THEME.scheme;
const MOST_LISTED = 50;

/// The fleet's page.
fn draw(view, fleet) {
    let extras = lists::flattened(emit("fleet_details", [fleet]));
    let notes = style::labelled(extras).map(|pair| toolbar([style::quiet(pair[0]), pair[1]]));
    [
        heading(title(fleet)),
        toolbar([
            link("All fleets", "fleets", #{ icon: icons::ROCKET }),
            link("Steer it on the map", `map/fleet-${fleet.number}`, #{ icon: icons::STAR }),
        ]),
        figures(view, fleet),
        beside([
            stack([panel("", [orders(view, fleet), courses(view, fleet)]), tactics(fleet)]),
            stack([cargo(view, fleet), if !notes.is_empty() { panel("", notes) }]),
        ]),
        ships(fleet),
    ]
}

/// What a fleet is called.
fn title(fleet) {
    `Fleet ${fleet.number}: ${holdings::ships_text(fleet)}`
}

/// A fleet at a glance.
fn figures(view, fleet) {
    let ships = fleet.contents;
    let hull = ships.column("hull").sum();
    let sound = hull - ships.column("damage").sum();
    facts([
        ["Speed", fleets::speed(view, fleet)],
        ["Fuel", [fleets::fuel(fleet), gauge(fleets::fuel(fleet), ships.sorted_by("tank").first().tank)]],
        ["Hull", [`${100 * sound / hull}%`, gauge(sound, hull)]],
        if fleet.attack > 0 { ["Strength", fleet.strength] },
        if SCHEME == "002" && fleet.attack > 0 { ["Troopers", ships.column("troopers").sum()] },
    ])
}

/// The orders that need no place.
fn orders(view, fleet) {
    let number = fleet.number;
    let task = policy::of_fleet(view, fleet)?.task;
    let own = view.owned("fleet", view.seat).lacking("number", number);
    let square = fleet.goal ?? fleet.place;
    let can_land = fleet.kits > 0 && !fleet.settling && view.at("station", square).is_empty()
        && colonies::founder(fleet, view.chart[square]) != ();
    let buttons = toolbar([
        if focus::can_colonise(fleet) {
            button("Settle the best planet", `settle ${number}`, #{
                icon: icons::FLAG, chosen: task == "settle",
            })
        },
        if can_land { button("Settle where it stops", `colonise ${number}`, #{ icon: icons::FLAG }) },
        button("Explore", `explore ${number}`, #{ icon: icons::EYE, chosen: task == "explore" }),
        if !missions::is_idle(view, fleet) { button("Halt", `halt ${number}`, #{ icon: icons::CROSS }) },
        if !own.having("place", fleet.place).is_empty() { button("Merge all here", `merge all ${number}`) },
        if fleet.attack > 0 && !own.above("attack", 0).is_empty() {
            button("Gather warships", `gather ${number}`, #{ hint: "Every idle warship comes to join it" })
        },
    ]);
    [`Orders: ${holdings::orders_text(view, fleet)}`, buttons]
}

private fn courses(view, fleet) {
    let number = fleet.number;
    let here = view.at("fleet", fleet.place).having("owner", view.seat);
    let others = here.lacking("number", number).to_array();
    let names = #{ other: #{ choices: others.map(|other| [`${other.number}`, title(other)]) } };
    [
        form("Send to planet", `send ${number}`, #{ inline: true }),
        if !others.is_empty() { form("Take in", `merge ${number}`, #{ inline: true, fields: names }) },
    ]
}

private fn tactics(fleet) {
    if SCHEME != "003" || fleet.attack == 0 { return; }
    let fields = #{
        stance: #{ value: fleet.stance }, target: #{ value: fleet.aim },
        percent: #{ label: "Flee below this percent of hull", value: fleet.flee_below },
    };
    panel("In battle", form("Set", `stance ${fleet.number}`, #{ fields: fields }))
}

private fn cargo(view, fleet) {
    if SCHEME != "002" && fleet.contents.column("hold").sum() == 0 { return; }
    let number = fleet.number;
    let station = fleets::port(view, fleet);
    let ports = view.owned("station", view.seat).to_array().map(|port| [`${port.number}`, port.name]);
    let ends = #{ from: #{ choices: ports }, to: #{ choices: ports } };
    panel("Cargo", [
        if station == () { style::quiet("Cargo is handled at your stations.") },
        if station != () && SCHEME == "002" { facilities(fleet, station) },
        if station != () { form("Transfer", `cargo ${number}`, #{ inline: true }) },
        if SCHEME != "001" && ports.len() > 1 {
            form("Ferry resources", `route ${number}`, #{ fields: ends })
        },
    ])
}

private fn facilities(fleet, station) {
    let number = fleet.number;
    let stock = common::distinct(station.crates + station.modules).map(|id| [id, style::item_name(id)]);
    let kit = #{ icon: icons::FLAG };
    let fault = freight::kit_fault(fleet, station);
    if fault != () { kit.disabled = fault; }
    [
        toolbar([
            button("Load a colony kit", `outfit ${number}`, kit),
            if !freight::aboard(fleet).is_empty() { button("Land everything", `land ${number}`) },
        ]),
        if !stock.is_empty() {
            form("Stow", `stow ${number}`, #{ inline: true, fields: #{ facility: #{ choices: stock } } })
        },
    ]
}

private fn ships(fleet) {
    let rows = fleet.contents.limit(MOST_LISTED).to_array().map(|ship| [
        `${ship.number} ${ship.design}`,
        style::meter(ship.hull - ship.damage, ship.hull),
        ship.attack,
        ship.shield,
        load_text(ship),
        toolbar([
            if fleet.ships > 1 { button("Detach", `split ${fleet.number} ${ship.number}`) },
            button("Scrap", `scrap ship ${ship.number}`, #{ confirm: `Break up ship ${ship.number}?` }),
        ]),
    ]);
    panel("Ships", listing(["Ship", "Hull", "Attack", "Shield", "Aboard", ""], rows))
}

private fn load_text(ship) {
    let people = ship.people + ship.settlers;
    let loads = [
        if people > 0 { `${people} people` },
        if ship.resources > 0 { `${ship.resources} resources` },
        if SCHEME == "002" && !ship.crates.is_empty() { common::counted(ship.crates) },
        if ship.plague > 0 { "plague" },
    ];
    lists::without(loads, ()).join(", ")
}

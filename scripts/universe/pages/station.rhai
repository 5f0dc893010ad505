// One station: its figures, its modules and its standing orders.

import "commands/common" as common;
import "lib/icons" as icons;
import "lib/lists" as lists;
import "pages/style" as style;
import "pages/yard" as yard;
import "rules/policy" as policy;
import "rules/production" as production;
import "staff/focus" as focus;
import "theme/items" as items;

/// The station's page.
fn draw(view, station) {
    let made = production::output(station);
    let extras = lists::flattened(emit("station_details", [station]));
    [
        heading(station.name),
        toolbar([
            link("All stations", "stations", #{ icon: icons::CITY }),
            link("On the map", style::place_address(view, station.place), #{ icon: icons::STAR }),
            neighbour(view, station),
        ]),
        warnings(station, made),
        facts(vitals(station, made) + output(station, made) + style::labelled(extras)),
        beside([
            stack([yard::queue(view, station), standing_orders(view, station), modules(view, station)]),
            stack([yard::catalogue(view, station), naming(station)]),
        ]),
    ]
}

/// The station in brief, for the column beside the map.
fn summary(view, station) {
    let made = production::output(station);
    panel(station.name, [
        warnings(station, made),
        facts(vitals(station, made)),
        yard::entries(view, station),
        yard::quick_order(view, station),
        style::quiet("Governor"),
        focus_buttons(`${station.number}`, policy::of_station(view, station, "focus")),
        link("Open the station", `stations/${station.number}`, #{ icon: icons::CITY }),
    ])
}

/// A button for each focus of a governor, for a station's number or for all.
fn focus_buttons(which, current) {
    let buttons = focus::NAMES.map(|name| {
        let look = #{ chosen: name == current, hint: focus::FOCUSES[name].about };
        button(style::label(name), `govern ${which} ${name}`, look)
    });
    toolbar(buttons + [
        button("None", `govern ${which} off`, #{ chosen: (current ?? policy::OFF) == policy::OFF }),
    ])
}

private fn neighbour(view, station) {
    let own = view.owned("station", view.seat);
    let next = own.above("number", station.number).first() ?? own.first();
    if next != station { link(`Next: ${next.name}`, `stations/${next.number}`, #{ icon: icons::NEXT }) }
}

private fn vitals(station, made) {
    [
        ["People", style::meter(station.population, station.room)],
        [`Resources, ${style::signed(made.resources)}`, style::meter(station.resources, station.storage)],
    ]
}

private fn output(station, made) {
    let figures = [["Staffing", style::rating(made.staffing)], ["Research", style::signed(made.research)]];
    if !items::USES_MONEY { return figures + [["Points", style::signed(made.station + made.ship)]]; }
    figures + [
        ["Engineering", style::signed(made.engineering)],
        ["Power in use", style::meter(station.power_wanted, station.power)],
        if station.damage > 0 { ["Hull", style::meter(station.hull - station.damage, station.hull)] },
        ["Strength", station.strength],
    ]
}

private fn warnings(station, made) {
    let texts = [
        if station.plague > 0 { `Plague, for ${station.plague} more turns.` },
        if station.power_wanted > station.power { "There is not enough power for every module." },
        if !items::USES_MONEY && station.minerals == 0 { "The planet is mined out." },
        if items::HAS_DUES && !station.unpaid.is_empty() {
            `No upkeep for: ${common::counted(station.unpaid)}.`
        },
    ];
    lists::without(texts, ()).map(|text| toolbar([icon(icons::WARNING, style::BAD), text]))
}

private fn standing_orders(view, station) {
    let number = station.number;
    let current = policy::of_station(view, station, "focus");
    let repeat = policy::of_station(view, station, "repeat");
    let rally = policy::of_station(view, station, "rally");
    let choices = #{ items: #{ choices: yard::choices(view) } };
    panel("Standing orders", [
        focus_buttons(`${number}`, current),
        style::quiet(if current == () { "It has no governor." } else { `${focus::FOCUSES[current].about}.` }),
        if repeat == () {
            form("Repeat", `repeat ${number}`, #{ inline: true, fields: choices })
        } else {
            toolbar([`Repeats ${common::counted(repeat)}.`, button("Stop", `repeat ${number}`)])
        },
        if rally == () {
            form("Rally warships", `rally ${number}`, #{ inline: true })
        } else {
            toolbar(["Warships rally at", style::place_link(view, rally), button("Stop", `rally ${number}`)])
        },
    ])
}

private fn modules(view, station) {
    let counts = lists::tally(station.modules);
    let off = lists::tally(station.off);
    let rows = counts.keys().map(|id| {
        module_row(station, items::STATION_MODULES[id], counts[id], off.get(id) ?? 0)
    });
    let used = if station.slots == () { "" } else { `: ${station.modules.len()} of ${station.slots}` };
    panel(`Modules${used}`, [listing(["Module", "Count", ""], rows), priorities(station)])
}

private fn module_row(station, item, count, off) {
    let target = `${station.number} ${item.id}`;
    [
        toolbar([icon(style::icon_of(item), style::OWN), item.name]),
        if off > 0 { `${count}, ${off} off` } else { count },
        toolbar([
            if off < count { button("Off", `switch ${target} off`, #{ hint: "Switch one off" }) },
            if off > 0 { button("On", `switch ${target} on`) },
            button("Scrap", `scrap module ${target}`, #{ confirm: `Pull down one ${item.name}?` }),
        ]),
    ]
}

private fn priorities(station) {
    let priority = station.priority;
    let buttons = station.jobs.filter(|job| job.work > 0).map(|job| {
        let is_first = job.type in priority;
        let wanted = if is_first { lists::without(priority, job.type) } else { priority + [job.type] };
        button(style::label(job.type), `priority ${station.number} ${wanted.join(" ")}`, #{
            chosen: is_first,
        })
    });
    [style::quiet("Staff first"), toolbar(buttons)]
}

private fn naming(station) {
    let fields = #{ name: #{ value: station.name } };
    panel("Name", form("Rename", `rename ${station.number}`, #{ inline: true, fields: fields }))
}

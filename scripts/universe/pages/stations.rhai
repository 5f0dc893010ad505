// All the stations, and orders for all of them.

import "lib/icons" as icons;
import "pages/station" as station_page;
import "pages/style" as style;
import "pages/yard" as yard;
import "rules/policy" as policy;
import "rules/state" as state;
import "rules/turn" as turn;
import "staff/governors" as governors;
import "theme/items" as items;

/// The list names only so many of the items in a station's queues.
const ITEMS_NAMED = 2;

/// How many stations have nothing to build and nobody to see to it.
fn idle_count(view) {
    if !style::can_act(view) { return 0; }
    let count = 0;
    for station in view.owned("station", view.seat) {
        let is_empty = station.module_queue.is_empty() && station.ship_queue.is_empty();
        if is_empty && !policy::is_managed(view, station) { count += 1; }
    }
    count
}

/// The list, or the station that the address numbers.
fn draw(view, detail) {
    let station = view.numbered("station", view.seat, style::number_in(detail) ?? 0);
    if station != () { return station_page::draw(view, station); }
    let rows = view.owned("station", view.seat).to_array().map(|station| row(view, station));
    let headings = ["Station", "People", "Resources", "Building", "Governor"];
    [
        treasury(view),
        listing(headings + if items::USES_MONEY { [""] } else { ["Deposit", ""] }, rows),
        beside([governors_panel(view), all_at_once(view)]),
    ]
}

private fn treasury(view) {
    let empire = state::mine(view);
    let money = [
        ["Money", grouped(empire.money.to_int())], ["Income", style::signed(turn::income(view, empire))],
    ];
    let stores = items::TREASURES.map(|cost| [items::THEME.costs[cost].name, empire.treasury[cost].to_int()]);
    let size = [
        ["Stations", view.owned("station", view.seat).count()],
        ["People", grouped(empire.population.to_int())],
    ];
    facts(size + (if items::USES_MONEY { money } else { [] }) + stores)
}

private fn row(view, station) {
    let focus = policy::of_station(view, station, "focus");
    let cells = [
        link(station.name, `stations/${station.number}`, #{ icon: icons::PLANET }),
        style::meter(station.population, station.room),
        style::meter(station.resources, station.storage),
        queue_summary(station),
        if focus == () { style::quiet("None") } else { style::label(focus) },
    ];
    if !items::USES_MONEY { cells.push(grouped(station.minerals)); }
    let line = `govern ${station.number} ${if focus == () { "balanced" } else { policy::OFF }}`;
    cells + [button(if focus == () { "Appoint governor" } else { "Dismiss governor" }, line)]
}

private fn queue_summary(station) {
    let queued = (station.module_queue + station.ship_queue).map(|entry| style::item_name(entry.item));
    if queued.is_empty() { return style::quiet("Nothing"); }
    let more = if queued.len() > ITEMS_NAMED { ` and ${queued.len() - ITEMS_NAMED} more` } else { "" };
    queued.extract(0, ITEMS_NAMED).join(", ") + more
}

private fn governors_panel(view) {
    let focus = view.me.get("station_orders")?.get(policy::ALL)?.get("focus");
    let reserve = #{
        fields: #{ money: #{ label: "Money that they leave alone", value: governors::reserve(view) } },
    };
    panel("Governors everywhere", [
        style::quiet("They fill the queues at every station, and at each that you gain."),
        station_page::focus_buttons(policy::ALL, focus),
        if items::USES_MONEY { form("Keep in reserve", "reserve", reserve) },
    ])
}

private fn all_at_once(view) {
    let choices = #{ item: #{ choices: yard::choices(view) } };
    panel("At every station", [
        form("Build", "build all", #{ inline: true, icon: icons::PLUS, fields: choices }),
        toolbar([
            if items::USES_MONEY { button("Rush", "rush all", #{ icon: icons::CLOCK }) },
            if items::USES_MONEY { button("Buy resources", "buy all", #{ icon: icons::COINS }) },
            button("End rallies", "rally all", #{ icon: icons::TARGET }),
            button("End repeats", "repeat all", #{ icon: icons::CROSS }),
        ]),
    ])
}

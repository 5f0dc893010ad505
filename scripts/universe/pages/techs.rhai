// The tech tree, laid out from any theme's prerequisites, and the queues of the scientists and engineers.

import "lib/icons" as icons;
import "lib/strings" as strings;
import "theme/items" as items;
import "rules/state" as state;
import "rules/science" as science;
import "rules/production" as production;
import "commands/common" as common;
import "commands/catalogue" as catalogue;
import "pages/style" as style;

const TECHS = items::TECHS;
/// In pixels.
const BOX = 176;
const ACROSS = 216;
const DOWN = 58;
const MARGIN = 16;
const LONGEST_NOTE = 24;
const BARRED = "#565c6b";

/// The page.
fn draw(view, detail) {
    let empire = state::mine(view);
    [
        beside([research(view, empire), if items::USES_MONEY { engineering(view, empire) }]),
        toolbar([
            style::quiet("Click a tech to queue it, with all that it needs."),
            styled("Known", style::GOOD), styled("Queued", style::OWN), styled("Open", style::FAIR),
            styled("Further off", style::MUTED),
        ]),
        tree(view, empire),
        if !items::THEME.forks.is_empty() { forks(empire) },
    ]
}

/// For each tech, its place `at` and the `gifts` that it brings. It stands one column past all that it needs,
/// and as level with them as the techs above it allow.
private fn layout() {
    let places = #{};
    let waiting = items::TECH_IDS.to_array();
    let column = 0;
    while !waiting.is_empty() {
        let ready = waiting.filter(|id| TECHS[id].needs.all(|needed| needed in places));
        waiting.retain(|id| id !in ready);
        let levels = #{};
        for id in ready {
            let rows = TECHS[id].needs.map(|needed| places[needed].row);
            levels[id] = if rows.is_empty() { 0.0 } else { 1.0 * rows.sum() / rows.len() };
        }
        let free = 0;
        for id in ready.sorted_by(|id| levels[id]) {
            let row = free.max(levels[id].to_int() - ready.len() / 2);
            let at = [MARGIN + BOX / 2 + column * ACROSS, MARGIN + DOWN / 2 + row * DOWN];
            places[id] = #{ row: row, at: at, gifts: catalogue::gifts(id).join(", ") };
            free = row + 1;
        }
        column += 1;
    }
    places
}

private fn tree(view, empire) {
    let places = cached(layout, []);
    let known = empire.techs;
    let queue = empire.research_queue;
    let barred = #{};
    let spots = [];
    let lines = [];
    let corner = [0, 0];
    for id in places.keys().sorted_by(|id| places[id].at[0]) {
        let at = places[id].at;
        if science::rival_of(id, known) != () || TECHS[id].needs.some(|needed| needed in barred) {
            barred[id] = true;
        }
        let stage = if id in known {
            "known"
        } else if id in barred {
            "barred"
        } else if id in queue {
            "queued"
        };
        spots.push(
            card(view, id, places[id], stage ?? if science::is_open(id, known) { "open" } else { "far" })
        );
        let color = if id in known { "#7fdc8e88" } else if id in queue { style::OWN } else { "#8a93a355" };
        for needed in TECHS[id].needs {
            let from = places[needed].at;
            lines.push(#{
                from: [from[0] + BOX / 2, from[1]], to: [at[0] - BOX / 2, at[1]], color: color, curved: true,
            });
        }
        corner = [corner[0].max(at[0]), corner[1].max(at[1])];
    }
    let area = [0, 0, corner[0] + BOX / 2 + MARGIN, corner[1] + DOWN / 2 + MARGIN];
    diagram(#{ area: area, fixed: true, lines: lines, spots: spots })
}

private fn card(view, id, place, stage) {
    let cost = grouped(science::research_cost(view, view.seat, id));
    let rivals = (items::RIVALS.get(id) ?? []).map(|rival| TECHS[rival].name).join(" and ");
    let gifts = if place.gifts == "" { "Leads to other techs" } else { place.gifts };
    let note = if stage == "known" {
        gifts
    } else if stage == "barred" {
        "Ruled out"
    } else {
        `${cost} · ${gifts}`
    };
    let spot = #{
        at: place.at, shape: "box", size: BOX, label: TECHS[id].name + if rivals == "" { "" } else { " ◆" },
        note: strings::excerpt(note, LONGEST_NOTE),
        hint: if rivals == "" { `${gifts}.` } else { `${gifts}. Rules out ${rivals}.` },
    };
    spot + switch stage {
        "known" => #{ color: style::GOOD },
        "barred" => #{ color: BARRED },
        "queued" => #{ color: style::OWN, chosen: true, command: `postpone ${id}` },
        "open" => #{ color: style::FAIR, command: `research ${id}` },
        _ => #{ color: style::MUTED, command: `research ${id}` },
    }
}

private fn rate(view, cost) {
    view.owned("station", view.seat).to_array().map(|station| production::output(station)[cost]).sum()
}

/// How far the first of a queue has got, and when it will be done.
private fn progress(name, banked, cost, rate) {
    let turns = if rate > 0 { ((cost - banked) / rate).ceiling().to_int().max(1) };
    facts([
        [name, style::meter(banked.min(1.0 * cost), cost)],
        ["Each turn", style::signed(rate)],
        ["Done in", if turns == () { "never" } else { common::plural(turns, "turn") }],
    ])
}

private fn research(view, empire) {
    let queue = empire.research_queue;
    let each_turn = rate(view, "research");
    let current = queue.find(|id| science::is_open(id, empire.techs));
    if current == () {
        return panel(
            "Research",
            facts([["Banked", empire.research.to_int()], ["Each turn", style::signed(each_turn)]]),
        );
    }
    let later = names_of(queue.filter(|id| id != current));
    panel("Research", [
        progress(
            TECHS[current].name, empire.research, science::research_cost(view, view.seat, current), each_turn,
        ),
        if later != "" { style::quiet(`Then ${later}.`) },
    ])
}

private fn names_of(ids) {
    ids.map(|id| TECHS[id].name).join(", ")
}

private fn engineering(view, empire) {
    let queue = empire.engineering_queue;
    let each_turn = rate(view, "engineering");
    let known = empire.techs;
    let waiting = items::STATION_MODULES.values().filter(|item| {
        item.tech in known && item.id !in empire.engineered && item.id !in queue
    });
    panel("Engineering", [
        if queue.is_empty() {
            facts([["Banked", empire.engineering.to_int()], ["Each turn", style::signed(each_turn)]])
        } else {
            let cost = science::engineering_cost(view, view.seat, queue[0]);
            progress(style::item_name(queue[0]), empire.engineering, cost, each_turn)
        },
        toolbar([
            queue.map(|id| {
                button(style::item_name(id), `postpone ${id}`, #{ chosen: true, hint: "Postpone it" })
            }),
            waiting.map(|item| {
                button(item.name, `engineer ${item.id}`, #{ icon: icons::PLUS, hint: "Engineer it" })
            }),
        ]),
    ])
}

private fn forks(empire) {
    let lines = items::THEME.forks.map(|fork| toolbar(fork.map(|id| {
        let is_lost = science::rival_of(id, empire.techs) != ();
        styled(
            `◆ ${TECHS[id].name}`,
            if id in empire.techs { style::GOOD } else if is_lost { BARRED } else { "bold" },
        )
    })));
    panel("Forks: you can learn one of each line", lines)
}

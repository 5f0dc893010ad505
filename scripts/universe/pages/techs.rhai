// The tech tree, laid out from any theme's prerequisites, and the queues of the scientists and engineers.

import "commands/catalogue" as catalogue;
import "commands/common" as common;
import "lib/icons" as icons;
import "lib/strings" as strings;
import "pages/branches" as branches;
import "pages/style" as style;
import "rules/production" as production;
import "rules/science" as science;
import "rules/state" as state;
import "theme/items" as items;

const TECHS = items::TECHS;
/// In pixels.
const BOX = 168;
const ACROSS = 214;
const DOWN = 54;
const MARGIN = 16;
const LONGEST_NOTE = 23;
const FAINT = "#8a93a330";
const BARRED = "#565c6b";

/// The page.
fn draw(view, detail) {
    let empire = state::mine(view);
    [
        beside([research(view, empire), if items::USES_MONEY { engineering(view, empire) }]),
        open_now(view, empire),
        toolbar([
            style::quiet("Click a tech to queue it, with all that it needs."),
            styled("Known", style::GOOD), styled("Queued", style::OWN), styled("Open", style::FAIR),
            styled("Further off", style::MUTED),
        ]),
        tree(view, empire),
        if !items::THEME.forks.is_empty() { forks(empire) },
    ]
}

private fn open_now(view, empire) {
    let taken = empire.techs + empire.research_queue;
    let known = empire.techs;
    let open = items::TECH_IDS.filter(|id| id !in taken && science::is_open(id, known));
    toolbar(open.filter(|id| science::rival_of(id, taken) == ()).map(|id| {
        let text = `${TECHS[id].name} · ${grouped(science::research_cost(view, view.seat, id))}`;
        button(text, `research ${id}`, #{ icon: icons::FLASK, hint: cached(layout, [])[id].gifts })
    }))
}

/// The layout, with each tech's place `at` in pixels and the `gifts` that it brings.
private fn layout() {
    let places = branches::layout();
    for id in places.keys() {
        let place = places[id];
        places[id].at = [MARGIN + BOX / 2 + place.column * ACROSS, MARGIN + DOWN / 2 + place.row * DOWN];
        places[id].gifts = catalogue::gifts(id).join(", ");
    }
    places
}

/// The lines to a tech from those that it needs. All but its stem are faint.
private fn links_to(id, places, stage) {
    let color = switch stage { "known" => style::GOOD, "queued" => style::OWN, _ => style::MUTED };
    let to = places[id].at;
    TECHS[id].needs.map(|needed| {
        let from = places[needed].at;
        let is_stem = needed == places[id].stem;
        #{
            from: [from[0] + BOX / 2, from[1]], to: [to[0] - BOX / 2, to[1]], curved: true, dashed: !is_stem,
            color: if is_stem || stage == "queued" { color } else { FAINT },
        }
    })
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
        let stage = stage_of(id, known, barred, queue);
        spots.push(card(view, id, places[id], stage));
        lines += links_to(id, places, stage);
        corner = [corner[0].max(at[0]), corner[1].max(at[1])];
    }
    let area = [0, 0, corner[0] + BOX / 2 + MARGIN, corner[1] + DOWN / 2 + MARGIN];
    diagram(#{ area: area, fixed: true, lines: lines, spots: spots })
}

private fn stage_of(id, known, barred, queue) {
    if id in known { return "known"; }
    if id in barred { return "barred"; }
    if id in queue { return "queued"; }
    if science::is_open(id, known) { "open" } else { "far" }
}

private fn card(view, id, place, stage) {
    let cost = grouped(science::research_cost(view, view.seat, id));
    let rivals = (items::RIVALS.get(id) ?? []).map(|rival| TECHS[rival].name).join(" and ");
    let gifts = if place.gifts == "" { "Leads to other techs" } else { place.gifts };
    let needs = if TECHS[id].needs.is_empty() { "" } else { ` Needs ${names_of(TECHS[id].needs)}.` };
    let note = switch stage { "known" => gifts, "barred" => "Ruled out", _ => `${cost} · ${gifts}` };
    let spot = #{
        at: place.at, shape: "box", size: BOX, label: TECHS[id].name + if rivals == "" { "" } else { " ◆" },
        note: strings::excerpt(note, LONGEST_NOTE),
        hint: if rivals == "" { `${gifts}.${needs}` } else { `${gifts}.${needs} Rules out ${rivals}.` },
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

/// What stands in its place while nothing is being worked on.
private fn savings(banked, rate) {
    facts([["Banked", banked.to_int()], ["Each turn", style::signed(rate)]])
}

private fn research(view, empire) {
    let queue = empire.research_queue;
    let each_turn = rate(view, "research");
    let current = queue.find(|id| science::is_open(id, empire.techs));
    if current == () { return panel("Research", savings(empire.research, each_turn)); }
    let cost = science::research_cost(view, view.seat, current);
    let later = names_of(queue.filter(|id| id != current));
    panel("Research", [
        progress(TECHS[current].name, empire.research, cost, each_turn),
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
            savings(empire.engineering, each_turn)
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
        let color = if id in empire.techs { style::GOOD } else if is_lost { BARRED } else { "bold" };
        styled(`◆ ${TECHS[id].name}`, color)
    })));
    panel("Forks: you can learn one of each line", lines)
}

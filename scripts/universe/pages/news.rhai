// The news of the last turns, and battle reports.

import "commands/battles" as battles;
import "lib/icons" as icons;
import "pages/style" as style;
import "rules/chronicle" as chronicle;
import "rules/danger" as danger;
import "rules/dispatches" as dispatches;
import "rules/state" as state;

const MOST_BESIDE_THE_MAP = 4;
const MOST_LINES = 120;
const TONES = #{ routine: icons::CLOCK, plain: icons::NEWS, good: icons::CHECK, bad: icons::WARNING };

/// The news page. The address `all` adds what governors and standing orders have seen to.
fn draw(view, detail) {
    let is_on = danger::is_heeded(view, view.seat);
    let alerts = #{
        chosen: is_on, icon: icons::WARNING, hint: "Ending many turns stops when you are in danger",
    };
    let parts = [toolbar([
        link("Important", "news", #{ as_button: true, chosen: detail != "all" }),
        link("Everything", "news/all", #{ as_button: true, chosen: detail == "all" }),
        button("Stop for danger", if is_on { "alerts off" } else { "alerts on" }, alerts),
    ])];
    let shown = 0;
    for turn in recent_turns(view) {
        let lines = chronicle::lines(view, turn).filter(|line| detail == "all" || line.tone != "routine");
        if lines.is_empty() || shown > MOST_LINES { continue; }
        shown += lines.len();
        parts.push(panel(`Turn ${turn}`, lines.map(|line| entry(view, line))));
    }
    if shown == 0 { parts.push(style::quiet("There is no news.")); }
    parts
}

/// The last few lines that matter, for the column beside the map.
fn latest(view) {
    let lines = [];
    for turn in recent_turns(view) {
        lines += chronicle::lines(view, turn).filter(|line| line.tone != "routine");
        if lines.len() >= MOST_BESIDE_THE_MAP { break; }
    }
    if lines.is_empty() { return; }
    panel("News", [
        lines.extract(0, MOST_BESIDE_THE_MAP).map(|line| entry(view, line)), link("All the news", "news"),
    ])
}

private fn recent_turns(view) {
    range(state::turn_number(view), (view.round - chronicle::TURNS_KEPT).max(0), -1)
}

/// A line leads to its battle, or else to its place.
private fn entry(view, line) {
    let look = #{ icon: TONES[line.tone] };
    if line.text.starts_with("Battle ") {
        return link(line.text, `battles/${line.text.split(" ")[1]}`, look);
    }
    if line.square == () { return line.text; }
    link(line.text, style::place_address(view, line.square), look)
}

/// How many battles the last turn had.
fn fresh_battles(view) {
    let notebook = view.notebook(view.seat);
    let last = notebook.get("battles") ?? 0;
    let count = 0;
    while notebook.get(`battle ${last - count}`)?.turn == view.round { count += 1; }
    count
}

/// The page of battles: the one that the address numbers or else the latest, and a list of the rest.
fn battles(view, detail) {
    let reports = dispatches::recent(view);
    if reports.is_empty() { return [style::quiet("You have fought no battle.")]; }
    let shown = reports.find(|report| report.number == style::number_in(detail)) ?? reports[0];
    let rows = reports.map(|report| [
        link(`Battle ${report.number}`, `battles/${report.number}`, #{
            chosen: report.number == shown.number,
        }),
        report.turn, dispatches::opponents(view, report, view.seat), style::place_link(view, report.square),
    ] + dispatches::losses(report, view.seat));
    [
        account(view, shown),
        panel("All battles", listing(["", "Turn", "Enemy", "At", "Lost", "Destroyed"], rows)),
    ]
}

private fn account(view, report) {
    let lost = dispatches::losses(report, view.seat);
    let tables = battles::tables(view, report).map(|part| {
        let rows = part.rows.map(|row| [name_in_color(view, row[0]), style::label(row[1])] + row.extract(2));
        panel(style::label(part.name), listing(part.columns.map(style::label), rows))
    });
    [
        heading(`Battle ${report.number}, with the ${dispatches::opponents(view, report, view.seat)}`),
        facts([
            ["Turn", report.turn], ["At", style::place_link(view, report.square)],
            ["You lost", styled(lost[0], style::BAD)], ["They lost", styled(lost[1], style::GOOD)],
        ]),
        if report.outcome != "" { styled(report.outcome, "bold") },
        beside([tables[0], stack(tables.extract(1))]),
    ]
}

private fn name_in_color(view, name) {
    style::empire_name(view, view.all("empire").having("name", name).first().owner)
}

// Reading battle reports.

import "rules/dispatches" as dispatches;
import "rules/state" as state;

command("battles", "List your latest battles").class("look").topic("looking").yields();
command("battle", "Show who fought, and what each weapon did").class("look").topic("looking").yields()
    .arg("number", count().optional()).details("With no number, the latest.");

/// Lists the reports that are kept.
fn battles(view) {
    let rows = dispatches::recent(view).map(|report| [
        report.number, report.turn, view.row(report.square), view.column(report.square),
        dispatches::opponents(view, report, view.seat),
    ] + dispatches::losses(report, view.seat));
    if rows.is_empty() { return say("You have fought no battle."); }
    table("battles", ["battle", "turn", "row", "column", "enemy", "lost", "destroyed"], rows);
}

/// Shows one report.
fn battle(view, number) {
    let reports = dispatches::recent(view);
    if reports.is_empty() { refuse("You have fought no battle."); }
    let report = reports.find(|report| report.number == (number ?? report.number))
        ?? refuse(`You have reports of battles ${reports[-1].number} to ${reports[0].number}.`);
    let enemy = dispatches::opponents(view, report, view.seat);
    let place = state::at_text(view, report.square);
    say(`Battle ${report.number}, in turn ${report.turn} at ${place}, with the ${enemy}.`, "bold");
    if report.outcome != "" { say(report.outcome); }
    for part in tables(view, report) { table(part.name, part.columns, part.rows); }
}

/// The tables of a report that have any rows, each as a map of its `name`, `columns` and `rows`.
fn tables(view, report) {
    [
        section(view, report, "forces", "force", ["count", "lost", "fled"]),
        section(view, report, "weapons", "weapon", ["shots", "hits", "damage", "kills"]),
        section(view, report, "defences", "defence", ["stopped"]),
    ].filter(|part| !part.rows.is_empty())
}

private fn section(view, report, name, noun, figures) {
    let rows = [];
    for entry in report[name].sorted_by(|entry| if entry.seat == view.seat { -1 } else { entry.seat }) {
        rows.push([state::empire(view, entry.seat).name, entry.name] + figures.map(|figure| entry[figure]));
    }
    #{ name: name, columns: ["empire", noun] + figures, rows: rows }
}

// Battle reports, kept in the notebook of each person who took part.

import "rules/chronicle" as chronicle;
import "rules/state" as state;

const KEPT = 30;

// Store game.notebook(seat).battles: how many the seat has been in.
// Store game.notebook(seat).BATTLE: under "battle N", a map of its `number`, `turn`, `square` and `outcome`,
// and rows of `forces`, `weapons` and `defences`, each of which names a `seat`.
// Store game.notebook(0).is_counting: set while a battle that a person is in goes on.
// Store game.notebook(0).tally: during such a battle, its `weapons` and `defences`, by seat and name.

/// Starts to keep count, if a person holds one of these seats.
fn begin(game, seats) {
    if !seats.some(|seat| game.is_human(seat)) { return; }
    let desk = game.notebook(0);
    desk.tally = #{ weapons: #{}, defences: #{} };
    desk.is_counting = true;
}

/// Whether anyone will read about the battle that is going on.
fn is_counting(game) {
    game.notebook(0).get("is_counting") != ()
}

/// Counts a seat's shots with a weapon. `result` has any of `hits`, `damage` and `kills`.
fn count_fire(game, seat, weapon, shots, result) {
    add(game, "weapons", seat, weapon, #{ shots: shots, hits: 0, damage: 0, kills: 0 } + result);
}

/// Counts the damage that one of a seat's defences kept off.
fn count_defence(game, seat, defence, stopped) {
    if stopped > 0 { add(game, "defences", seat, defence, #{ stopped: stopped }); }
}

private fn add(game, list, seat, name, figures) {
    if !is_counting(game) { return; }
    let desk = game.notebook(0);
    let tally = desk.tally;
    let key = `${seat} ${name}`;
    let row = tally[list].get(key) ?? #{ seat: seat, name: name };
    for figure in figures.keys() { row[figure] = (row.get(figure) ?? 0) + figures[figure]; }
    tally[list][key] = row;
    desk.tally = tally;
}

/// Files the report for each person among the `forces`: maps of `seat`, `name`, `count`, `lost` and `fled`.
fn finish(game, square, forces, outcome) {
    if !is_counting(game) { return; }
    let desk = game.notebook(0);
    let report = #{
        turn: chronicle::turn(game), square: square, outcome: outcome, forces: forces,
        weapons: desk.tally.weapons.values(), defences: desk.tally.defences.values(),
    };
    for key in ["tally", "is_counting"] { desk.remove(key); }
    for seat in 0..game.seats {
        if game.is_human(seat) && forces.some(|force| force.seat == seat) { file_for(game, seat, report); }
    }
}

private fn file_for(game, seat, report) {
    let notebook = game.notebook(seat);
    notebook.earn("battles", 1);
    let number = notebook.battles;
    notebook[`battle ${number}`] = report + #{ number: number };
    notebook.remove(`battle ${number - KEPT}`);
    let lost = losses(report, seat);
    let heading = `Battle ${number} at ${state::at_text(game, report.square)}`;
    let toll = `lost ${lost[0]}, destroyed ${lost[1]}`;
    let text = `${heading}, with the ${opponents(game, report, seat)}: ${toll}. ${report.outcome}`;
    text.trim();
    chronicle::tell(game, seat, report.square, text, if lost[0] < lost[1] { "good" } else { "bad" });
}

/// How many units a seat lost in a battle, and how many the others did.
fn losses(report, seat) {
    let lost = [0, 0];
    for force in report.forces { lost[if force.seat == seat { 0 } else { 1 }] += force.lost; }
    lost
}

/// The names of the other empires in a battle.
fn opponents(game, report, seat) {
    let names = [];
    for force in report.forces {
        let name = state::empire(game, force.seat).name;
        if force.seat != seat && name !in names { names.push(name); }
    }
    names.join(" and ")
}

/// The reports that a seat still has, the latest first.
fn recent(view) {
    let notebook = view.notebook(view.seat);
    let last = notebook.get("battles") ?? 0;
    let reports = [];
    for number in range(last, (last - KEPT).max(0), -1) { reports.push(notebook[`battle ${number}`]); }
    reports
}

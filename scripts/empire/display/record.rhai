// The record of the war, with its plot, and the frames of its movie.

import "display/chart" as chart;
import "records/history" as history;
import "rules/board" as board;
import "rules/news" as news;
import "rules/types" as types;

const PLOT_ROWS = 10;
const PLOT_COLUMNS = 66;
/// Room for the figures on the axis.
const MARGIN = 5;
/// The headings of the record, which has a `row` for each side.
const COLUMNS = ["side", "cities", "most_cities", "stormed", "pieces", "built", "kills", "lost", "spoils"];

/// A side as the viewer knows it.
fn name(view, seat) {
    if seat == view.seat { return "You"; }
    if view.seats == 2 && !view.hosted { "Rival" } else { news::side(view, seat) }
}

/// A side's row of the record. Its spoils are the rounds of work that its kills had cost the enemy.
fn row(view, side) {
    let last = side.counts[-1];
    let most = most_cities(side);
    let spoils = view.common.spoils[side.seat];
    [name(view, side.seat), last[1], most, side.stormed, last[2], side.built, side.kills, side.lost, spoils]
}

private fn most_cities(side) {
    side.counts.max_by(|each| each[1])[1]
}

/// How the game ended for the viewer, or () while it goes on.
fn outcome(view) {
    if !view.over { return; }
    if view.winner == () { return "The war is drawn."; }
    if view.winner == view.seat { "You have won." } else { "You have lost." }
}

/// Shows the plot of cities and the table.
fn show_all(view) {
    let sides = history::sides(view);
    let key = sides.map(|side| `${glyph(view, side.seat)} ${name(view, side.seat)}`).join(", ");
    say(`${outcome(view) ?? "The war so far."} Cities by round: ${key}.`, "bold");
    show(plot_of(view, sides));
    table("record", COLUMNS, sides.map(|side| row(view, side)));
    if view.over { say("W (movie) shows the whole war, without the fog."); }
}

private fn glyph(view, seat) {
    if seat == view.seat { "O" } else if view.seats == 2 { "x" } else { `${seat + 1}` }
}

private fn plot_of(view, sides) {
    let width = MARGIN + PLOT_COLUMNS;
    let top = max(1, sides.map(most_cities).max_by(|most| most));
    let first = sides[0].counts[0][0];
    let last = sides[0].counts[-1][0];
    let sheet = axes(width);
    // The viewer's line goes on last, so that it shows where lines cross.
    for side in sides.sorted_by(|side| if side.seat == view.seat { 1 } else { 0 }) {
        for column in 0..PLOT_COLUMNS {
            let round = first + (last - first) * column / (PLOT_COLUMNS - 1);
            let line = PLOT_ROWS - 1 - cities_in(side, round) * (PLOT_ROWS - 1) / top;
            sheet.cells[line * width + MARGIN + column] = sheet.inks.len();
        }
        sheet.inks.push(#{ glyph: glyph(view, side.seat), color: chart::color_of(view.seat, side.seat) });
    }
    let foot = (PLOT_ROWS + 1) * width;
    picture(sheet.cells, sheet.inks).write(0, `${top}`, "").write((PLOT_ROWS - 1) * width, "0", "")
        .write(foot + MARGIN, `${first}`, "").write(foot + width - `${last}`.len(), `${last}`, "")
}

/// The `cells` and `inks` of an empty plot, with a line below it for the rounds.
private fn axes(width) {
    let inks = [" ", "|", "-"];
    let cells = grid(PLOT_ROWS + 2, width, 0);
    for line in 0..PLOT_ROWS { cells[line * width + MARGIN - 1] = inks.index_of("|"); }
    for column in MARGIN - 1..width { cells[PLOT_ROWS * width + column] = inks.index_of("-"); }
    #{ cells: cells, inks: inks }
}

/// A side's cities at the last sample up to a round.
private fn cities_in(side, round) {
    let sample = side.counts.filter(|each| each[0] <= round).pop() ?? side.counts[0];
    sample[1]
}

/// The true `ground` and `marks` in one of the rounds that were filmed, with an empty `sky`.
fn world_in(game, round) {
    let ground = game.ground.min(board::NEUTRAL);
    let marks = ground * board::EMPTY;
    let sky = marks.copy();
    for seat in 0..game.seats {
        let frame = game.notebook(seat)[`frame ${round}`];
        for square in frame.cities { ground[square] = board::CITY + seat; }
        for type in types::LISTED {
            for square in frame.pieces.get(type.name) ?? [] { marks[square] = types::mark(type, seat); }
        }
    }
    #{ ground: ground, marks: marks, sky: sky }
}

// The course of the war, for the plot, the record and the movie. A side's notebook holds only its own part.

import "lib/saved" as saved;
import "rules/types" as types;

const TALLIES = ["built", "kills", "lost", "stormed"];
/// With more samples than this, every other one is dropped.
const MOST_SAMPLES = 80;
/// No frames are kept of a larger map, or of a side with more cities and pieces.
const LARGEST_AREA = 120_000;
const LARGEST_SIDE = 2000;

// Store game.notebook(seat).TALLY: under `built`, `kills` and `lost`, counts of pieces, the last two in
// fights and with cargo; under `stormed`, the cities taken. A game that began before they were kept has none.
// Store game.notebook(seat).counts: `[round, cities, pieces]` for evenly spaced rounds.
// Store game.notebook(seat).FRAME: under "frame ROUND", for each round of `counts`, the squares of the seat's
// `cities` and of each type of its `pieces`.
// Store game.notebook(seat).record: once the game is over, what `of_side` gives for every side.
// Store game.notebook(seat).is_record_read: once the game is over, whether the player has been shown that.

on("setup", begin);
on("round_end", |game| if !game.over { sample(game, false); });
on("game_over", conclude);
on("piece_built", |game, piece| count(game, piece.owner, "built"));
on("city_captured", |game, city| count(game, city.owner, "stormed"));
on("piece_destroyed", count_kill);
on("command_done", mark_as_read);
on("check_world", |game| for seat in 0..game.seats { check(game, game.notebook(seat)); });

private fn begin(game) {
    for seat in 0..game.seats {
        let notebook = game.notebook(seat);
        for name in TALLIES { notebook[name] = 0; }
    }
    sample(game, false);
}

private fn count(game, seat, name) {
    let notebook = game.notebook(seat);
    if notebook.get(name) != () { notebook.earn(name, 1); }
}

private fn count_kill(game, piece, cause, killer) {
    if killer?.kind != "piece" || killer.owner == piece.owner { return; }
    count(game, killer.owner, "kills");
    count(game, piece.owner, "lost");
}

private fn has_audience(game) {
    for seat in 0..game.seats {
        if game.is_human(seat) { return true; }
    }
    false
}

private fn sample(game, is_last) {
    if !has_audience(game) { return; }
    let stride = 1;
    while game.round > stride * MOST_SAMPLES { stride *= 2; }
    if game.round % stride != 0 && !is_last { return; }
    for seat in 0..game.seats { sample_side(game, seat, stride); }
}

private fn sample_side(game, seat, stride) {
    let notebook = game.notebook(seat);
    let counts = notebook.get("counts") ?? [];
    for old in counts.drain(|each| each[0] % stride != 0 || each[0] == game.round) {
        notebook.remove(`frame ${old[0]}`);
    }
    let now = present(game, seat);
    notebook.counts = counts + [now];
    let is_small = game.rows * game.columns <= LARGEST_AREA && now[1] + now[2] <= LARGEST_SIDE;
    if is_small { notebook[`frame ${game.round}`] = frame(game, seat); }
}

private fn present(game, seat) {
    [game.round, game.owned("city", seat).count(), game.owned("piece", seat).count()]
}

private fn frame(game, seat) {
    let shown = game.owned("piece", seat).outside().on(game.marks);
    let pieces = #{};
    for type in types::LISTED {
        let alike = shown.having("type", type.name);
        if !alike.is_empty() { pieces[type.name] = alike.column("place").to_array(); }
    }
    #{ cities: game.owned("city", seat).column("place").to_array(), pieces: pieces }
}

/// A side's `seat`, its `counts` up to now, and its tallies, each of which may be ().
fn of_side(game, seat) {
    let notebook = game.notebook(seat);
    let earlier = (notebook.get("counts") ?? []).filter(|each| each[0] < game.round);
    let side = #{ seat: seat, counts: earlier + [present(game, seat)] };
    for name in TALLIES { side[name] = notebook.get(name); }
    side
}

/// The sides that a seat may know about: its own, and all of them once the game is over.
fn sides(view) {
    view.notebook(view.seat).get("record") ?? [of_side(view, view.seat)]
}

/// The rounds of which there is a frame of every side. It needs the whole game.
fn filmed_rounds(game) {
    let rounds = (game.notebook(0).get("counts") ?? []).map(|each| each[0]);
    for seat in 0..game.seats {
        let keys = game.notebook(seat).keys();
        rounds.retain(|round| `frame ${round}` in keys);
    }
    rounds
}

/// Whether the game has just ended, so that the player has yet to see its record.
fn is_due(view) {
    view.notebook(view.seat).get("is_record_read") == false
}

private fn conclude(game) {
    sample(game, true);
    let all = [];
    for seat in 0..game.seats { all.push(of_side(game, seat)); }
    for seat in 0..game.seats {
        if !game.is_human(seat) { continue; }
        let notebook = game.notebook(seat);
        notebook.record = all;
        notebook.is_record_read = false;
    }
}

private fn mark_as_read(game, command) {
    let notebook = game.notebook(game.seat);
    if is_due(game) { notebook.is_record_read = true; }
}

private fn check(game, notebook) {
    if notebook.get("kills") != () { saved::stored(notebook, #{ built: 0, kills: 0, lost: 0, stormed: 0 }); }
    saved::stored_if_any(notebook, #{ counts: [[0]], record: [#{ seat: 0, counts: [[0]] }] });
    let all = notebook.get("counts") ?? [];
    for side in notebook.get("record") ?? [] {
        saved::within("seat of a record", side.seat, 0, game.seats - 1);
        saved::need(!side.counts.is_empty(), "a side's record is empty");
        all += side.counts;
    }
    saved::need(all.all(|counts| counts.len() == 3), "a count of cities and pieces is not three numbers");
}

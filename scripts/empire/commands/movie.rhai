// Recording the true map after each turn, and watching it once the war is won.

import "display/chart" as chart;
import "original/movie" as original;
import "rules/board" as board;
import "rules/cities" as cities;
import "rules/types" as types;
import "rules/victory" as victory;

const FILE = "empmovie.dat";
/// Starts each frame, and is followed by the round. The 1 is the version of the format.
const FRAME_HEADER = "#satrap-movie 1 round ";
/// The glyph of each scene value. It is part of the format, so no theme changes it.
const LEGEND = "?.+*OXZzAaFfPpDdSsTtCcBbEeGgHhIiJjKkLlMmNnQqRrUu";

command("trace", `Start or stop recording to ${FILE}`).class("local").topic("movie").short("t")
    .modes(["command"]);
command("watch", "Play the recording, once your rival has resigned").class("look").topic("movie").short("w")
    .modes(["command"])
    .arg("file", file().or_else(FILE));

on("turn_end", record);

private fn trace(game) {
    game.common.tracing = !game.common.tracing;
    // A file that cannot be added to, such as the original's movie, is refused now and not at every turn.
    if game.common.tracing { append_file(FILE, ""); }
    say(if game.common.tracing { `Recording each turn to ${FILE}.` } else { "Recording is off." });
}

private fn record(game) {
    if game.common.tracing {
        let map = picture(chart::scene(game), LEGEND.to_chars()).to_text();
        append_file(FILE, `${FRAME_HEADER}${game.round}` + "\n" + map);
    }
}

private fn watch(view, recording) {
    victory::require_resignation(view);
    if recording.starts_with(FRAME_HEADER) { return movie(own_frames(view, recording)); }
    movie(original::frames(recording, LEGEND, |round, scene| frame(view, round, scene)));
}

private fn own_frames(view, recording) {
    let frames = [];
    for text in recording.split(FRAME_HEADER).extract(1) {
        let parts = text.split("\n", 2);
        frames.push(frame(view, parts[0], parse_grid(parts.get(1) ?? "", LEGEND)));
    }
    frames
}

private fn frame(view, round, scene) {
    [caption(view, round, scene), chart::paint(scene, view.seat).shrunk()]
}

private fn caption(view, round, scene) {
    let tally = scene.above(-1).sum_by(scene).to_array();
    tally.pad(chart::SCENES, 0);
    `Round ${round}. You: ${forces(tally, view.seat)}. Rival: ${forces(tally, board::rival(view.seat))}.`
}

/// What shows of a side, from how often each scene value occurs.
private fn forces(tally, seat) {
    let counts = [`${tally[chart::CITY + seat]} cities`];
    let cost = tally[chart::SATELLITE + seat] * cities::cost("satellite");
    for type in types::LISTED {
        let count = tally[chart::PIECE + types::mark(type, seat)];
        if count > 0 { counts.push(`${count}${type.letter}`); }
        cost += count * cities::cost(type.name);
    }
    `${counts.join(" ")}, cost ${cost}`
}

// Watching the war once it is over: as the game remembers it, or turn by turn from a recording.

import "display/chart" as chart;
import "display/record" as record;
import "original/movie" as original;
import "records/history" as history;
import "rules/board" as board;
import "rules/cities" as cities;
import "rules/news" as news;
import "rules/types" as types;

const FILE = "empmovie.dat";
/// Starts each frame, and is followed by the round. The 1 is the version of the format.
const FRAME_HEADER = "#satrap-movie 1 round ";
/// The glyph of each scene value. It is part of the format, so no theme changes it.
const LEGEND = "?.+*OXZzAaFfPpDdSsTtCcBbEeGgHhIiJjKkLlMmNnQqRrUu";
/// With the values of seats 2 to 5.
const FULL_LEGEND = LEGEND
    + "ĀāĂăĄąĆćĈĉĊċČčĎďĐđĒēĔĕĖėĘęĚěĜĝĞğĠġĢģĤĥĦħĨĩĪīĬĭĮįİıĲĳĴĵĶķĸĹĺĻļĽľĿŀŁłŃńŅņŇňŉŊŋŌōŎŏŐőŒœŔŕŖŗ";
/// The frames of one movie have no more squares than this in all, so a large map shows fewer.
const MOST_SQUARES = 2_000_000;

command("trace", `Start or stop recording to ${FILE}`).class("local").topic("movie").short("t")
    .modes(["command"]);
command("watch", "Play that recording, once the war is over").class("look").topic("movie").short("w")
    .modes(["command"])
    .arg("file", file().or_else(FILE));
command("movie", "Play the whole war without the fog, once it is over (W)").class("look").topic("movie")
    .sees_all()
    .yields()
    .runs(play);

on("turn_end", add_frame);

private fn trace(game) {
    game.common.tracing = !game.common.tracing;
    // A file that cannot be added to, such as the original's movie, is refused now and not at every turn.
    if game.common.tracing { append_file(FILE, ""); }
    say(if game.common.tracing { `Recording each turn to ${FILE}.` } else { "Recording is off." });
}

private fn add_frame(game) {
    if game.common.tracing {
        let map = picture(chart::scene(game), FULL_LEGEND.to_chars()).to_text();
        append_file(FILE, `${FRAME_HEADER}${game.round}` + "\n" + map);
    }
}

private fn need_the_end(view) {
    if !view.over { refuse("Not until the war is over."); }
}

private fn play(game) {
    need_the_end(game);
    let rounds = history::filmed_rounds(game);
    if rounds.is_empty() { refuse("No movie was kept of this game. `watch` plays what `trace` recorded."); }
    let stride = 1 + rounds.len() * game.rows * game.columns / MOST_SQUARES;
    let shown = rounds.filter(|round, index| (rounds.len() - 1 - index) % stride == 0);
    movie(shown.map(|round| frame(game, game.seats, round, chart::scene(record::world_in(game, round)))));
}

private fn watch(view, recording) {
    need_the_end(view);
    if recording.starts_with(FRAME_HEADER) { return movie(own_frames(view, recording)); }
    movie(original::frames(recording, LEGEND, |round, scene| frame(view, view.seats, round, scene)));
}

private fn own_frames(view, recording) {
    let seats = seats_in(view, recording);
    let legend = if seats == 2 { LEGEND } else { FULL_LEGEND };
    let frames = [];
    for text in recording.split(FRAME_HEADER).extract(1) {
        let parts = text.split("\n", 2);
        let round = parts[0];
        round.trim();
        frames.push(frame(view, seats, round, parse_grid(parts.get(1) ?? "", legend)));
    }
    frames
}

/// A recording may be of a game with more sides than this one.
private fn seats_in(view, recording) {
    let has_cities = |seat| recording.contains(FULL_LEGEND[chart::CITIES[seat]]);
    board::SEATS.filter(|seat| seat < view.seats || has_cities.call(seat))[-1] + 1
}

private fn frame(view, seats, round, scene) {
    [caption(view, seats, round, scene), chart::paint(scene, view.seat, seats).shrunk()]
}

private fn caption(view, seats, round, scene) {
    let tally = scene.above(-1).sum_by(scene).to_array();
    tally.pad(chart::SCENES, 0);
    let text = `Round ${round}. You: ${forces(tally, view.seat)}.`;
    for seat in 0..seats {
        if seat == view.seat { continue; }
        let figures = if seats == 2 { forces(tally, seat) } else { tally[chart::CITIES[seat]] };
        let name = if seats == view.seats { record::name(view, seat) } else { `Player ${seat + 1}` };
        text += ` ${name}: ${figures}.`;
    }
    text
}

/// What shows of a side, from how often each scene value occurs.
private fn forces(tally, seat) {
    let counts = [news::counted(tally[chart::CITIES[seat]], "city", "cities")];
    let cost = tally[chart::SATELLITES[seat]] * cities::cost("satellite");
    for type in types::LISTED {
        let count = tally[chart::PIECE + types::mark(type, seat)];
        if count > 0 { counts.push(`${count}${type.letter}`); }
        cost += count * cities::cost(type.name);
    }
    `${counts.join(" ")}, cost ${cost}`
}

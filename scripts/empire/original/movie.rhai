// The original's `empmovie.dat`: frames of the true map, one after each side's turn, with nothing between.

import "lib/maths" as maths;
import "original/layout" as layout;

const FRAMES_PER_ROUND = 2;
/// More frames than this would not fit a command's memory, so a longer movie is shown in even strides.
const MOST_FRAMES = 1000;

/// Calls `draw(round, scene)` for the frames of a recording, and returns what it returns. `legend` has the
/// glyph of each scene value. A short last frame is ignored.
fn frames(recording, legend, draw) {
    let count = recording.bytes() / layout::SQUARES;
    if count == 0 || recording.bytes() != recording.len() || "\n" in recording {
        reject("that file is not a movie that this version can play.");
    }
    let stride = maths::divide_up(count, MOST_FRAMES);
    let all = [];
    for index in range((count - 1) % stride, count, stride) {
        // Unlike `sub_string`, a range makes no copy of the whole recording.
        let glyphs = recording[index * layout::SQUARES..(index + 1) * layout::SQUARES];
        let scene = parse_grid(glyphs, legend);
        if scene.columns != layout::SQUARES { reject(`frame ${index + 1} of the movie has a blank in it.`); }
        all.push(draw.call(index / FRAMES_PER_ROUND + 1, layout::as_map(scene)));
    }
    all
}

// The command line. The one-letter flags are the original's.

import "rules/board" as board;

const START = one_of(["apart", "together"]);
const ORDERS = one_of(["plain", "smart"]);
const SIZE_NAMES = ["small", "standard", "large"];
/// Rows and columns.
const SIZES = #{ small: [40, 60], standard: [60, 100], large: [90, 150] };
/// The weakest first.
const LEVELS = ["cadet", "captain", "classic", "marshal"];

option("water", "Percent of the map that is sea", int(10, 90).or_else(70), #{ short: "w" });
option("smooth", "Smoothing passes: few give islands, many give continents", int(0, 1000).or_else(5), #{
    short: "s",
});
option("rows", "Height of the map", int(15, 300).or_else(60));
option("columns", "Width of the map", int(15, 400).or_else(100));
option("difficulty", "0 gives you the best start and your rival the worst", int(0, 99).or_else(50));
option("map", "Play on this map: . sea, + land, * city, O X 3 4 5 6 the sides", file().optional());
option("start", "Each side on a continent of its own, or all on one", START.optional(), #{
    yields: true,
    suggested: "apart",
    // A world with little sea has only one continent.
    unless: ["difficulty", "water", "map", "tutorial"],
});
// A command line with a difficulty sets up the classic game, and is asked nothing.
option("size", "A map of 40 by 60, 60 by 100, or 90 by 150", one_of(SIZE_NAMES).optional(), #{
    yields: true,
    question: "How large a world: small, standard or large?",
    suggested: "standard",
    unless: ["difficulty", "rows", "columns", "map", "tutorial"],
});
option("rivals", "How many programs play against you", int(1, board::MOST_SEATS - 1).or_else(1), #{
    yields: true,
    question: "How many rivals, from 1 to 5?",
    unless: ["difficulty", "seats", "map", "tutorial"],
});
option("level", "How well they play", one_of(LEVELS).optional(), #{
    yields: true,
    question: "How strong: cadet (for a first game), captain, classic or marshal?",
    suggested: "cadet",
    unless: ["difficulty", "seats", "tutorial"],
});
option("orders", "Smart orders wait, go round and attack unasked", ORDERS.or_else("plain"), #{
    yields: true,
    suggested: "smart",
    live: true,
});
option("delay", "Milliseconds to pause between messages", int(0, 30_000).or_else(2000), #{
    short: "d",
    controls: "delay",
});
option("save_interval", "Rounds between autosaves", int(1, 1_000_000).or_else(10), #{
    short: "S",
    controls: "autosave_rounds",
});
option("file", "The file to resume from and save to", path().or_else("empsave.dat"), #{
    short: "f",
    controls: "save_file",
});

on("players", players);

private fn players(options) {
    let seats = ["human"];
    let usual = if options.own_tutorial { LEVELS[0] } else { "default" };
    seats.pad(1 + options.own_rivals, options.own_level ?? usual);
    seats
}

/// The rows and columns of a map that is to be generated. Those given as numbers come before `--size`.
fn dimensions(options) {
    let usual = SIZES.standard;
    let named = SIZES[options.own_size ?? "standard"];
    [
        if options.rows == usual[0] { named[0] } else { options.rows },
        if options.columns == usual[1] { named[1] } else { options.columns },
    ]
}

// The command line. The one-letter flags are the original's.

option("water", "Percent of the map that is sea", int(10, 90).or_else(70), #{ short: "w" });
option("smooth", "Smoothing passes: few give islands, many give continents", int(0, 1000).or_else(5), #{
    short: "s",
});
option("rows", "Height of the map", int(15, 300).or_else(60));
option("columns", "Width of the map", int(15, 400).or_else(100));
option("difficulty", "0 gives you the best start and your rival the worst", int(0, 99).or_else(50), #{
    question: "How hard a start, from 0 (easy) to 99 (hard)?",
});
option("map", "Play on this map: . sea, + land, * city, O and X the two sides", file().optional());
option("delay", "Milliseconds to pause between messages", int(0, 30000).or_else(2000), #{
    short: "d",
    controls: "delay",
});
option("save_interval", "Rounds between autosaves", int(1, 1000000).or_else(10), #{
    short: "S",
    controls: "autosave_rounds",
});
option("file", "The file to resume from and save to", path().or_else("empsave.dat"), #{
    short: "f",
    controls: "save_file",
});

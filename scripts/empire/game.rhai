// Empire: two to six sides, one hidden map, seventy cities. docs/empire.md is the manual.
//
// After Walter Bright's game, as Chuck Simmons rewrote it for VMS Empire. display/ puts the war into words
// and pictures, records/ keeps its history, and original/ reads the files of VMS Empire.

game(#{
    name: "empire",
    title: "Conquer a hidden world by land, sea and air",
    seats: [2, 6],
    players: ["human", "default"],
    default_theme: "classic",
    default_ai: "marshal",
    round_limit: 1000,
    jump: "inspect",
    links: ["empire"],
    files: ["empmovie.dat"],
    saves: #{ file: "empsave.dat", resume: true },
});

import "rules/shape";
import "rules/options";
import "rules/setup";
// Before the turn's own hooks, so that a piece which it delivers late still follows its city's order.
import "original/save";
import "rules/turn";
import "rules/victory";
import "rules/soundness";
// Before the modes, in which a turn may be played out as soon as it starts.
import "records/summary";
import "records/history";
import "records/bots";

import "commands/modes";
import "commands/direct";
import "commands/reports";
import "commands/command_mode";
import "commands/steering";
import "commands/edit_mode";
import "commands/turns";
import "commands/groups";
import "commands/cities";
import "commands/delegation";
import "commands/movie";
import "commands/guide";
import "display/screen";
import "display/sidebar";
import "tutorial/lessons";

import "ai/roster";

// Empire: two sides, one hidden map, seventy cities.
// After Walter Bright's game, as Chuck Simmons rewrote it for VMS Empire.

game(#{
    name: "empire",
    title: "Conquer a hidden world by land, sea and air",
    seats: [2, 2],
    players: ["human", "default"],
    default_theme: "classic",
    default_ai: "marshal",
    round_limit: 1000,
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

import "commands/modes";
import "commands/direct";
import "commands/reports";
import "commands/command_mode";
import "commands/steering";
import "commands/edit_mode";
import "commands/movie";
import "commands/guide";

import "display/screen";
import "ai/roster";

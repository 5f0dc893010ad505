// Ocean Empires: island nations compete for networth, against the clock. docs/ocean.md is the manual.
//
// A seat is an account, which owns countries. A round is a heartbeat. A country's "turns" are something
// else: a holding that heartbeats grant and that orders spend.

game(#{
    name: "ocean",
    title: "Run an island nation in Ocean Empires",
    seats: [1, 4096],
    drop_in: true,
    grouped_digits: true,
    default_theme: "classic",
    default_ai: "mixed",
    // The theme's clock ends a game long before this.
    round_limit: 100_000,
});

mode("main", #{ prompt: "ocean" });

existing_command("quit").short("q");

import "rules/shape";
import "rules/options" as options;
import "rules/heartbeat";
import "rules/spying";
import "rules/reporting";
import "rules/seasons";

import "commands/overview";
import "commands/account";
import "commands/economy";
import "commands/construction";
import "commands/policy";
import "commands/trade";
import "commands/war";
import "commands/alliances";
import "commands/mail";
import "commands/forums";
import "commands/fellowship";
import "commands/governing";
import "commands/boards";
import "commands/guide";
import "commands/lessons";
// It imports two files of commands, which would otherwise come first in `help`.
import "rules/soundness";

import "ai/players";

// Mods may import these from here as well.
const LIVE = options::LIVE;
const SWITCH = options::SWITCH;

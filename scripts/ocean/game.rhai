// Ocean Empires: island nations compete for networth, against the clock.
//
// A seat is an account, which owns countries. A round is a heartbeat. A country's "turns" are something
// else: a holding that heartbeats grant and that orders spend.

game(#{
    name: "ocean",
    title: "Ocean Empires",
    seats: [1, 4096],
    drop_in: true,
    grouped_digits: true,
    default_theme: "classic",
    default_ai: "mixed",
    // The theme's clock ends a game long before this.
    round_limit: 100_000,
});

import "rules/shape";

/// The settings of an option that administrators may change during play.
const LIVE = #{ live: true };
const SWITCH = ["on", "off"];

option("rivals", "AI countries", int(0, 1000).or_else(20));
option("humans", "People at this keyboard", int(1, 24).or_else(1));
option(
    "clock", "Heartbeats by `wait`, or in real time as when shared", one_of(["manual", "real"]).optional()
);
option("heartbeat", "Real minutes to a heartbeat, if not the theme's", int(1, 10_080).optional(), LIVE);
option("countries_per_account", "Countries that one player may hold", int(1, 100).or_else(1), LIVE);
option("clans", "Whether countries may form clans", one_of(SWITCH).or_else("on"));
option("quadrants", "Four parts of the globe fight it out, in place of clans", flag().or_else(false));
option("demolish_uses_turns", "Demolishing and dropping take turns", one_of(SWITCH).or_else("on"), LIVE);
option("fair_play", "Bound gifts between people; on when shared", one_of(SWITCH).optional(), #{
    live: true,
    yields: true,
});

mode("main", #{ prompt: "ocean" });

import "rules/heartbeat";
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
import "rules/reporting";
import "rules/seasons";
import "ai/players";
import "rules/soundness";

// Elite: the trading game, as Text Elite and its descendant awlite play it. docs/elite.md is the manual.
//
// Money is kept in tenths of a credit, and fuel and distances in tenths of a light year.

game(#{
    name: "elite",
    title: "Trade among the 2,048 systems of Elite",
    seats: [1, 1],
    players: ["human"],
    default_theme: "awlite",
    default_ai: "trader",
    assignment_flag: "v",
    saves: #{ suffix: ".awlite", backup: true },
    prefix_order: [
        "buy", "sell", "fuel", "jump", "cash", "mkt", "help", "hold", "sneak", "local", "info", "galhyp",
        "upgrade", "stat", "quit", "rand",
    ],
});

mode("main", #{ prompt: "elite" });

existing_command("help").short("h");
existing_command("quit").short("q");
existing_command("save").in_full();
existing_command("load").in_full();

import "rules/shape";
import "rules/options";
import "rules/setup";
import "rules/soundness";

import "commands/overview" as overview;
import "commands/trade";
import "commands/travel";
import "commands/survey";
import "commands/chart";
import "commands/advice";
import "commands/recall";
import "commands/career";
import "commands/cheats";

import "ai/trader";

// Mods may import this from here as well.
const WORDS = overview::WORDS;

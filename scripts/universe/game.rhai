// Universe: a space 4X whose scheme sets the rules, and theme the content. docs/universe.md is the manual.
//
// rules/ and commands/ are scheme 001. finite/ is scheme 002 and tng/ is scheme 003, both of which join the
// events of rules/events.rhai. staff/ carries out a player's standing orders.

game(#{
    name: "universe",
    title: "Explore, settle and conquer a galaxy",
    seats: [2, 7],
    players: ["human", "default", "default", "default"],
    simultaneous: true,
    jump: "chart at",
    default_theme: "001_001",
    default_ai: "admiral",
    saves: #{ file: "universe.save" },
    theme_option: #{
        name: "scheme",
        help: "The rules to play by",
        themes: #{ "001": "001_001", "002": "002_001", "003": "003_001" },
    },
});

mode("main", #{ prompt: "universe" });

existing_command("quit").short("q");

import "theme/shape";
import "theme/check";
import "rules/options";
import "rules/start";
import "rules/turn";
import "rules/soundness";

import "commands/setup";
import "commands/survey";
import "commands/holdings";
import "commands/catalogue";
import "commands/develop";
import "commands/orders";
import "commands/delegate";
import "commands/missions";
import "commands/battles";
import "commands/chart";
import "commands/guide";
import "commands/lessons";

import "staff/office";
import "finite/scheme";
import "tng/scheme";

import "ai/roster";

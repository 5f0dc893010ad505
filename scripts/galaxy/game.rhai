// Galaxy: builds a fair world, shows it, and offers to write it. docs/galaxy.md is the manual.
//
// With --load, the deity looks after one. Other games import world, generator and soundness, so those read
// no theme and no option; builder/ has the rules that are this game's alone.

game(#{
    name: "galaxy",
    title: "Build a fair galaxy, after Imperium's ImpCre",
    default_theme: "default",
    links: ["ImpCre"],
    saves: #{ file: "imp.world" },
    watched_prefixes: ["news.", "prop."],
});

mode("main", #{ prompt: "deity" });

import "builder/theme";
import "builder/options";
import "builder/run";
import "builder/soundness";

import "commands/look";
import "commands/bodies";
import "commands/factors";
import "commands/accounts";

// Galaxy builds a fair world, shows it, and offers to write it. With --load, the deity looks after one.

game(#{
    name: "galaxy",
    title: "Build a fair galaxy, after Imperium's ImpCre",
    default_theme: "default",
    links: ["ImpCre"],
    saves: #{ file: "imp.world" },
    watched_prefixes: ["news.", "prop."],
});

import "builder/theme";
import "builder/options";
import "builder/run";
import "builder/soundness";

import "commands/look";
import "commands/bodies";
import "commands/factors";
import "commands/accounts";

mode("main", #{ prompt: "deity" });

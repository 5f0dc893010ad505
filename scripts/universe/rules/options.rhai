// The command line. `--scheme` is declared in game.rhai, since it chooses the theme.

option("alerts", "Stop a long `end` when your empire is in danger", flag().or_else(false), #{
    yields: true,
    suggested: true,
    live: true,
});
option("world", "Play on a world that `satrap galaxy` built", file().optional(), #{ save_of: "galaxy" });
option("size", "Sectors along each side of a fresh galaxy", int(10, 100).or_else(10));

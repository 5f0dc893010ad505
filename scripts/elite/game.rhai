// Elite's trading game, as Text Elite and its descendant awlite play it. docs/elite.md is the manual.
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

import "rules/shape";
import "rules/flight" as flight;
import "rules/generators" as generators;
import "rules/ship" as ship;
import "rules/soundness";
import "rules/standing" as standing;
import "rules/units" as units;

import "commands/trade";
import "commands/travel";
import "commands/survey";
import "commands/chart";
import "commands/advice";
import "commands/recall";
import "commands/career";
import "commands/cheats";
import "ai/trader";

const WORDS = theme().words;

option("no_alien_items", "No market stocks Alien Items", flag().or_else(false), #{
    env: "NO_ALIEN_ITEMS",
    per_run: true,
});
option("censored", "Give Slaves, Liquors and Narcotics milder names", flag().or_else(false), #{
    env: "CENSORED",
    per_run: true,
});

mode("main", #{ prompt: "elite" });

existing_command("help").short("h");
existing_command("quit").short("q");
existing_command("save").in_full();
existing_command("load").in_full();

on("setup", |game| {
    ship::launch(game);
    generators::seed(game);
    flight::begin(game);
});

on("opening", |view| {
    say(WORDS.title, "bold");
    say(fill(WORDS.opening, #{
        ship: ship::model(view).name,
        system: ship::system(view).name,
        cash: units::shown(view.me.cash),
    }));
});

on("status", |view| [
    ["system", ship::system(view).name],
    ["galaxy", view.me.galaxy],
    ["cash", units::shown(view.me.cash)],
    ["fuel", units::shown(view.me.fuel)],
    ["hold_free", view.me.hold_free],
]);

on("score", |game, seat| standing::score(game));

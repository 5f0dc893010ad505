// Frontier: a career in Elite with a last day, and rivals to beat. docs/frontier.md is the manual.
//
//     satrap elite --mod frontier
//
// As in the game, money is in tenths of a credit. theme.rhai has the figures.

mod(#{
    name: "frontier",
    version: "1.0.0",
    game: "elite",
    summary: "A race against rival traders, with moving prices, contracts, pirates and police",
});

import "rules/tuning";
import "rules/days";
import "rules/dealing";

import "commands/encounters";
import "commands/jobs";
import "commands/outfitting";
import "commands/reports";
import "commands/manual";
import "ai/voyages";
import "ai/captain";

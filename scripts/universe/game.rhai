// Universe: a space 4X in which a scheme sets the rules and a theme supplies the content.
//
// rules/ and commands/ are scheme 001. tng/ is scheme 003, which joins the events of rules/events.rhai.

game(#{
    name: "universe",
    title: "Explore, settle and conquer a galaxy",
    seats: [2, 7],
    players: ["human", "default", "default", "default"],
    simultaneous: true,
    default_theme: "001_001",
    default_ai: "admiral",
    saves: #{ file: "universe.save" },
    theme_option: #{
        name: "scheme",
        help: "The rules to play by",
        themes: #{ "001": "001_001", "003": "003_001" },
        refused: #{ "002": "Scheme 002 is reserved: its rules were never published." },
    },
});

import "theme/shape";
import "theme/check";
import "rules/start";
import "rules/turn";
import "rules/soundness";
import "commands/setup";
import "commands/survey";
import "commands/holdings";
import "commands/catalogue";
import "commands/develop";
import "commands/orders";
import "tng/scheme";
import "ai/admiral" as admiral;

mode("main", #{ prompt: "universe" });
existing_command("quit").short("q");

ai("admiral", "Explores, settles, researches, designs ships and wages war", admiral::play);
ai("random", "Gives a few random orders each turn", |view| for order in 0..3 { view.act_at_random(); });
ai("idle", "Builds nothing and never moves", |view| ());

import "ai/admiral" as admiral;
import "ai/characters" as characters;
ai("random", "Gives a few random orders each turn", |view| for order in 0..3 { view.act_at_random(); });
ai("idle", "Builds nothing and never moves", |view| ());
ai("admiral", "x", |view| admiral::play_as(view, "admiral"));
ai("hermit", "x", |view| admiral::play_as(view, "hermit"));
ai("h3", "x", |view| admiral::play_as(view, "h3"));
ai("turtle", "x", |view| admiral::play_as(view, "turtle"));

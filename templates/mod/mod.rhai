// A mod is laid over a game. Try this one with:  satrap GAME --mod PATH
//
// It can add commands, hooks, kinds and AIs, and change any of the game's rules with `wrap`.
// `satrap reference GAME` lists those, and `satrap reference` all that it can call. A theme.rhai
// beside this file changes whichever theme is in use. To hand it on:  satrap mod pack PATH

mod(#{ version: "0.1.0", game: "my_game" });

const FORTUNES = ["Patience pays.", "Look to the east.", "Trust no coastline."];

command("fortune", "Ask the oracle");
on("opening", |view| say("An oracle has joined your court. Type \"fortune\"."));

/// Picks a fortune, and counts how many this player has asked for.
fn fortune(game) {
    game.me.earn("fortunes", 1);
    // A stream of its own leaves the game's dice as they would have been.
    say(`Fortune ${game.me.fortunes}: ${game.dice("oracle").pick(FORTUNES)}`);
}

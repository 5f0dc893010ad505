// A mod is laid over a game. Try this one with:  satrap GAME --mod PATH
//
// It can add commands, hooks, kinds and AIs, and replace the game's with `replace_command`,
// `replace_hook` and `replace_ai`. It can import the game's own scripts, and a theme.rhai beside
// this file changes whichever theme is in use. `satrap reference` lists all that it can call.

const FORTUNES = ["Patience pays.", "Look to the east.", "Trust no coastline."];

command("fortune", "Ask the oracle");
on("opening", |view| say("An oracle has joined your court. Type \"fortune\"."));

/// Picks a fortune, and counts how many this player has asked for.
fn fortune(game) {
    game.me.earn("fortunes", 1);
    // A stream of its own leaves the game's dice as they would have been.
    say(`Fortune ${game.me.fortunes}: ${game.dice("oracle").pick(FORTUNES)}`);
}

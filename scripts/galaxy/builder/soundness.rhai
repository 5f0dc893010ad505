// What the deity's commands need of a loaded world, beyond a sound galaxy.

import "lib/saved" as saved;
import "soundness" as soundness;

on("check_world", check);

private fn check(game) {
    soundness::check(game);
    saved::stored(game.hidden, #{ accounts: [#{ name: "", race: 0, cash: 0 }] });
    let races = game.common.galaxy.races.len();
    for account in game.hidden.accounts { saved::within("race of an account", account.race, 0, races - 1); }
}

// Who can take a seat, and the flags that choose them. ai/characters has their habits.

import "ai/admiral" as admiral;

const LEVELS = ["cadet", "captain", "admiral", "mixed"];
/// Those who are seated in turn at the level "mixed".
const MIXED = ["warlord", "diplomat", "merchant"];

option("rivals", "How many programs play against you", int(1, 6).or_else(3), #{
    yields: true,
    question: "How many rivals, from 1 to 6?",
    unless: ["seats", "tutorial"],
});
option("level", "How well they play; mixed seats personalities", one_of(LEVELS).optional(), #{
    yields: true,
    question: "How strong are your rivals: cadet (for a first game), captain, admiral or mixed?",
    suggested: "cadet",
    unless: ["seats", "tutorial"],
});

on("players", players);

ai("admiral", "The strongest: settles fast, hits back, and preys on the leader and the unarmed",
    |view| admiral::play_as(view, "admiral"));
ai("captain", "For a second game: builds well, but settles less and handles fleets clumsily",
    |view| admiral::play_as(view, "captain"));
ai("cadet", "For a first game: settles little, hoards its money, and attacks late and rashly",
    |view| admiral::play_as(view, "cadet"));

ai("warlord", "Keeps a large navy, takes risks, and never forgives",
    |view| admiral::play_as(view, "warlord"));
ai("diplomat", "Fights only a leader or an attacker, and soon makes peace again",
    |view| admiral::play_as(view, "diplomat"));
ai("merchant", "Runs freighters between its stations, and fights only a leader or an attacker",
    |view| admiral::play_as(view, "merchant"));

ai("hermit", "Sparring: peace to all, 15 planets, laboratories and no weapon",
    |view| admiral::play_as(view, "hermit"));
ai("turtle", "Sparring: researches behind guns and shields, with no navy",
    |view| admiral::play_as(view, "turtle"));
ai("locust", "Sparring: settles 30 planets, and fortifies late",
    |view| admiral::play_as(view, "locust"));
ai("corsair", "Sparring: attacks from the first turns, with whatever it can build",
    |view| admiral::play_as(view, "corsair"));
ai("juggernaut", "Sparring: grows in peace, then puts everything into warships",
    |view| admiral::play_as(view, "juggernaut"));

ai("random", "Gives a few random orders each turn", |view| for order in 0..3 { view.act_at_random(); });
ai("idle", "Builds nothing and never moves", |view| ());

private fn players(options) {
    let level = options.own_level ?? if options.own_tutorial { LEVELS[0] } else { "default" };
    let seats = ["human"];
    for rival in 0..options.own_rivals {
        seats.push(if level == "mixed" { MIXED[rival % MIXED.len()] } else { level });
    }
    seats
}

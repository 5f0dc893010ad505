// Scores, defeat, and the four ways to win.

import "rules/diplomacy" as diplomacy;
import "rules/fleets" as fleets;
import "rules/state" as state;
import "theme/items" as items;

const RULES = items::RULES.victory;
/// The ways to win, in the order that they are checked. A mod that adds one also wraps `has_won`.
const WAYS = ["conquest", "research", "population", "score"];

// Store game.common.victory: once the game is won, the winners' `names` and the `way` that they won.

on("score", |game, seat| state::empire(game, seat).score);

/// Brings an empire's population and score up to date.
fn count_score(game, empire) {
    let population = 0.0;
    for station in game.owned("station", empire.owner) { population += station.population; }
    empire.population = population;
    empire.score = score(game, empire);
}

/// Seam: an empire's score, a whole number. It is counted once a turn, for `scores`, the AI's diplomacy,
/// matches and the victory by score.
fn score(game, empire) {
    let stations = game.owned("station", empire.owner).count();
    empire.population.to_int() + RULES.station * stations + RULES.per_tech * empire.techs.len()
}

/// Puts out each empire with no station and no colony ship, and ends the game if it has been won.
fn judge(game) {
    for empire in game.all("empire").having("alive", true) {
        let navy = game.owned("fleet", empire.owner);
        if game.owned("station", empire.owner).is_empty() && navy.above("kits", 0).is_empty() {
            empire.alive = false;
            for fleet in navy { fleets::write_off_all(game, fleet, "defeat"); }
            state::announce(game, `The ${empire.name} are no more.`);
            emit("empire_fell", [game, empire]);
        }
    }
    let living = game.all("empire").having("alive", true).to_array();
    if living.is_empty() {
        state::announce(game, "No empire is left.");
        game.finish(());
        return;
    }
    for way in WAYS {
        let claimants = [];
        for empire in living {
            if has_won(game, empire, way) { claimants.push(empire); }
        }
        if !claimants.is_empty() { return crown(game, claimants, way); }
    }
}

/// Seam: whether a living empire has won in one of the `WAYS`. It is asked at the end of each turn.
fn has_won(game, empire, way) {
    switch way {
        "conquest" => rules_alone(game, empire),
        "research" => RULES.tech in empire.techs || RULES.other_techs.some(|tech| tech in empire.techs),
        "population" => dominates(game, empire),
        "score" => game.round >= RULES.last_turn,
        _ => false,
    }
}

private fn rules_alone(game, empire) {
    game.all("empire").having("alive", true).lacking("owner", diplomacy::side(game, empire.owner)).is_empty()
}

private fn dominates(game, empire) {
    if game.round < RULES.share_from { return false; }
    let own = population_of(game.all("empire").having("owner", diplomacy::side(game, empire.owner)));
    own > 0.0 && own * 100.0 >= population_of(game.all("empire")) * RULES.share
}

private fn population_of(empires) {
    let total = 0.0;
    for empire in empires { total += empire.population; }
    total
}

/// Ends the game for the best of the claimants, by score and then by lot.
private fn crown(game, claimants, way) {
    let winner = game.dice.shuffle(claimants).max_by(|empire| empire.score);
    let names = diplomacy::side(game, winner.owner).map(|seat| state::empire(game, seat).name);
    game.common.victory = #{ names: names.join(" and "), way: way };
    state::announce(game, `The ${names.join(" and ")} win by ${way}.`);
    state::announce(game, `To honour them in the next world: satrap galaxy --last-winner "${winner.name}"`);
    emit("empire_won", [game, winner, way]);
    game.finish(winner.owner);
}

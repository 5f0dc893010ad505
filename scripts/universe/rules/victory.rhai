// Scores, defeat, and the four ways to win.

import "theme/items" as items;
import "rules/state" as state;
import "rules/diplomacy" as diplomacy;

const RULES = items::RULES.victory;
/// In the order that they are checked.
const WAYS = ["conquest", "research", "population", "score"];

on("score", |game, seat| state::empire(game, seat).score);

/// Brings an empire's population and score up to date.
fn count_score(game, empire) {
    let stations = game.owned("station", empire.owner);
    let population = 0.0;
    for station in stations { population += station.population; }
    empire.population = population;
    let feats = RULES.station * stations.count() + RULES.per_tech * empire.techs.len();
    empire.score = population.to_int() + feats;
}

/// Puts out each empire with no station and no colony ship, and ends the game if it has been won.
fn judge(game) {
    for empire in game.all("empire").having("alive", true) {
        let fleets = game.owned("fleet", empire.owner);
        if game.owned("station", empire.owner).is_empty() && fleets.above("kits", 0).is_empty() {
            empire.alive = false;
            for fleet in fleets { fleet.destroy(); }
            state::announce(game, `The ${empire.name} are no more.`);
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

private fn has_won(game, empire, way) {
    switch way {
        "conquest" => rules_alone(game, empire),
        "research" => RULES.tech in empire.techs,
        "population" => dominates(game, empire),
        _ => game.round >= RULES.last_turn,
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
    game.finish(winner.owner);
}

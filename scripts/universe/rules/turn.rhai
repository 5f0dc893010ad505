// A turn resolves once every empire has given its orders. In a shared world, people give theirs at once.

import "rules/colonies" as colonies;
import "rules/combat" as combat;
import "rules/danger" as danger;
import "rules/diplomacy" as diplomacy;
import "rules/fleets" as fleets;
import "rules/hazards" as hazards;
import "rules/might" as might;
import "rules/movement" as movement;
import "rules/production" as production;
import "rules/science" as science;
import "rules/sight" as sight;
import "rules/treasury" as treasury;
import "rules/upkeep";
import "rules/victory" as victory;

// Mods may import this from here as well.
const MONEY = treasury::MONEY;

on("round_end", resolve);

private fn resolve(game) {
    if game.over { return; }
    for news in game.all("news") { news.destroy(); }
    emit("fleets_leaving", [game]);
    movement::fly_all(game);
    combat::fight_all(game);
    emit("battles_fought", [game]);
    colonies::settle_all(game);
    hazards::spread_plague(game);
    for empire in game.all("empire").having("alive", true) { work(game, empire); }
    emit("fleets_served", [game]);
    might::rate_all(game);
    sight::chart_from_stations(game);
    sight::scan(game);
    victory::judge(game);
    look_for_danger(game);
    if game.hosted && !game.over { excuse_the_fallen(game); }
}

private fn work(game, empire) {
    emit("empire_working", [game, empire]);
    production::run(game, empire);
    science::advance(game, empire);
    victory::count_score(game, empire);
    empire.money = (empire.money + income(game, empire)).max(0.0);
    fleets::serve(game, empire);
}

private fn look_for_danger(game) {
    for empire in game.all("empire") {
        let seat = empire.owner;
        if danger::is_heeded(game, seat) { danger::review(game, seat, diplomacy::enemies(game, empire)); }
    }
}

/// A shared world does not wait for a player whose empire is out.
private fn excuse_the_fallen(game) {
    for empire in game.all("empire").having("alive", false) {
        if game.is_human(empire.owner) { game.end_turns_of(empire.owner, 1); }
    }
}

/// An empire's taxes less the upkeep of its ships, for one turn.
fn income(game, empire) {
    let taxes = empire.population * treasury::tax_rate(game, empire) * empire.tax / 10_000.0;
    taxes - treasury::upkeep(game, empire)
}

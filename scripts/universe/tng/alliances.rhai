// Allies share what they see, and win together.

import "commands/common" as common;
import "lib/lists" as lists;
import "lib/saved" as saved;
import "rules/diplomacy" as diplomacy;
import "rules/soundness" as soundness;
import "rules/state" as state;

const ATTRIBUTES = #{
    allies: [], // The seats that it is allied with.
    courted_by: [], // The seats whose offer of alliance awaits an answer.
};

/// Adds this file's rules to the game.
fn declare() {
    add_attributes("empire", ATTRIBUTES);
    command("ally", "Offer an alliance, or accept one").topic("orders")
        .arg("race", common::any_rival()).runs(offer_alliance);
    on("allies", |game, seat| state::empire(game, seat).allies);
    on("war_declared", |game, seat, rival| {
        part(state::empire(game, seat), rival);
        part(state::empire(game, rival), seat);
    });
    on("check_world", check);
}

private fn check(game) {
    for empire in saved::entities(game, "empire", ATTRIBUTES, []) {
        soundness::check_seats(game, empire.allies + empire.courted_by);
    }
}

/// The alliance begins once both have offered it.
private fn offer_alliance(game, name) {
    let empire = common::acting(game);
    let rival = common::rival_named(game, name);
    if rival.owner in empire.allies { refuse(`The ${name} are your allies already.`); }
    diplomacy::offer_peace(game, empire, rival);
    if rival.owner in empire.courted_by {
        part(empire, rival.owner);
        empire.allies += [rival.owner];
        rival.allies += [empire.owner];
        // So that each charts for the other what its stations see.
        game.all("station").having("owner", [empire.owner, rival.owner]).set("charted", 0);
        state::report(game, rival.owner, `The ${empire.name} are now your allies.`);
        say(`The ${name} are now your allies.`);
        return;
    }
    if game.seat !in rival.courted_by {
        rival.courted_by += [game.seat];
        state::report(game, rival.owner, `The ${empire.name} offer you an alliance.`);
    }
    say(`You offer the ${name} an alliance.`);
}

private fn part(empire, seat) {
    empire.allies = lists::without(empire.allies, seat);
    empire.courted_by = lists::without(empire.courted_by, seat);
}

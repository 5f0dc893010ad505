// What a loaded world must be like for play to go on from it.

import "lib/saved" as saved;
import "rules/goods" as goods;
import "rules/records" as records;
import "rules/shape" as shape;
import "rules/ship" as ship;

const CARGO_PREFIX = "cargo_";
const HIGHEST_STATE = 0xFFFF_FFFF;

on("check_world", check);

private fn check(game) {
    saved::stored(game.me, #{
        galaxy: 0, system: 0, cash: 0, expenses: 0, fuel: 0, tier: 0, hold: 0, hold_free: 0, jumps: 0,
    });
    saved::within("jumps", game.me.jumps, 0, shape::MAX_MONEY);
    ship::inspect_papers(game);
    check_cargo(game.me);
    records::check(game);
    saved::defined("generator", [game.hidden.get("generator")], ["native", "portable"]);
    for name in ["native", "portable"] {
        saved::within(`${name} generator`, game.hidden.get(name), 0, HIGHEST_STATE);
    }
    saved::cells("visited", game.visited, shape::MAX_GALAXIES, shape::SYSTEMS_PER_GALAXY, 1);
    // A good that a mod has added comes to market only at the next jump, so the length is free.
    saved::cells("prices", game.prices, 1, game.prices.columns, shape::MAX_MONEY);
    saved::cells("stock", game.stock, 1, game.prices.columns, shape::MAX_MONEY);
}

/// A good that is gone from the theme matters only while some of it is aboard.
private fn check_cargo(me) {
    for key in me.keys().filter(|key| key.starts_with(CARGO_PREFIX)) {
        let amount = me[key];
        if goods::PLAIN.some(|good| good.cargo == key) {
            saved::like(key, amount, 0);
        } else if type_of(amount) == "i64" && amount > 0 {
            reject(`there is no good "${key.sub_string(CARGO_PREFIX.len())}", but the hold has some.`);
        }
    }
}

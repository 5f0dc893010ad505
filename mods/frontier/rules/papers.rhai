// What a loaded career must be like, and what goes with the mod when it is taken out.

import "lib/saved" as saved;
import "rules/demand" as demand;
import "rules/galaxies" as galaxies;
import "rules/gear" as gear;
import "rules/shape" as shape;
import "rules/ship" as ship;

const COUNTS = ["day", "warrant", "dents", "kills", "reputation", "delivered"];
const CONTRACT = #{ number: 0, kind: "", to: 0, due: 0, fee: 0, tonnes: 0, cabins: 0, illegal: false };
const FOE = #{ police: false, name: "", hits: 0, damage: 0, bounty: 0, demand: 0, cornered: false };
const RIVAL = #{ name: "", cash: 0, fees: 0, best_tier: 0, smuggler: false, at: 0, tier: 0, cargo: [0] };
const LAST_SYSTEM = galaxies::NAMES.len() * shape::SYSTEMS_PER_GALAXY - 1;
/// Keys of the mod's in any store, and the starts of those that end in a system's id.
const KEYS = COUNTS + [
    "encounter", "equipment", "contracts", "board", "usual_prices", "ending", "rivals", "shortages",
    "last_contract",
];
const PREFIXES = [demand::KEY_PREFIX, "called_", "safe_until_"];

on("check_world", check);
on_removal(remove_traces);

private fn check(game) {
    let me = game.me;
    // The world is checked before `setup` too, when the mod joins a game under way.
    if me.get("day") == () && game.common.get("rivals") == () { return; }
    for key in COUNTS { saved::within(key, me.get(key), 0, shape::MAX_MONEY); }
    saved::stored(me, #{ equipment: [""], contracts: [CONTRACT], board: [CONTRACT], usual_prices: [0] });
    saved::stored(game.common, #{ rivals: [RIVAL], shortages: [#{ at: 0, row: 0 }] });
    saved::defined("equipment", me.equipment, gear::CATALOGUE.map(|item| item.id));
    saved::need(me.usual_prices.len() == game.prices.columns, "the usual prices are not one for each good");
    if me.get("encounter") != () { saved::like("encounter", me.encounter, FOE); }
    for job in me.contracts + me.board {
        saved::within("goal of a contract", job.to, 0, LAST_SYSTEM);
        saved::within("load of a contract", job.tonnes, 0, shape::MAX_HOLD);
    }
    check_common(game.common);
}

private fn check_common(common) {
    for rival in common.rivals { saved::within("tier of a rival", rival.tier, 0, ship::MODELS.len() - 1); }
    for entry in common.rivals + common.shortages { saved::within("system", entry.at, 0, LAST_SYSTEM); }
    for key in common.keys().filter(|key| key.starts_with(demand::KEY_PREFIX)) {
        saved::like(key, common[key], #{ day: 0, levels: [0] });
    }
}

/// Freight is put ashore, which frees its room in the hold.
private fn remove_traces(data) {
    for index in 0..data.stores.len() {
        let values = data.stores[index].values;
        for job in values.get("contracts") ?? [] { values.hold_free += job.tonnes; }
        for key in values.keys().filter(|key| is_ours(key)) { values.remove(key); }
        data.stores[index].values = values;
    }
    data
}

private fn is_ours(key) {
    key in KEYS || PREFIXES.some(|prefix| key.starts_with(prefix))
}

// What the whole empire needs of its stations this turn, for ai/builder to carry out.

import "lib/maths" as maths;
import "ai/builder" as builder;
import "ai/characters" as characters;
import "ai/scientist" as scientist;
import "theme/items" as items;

const MODULES = items::STATION_MODULES;
const MOST_GUNS = items::STATION_TYPES.get("weapon")?.most ?? 1;
/// The most turns between two looks at a station. A small empire has time for more.
const LONGEST_WAIT = 5;
/// So many of the oldest stations have a design office, or more of them if the race is poor at that work.
const WITH_OFFICES = 4;
/// A module that takes gold, or the like, is ordered only while the treasury holds this much.
const IN_HAND = 30.0;
/// The turns in which a yard, a habitat or a better module in place of an old one pays for itself.
const PAYBACK = 13;
const SHIPYARDS_IN_PEACE = 2;

/// The turns between two looks at a station, in an empire with so many.
fn patience(stations) {
    (1 + stations / 2).min(LONGEST_WAIT)
}

/// What all stations go by this turn, if each is to be left alone for some turns.
fn plan(view, empire, turns) {
    let character = characters::of(view);
    let temper = characters::temper(view);
    let best = affordable(view.memory.modules, empire);
    let own = view.owned("station", view.seat);
    let is_arming = characters::is_arming(view);
    let for_settlers = if own.count() < character.colonies { SHIPYARDS_IN_PEACE } else { 0 };
    let shields_help = "shield" in scientist::forts(view, empire);
    let countdown = scientist::turns_to_victory(view);
    #{
        best: best, // The module to build, by type.
        missing: cached(missing, [best.keys()]),
        turns: turns,
        labs: temper.labs, // The most at a station, as are the next three.
        shipyards: if is_arming { temper.shipyards.max(for_settlers) } else { for_settlers },
        offices: maths::divide_up(100, empire.factors.engineering.max(1)),
        guns: if is_arming { character.guns.min(MOST_GUNS) } else { 0 },
        last_with_offices: own.limit(WITH_OFFICES).reversed().first().number,
        last_arsenal: own.limit(character.arsenals).reversed().first().number,
        weapon: MODULES.get(best.get("weapon") ?? "")?.value ?? 0, // The value of the best.
        shield: if shields_help { MODULES.get(best.get("shield") ?? "")?.value ?? 0 } else { 0 },
        invests: countdown > PAYBACK, // Whether yards, mines and habitats would still pay.
        employs: countdown > PAYBACK / 2, // Whether any job would.
    }
}

private fn missing(types) {
    builder::NOTHING.keys().filter(|type| type !in types)
}

/// The best modules, with a plainer one in place of each that the treasury cannot pay for.
private fn affordable(best, empire) {
    let treasury = empire.treasury;
    let short = items::TREASURES.filter(|cost| treasury[cost] < IN_HAND);
    if short.is_empty() { best } else { cached(best_without, [short, empire.engineered]) }
}

private fn best_without(costs, ids) {
    let modules = ids.map(|id| MODULES[id]);
    scientist::best_of_each_type(modules.filter(|item| costs.all(|cost| cost !in item.price)))
}

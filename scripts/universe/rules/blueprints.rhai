// What a list of ship modules adds up to, and whether it may fly.

import "lib/lists" as lists;
import "theme/items" as items;

const MODULES = items::SHIP_MODULES;
const TYPES = items::THEME.ship_types;
/// The figure of a ship that each type of module adds its value to.
const ADDS_TO = #{
    drive: "speed", fuel: "tank", extra_fuel: "tank", armour: "hull", weapon: "attack", scanner: "scan",
    hold: "hold",
};
/// Of these types, only the best module counts.
const ONLY_BEST = ["shield", "computer"];
/// How much tougher each point of shield makes a hull, in estimates of strength.
const SHIELD_WORTH = 0.15;

/// Every rule of ship design that these modules break.
fn faults(modules) {
    let found = [];
    let counts = lists::tally(modules.map(|id| MODULES[id].type));
    for type in TYPES.keys() {
        let fitted = counts.get(type) ?? 0;
        if fitted == 0 && TYPES[type].needed { found.push(`a ship needs a ${type} module.`); }
        if fitted > TYPES[type].most {
            found.push(`a ship takes at most ${TYPES[type].most} ${type} module.`);
        }
    }
    let made = values(modules, "power").sum();
    let used = total(modules, "power");
    if used > made { found.push(`the modules use ${used} power, and make only ${made}.`); }
    found
}

/// The figures of a ship with these modules, and what it costs to build.
fn figures(modules) {
    let ship = #{
        speed: 0, tank: 0, attack: 0, shield: 0, computer: 0, scan: 0, hold: 0,
        hull: items::RULES.ship.hull, weapons: [], founds: (),
    };
    for id in modules {
        let item = MODULES[id];
        if item.type in ADDS_TO { ship[ADDS_TO[item.type]] += item.value; }
        if item.type in ONLY_BEST { ship[item.type] = ship[item.type].max(item.value); }
        if item.type == "weapon" { ship.weapons.push(id); }
        if item.type == "colony" { ship.founds = item.founds; }
    }
    #{ ship: ship, points: total(modules, "points"), price: price(modules) }
}

/// The engineering that a design needs: all its modules, less those that an older one already has.
fn engineering(modules, older) {
    let changed = [];
    for id in modules {
        let kept = older.index_of(id);
        if kept < 0 { changed.push(id); } else { older.remove(kept); }
    }
    total(changed, "engineering")
}

/// A rough measure of fighting power, which adds up across a fleet. It decides no battle: see rules/might.
fn strength(attack, hull, shield) {
    (attack * hull * (1.0 + shield * SHIELD_WORTH)).sqrt().round().to_int()
}

/// The sum of one field over some modules.
private fn total(modules, field) {
    let sum = 0;
    for id in modules { sum += MODULES[id][field]; }
    sum
}

private fn values(modules, type) {
    let found = [];
    for id in modules {
        if MODULES[id].type == type { found.push(MODULES[id].value); }
    }
    found
}

private fn price(modules) {
    let sum = #{ resources: 0 };
    for id in modules {
        let part = MODULES[id].price;
        for cost in part.keys() { sum[cost] = (sum.get(cost) ?? 0) + part[cost]; }
    }
    sum
}

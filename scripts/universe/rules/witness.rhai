// Turns what happens to fighters into the figures of a battle report.

import "rules/dispatches" as dispatches;
import "theme/items" as items;

/// Counts a shot that missed.
fn miss(game, attacker, weapon) {
    if !dispatches::is_counting(game) { return; }
    dispatches::count_fire(game, attacker.owner, weapon_name(game, attacker, weapon), 1, #{});
}

/// Counts a hit. `blow` has the `damage` done, what a shield `stopped`, and whether it `is_final`.
fn hit(game, attacker, weapon, target, blow) {
    let result = #{ hits: 1, damage: blow.damage, kills: if blow.is_final { 1 } else { 0 } };
    dispatches::count_fire(game, attacker.owner, weapon_name(game, attacker, weapon), 1, result);
    if blow.stopped < 1 { return; }
    dispatches::count_defence(game, target.owner, shield_name(game.entity(target.unit)), blow.stopped);
}

/// Files the report, before any fighter's fate is carried back to its unit.
fn sum_up(game, square, fighters) {
    if !dispatches::is_counting(game) { return; }
    let forces = #{};
    let outcome = "";
    for fighter in fighters {
        let unit = game.entity(fighter.unit);
        let name = if fighter.is_station { unit.name } else { unit.design };
        let key = `${fighter.owner} ${name}`;
        let force = forces.get(key) ?? #{ seat: fighter.owner, name: name, count: 0, lost: 0, fled: 0 };
        force.count += 1;
        if fighter.hits <= 0 { force.lost += 1; } else if fighter.escaped { force.fled += 1; }
        forces[key] = force;
        if fighter.is_station { outcome = `${name} ${if fighter.hits > 0 { "holds" } else { "falls" }}.`; }
        if !fighter.is_station { count_armour(game, unit, fighter); }
    }
    dispatches::finish(game, square, forces.values(), outcome);
}

/// Armour is taken to be the first part of a hull to go.
private fn count_armour(game, ship, fighter) {
    let design = game.owned("design", ship.owner).having("name", ship.design).first();
    let plates = (design?.modules ?? []).filter(|id| items::SHIP_MODULES[id].type == "armour");
    if plates.is_empty() { return; }
    let whole = plates.map(|id| items::SHIP_MODULES[id].value).sum();
    let taken = ship.hull - ship.damage - fighter.hits.max(0);
    dispatches::count_defence(game, ship.owner, plates[0], taken.min(whole - ship.damage));
}

private fn weapon_name(game, fighter, weapon) {
    let index = fighter.weapons.index_of(|other| other == weapon);
    if index < 0 { "other" } else { game.entity(fighter.unit).weapons[index] }
}

/// A unit keeps only the value of its shield, so the module is found by that.
private fn shield_name(unit) {
    let modules = if unit.kind == "station" { items::STATION_MODULES } else { items::SHIP_MODULES };
    modules.values().find(|item| item.type == "shield" && item.value == unit.shield)?.id ?? "shield"
}

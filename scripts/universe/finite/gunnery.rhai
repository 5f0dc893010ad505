// Battles in space in scheme 002. Stations take no part; see finite/invasion.
//
// From the draft: three rounds, and the names of the parts. Ours: all that decides a shot.

import "lib/lists" as lists;
import "rules/combat" as combat;
import "rules/dispatches" as dispatches;
import "rules/might" as might;
import "theme/items" as items;

const PARTS = items::SHIP_MODULES;

/// Adds this file's rules to the game.
fn declare() {
    add_attributes("fighter", #{
        screen: 0, // The damage that its shields can still stop in this round.
    });
    on("station_refitted", |station| { station.hull = 0; });
    replace_hook("battle", fight);
}

private fn fight(game, fighters) {
    for round in 0..items::RULES.combat.rounds {
        // Fire is simultaneous, so whoever stood at the start of the round both shoots and is shot at.
        let standing = fighters.above("hits", 0);
        for fighter in standing { fighter.screen = fighter.shield.round().to_int(); }
        for gunner in standing.having("armed", true) {
            let ship = game.entity(gunner.unit);
            let guns = lists::tally(ship.weapons);
            for id in guns.keys() {
                let foes = standing.having("owner", gunner.enemies).above("hits", 0);
                let target = game.dice.pick(combat::armed_first(foes).to_array());
                let damage = gunner.weapons[ship.weapons.index_of(id)].damage;
                if target != () { volley(game, ship, target, #{ id: id, shots: guns[id], damage: damage }); }
            }
        }
    }
}

/// All of a ship's weapons of one sort fire at one target.
private fn volley(game, ship, target, guns) {
    let weapon = PARTS[guns.id];
    let victim = game.entity(target.unit);
    let aimed = successes(game, guns.shots, weapon.hit);
    let fooled = if weapon.get("guided") == true { successes(game, aimed, victim.ecm) } else { 0 };
    let hits = aimed - fooled;
    let dealt = (hits * guns.damage).round().to_int();
    let stopped = if weapon.get("pierces") == true { 0 } else { dealt.min(target.screen) };
    let through = (dealt - stopped) / (1.0 * might::protection(game, victim.container));
    let damage = through.round().to_int().min(target.hits);
    target.screen -= stopped;
    target.hits -= damage;
    let kills = if target.hits == 0 { 1 } else { 0 };
    dispatches::count_fire(game, ship.owner, guns.id, guns.shots, #{
        hits: hits, damage: damage, kills: kills,
    });
    dispatches::count_defence(game, target.owner, "shields", stopped);
    dispatches::count_defence(game, target.owner, "ecm", (fooled * guns.damage).round().to_int());
    if kills > 0 { emit("final_blow", [game, victim, ship]); }
}

/// How many of some tries succeed, each with a chance in percent.
fn successes(game, tries, percent) {
    if tries < 1 || percent < 1 { 0 } else { game.dice.grid(1, tries, 0, 99).below(percent).sum() }
}

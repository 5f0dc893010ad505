// Tactical combat in scheme 003. A fighter's `depth` is how far it stands from the middle of the line,
// on its own side, so two enemies are the sum of their depths apart.

import "lib/maths" as maths;
import "lib/saved" as saved;
import "commands/common" as common;
import "rules/combat" as combat;
import "rules/witness" as witness;
import "tng/settings" as settings;

const RULES = settings::TNG?.tactics;
const STANCES = ["close", "hold", "flee"];
const AIMS = ["weakest", "strongest", "station"];
const ORDERS = #{
    stance: "close", // How it fights: one of the STANCES.
    aim: "weakest", // What it fires at: one of the AIMS.
    flee_below: 0, // The percent of its hull below which a ship flees.
};

/// Adds this file's rules to the game.
fn declare() {
    add_attributes("fleet", ORDERS);
    add_attributes("fighter", ORDERS.to_map() + #{
        depth: 0, // How far it stands from the middle of the line.
        pace: 0, // How far it moves in a round.
        reach: 0, // The range of its longest weapon.
    });
    command("stance", "Tell a fleet how to fight").topic("orders").runs(set_stance)
        .arg("fleet", entity("fleet")).arg("stance", one_of(STANCES))
        .arg("target", one_of(AIMS).or_else("weakest"))
        .arg("percent", int(0, 100).or_else(0))
        .details("`hold` keeps to the longest range. A ship flees if unarmed, or below PERCENT of its hull.")
        .example("stance 3 hold strongest 30");
    on("fleet_formed", |fleet, parent| if fleet.owner == parent.owner { copy_orders(parent, fleet); });
    on("fleet_details", |fleet| [["stance", stance_text(fleet)]]);
    replace_hook("battle", manoeuvre_and_fire);
    on("check_world", check);
}

private fn check(game) {
    let fleets = saved::entities(game, "fleet", ORDERS, []);
    saved::among(fleets, "stance", "stance", STANCES);
    saved::among(fleets, "aim", "target", AIMS);
}

private fn set_stance(game, fleet, stance, aim, percent) {
    common::acting(game);
    copy_orders(#{ stance: stance, aim: aim, flee_below: percent }, fleet);
    say(`Fleet ${fleet.number}: ${stance_text(fleet)}.`);
}

private fn stance_text(fleet) {
    let flight = if fleet.flee_below > 0 { `, flee below ${fleet.flee_below}%` } else { "" };
    `${fleet.stance}, aim at the ${fleet.aim}${flight}`
}

private fn copy_orders(from, to) {
    for order in ORDERS.keys() { to[order] = from[order]; }
}

private fn manoeuvre_and_fire(game, fighters) {
    for fighter in fighters { deploy(game, fighter); }
    for round in 0..RULES.rounds {
        let sides = engaged_sides(game, fighters.above("hits", 0).having("escaped", false));
        if sides.is_empty() { return; }
        // One side moves at a time, so that two which close on each other meet and do not pass.
        for side in game.dice.shuffle(sides) { manoeuvre(side.own, side.foes); }
        // Whoever stood at the start of the round fires, even if hit first.
        for side in sides {
            for gunner in side.own.having("armed", true).having("escaped", false) {
                fire(game, gunner, side.foes);
            }
        }
    }
}

private fn deploy(game, fighter) {
    fighter.depth = RULES.apart / 2;
    fighter.reach = fighter.weapons.max_by(|weapon| weapon.range)?.range ?? 0;
    if fighter.is_station { return; }
    let ship = game.entity(fighter.unit);
    copy_orders(ship.container, fighter);
    fighter.pace = maths::divide_up(ship.speed, 2);
    if !fighter.armed { fighter.stance = "flee"; }
}

/// The fighters and the foes of each seat that can still shoot or be shot at.
private fn engaged_sides(game, standing) {
    let sides = [];
    for seat in 0..game.seats {
        let own = standing.having("owner", seat);
        if own.is_empty() { continue; }
        let foes = standing.having("owner", own.first().enemies);
        let guns = own.having("armed", true).count() + foes.having("armed", true).count();
        if guns > 0 && !foes.is_empty() { sides.push(#{ own: own, foes: foes }); }
    }
    sides
}

private fn manoeuvre(own, foes) {
    let front = foes.sorted_by("depth").first().depth;
    let nearest_gun = combat::armed_first(foes).sorted_by("depth").first().depth;
    let station = foes.having("is_station", true).first()?.depth ?? nearest_gun;
    for ship in own.above("pace", 0) {
        if ship.stance == "flee" || ship.hits * 100 < ship.hull * ship.flee_below {
            ship.depth += ship.pace;
            ship.escaped = ship.depth + front >= RULES.escape;
            continue;
        }
        let gap = ship.depth + if ship.aim == "station" { station } else { nearest_gun };
        let wanted = if ship.stance == "hold" { ship.reach } else { 0 };
        if gap != wanted { ship.depth -= maths::clamp(gap - wanted, -ship.pace, ship.pace); }
    }
}

private fn fire(game, gunner, foes) {
    for weapon in gunner.weapons {
        let beyond = weapon.range + 1;
        let in_range = foes.below("depth", beyond - gunner.depth).above("depth", -beyond - gunner.depth);
        let target = choose_target(gunner.aim, in_range.above("hits", 0).having("escaped", false));
        if target == () { continue; }
        let distance = (gunner.depth + target.depth).abs();
        let chance = RULES.hit - RULES.hit_per_distance * distance + gunner.computer - target.computer;
        if game.dice.chance(maths::clamp(chance, RULES.least_hit, RULES.most_hit)) {
            combat::strike(game, gunner, weapon, target);
        } else {
            witness::miss(game, gunner, weapon);
        }
    }
}

private fn choose_target(aim, targets) {
    let weakest = combat::armed_first(targets).sorted_by("hits").first();
    switch aim {
        "strongest" => targets.sorted_by("strength").reversed().first(),
        "station" => targets.having("is_station", true).first() ?? weakest,
        _ => weakest,
    }
}

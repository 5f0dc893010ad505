// Battles. Ships and stations enter one as fighters, the event `battle` fights it out, and what
// became of the fighters is then carried back.

import "rules/conquest" as conquest;
import "rules/danger" as danger;
import "rules/diplomacy" as diplomacy;
import "rules/dispatches" as dispatches;
import "rules/fleets" as fleets;
import "rules/might" as might;
import "rules/state" as state;
import "rules/witness" as witness;
import "theme/items" as items;

const RULES = items::RULES.combat;

// A ship or a station while it is in a battle.
kind("fighter", #{
    unit: 0, // The id of the ship or station.
    is_station: false, // Whether that is a station.
    enemies: [], // The seats that it fires at.
    hits: 0, // The damage that it can still take.
    hull: 0, // Its hits when whole.
    strength: 0, // The unit's strength, by which enemies may choose it as a target.
    weapons: [], // Each weapon, as a map of `damage` and `range`.
    armed: false, // Whether it has any.
    shield: 0.0, // What is taken off each blow.
    computer: 0, // The percent that its computer adds to weapons and shield.
    blows: [], // For a station, the damage that each seat has done to it.
    escaped: false, // Whether it has fled, and will leave the square.
}, #{ seen_by: "nobody" });

on("battle", exchange_fire);

/// Fights a battle wherever enemies share a square.
fn fight_all(game) {
    let contested = [];
    for empire in game.all("empire").having("alive", true) {
        let held = game.owned("fleet", empire.owner).column("place").to_array()
            + game.owned("station", empire.owner).column("place").to_array();
        let hostile = game.all("fleet").having("owner", diplomacy::enemies(game, empire));
        for fleet in hostile.having("place", held) {
            if fleet.place !in contested { contested.push(fleet.place); }
        }
    }
    contested.sort();
    for square in contested { fight(game, square); }
}

/// One weapon hits a fighter.
fn strike(game, attacker, weapon, target) {
    let victim = game.entity(target.unit);
    let dealt = weapon.damage * game.dice.draw(RULES.roll);
    let damage = ((dealt - target.shield) / might::protection(game, force_of(victim))).round().max(1.0);
    let blow = damage.min(target.hull.to_float()).to_int();
    let is_final = target.hits > 0 && blow >= target.hits;
    target.hits -= blow;
    if target.is_station { target.blows[attacker.owner] += blow; }
    if dispatches::is_counting(game) {
        let stopped = target.shield.min(dealt - 1.0).round().to_int();
        witness::hit(game, attacker, weapon, target, #{ damage: blow, stopped: stopped, is_final: is_final });
    }
    if is_final { emit("final_blow", [game, victim, game.entity(attacker.unit)]); }
}

private fn force_of(unit) {
    if unit.kind == "station" { unit } else { unit.container }
}

private fn exchange_fire(game, fighters) {
    for round in 0..RULES.rounds {
        // Fire is simultaneous, so whoever stood at the start of the round both shoots and is shot at.
        let standing = fighters.above("hits", 0);
        let is_over = true;
        for seat in 0..game.seats {
            let gunners = standing.having("owner", seat).having("armed", true);
            if gunners.is_empty() { continue; }
            let targets = armed_first(standing.having("owner", gunners.first().enemies)).to_array();
            if targets.is_empty() { continue; }
            is_over = false;
            for gunner in gunners {
                for weapon in gunner.weapons { strike(game, gunner, weapon, game.dice.pick(targets)); }
            }
        }
        if is_over { return; }
    }
}

/// The armed ones among some fighters, or all of them if none is.
fn armed_first(fighters) {
    let armed = fighters.having("armed", true);
    if armed.is_empty() { fighters } else { armed }
}

private fn fight(game, square) {
    for unit in game.at("ship", square) { enlist(game, unit, items::SHIP_MODULES, unit.computer); }
    for unit in game.at("station", square).above("hull", 0) { enlist(game, unit, items::STATION_MODULES, 0); }
    let fighters = game.all("fighter");
    let seats = fighters.column("owner").to_array();
    if !fighters.having("armed", true).is_empty() && seats.some(|seat| seat != seats[0]) {
        dispatches::begin(game, seats);
        emit("battle", [game, fighters]);
        witness::sum_up(game, square, fighters);
        report_losses(game, square, fighters);
        carry_back(game, fighters);
    }
    for fighter in fighters { fighter.destroy(); }
}

private fn enlist(game, unit, modules, computer) {
    let empire = state::empire(game, unit.owner);
    let factors = empire.factors;
    let skill = (100 + computer) / 10_000.0;
    let firepower = might::firepower(game, force_of(unit));
    let weapons = [];
    for id in unit.weapons {
        let damage = modules[id].value * factors.attack * skill * firepower;
        weapons.push(#{ damage: damage, range: modules[id].range });
    }
    let blows = [];
    if unit.kind == "station" { blows.pad(game.seats, 0); }
    game.create("fighter", #{
        owner: unit.owner,
        unit: unit.id,
        is_station: unit.kind == "station",
        enemies: diplomacy::enemies(game, empire),
        hits: (unit.hull - unit.damage).max(1),
        hull: unit.hull,
        strength: unit.strength,
        weapons: weapons,
        armed: !weapons.is_empty(),
        shield: unit.shield * factors.defence * skill,
        computer: computer,
        blows: blows,
    });
}

private fn report_losses(game, square, fighters) {
    let wrecks = fighters.below("hits", 1).having("is_station", false);
    for seat in 0..game.seats {
        if fighters.having("owner", seat).is_empty() { continue; }
        let lost = wrecks.having("owner", seat).count();
        let losses = `ships lost: ${lost} of yours, ${wrecks.count() - lost} of others`;
        // A person has been told more than this, by rules/dispatches.
        game.create("news", #{ owner: seat, text: `Battle at ${state::at_text(game, square)}; ${losses}.` });
        if danger::is_heeded(game, seat) { raise_alarm(game, square, seat, wrecks); }
    }
}

/// Losing a scout is no cause to stop, and nor is shooting one down.
private fn raise_alarm(game, square, seat, wrecks) {
    let station = game.at("station", square).having("owner", seat).first();
    let guns = game.all("fighter").lacking("owner", seat).having("armed", true);
    if station != () && !guns.is_empty() { danger::raise(game, seat, `${station.name} is under attack`); }
    for wreck in wrecks.having("owner", seat) {
        if !wreck.armed && game.entity(wreck.unit).founds == () { continue; }
        danger::raise(game, seat, `you have lost ships at ${state::at_text(game, square)}`);
    }
}

private fn carry_back(game, fighters) {
    let runaways = #{};
    for fighter in fighters {
        let unit = game.entity(fighter.unit);
        unit.damage = fighter.hull - fighter.hits.max(0);
        if fighter.hits <= 0 && fighter.is_station {
            conquest::capture(game, unit, grid(fighter.blows).peak());
        } else if fighter.hits <= 0 {
            fleets::write_off(game, unit, "battle");
        } else if fighter.escaped {
            let fleet = `${unit.container.id}`;
            runaways[fleet] = (runaways.get(fleet) ?? []) + [unit];
        }
    }
    for ships in runaways.values() { retreat(game, ships); }
}

private fn retreat(game, ships) {
    let fleet = ships[0].container;
    let around = game.neighbours(fleet.place);
    let refuge = fleet.came_from ?? around.find(|square| game.chart[square] < state::STAR) ?? fleet.place;
    if ships.len() == fleet.ships {
        fleets::halt(fleet);
        fleet.settling = false;
        fleet.came_from = fleet.place;
        fleet.place = refuge;
    } else {
        fleet = fleets::detach(game, ships, refuge);
    }
    state::report_work(game, fleet, `Fleet ${fleet.number} escapes to ${state::at_text(game, refuge)}.`);
}

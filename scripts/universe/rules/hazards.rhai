// What stars, supernovas, black holes and plague do to ships.

import "lib/maths" as maths;
import "rules/danger" as danger;
import "rules/fleets" as fleets;
import "rules/sight" as sight;
import "rules/state" as state;
import "theme/items" as items;
import "theme/shape" as shape;

const PLAGUE = items::RULES.plague;
const FATE = #{
    kind: "weighted",
    values: maths::counting(shape::FATES.len()).to_array(),
    weights: shape::FATES.map(|fate| items::RULES.black_hole[fate]),
};

/// What a dangerous kind of terrain is called.
fn name(terrain) {
    ["star", "black hole", "supernova"][terrain - state::STAR]
}

/// A fleet flies from where it stands into a danger, which ends its movement.
fn enter(game, fleet, terrain) {
    fleets::halt(fleet);
    fleet.settling = false;
    if terrain == state::BLACK_HOLE {
        for ship in fleet.contents { swallow(game, ship); }
    } else {
        state::report(game, fleet.owner, `Fleet ${fleet.number} is destroyed by a ${name(terrain)}.`);
        fleets::write_off_all(game, fleet, name(terrain));
    }
}

/// Runs a turn of plague aboard every ship that has it.
fn spread_plague(game) {
    for ship in game.all("ship").above("plague", 0) {
        ship.plague -= 1;
        ship.damage += maths::divide_up(ship.hull * PLAGUE.hull_loss, 100);
        let station = game.at("station", ship.place).first();
        if station != () && station.plague == 0 && true !in emit("resists_plague", [game, station]) {
            station.plague = PLAGUE.turns;
            state::report_at(game, station, `Plague breaks out at ${station.name}.`, "bad");
            danger::raise(game, station.owner, `there is plague at ${station.name}`);
        }
        if ship.damage >= ship.hull {
            state::report(game, ship.owner, `Ship ${ship.number} is lost to plague.`);
            fleets::write_off(game, ship, "plague");
        }
    }
}

private fn swallow(game, ship) {
    let fate = emit("black_hole_fate", [game, ship]).find(|fate| fate != ())
        ?? shape::FATES[game.dice.draw(FATE)];
    let seat = ship.owner;
    let subject = `In the black hole, ship ${ship.number}`;
    let outcome = switch fate {
        "destroyed" => {
            fleets::write_off(game, ship, name(state::BLACK_HOLE));
            "is destroyed"
        }
        "thrown" => throw_out(game, ship),
        "drained" => {
            ship.fuel = 0;
            `loses its fuel and ${throw_out(game, ship)}`
        }
        "defects" => defect(game, ship),
        _ => infect(game, ship),
    };
    state::report(game, seat, `${subject} ${outcome}.`);
}

private fn throw_out(game, ship) {
    let square = game.dice.between(0, game.rows * game.columns - 1);
    while game.chart[square] >= state::STAR { square = game.dice.between(0, game.rows * game.columns - 1); }
    let fleet = fleets::detach(game, [ship], square);
    sight::chart(game, fleet.owner, square, sight::scan_range(game, fleet));
    `is thrown to ${state::at_text(game, square)}`
}

private fn defect(game, ship) {
    let others = game.all("empire").having("alive", true).lacking("owner", ship.owner);
    let heir = game.dice.pick(others.to_array());
    if heir == () { return "comes to no harm"; }
    ship.owner = heir.owner;
    let fleet = fleets::detach(game, [ship], ship.place);
    sight::chart(game, heir.owner, fleet.place, sight::scan_range(game, fleet));
    state::report(game, heir.owner, `A ${ship.design} comes out of a black hole and joins you.`);
    `passes to the ${heir.name}`
}

private fn infect(game, ship) {
    if true in emit("resists_plague", [game, ship]) { return "shrugs off a plague"; }
    ship.plague = PLAGUE.turns;
    "catches plague"
}

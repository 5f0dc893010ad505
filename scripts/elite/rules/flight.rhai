// Moving between systems, and the log of where the ship has been.

import "rules/atlas" as atlas;
import "rules/galaxies" as galaxies;
import "rules/generators" as generators;
import "rules/market" as market;
import "rules/records" as records;
import "rules/shape" as shape;
import "rules/ship" as ship;
import "rules/space" as space;
import "rules/units" as units;

const WORDS = theme().words;
/// The only seat.
const PILOT = 0;

// Store game.me.jumps: how many jumps the ship has made, by any drive.
// Store game.me.jumped_in_round: the round of a program's last jump. A human's is not kept.

// 1 where the ship has been, and 0 elsewhere. It has a row for each galaxy and a column for each system,
// so that a system's `id` is its square.
layer("visited", "public");

// The ship has come to a system, and its market is open.
event("arrival", "game, system");
// A journey between two systems is over and paid for. `drive` is its command: "jump", "galhyp" or "sneak".
event("jumped", "game, from, to, drive");

/// Opens the log and the first market, which does not fluctuate.
fn begin(game) {
    game.set_size(shape::MAX_GALAXIES, shape::SYSTEMS_PER_GALAXY);
    game.me.jumps = 0;
    let home = ship::system(game);
    game.visited[home.id] = 1;
    market::open_for(game, home, 0);
}

/// Whether the ship has ever been to a system.
fn has_visited(view, system) {
    view.visited[system.id] == 1
}

/// Jumps to a system of this galaxy, unless that takes more fuel than `range`. Returns the fuel that it
/// takes; burning that is up to the caller.
fn fly(game, system, range) {
    let me = game.me;
    let leg = cached(plot, [me.galaxy, me.system, system.number]);
    let fuel = leg.fuel;
    if fuel > range { refuse_leg(system, leg, range); }
    say(leg.report);
    records::note_departure(game, leg.origin);
    market::open_for(game, system, generators::draw(game));
    arrive(game, system);
    fuel
}

/// The `distance` of a jump, its `fuel`, the id of its `origin`, and the `report` of it.
private fn plot(galaxy, from, to) {
    let system = galaxies::system(galaxy, to);
    if from == to { refuse(fill(WORDS.already_here, #{ system: system.name })); }
    let origin = galaxies::system(galaxy, from);
    let hop = space::hop(origin, system);
    let headline = fill(WORDS.jumped, #{ system: system.name, distance: units::shown(hop.distance) });
    let report = headline + "\n" + atlas::briefing(system);
    #{ distance: hop.distance, fuel: hop.fuel, origin: origin.id, report: report }
}

private fn refuse_leg(system, leg, range) {
    let facts = #{ system: system.name, distance: units::shown(leg.distance), range: units::shown(range) };
    if leg.fuel != leg.distance { refuse(fill(WORDS.odd_fuel, facts + #{ fuel: units::shown(leg.fuel) })); }
    refuse(fill(if leg.fuel <= ship::TANK { WORDS.short_of_fuel } else { WORDS.out_of_range }, facts));
}

/// Puts the ship in a system of the galaxy that it is in, and logs the jump.
fn arrive(game, system) {
    if !game.is_human(PILOT) { spend_turn(game); }
    let me = game.me;
    me.system = system.number;
    me.earn("jumps", 1);
    let log = game.visited;
    log[system.id] = 1;
    emit("arrival", [game, system]);
}

/// A match is so many rounds long, so this is what makes programs' scores comparable.
private fn spend_turn(game) {
    if game.me.get("jumped_in_round") == game.round { refuse(WORDS.one_jump_a_turn); }
    game.me.jumped_in_round = game.round;
}

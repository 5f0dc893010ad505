// Moving between systems, and the log of where the ship has been.

import "rules/atlas" as atlas;
import "rules/galaxies" as galaxies;
import "rules/generators" as generators;
import "rules/market" as market;
import "rules/shape" as shape;
import "rules/ship" as ship;
import "rules/space" as space;
import "rules/units" as units;

const WORDS = theme().words;
/// The only seat.
const PILOT = 0;

// A row for each galaxy and a column for each system, so that a system's `id` is its square.
layer("visited", "public");

// For mods: the ship has come to a system, and its market is open.
event("arrival", "game, system");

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

/// Jumps to a system of this galaxy, and returns the distance. Burning the fuel is up to the caller.
fn fly(game, system, range) {
    let me = game.me;
    let leg = cached(plot, [me.galaxy, me.system, system.number]);
    let distance = leg.distance;
    if distance > range { refuse_distance(system, distance, range); }
    say(leg.report);
    market::open_for(game, system, generators::draw(game));
    arrive(game, system);
    distance
}

/// The `distance` of a jump, and the `report` of it.
private fn plot(galaxy, from, to) {
    let system = galaxies::system(galaxy, to);
    if from == to { refuse(fill(WORDS.already_here, #{ system: system.name })); }
    let distance = space::distance(galaxies::system(galaxy, from), system);
    let headline = fill(WORDS.jumped, #{ system: system.name, distance: units::shown(distance) });
    #{ distance: distance, report: headline + "\n" + atlas::briefing(system) }
}

private fn refuse_distance(system, distance, range) {
    let reason = if distance <= ship::TANK { WORDS.short_of_fuel } else { WORDS.out_of_range };
    let facts = #{ system: system.name, distance: units::shown(distance), range: units::shown(range) };
    refuse(fill(reason, facts));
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

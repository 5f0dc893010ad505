// Moving between systems, and the log of where the ship has been.

import "rules/atlas" as atlas;
import "rules/generators" as generators;
import "rules/market" as market;
import "rules/shape" as shape;
import "rules/ship" as ship;
import "rules/space" as space;
import "rules/units" as units;

const WORDS = theme().words;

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

/// The length of a jump to a system. It is refused if the ship is there, or if it is longer than `range`.
fn plot(game, system, range) {
    let here = ship::system(game);
    if system.number == here.number { refuse(fill(WORDS.already_here, #{ system: system.name })); }
    let distance = space::distance(here, system);
    if distance > range {
        let facts = #{ system: system.name, distance: units::shown(distance), range: units::shown(range) };
        let would_refuelling_do = distance <= ship::TANK;
        refuse(fill(if would_refuelling_do { WORDS.short_of_fuel } else { WORDS.out_of_range }, facts));
    }
    distance
}

/// Jumps to a system of this galaxy, which is `distance` away. Burning the fuel is up to the caller.
fn fly(game, system, distance) {
    say(fill(WORDS.jumped, #{ system: system.name, distance: distance / units::SCALE }));
    market::open_for(game, system, generators::draw(game));
    arrive(game, system);
}

/// Puts the ship in a system, and shows it.
fn arrive(game, system) {
    let me = game.me;
    if !game.is_human(game.seat) {
        // A match is so many rounds long, so this is what makes programs' scores comparable.
        if me.get("jumped_in_round") == game.round { refuse(WORDS.one_jump_a_turn); }
        me.jumped_in_round = game.round;
    }
    me.galaxy = system.galaxy;
    me.system = system.number;
    me.earn("jumps", 1);
    let log = game.visited;
    log[system.id] = 1;
    atlas::show_system(system);
    let legend = system.legend;
    if legend != () { say(legend, "bold"); }
    emit("arrival", [game, system]);
}

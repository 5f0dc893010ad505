// Jumping between systems and galaxies.

import "rules/atlas" as atlas;
import "rules/flight" as flight;
import "rules/galaxies" as galaxies;
import "rules/generators" as generators;
import "rules/market" as market;
import "rules/records" as records;
import "rules/ship" as ship;
import "rules/units" as units;

const WORDS = theme().words;
const GALACTIC_JUMP = theme().galactic_jump;

command("jump", "Fly to a system that your fuel reaches")
    .short("j")
    .topic("travel")
    .arg("system", atlas::neighbour_argument())
    .details("A whole name means that system, and the start of one the nearest system that it fits.")
    .example("j zao");
command("galhyp", "Jump to the next galaxy")
    .short("g")
    .topic("travel")
    .details(`It costs ${units::shown(GALACTIC_JUMP.price)} CR. You keep your system's number.`);
command("rand", "Switch the markets' random generator")
    .short("r")
    .topic("travel")
    .details("The native generator is active at the start. Each keeps its place while the other is in use.");

/// Flies to a system, and burns the fuel.
fn jump(game, system) {
    let me = game.me;
    let fuel = me.fuel;
    let from = galaxies::system(system.galaxy, me.system);
    me.fuel = fuel - flight::fly(game, system, fuel);
    emit("jumped", [game, from, system, "jump"]);
}

/// Goes on to the next galaxy, and from the last to the first.
fn galhyp(game) {
    let me = game.me;
    let from = ship::system(game);
    records::note_departure(game, from.id);
    ship::spend(me, GALACTIC_JUMP.price);
    let galaxy = me.galaxy % galaxies::NAMES.len() + 1;
    let system = galaxies::system(galaxy, me.system);
    say(fill(WORDS.new_galaxy, #{ number: galaxy, name: galaxies::NAMES[galaxy - 1] }));
    say(atlas::briefing(system));
    me.galaxy = galaxy;
    if GALACTIC_JUMP.new_market { market::open_for(game, system, generators::draw(game)); }
    flight::arrive(game, system);
    emit("jumped", [game, from, system, "galhyp"]);
}

/// Switches generator.
fn rand(game) {
    say(fill(WORDS.generator, #{ generator: generators::toggle(game) }));
}

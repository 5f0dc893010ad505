// What is public about systems: finding one by name, and showing it.

import "lib/lists" as lists;
import "rules/descriptions" as descriptions;
import "rules/galaxies" as galaxies;
import "rules/names" as names;
import "rules/ship" as ship;
import "rules/space" as space;

const ECONOMIES = theme().economies;
const GOVERNMENTS = theme().governments;
const WORDS = theme().words;

/// The argument type of a system in this galaxy: the nearest of those that a word can mean.
fn argument() {
    custom(resolve, system_names)
}

/// The same, but completion and random play offer only what a jump can reach.
fn neighbour_argument() {
    custom(resolve, neighbour_names)
}

private fn resolve(view, word) {
    let meant = galaxies::named(view.me.galaxy, word);
    if meant == () { names::reject_unknown("a system of this galaxy", word, system_names(view)); }
    if meant.len() == 1 { return meant[0]; }
    let here = ship::system(view);
    meant.min_by(|system| space::distance(here, system))
}

private fn system_names(view) {
    lists::names(galaxies::systems(view.me.galaxy))
}

private fn neighbour_names(view) {
    space::hops(ship::system(view)).map(|hop| hop.system.name)
}

/// Names the galaxy that the ship is in.
fn show_galaxy(view) {
    let galaxy = view.me.galaxy;
    say(fill(WORDS.galaxy, #{ number: galaxy, name: galaxies::NAMES[galaxy - 1] }), "bold");
}

/// All that is known of a system, as `[name, value]` pairs.
fn facts(system) {
    [
        ["name", system.name],
        ["x", system.x],
        ["y", system.y],
        ["economy", ECONOMIES[system.economy]],
        ["government", GOVERNMENTS[system.government]],
        ["tech_level", system.tech_level],
        ["population", system.population],
        ["productivity", system.productivity],
        ["radius", system.radius],
        ["description", descriptions::describe(system)],
    ]
}

/// The same in the few lines that greet a ship, with the system's legend if it has one.
fn briefing(system) {
    cached(write_briefing, [system.galaxy, system.number])
}

private fn write_briefing(galaxy, number) {
    let values = #{};
    for fact in facts(galaxies::system(galaxy, number)) { values[fact[0]] = fact[1]; }
    let lines = [fill(WORDS.briefing, values)];
    for legend in theme().legends {
        if legend.galaxy == galaxy && legend.system == number { lines.push(legend.hint); }
    }
    lines.join("\n")
}

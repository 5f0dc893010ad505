// Looking at the galaxy.

import "rules/atlas" as atlas;
import "rules/ship" as ship;
import "rules/space" as space;
import "rules/units" as units;

const WORDS = theme().words;

command("info", "Describe this system, or any in the galaxy")
    .short("i")
    .topic("travel")
    .class("look")
    .arg("system", atlas::argument().optional())
    .details("Population is in billions, productivity in millions of credits, and the radius in kilometres.")
    .example("info diso");
command("local", "List the systems within a full tank").short("l").topic("travel").class("look");
command("route", "Find the shortest chain of jumps")
    .topic("travel")
    .class("look")
    .arg("system", atlas::argument())
    .details("Of the chains with the fewest jumps, it is the one that burns least fuel.")
    .example("route ensoreus");

/// Describes a system.
fn info(view, system) {
    details("system", atlas::facts(system ?? ship::system(view)));
}

/// Lists this system and its neighbours, in number order.
fn local(view) {
    let here = ship::system(view);
    let hops = space::hops(here) + [#{ system: here, distance: 0 }];
    let rows = [];
    for hop in hops.sorted_by(|hop| hop.system.number) {
        rows.push(columns_of(hop) + [hop.distance <= view.me.fuel]);
    }
    atlas::show_galaxy(view);
    table("local", ["system", "tech", "economy", "government", "distance", "reach"], rows);
}

/// Lists the jumps to a system.
fn route(view, system) {
    let hops = hops_to(view, system);
    table("route", ["system", "tech", "economy", "government", "distance"], hops.map(columns_of));
    let fuel = hops.map(|hop| hop.distance).sum();
    say(fill(WORDS.route, #{ system: system.name, jumps: hops.len(), distance: units::shown(fuel) }));
    if hops[0].distance > view.me.fuel { say(WORDS.refuel_first); }
}

/// The route from here to another system, or a refusal.
fn hops_to(view, system) {
    let hops = space::route(ship::system(view), system);
    if hops == () { refuse(fill(WORDS.no_route, #{ system: system.name })); }
    if hops.is_empty() { refuse(fill(WORDS.already_here, #{ system: system.name })); }
    hops
}

private fn columns_of(hop) {
    let system = hop.system;
    [
        system.name,
        system.tech_level,
        atlas::ECONOMIES[system.economy],
        atlas::GOVERNMENTS[system.government],
        units::shown(hop.distance),
    ]
}

// Looking at the galaxy.

import "rules/atlas" as atlas;
import "rules/ship" as ship;
import "rules/space" as space;
import "rules/units" as units;

const WORDS = theme().words;
const UNITS = #{ population: "billion", productivity: "M CR", radius: "km" };
const HOP_COLUMNS = ["system", "tech", "economy", "government", "distance"];

command("info", "Describe this system, or any in the galaxy")
    .short("i")
    .topic("travel")
    .class("look")
    .arg("system", atlas::argument().optional())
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
    let lines = [];
    for fact in atlas::facts(system ?? ship::system(view)) {
        let unit = UNITS.get(fact[0]);
        lines.push(if unit == () { fact } else { fact + [unit] });
    }
    details("system", lines);
}

/// Lists this system and its neighbours, in number order.
fn local(view) {
    let here = ship::system(view);
    let hops = space::hops(here) + [#{ system: here, distance: 0, fuel: 0 }];
    let shows_fuel = has_odd_fuel(hops);
    let rows = [];
    for hop in hops.sorted_by(|hop| hop.system.number) {
        rows.push(columns_of(hop, shows_fuel) + [hop.fuel <= view.me.fuel]);
    }
    atlas::show_galaxy(view);
    table("local", headings(shows_fuel) + ["reach"], rows);
}

/// Lists the jumps to a system.
fn route(view, system) {
    let hops = hops_to(view, system);
    let shows_fuel = has_odd_fuel(hops);
    table("route", headings(shows_fuel), hops.map(|hop| columns_of(hop, shows_fuel)));
    let length = hops.map(|hop| hop.distance).sum();
    say(fill(WORDS.route, #{ system: system.name, jumps: hops.len(), distance: units::shown(length) }));
    if hops[0].fuel > view.me.fuel { say(WORDS.refuel_first); }
}

/// The route from here to another system, or a refusal.
fn hops_to(view, system) {
    let hops = space::route(ship::system(view), system);
    if hops == () { refuse(fill(WORDS.no_route, #{ system: system.name })); }
    if hops.is_empty() { refuse(fill(WORDS.already_here, #{ system: system.name })); }
    hops
}

/// Fuel gets a column of its own only where a mod has made it differ from the distance.
private fn has_odd_fuel(hops) {
    hops.some(|hop| hop.fuel != hop.distance)
}

private fn headings(shows_fuel) {
    if shows_fuel { HOP_COLUMNS + ["fuel"] } else { HOP_COLUMNS }
}

private fn columns_of(hop, shows_fuel) {
    let system = hop.system;
    let columns = [
        system.name,
        system.tech_level,
        atlas::ECONOMIES[system.economy],
        atlas::GOVERNMENTS[system.government],
        units::shown(hop.distance),
    ];
    if shows_fuel { columns.push(units::shown(hop.fuel)); }
    columns
}

// Freighters that carry resources from one station to another, again and again.

import "commands/common" as common;
import "lib/saved" as saved;
import "rules/fleets" as fleets;
import "rules/movement" as movement;
import "rules/policy" as policy;
import "rules/soundness" as soundness;
import "rules/state" as state;

/// Adds this file's rules to the game.
fn declare() {
    add_attributes("fleet", #{
        route: (), // The squares of the two stations that it plies between, or `()`.
    });
    command("route", "Ferry resources until the next `move`").topic("orders")
        .arg("fleet", entity("fleet")).arg("from", entity("station")).arg("to", entity("station"))
        .runs(set_route);
    on("fleet_ordered", |fleet| { fleet.route = (); });
    on("fleet_details", |fleet| [["repeats a route", fleet.route != ()]]);
    on("fleets_served", |game| {
        for fleet in game.all("fleet").lacking("route", ()).having("goal", ()) { ply(game, fleet); }
    });
    on("check_world", check);
}

private fn check(game) {
    for fleet in saved::inspected(game.all("fleet").lacking("route", ())) {
        saved::like("route", fleet.route, []);
        saved::need(fleet.route.len() == 2, `the route of fleet ${fleet.number} does not have two ends`);
        soundness::check_squares(game, fleet.route);
    }
}

private fn set_route(game, fleet, from, to) {
    common::acting(game);
    if from == to { refuse("Name two different stations."); }
    if capacity(fleet) == 0 { refuse(`Fleet ${fleet.number} has no hold.`); }
    policy::dismiss(game, fleet);
    fleet.route = [from.place, to.place];
    fleet.settling = false;
    ply(game, fleet);
    if fleet.route == () { refuse("You know of no safe way there."); }
    say(`Fleet ${fleet.number} will carry resources from ${from.name} to ${to.name}.`);
}

private fn capacity(fleet) {
    fleet.contents.column("hold").sum()
}

/// Loads or unloads where the fleet stands, and sets it on its next leg.
private fn ply(game, fleet) {
    let squares = fleet.route;
    let ends = squares.map(|square| game.at("station", square).having("owner", fleet.owner).first());
    if ends.all(|station| station != ()) {
        let is_loading = fleet.place == ends[0].place;
        if is_loading { fleets::transfer(fleet, ends[0], "resources", capacity(fleet)); }
        if fleet.place == ends[1].place { fleets::transfer(fleet, ends[1], "resources", -capacity(fleet)); }
        if movement::set_course(game, fleet, ends[if is_loading { 1 } else { 0 }].place, false) { return; }
    }
    fleet.route = ();
    state::report(game, fleet.owner, `Fleet ${fleet.number} can no longer fly its route.`);
}

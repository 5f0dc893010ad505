// Standing orders for fleets, and ships designed to order.

import "ai/scientist" as scientist;
import "commands/common" as common;
import "commands/develop" as develop;
import "commands/orders" as orders;
import "lib/lists" as lists;
import "rules/fleets" as fleets;
import "rules/policy" as policy;
import "rules/science" as science;
import "rules/state" as state;
import "staff/focus" as focus;
import "staff/missions" as missions;

declare("explore", "Have a fleet scout by itself").arg("fleet", entity("fleet"))
    .details("It refuels when it must, and goes on until you send it elsewhere or `halt` it.");
declare("explore all", "The same for every scout, now and later").arg("state", on_or_off());
declare("settle", "Settle a planet, or the best that is free").arg("fleet", entity("fleet"))
    .arg("planet", count().optional()).example("settle 2").example("settle 2 148");
declare("settle all", "The same for every colony ship, now and later").arg("state", on_or_off());
declare("gather", "Have fleets fly to the first and join it").arg("fleet", entity("fleet"))
    .arg("others", list_of(entity("fleet")).or_else([]))
    .details("With no others named, every warship that has no orders comes.").example("gather 3 5 6 9");
declare("merge all", "Merge every fleet in a place into this one").arg("fleet", entity("fleet"));
declare("halt", "Stop a fleet, and end its standing order").arg("fleet", entity("fleet"));
declare("draft", "Design the best ship that you can for a role").arg("role", one_of(scientist::ROLES.keys()))
    .details("Governors build your latest design for each role.").example("draft warship");

private fn declare(name, summary) {
    command(name, summary).topic("delegating").yields()
}

private fn on_or_off() {
    one_of(["on", "off"]).or_else("on")
}

/// Sets a fleet to scout.
fn explore(game, fleet) {
    common::acting(game);
    missions::begin(game, fleet, "explore", ());
    say(`Fleet ${fleet.number} explores by itself.`);
}

/// Sets every idle scout to it, and each new one; or calls them all off.
fn explore_all(game, wanted) {
    enlist_all(game, "explore", wanted, focus::is_scout, "Scouts");
}

/// Sends a fleet to settle a planet, or leaves the choice to it.
fn settle(game, fleet, serial) {
    common::acting(game);
    if serial != () {
        if fleet.kits == 0 && focus::can_colonise(fleet) && fleets::port(game, fleet) != () {
            emit("settler_empty", [game, fleet]);
        }
        orders::send(game, fleet, serial);
        return orders::colonise(game, fleet);
    }
    if !focus::can_colonise(fleet) { refuse(`Fleet ${fleet.number} has no colony ship.`); }
    missions::begin(game, fleet, "settle", ());
    if !fleet.settling { return say(`Fleet ${fleet.number} will settle the best planet as soon as it can.`); }
    let planet = game.at("planet", fleet.goal).first();
    say(`Fleet ${fleet.number} will settle planet ${planet.serial}, at ${state::at_text(game, fleet.goal)}.`);
}

/// Sets every idle colony ship to choose its planet, and each new one; or calls them all off.
fn settle_all(game, wanted) {
    enlist_all(game, "settle", wanted, focus::can_colonise, "Colony ships");
}

private fn enlist_all(game, task, wanted, is_fit, subject) {
    common::acting(game);
    let others = lists::without(game.me.get("new_ships") ?? [], task);
    game.me.new_ships = if wanted == "on" { others + [task] } else { others };
    for fleet in game.owned("fleet", game.seat) {
        if wanted == "off" && policy::of_fleet(game, fleet)?.task == task { policy::dismiss(game, fleet); }
        if wanted == "on" && is_idle(game, fleet) && is_fit.call(fleet) {
            missions::begin(game, fleet, task, ());
        }
    }
    let duty = if wanted == "on" { `now ${task} by themselves` } else { "await your orders" };
    say(`${subject} ${duty}.`);
}

/// Whether a fleet has nothing to do.
fn is_idle(game, fleet) {
    fleet.goal == () && !fleet.settling && policy::of_fleet(game, fleet) == ()
}

/// Merges those that are with the fleet, and sends the rest after it.
fn gather(game, fleet, others) {
    common::acting(game);
    if others.is_empty() {
        let warships = game.owned("fleet", game.seat).above("attack", 0).having("kits", 0).to_array();
        others = warships.filter(|other| is_idle(game, other));
    }
    others = lists::without(common::distinct(others), fleet);
    if others.is_empty() { refuse("There is no other fleet to gather."); }
    if policy::of_fleet(game, fleet)?.task == "join" { policy::dismiss(game, fleet); }
    for other in others { missions::begin(game, other, "join", fleet.number); }
    let coming = others.filter(|other| other.exists && other.goal != ()).len();
    let rest = if coming == 0 { "" } else { `, with ${common::plural(coming, "fleet")} on the way` };
    say(`Fleet ${fleet.number} now has ${common::plural(fleet.ships, "ship")}${rest}.`);
}

/// Merges every fleet that is with this one.
fn merge_all(game, fleet) {
    common::acting(game);
    let others = game.at("fleet", fleet.place).having("owner", game.seat).lacking("number", fleet.number);
    if others.is_empty() { refuse(`No other fleet of yours is with fleet ${fleet.number}.`); }
    for other in others { fleets::absorb(game, fleet, other); }
    say(`Fleet ${fleet.number} now has ${fleet.ships} ships.`);
}

/// Drops a fleet's course and its standing order.
fn halt(game, fleet) {
    orders::move_fleet(game, fleet, game.row(fleet.place), game.column(fleet.place), "force");
}

/// Designs as the AI would, from the latest design of the role.
fn draft(game, role) {
    let empire = common::acting(game);
    let modules = emit("design_wanted", [role, empire.techs])[-1];
    if modules.is_empty() { refuse(`Your techs allow no ${role}.`); }
    let older = game.owned("design", game.seat).to_array();
    let base = scientist::best_designs(older.filter(|design| design.ready)).get(role);
    let mark = 2;
    while science::design_named(game, game.seat, `${role}-${mark}`) != () { mark += 1; }
    let name = `${role}-${mark}`;
    common::say_wrapped(`${name}: ${common::counted(modules)}.`);
    develop::design_ship(game, name, (if base == () { [] } else { ["from", base] }) + modules);
    let ship = science::design_named(game, game.seat, name).figures.ship;
    let twin = older.find(|design| design.figures.ship == ship);
    if twin != () { refuse(`Your techs allow no better ${role} than ${twin.name}.`); }
}

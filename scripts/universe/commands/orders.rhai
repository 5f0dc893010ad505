// Orders for fleets and envoys, and ending the turn.

import "commands/common" as common;
import "rules/colonies" as colonies;
import "rules/danger" as danger;
import "rules/diplomacy" as diplomacy;
import "rules/fleets" as fleets;
import "rules/hazards" as hazards;
import "rules/movement" as movement;
import "rules/policy" as policy;
import "rules/state" as state;
import "theme/items" as items;

topic("orders", "Fleets move, fight and settle when the turn ends. Enemies fight where they stop together.");

command("move", "Send a fleet, around the dangers you know").topic("orders").runs(move_fleet)
    .arg("fleet", entity("fleet")).arg("row", count()).arg("column", count())
    .arg("force", one_of(["force"]).optional())
    .details("With `force` it may be sent into a danger, and stops for none that it meets.")
    .example("move 1 42 17");
command("colonise", "Found a station where a fleet ends up").topic("orders")
    .arg("fleet", entity("fleet"));
command("merge", "Put the other fleet's ships into the first").topic("orders")
    .arg("fleet", entity("fleet")).arg("other", entity("fleet"));
command("split", "Make a new fleet of some ships").topic("orders").runs(split_fleet)
    .arg("fleet", entity("fleet")).arg("ships", list_of(entity("ship")));
command("cargo", "Load or unload at one of your stations").topic("orders").runs(handle_cargo)
    .arg("fleet", entity("fleet")).arg("way", one_of(["load", "unload"]))
    .arg("cargo", one_of(["resources", "people"])).arg("amount", int(1, 1_000_000))
    .example("cargo 4 load resources 50");
command("peace", "Offer peace, or accept it").topic("orders").arg("race", common::any_rival());
command("war", "End a peace, or take back an offer").topic("orders").arg("race", common::any_rival());
command("end", "End the turn, or several").short("e").topic("orders").arg("turns", int(1, 1000).or_else(1))
    .details("With `alerts on`, it stops early when your empire is in danger.");
command("alerts", "Choose whether a long `end` stops for danger").topic("orders").yields()
    .arg("state", one_of(["on", "off"]).optional())
    .details("Danger is a declaration of war, enemy warships near a station, an attack, losses, or plague.");
command("send", "Send a fleet to a planet, by its number").topic("orders").yields()
    .arg("fleet", entity("fleet")).arg("planet", count()).example("send 2 148");

/// Sets a fleet's course, in place of any standing order.
fn move_fleet(game, fleet, row, column, force) {
    common::acting(game);
    let goal = common::square_at(game, row, column);
    let known = game.view.chart[goal];
    if known >= state::STAR && force == () {
        refuse(`There is a ${hazards::name(known)} there. Add "force" to fly into it.`);
    }
    fleet.settling = false;
    policy::dismiss(game, fleet);
    emit("fleet_ordered", [fleet]);
    if goal == fleet.place {
        fleets::halt(fleet);
        say(`Fleet ${fleet.number} stays where it is.`);
        return;
    }
    if !movement::set_course(game, fleet, goal, force != ()) { refuse("You know of no safe way there."); }
    let parsecs = fleet.path.len();
    let fuel = fleets::endurance(game, fleet);
    let warning = if fuel < parsecs { `, and has fuel for ${fuel}` } else { "" };
    let speed = fleets::speed(game, fleet);
    say(`Fleet ${fleet.number} has ${parsecs} parsecs to go at ${speed} a turn${warning}.`);
}

/// Sets a course for a planet.
fn send(game, fleet, serial) {
    let square = common::known_planet(game.view, serial).place;
    move_fleet(game, fleet, game.row(square), game.column(square), ());
}

/// Marks a fleet to settle at the end of its course.
fn colonise(game, fleet) {
    common::acting(game);
    let lack = if items::USES_MONEY { "no colony ship" } else { "no housing aboard. See `help outfit`" };
    if fleet.kits == 0 { refuse(`Fleet ${fleet.number} has ${lack}.`); }
    let view = game.view;
    let square = fleet.goal ?? fleet.place;
    let place = state::at_text(game, square);
    if !view.at("station", square).is_empty() { refuse(`There is a station at ${place} already.`); }
    if colonies::founder(fleet, view.chart[square]) == () {
        refuse(`You know of nothing at ${place} that this fleet can settle.`);
    }
    fleet.settling = true;
    say(`Fleet ${fleet.number} will settle at ${place}.`);
}

/// Joins two fleets under the orders of the first.
fn merge(game, fleet, other) {
    common::acting(game);
    if fleet == other { refuse("Name two different fleets."); }
    if fleet.place != other.place { refuse("The fleets are not in the same place."); }
    fleets::absorb(game, fleet, other);
    say(`Fleet ${fleet.number} now has ${fleet.ships} ships.`);
}

private fn split_fleet(game, fleet, ships) {
    common::acting(game);
    for ship in ships {
        if ship.container != fleet { refuse(`Ship ${ship.number} is not in fleet ${fleet.number}.`); }
    }
    if fleet.contents.lacking("number", ships.map(|ship| ship.number)).is_empty() {
        refuse("Leave at least one ship in the fleet.");
    }
    say(`They are now fleet ${fleets::detach(game, ships, fleet.place).number}.`);
}

private fn handle_cargo(game, fleet, way, cargo, amount) {
    let station = common::port(game, fleet);
    let moved = fleets::transfer(fleet, station, cargo, if way == "load" { amount } else { -amount });
    if moved == 0 { refuse(`There are no ${cargo} to ${way}, or there is no room for them.`); }
    say(`Fleet ${fleet.number} ${way}s ${moved} ${cargo}.`);
}

/// Offers peace, which begins once both have.
fn peace(game, name) {
    let empire = common::acting(game);
    let rival = common::rival_named(game, name);
    diplomacy::offer_peace(game, empire, rival);
    let is_agreed = diplomacy::at_peace(empire, rival.owner);
    say(if is_agreed { `You are at peace with the ${name}.` } else { `You offer the ${name} peace.` });
}

/// Goes back to war at once.
fn war(game, name) {
    diplomacy::declare_war(game, common::acting(game), common::rival_named(game, name));
    say(`You are at war with the ${name}.`);
}

/// Ends turns. Each resolves when every empire has ended it.
fn end(game, turns) {
    if game.over { refuse("The game is over."); }
    game.end_turn(turns);
}

/// Switches the stopping of long `end`s, and says how it stands.
fn alerts(game, wanted) {
    if wanted != () { game.me.alerts = wanted == "on"; }
    let is_on = danger::is_heeded(game, game.seat);
    say(if is_on { "Alerts are on: a long `end` stops for danger." } else { "Alerts are off." });
}

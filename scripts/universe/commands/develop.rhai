// Orders for laboratories, design offices and stations.

import "lib/strings" as strings;
import "theme/items" as items;
import "rules/state" as state;
import "rules/blueprints" as blueprints;
import "rules/science" as science;
import "rules/stations" as stations;
import "rules/production" as production;
import "rules/yards" as yards;
import "rules/fleets" as fleets;
import "commands/common" as common;

const MODULES = items::STATION_MODULES;
const MONEY = items::RULES.money;
const LONGEST_QUEUE = 50;
const MOST_DESIGNS = 60;

topic("developing", "Research a tech, engineer what it allows, then build that at a station.");

command("research", "Queue a tech, after any that it needs").topic("developing")
    .arg("tech", one_of(items::TECH_IDS)).example("research fusion");
command("engineer", "Queue a station module or a design").topic("developing")
    .arg("item", common::any_item()).example("engineer fusion_plant");
command("postpone", "Unqueue research or engineering").topic("developing")
    .arg("item", one_of(queued_studies));
command("design", "Design a ship, and have it engineered").topic("developing").runs(design_ship)
    .arg("name", word()).arg("modules", list_of(custom(design_word, |view| items::SHIP_MODULES.keys())))
    .details("List every module. After `from OLD`, only those that OLD lacks need engineering.")
    .example("design picket from frigate reactor ion_drive tank laser scanner");
command("build", "Queue a module or a ship at a station").short("b").topic("developing")
    .arg("station", entity("station")).arg("item", common::any_item())
    .arg("count", int(1, LONGEST_QUEUE).or_else(1)).example("build 1 mine 2");
command("cancel", "Unqueue an item, and get back its price").topic("developing")
    .arg("station", entity("station")).arg("number", int(1, 2 * LONGEST_QUEUE));
command("rush", "Pay to double this turn's build points").topic("developing")
    .arg("station", entity("station"));
command("buy", "Buy resources for a station").topic("developing")
    .arg("station", entity("station")).arg("amount", int(1, 1_000_000));
command("switch", "Switch a module on or off").topic("developing").runs(switch_module)
    .arg("station", entity("station")).arg("module", one_of(MODULES.keys()))
    .arg("state", one_of(["on", "off"]));
command("priority", "Staff these types of module first").topic("developing")
    .arg("station", entity("station")).arg("types", list_of(one_of(items::STATION_TYPES.keys())).or_else([]))
    .details("With no types, all modules share the work alike again.").example("priority 1 mine lab");
command("scrap module", "Pull down one of a station's modules").topic("developing")
    .arg("station", entity("station")).arg("module", one_of(MODULES.keys()));
command("scrap ship", "Break up a ship").topic("developing").arg("ship", entity("ship"));
command("scrap design", "Forget a design; its ships fly on").topic("developing")
    .arg("design", common::any_design());

/// Queues a tech and its missing prerequisites.
fn research(game, tech) {
    let empire = common::acting(game);
    if tech in empire.techs { refuse(`You know ${items::TECHS[tech].name} already.`); }
    let queue = empire.research_queue;
    for needed in items::TECHS[tech].needs { queue = science::with_tech(queue, needed, empire.techs); }
    empire.research_queue = science::with_tech(queue, tech, empire.techs);
    common::say_wrapped(`Researching: ${empire.research_queue.join(", ")}.`);
}

/// Queues a station module or a design for the engineers.
fn engineer(game, item) {
    let empire = common::acting(game);
    if science::is_ready(game, empire, item) { refuse(`You have engineered ${item} already.`); }
    if item in empire.engineering_queue { refuse(`Your engineers have ${item} in their queue already.`); }
    if item in MODULES { common::need_tech(empire, MODULES[item]); }
    empire.engineering_queue += [item];
    say(`Queued ${item}, for ${science::engineering_cost(game, game.seat, item)} engineering.`);
}

private fn queued_studies(view) {
    let empire = state::mine(view);
    empire.research_queue + empire.engineering_queue
}

/// Unqueues a study. Nothing is lost, since points are banked until an item is paid for whole.
fn postpone(game, item) {
    let empire = common::acting(game);
    empire.research_queue = stations::without_one(empire.research_queue, item);
    empire.engineering_queue = stations::without_one(empire.engineering_queue, item);
    say(`Postponed ${item}.`);
}

/// Which of a design's words are modules depends on `from`, so they are resolved together later.
private fn design_word(view, word) {
    word.to_lower()
}

private fn design_ship(game, name, words) {
    let empire = common::acting(game);
    if !items::is_plain_name(name) { refuse(`A design's name is ${items::NAME_RULE}.`); }
    if name in MODULES || name in items::TECHS || science::design_named(game, game.seat, name) != () {
        refuse(`The name ${name} is taken.`);
    }
    if game.owned("design", game.seat).count() >= MOST_DESIGNS {
        refuse(`You have ${MOST_DESIGNS} designs. Scrap one first.`);
    }
    let older = [];
    if words.get(0) == "from" {
        older = base_design(game, words.get(1) ?? "").modules;
        words = words.extract(2);
    }
    let modules = words.map(|word| ship_module(empire, word));
    let faults = blueprints::faults(modules);
    if !faults.is_empty() { refuse(`That ship cannot fly: ${faults.join(" Also, ")}`); }
    science::draw_design(game, game.seat, name, modules, older);
    let bill = yards::build_cost(game, game.seat, name);
    say(`Each ${name} will take ${bill.points} ship points and ${items::price_text(bill.price)}.`);
    engineer(game, name);
}

private fn base_design(game, name) {
    let design = science::design_named(game, game.seat, name) ?? refuse(`You have no design "${name}".`);
    if !design.ready { refuse(`Engineer ${name} before you base a design on it.`); }
    design
}

private fn ship_module(empire, word) {
    let meant = strings::meanings(word, items::SHIP_MODULES.keys());
    if meant.is_empty() { reject(`there is no ship module "${word}". See "modules ships".`); }
    if meant.len() > 1 { reject(`"${word}" could be ${meant.join(" or ")}.`); }
    common::need_tech(empire, items::SHIP_MODULES[meant[0]]);
    meant[0]
}

/// Queues copies of something that is engineered, or soon will be.
fn build(game, station, item, count) {
    let empire = common::acting(game);
    if item in MODULES { common::need_tech(empire, MODULES[item]); }
    if !science::is_ready(game, empire, item) && item !in empire.engineering_queue {
        refuse(`Engineer ${item} first.`);
    }
    if station[yards::queue_for(item)].len() + count > LONGEST_QUEUE {
        refuse(`A queue holds at most ${LONGEST_QUEUE} items.`);
    }
    for copy in 0..count { yards::enqueue(game, station, item); }
    if game.is_human(game.seat) { describe_order(game, station, item, count); }
}

private fn describe_order(game, station, item, count) {
    let bill = yards::build_cost(game, game.seat, item);
    let cost = `${bill.points} points and ${items::price_text(bill.price)}`;
    say(`${station.name} queues ${count} ${item}, at ${cost}.`);
    let points = if item in MODULES { "station" } else { "ship" };
    if !station.jobs.some(|job| job.makes == points) { say(`It has no yard that makes ${points} points.`); }
}

/// Removes an entry, numbered as `queue` shows it.
fn cancel(game, station, number) {
    let empire = common::acting(game);
    let entries = station.module_queue + station.ship_queue;
    if number > entries.len() { refuse(`${station.name} has ${entries.len()} items queued.`); }
    let entry = entries.remove(number - 1);
    station.module_queue = entries.filter(|other| other.item in MODULES);
    station.ship_queue = entries.filter(|other| other.item !in MODULES);
    if entry.paid != () { yards::settle(empire, station, entry.paid, 1); }
    say(`Cancelled ${entry.item}.`);
}

/// Buys as many points as the yards make, the queues need and the money allows.
fn rush(game, station) {
    let empire = common::acting(game);
    if station.rushed != () { refuse(`${station.name} is rushing already.`); }
    let made = production::output(station);
    let affordable = (empire.money / MONEY.rush_price).floor();
    let for_modules = rushable(station.module_queue, made.station).min(affordable);
    let for_ships = rushable(station.ship_queue, made.ship).min(affordable - for_modules);
    let points = for_modules + for_ships;
    if affordable < 1.0 {
        refuse(`A point costs ${MONEY.rush_price}, and you have ${empire.money.to_int()}.`);
    }
    if points < 1.0 { refuse(`${station.name} is building nothing that money would speed up.`); }
    empire.money -= points * MONEY.rush_price;
    station.rushed = #{ station: for_modules, ship: for_ships };
    say(`Bought ${points.to_int()} build points for ${points.to_int() * MONEY.rush_price}.`);
}

private fn rushable(queue, output) {
    let needed = 0.0;
    for entry in queue {
        if entry.stalled == () { needed += entry.left; }
    }
    (needed - output).ceiling().min(output.floor()).max(0.0)
}

/// Buys resources, within the turn's limit and the station's storage.
fn buy(game, station, amount) {
    let empire = common::acting(game);
    let allowed = MONEY.most_bought - station.bought;
    let space = (station.storage - station.resources).to_int().max(0);
    let cost = amount * MONEY.resource_price;
    if amount > allowed { refuse(`${station.name} can buy ${allowed} more this turn.`); }
    if amount > space { refuse(`${station.name} has space for ${space} more.`); }
    if cost > empire.money { refuse(`That costs ${cost}, and you have ${empire.money.to_int()}.`); }
    empire.money -= cost;
    station.resources += amount;
    station.bought += amount;
    say(`Bought ${amount} resources for ${cost}.`);
}

private fn switch_module(game, station, id, wanted) {
    common::acting(game);
    let off = station.off.filter(|other| other == id).len();
    let on = station.modules.filter(|other| other == id).len() - off;
    if (if wanted == "on" { off } else { on }) == 0 {
        refuse(`${station.name} has no ${id} to switch ${wanted}.`);
    }
    station.off = if wanted == "on" { stations::without_one(station.off, id) } else { station.off + [id] };
    stations::refit(game, station);
    say(`Switched one ${id} ${wanted}.`);
}

/// Sets the order in which types of module get work.
fn priority(game, station, types) {
    common::acting(game);
    station.priority = common::distinct(types);
    say(`Priority at ${station.name}: ${common::counted(station.priority)}.`);
}

/// Removes a module for good.
fn scrap_module(game, station, id) {
    common::acting(game);
    if id !in station.modules { refuse(`${station.name} has no ${id}.`); }
    stations::dismantle(station, id);
    stations::refit(game, station);
    say(`Scrapped one ${id}.`);
}

/// Removes a ship. At a station, those aboard and the cargo go ashore.
fn scrap_ship(game, ship) {
    common::acting(game);
    let station = fleets::port(game, ship.container);
    if station != () {
        station.population += ship.settlers + ship.people;
        station.resources += ship.resources;
    }
    say(`Scrapped ship ${ship.number}, a ${ship.design}.`);
    fleets::write_off(game, ship, "scrapped");
}

/// Removes a design that no yard has queued.
fn scrap_design(game, name) {
    let empire = common::acting(game);
    for station in game.owned("station", game.seat) {
        if station.ship_queue.some(|entry| entry.item == name) { refuse(`${station.name} has one queued.`); }
    }
    empire.engineering_queue = stations::without_one(empire.engineering_queue, name);
    science::design_named(game, game.seat, name).destroy();
    say(`Scrapped the design ${name}.`);
}

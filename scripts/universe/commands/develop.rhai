// Orders for laboratories, design offices and stations.

import "commands/common" as common;
import "lib/strings" as strings;
import "rules/blueprints" as blueprints;
import "rules/fleets" as fleets;
import "rules/market" as market;
import "rules/science" as science;
import "rules/state" as state;
import "rules/stations" as stations;
import "rules/yards" as yards;
import "theme/items" as items;

const MODULES = items::STATION_MODULES;
const MONEY = items::RULES.money;
const LONGEST_QUEUE = 50;
const MOST_DESIGNS = 60;
const MOST_DIGITS = 2;

topic("developing", "Research a tech, engineer what it allows, then build that at a station.");

command("research", "Queue a tech, after any that it needs").topic("developing")
    .arg("tech", one_of(items::TECH_IDS)).example("research fusion");
command("engineer", "Queue a station module or a design").topic("developing")
    .arg("item", common::any_item()).example("engineer fusion_plant");
command("postpone", "Unqueue research or engineering").topic("developing")
    .arg("item", one_of(queued_studies));
command("design", "Design a ship, and have it engineered").topic("developing").runs(design_ship)
    .arg("name", word()).arg("modules", list_of(custom(design_word, |view| items::SHIP_MODULES.keys())))
    .details("List every module; `3 laser` stands for three.")
    .details("After `from OLD`, only those that OLD lacks need engineering.")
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
    for step in empire.research_queue { need_one_side_of_fork(empire, step); }
    common::say_wrapped(`Researching: ${empire.research_queue.join(", ")}.`);
}

private fn need_one_side_of_fork(empire, tech) {
    let rival = science::rival_of(tech, empire.techs + empire.research_queue);
    if rival == () { return; }
    if rival in empire.techs { refuse(`You chose ${rival}, which rules out ${tech}.`); }
    refuse(`You can have ${tech} or ${rival}, not both. To change your mind: postpone ${tech}`);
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

/// Draws a design from the words that follow its name, and has it engineered if the scheme asks for that.
fn design_ship(game, name, words) {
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
    let modules = spelt_out(words).map(|word| ship_module(empire, word));
    let faults = blueprints::faults(modules);
    if !faults.is_empty() { refuse(`That ship cannot fly: ${faults.join(" Also, ")}`); }
    let design = science::draw_design(game, game.seat, name, modules, older);
    let bill = yards::build_cost(game, game.seat, name);
    let points = if items::USES_MONEY { "ship points" } else { "points" };
    say(`Each ${name} will take ${common::bill_text(bill, points)}.`);
    if !design.ready { engineer(game, name); }
}

/// The words, with each that follows a number repeated so many times.
private fn spelt_out(words) {
    let parts = [];
    let copies = ();
    for word in words {
        let number = strings::whole_number(word, MOST_DIGITS);
        if copies == () && number != () {
            copies = number;
        } else {
            parts.pad(parts.len() + (copies ?? 1), word);
            copies = ();
        }
    }
    if copies != () { reject(`name a module after ${copies}.`); }
    parts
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

/// Refuses an item that is not engineered, and will not soon be.
fn need_ready(game, item) {
    let empire = common::acting(game);
    if item in MODULES { common::need_tech(empire, MODULES[item]); }
    if !science::is_ready(game, empire, item) && item !in empire.engineering_queue {
        refuse(`Engineer ${item} first.`);
    }
}

/// Queues copies of an item.
fn build(game, station, item, count) {
    need_ready(game, item);
    if station[yards::queue_for(item)].len() + count > LONGEST_QUEUE {
        refuse(`A queue holds at most ${LONGEST_QUEUE} items.`);
    }
    for copy in 0..count { yards::enqueue(game, station, item); }
    if game.is_human(game.seat) { describe_order(game, station, item, count); }
}

private fn describe_order(game, station, item, count) {
    let bill = yards::build_cost(game, game.seat, item);
    say(`${station.name} queues ${count} ${item}, at ${common::bill_text(bill, "points")}.`);
    if yards::can_make(station, item) { return; }
    let points = if item in MODULES { "station" } else { "ship" };
    say(if items::USES_MONEY { `It has no yard that makes ${points} points.` } else { "It has no factory." });
}

/// Removes an entry, numbered as `queue` shows it.
fn cancel(game, station, number) {
    let empire = common::acting(game);
    let entries = station.module_queue + station.ship_queue;
    if number > entries.len() { refuse(`${station.name} has ${entries.len()} items queued.`); }
    say(`Cancelled ${yards::withdraw(empire, station, number - 1)}.`);
}

/// Buys as many points as the yards make, the queues need and the money allows.
fn rush(game, station) {
    let empire = common::acting(game);
    if station.rushed != () { refuse(`${station.name} is rushing already.`); }
    if empire.money < MONEY.rush_price {
        refuse(`A point costs ${MONEY.rush_price}, and you have ${empire.money.to_int()}.`);
    }
    let points = market::rush(empire, station, empire.money);
    if points == 0 { refuse(`${station.name} is building nothing that money would speed up.`); }
    say(`Bought ${points} build points for ${points * MONEY.rush_price}.`);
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
    market::buy(empire, station, amount);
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

// Finds every fault in a theme that has the right shape: its name, its references and its legality.

import "lib/shapes" as shapes;
import "lib/strings" as strings;
import "rules/blueprints" as blueprints;
import "rules/races" as races;
import "theme/items" as items;
import "theme/shape" as shape;

const THEME = theme();
const ORIGIN = theme_origin();

on("check_theme", check);

private fn check(theme) {
    check_name();
    check_ids();
    check_techs();
    check_choices();
    check_modules();
    check_stations();
    check_designs();
    check_races();
    check_start();
    check_rules();
}

/// Reports an id that one of the theme's tables lacks. Returns whether it is there.
fn refers(path, id, table) {
    let known = THEME[table];
    if id !in known { theme_fault(path, `"${id}" is not one of the ${table}: ${known.keys().join(", ")}.`); }
    id in known
}

private fn all_refer(path, ids, table) {
    let are_known = true;
    for (id, index) in ids { are_known &= refers(`${path}.${index}`, id, table); }
    are_known
}

private fn check_name() {
    let name = items::THEME_NAME;
    let numbers = name.split("_");
    let is_number = |text| text.len() == 3 && strings::is_made_of(text, strings::DIGITS);
    if numbers.len() != 2 || !numbers.all(is_number) {
        theme_fault("", `a theme's name is its scheme and its number, as in ${THEME.scheme}_002.rhai.`);
    } else if numbers[0] != THEME.scheme {
        theme_fault("", `the name says scheme ${numbers[0]}, but this is a theme of scheme ${THEME.scheme}.`);
    } else if ORIGIN.is_file && name in ORIGIN.registered {
        theme_fault("", `${name} is a registered theme. Give your copy a number of its own.`);
    }
}

private fn check_ids() {
    for table in ["techs", "station_modules", "ship_modules", "designs", "races", "station_types"] {
        for id in THEME[table].keys().filter(|id| !items::is_plain_name(id)) {
            theme_fault(`${table}.${id}`, `an id is ${items::NAME_RULE}.`);
        }
    }
    for id in THEME.designs.keys().filter(|id| id in THEME.station_modules) {
        theme_fault(`designs.${id}`, "a station module has the same id.");
    }
    for cost in items::BASIC_COSTS.filter(|cost| cost !in THEME.costs) {
        theme_fault("costs", `the scheme needs the cost ${cost}.`);
    }
}

private fn check_techs() {
    for id in items::TECH_IDS {
        all_refer(`techs.${id}.needs`, THEME.techs[id].needs, "techs");
        let needed = all_needs(id);
        if id in needed { theme_fault(`techs.${id}.needs`, "this tech needs itself, through a cycle."); }
        for fork in THEME.forks {
            let taken = fork.filter(|tech| tech == id || tech in needed);
            if taken.len() < 2 { continue; }
            theme_fault(`techs.${id}.needs`, `it takes both sides of a fork: ${taken.join(" and ")}.`);
        }
    }
}

private fn check_choices() {
    for (fork, index) in THEME.forks { all_refer(`forks.${index}`, fork, "techs"); }
    for id in THEME.bonuses.keys() {
        refers(`bonuses.${id}`, id, "techs");
        check_keys(`bonuses.${id}`, THEME.bonuses[id], shape::FACTORS);
    }
}

/// Every tech that one needs, directly or not, as the keys of a map.
private fn all_needs(id) {
    let waiting = THEME.techs[id].needs.to_array();
    let met = #{};
    while !waiting.is_empty() {
        let next = waiting.pop();
        if next in met || next !in THEME.techs { continue; }
        met[next] = true;
        waiting += THEME.techs[next].needs.to_array();
    }
    met
}

private fn check_modules() {
    check_table("station");
    check_table("ship");
    let products = items::BASIC_COSTS.filter(|cost| cost !in ["power", "work"]) + items::TREASURES;
    for id in THEME.station_types.keys() {
        let product = THEME.station_types[id].makes;
        if product != () && product !in products {
            theme_fault(`station_types.${id}.makes`, `expected one of ${products.join(", ")}.`);
        }
    }
    for item in items::SHIP_MODULES.values() {
        let path = `ship_modules.${item.id}`;
        if (item.type == "colony") != (item.founds != ()) {
            theme_fault(path, "a colony module, and no other, names the station that it founds.");
        } else if item.founds != () {
            refers(`${path}.founds`, item.founds, "stations");
        }
    }
}

private fn check_table(holder) {
    let table = `${holder}_modules`;
    let basics = [items::POINTS[holder], "engineering", "resources"];
    let prices = basics.filter(|cost| cost in items::BASIC_COSTS) + items::TREASURES;
    for id in THEME[table].keys() {
        let item = THEME[table][id];
        refers(`${table}.${id}.tech`, item.tech, "techs");
        refers(`${table}.${id}.type`, item.type, `${holder}_types`);
        check_keys(`${table}.${id}.cost`, item.cost, prices);
        check_keys(`${table}.${id}.upkeep`, item.upkeep, THEME.costs.keys());
    }
}

private fn check_keys(path, entries, allowed) {
    for key in entries.keys() {
        if key !in allowed { theme_fault(`${path}.${key}`, `expected one of ${allowed.join(", ")}.`); }
    }
}

private fn check_stations() {
    for id in THEME.stations.keys() {
        let station = THEME.stations[id];
        check_distribution(`stations.${id}.population`, station.population);
        check_distribution(`stations.${id}.resources`, station.resources);
        if !all_refer(`stations.${id}.modules`, station.modules, "station_modules") { continue; }
        for type in THEME.station_types.keys() {
            let most = THEME.station_types[type].most;
            let fitted = station.modules.filter(|item| THEME.station_modules[item].type == type).len();
            if most != () && fitted > most {
                theme_fault(`stations.${id}.modules`, `a station has at most ${most} of the type ${type}.`);
            }
        }
    }
}

private fn check_distribution(path, value) {
    let fault = distribution_fault(value);
    if fault != () { theme_fault(path, fault); }
}

private fn check_designs() {
    for id in THEME.designs.keys() {
        let modules = THEME.designs[id].modules;
        if !all_refer(`designs.${id}.modules`, modules, "ship_modules") { continue; }
        for fault in blueprints::faults(modules) { theme_fault(`designs.${id}.modules`, fault); }
    }
}

private fn check_races() {
    for id in THEME.races.keys() {
        let fault = races::fault(THEME.races[id], 0);
        if fault != () { theme_fault(`races.${id}`, fault); }
    }
}

private fn check_start() {
    let start = THEME.start;
    all_refer("start.techs", start.techs, "techs");
    all_refer("start.designs", start.designs, "designs");
    refers("start.station", start.station, "stations");
    refers("start.race", start.race, "races");
    for (name, index) in start.designs {
        for id in THEME.designs.get(name)?.modules ?? [] {
            let tech = THEME.ship_modules.get(id)?.tech;
            if tech == () || tech in start.techs { continue; }
            theme_fault(`start.designs.${index}`, `its ${id} needs ${tech}, which is not in start.techs.`);
        }
    }
    for (ship, index) in start.ships {
        if ship !in start.designs { theme_fault(`start.ships.${index}`, `${ship} is not in start.designs.`); }
    }
}

private fn check_rules() {
    let rules = THEME.rules;
    refers("rules.victory.tech", rules.victory.tech, "techs");
    all_refer("rules.victory.other_techs", rules.victory.other_techs, "techs");
    check_keys("palette", THEME.palette, ["page", "panel", "text", "accent"]);
    check_distribution("rules.combat.roll", rules.combat.roll);
    if rules.black_hole.values().sum() == 0 { theme_fault("rules.black_hole", "give some fate a weight."); }
    shapes::need_some("ai.tempers", THEME.ai.tempers);
    shapes::check_glyphs("map", THEME.map);
}

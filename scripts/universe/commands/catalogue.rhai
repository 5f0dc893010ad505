// Looking at techs, modules, designs and the rest of the theme's items.

import "commands/common" as common;
import "lib/strings" as strings;
import "rules/science" as science;
import "rules/state" as state;
import "rules/yards" as yards;
import "theme/items" as items;

const THEME = items::THEME;
const TABLES = ["costs", "planets", "techs", "station_modules", "stations", "ship_modules", "designs"];

command("techs", "List the techs").class("look").topic("looking");
command("tech", "Show what a tech needs, gives and rules out").class("look").topic("looking").yields()
    .runs(show_tech).arg("tech", one_of(items::TECH_IDS));
command("modules", "List the modules that your techs allow").class("look").topic("looking").runs(list_modules)
    .arg("for", one_of(["stations", "ships"]).or_else("stations"));
command("designs", "List your ship designs").class("look").topic("looking");
command("theme show", "Show all the attributes of an item").class("look").topic("setup")
    .arg("item", one_of(item_ids())).example("theme show fusion_plant");

/// Lists the tech tree, with what is known and queued.
fn techs(view) {
    let empire = state::mine(view);
    let rows = items::TECH_IDS.map(|id| {
        let tech = items::TECHS[id];
        let missing = tech.needs.filter(|needed| needed !in empire.techs);
        let needs = if missing.len() > 2 { `${missing.len()} more techs` } else { missing.join(", ") };
        let progress = if id in empire.techs { "known" } else if id in empire.research_queue { "queued" };
        if progress == () && science::barred_by(id, empire.techs) != () { progress = "ruled out"; }
        [id, science::research_cost(view, view.seat, id), progress ?? "", needs]
    });
    table("techs", ["tech", "research", "state", "needs"], rows);
    for fork in THEME.forks { say(`You can learn only one of: ${fork.join(", ")}.`); }
}

private fn show_tech(view, id) {
    let tech = items::TECHS[id];
    details("tech", [
        ["tech", tech.name],
        ["research", science::research_cost(view, view.seat, id)],
        ["needs", common::counted(tech.needs)],
        ["gives", common::counted(gifts(id))],
        ["leads to", common::counted(items::TECH_IDS.filter(|other| id in items::TECHS[other].needs))],
        ["rules out", common::counted(items::RIVALS.get(id) ?? [])],
    ]);
}

/// What a tech brings, each in a word or two.
fn gifts(tech) {
    let modules = items::STATION_MODULES.values() + items::SHIP_MODULES.values();
    let found = modules.filter(|item| item.tech == tech).map(|item| item.name);
    let bonus = THEME.bonuses.get(tech) ?? #{};
    for name in bonus.keys() { found.push(`${name} ${strings::signed(bonus[name])}%`); }
    let speed = THEME.finite?.ship?.speeds?.get(tech);
    if speed != () { found.push(`speed ${speed} for new designs`); }
    if THEME.tng?.black_hole_tech == tech { found.push("safe black holes"); }
    let victory = items::RULES.victory;
    if tech == victory.tech || tech in victory.other_techs { found.push("Victory"); }
    found
}

private fn list_modules(view, holder) {
    let empire = state::mine(view);
    let modules = if holder == "ships" { items::SHIP_MODULES } else { items::STATION_MODULES };
    let known = modules.values().filter(|item| item.tech in empire.techs);
    known = known.sorted_by(|item| [item.type, item.value]);
    if !items::USES_MONEY { return list_by_size(view, holder, known); }
    let rows = known.map(|item| {
        // A ship's module is never built alone, so only its design has a bill.
        let bill = if holder == "ships" { item } else { yards::build_cost(view, view.seat, item.id) };
        let row = [item.id, item.type, item.value, bill.points, bill.price.resources, item.power];
        row += items::TREASURES.map(|cost| bill.price.get(cost) ?? 0);
        if holder == "ships" { row } else { row + [item.work, item.id in empire.engineered] }
    });
    let columns = ["module", "type", "value", "build", "resources", "power"] + items::TREASURES;
    table("modules", if holder == "ships" { columns } else { columns + ["work", "ready"] }, rows);
    say_upkeep(known);
}

/// Scheme 002 has other figures worth a column.
private fn list_by_size(view, holder, known) {
    if holder == "ships" {
        let rows = known.map(|item| [item.id, item.type, item.value, item.get("hit") ?? ""]);
        table("modules", ["module", "type", "value", "hit"], rows);
    } else {
        let points = |item| yards::build_cost(view, view.seat, item.id).points;
        let rows = known.map(|item| [
            item.id, item.type, item.value, points.call(item), item.size, item.work,
        ]);
        table("modules", ["module", "type", "value", "build", "size", "staff"], rows);
    }
    say_upkeep(known);
}

private fn say_upkeep(modules) {
    for item in modules.filter(|item| item.dues.len() > 0) {
        say(`Each ${item.id} also takes ${items::upkeep_text(item.dues)} a turn.`);
    }
}

/// Lists the empire's designs and their figures.
fn designs(view) {
    let columns = ["design", "speed", "fuel", "hull", "attack", "shield", "build", "ready"];
    let rows = [];
    for design in view.owned("design", view.seat) {
        let ship = design.figures.ship;
        let points = yards::build_cost(view, view.seat, design.name).points;
        let row = [
            design.name, ship.speed, ship.tank, ship.hull, ship.attack, ship.shield, points, design.ready,
        ];
        for more in emit("design_details", [design]) {
            if rows.is_empty() { columns += more.map(|pair| pair[0]); }
            row += more.map(|pair| pair[1]);
        }
        rows.push(row);
    }
    table("designs", columns, rows);
    for design in view.owned("design", view.seat) {
        common::say_wrapped(`${design.name}: ${common::counted(design.modules)}`);
    }
}

private fn item_ids() {
    let ids = [];
    for name in TABLES { ids += THEME[name].keys(); }
    common::distinct(ids)
}

/// Shows an item as the theme has it, with any attributes that the rules do not use.
fn theme_show(view, id) {
    for name in TABLES.filter(|name| id in THEME[name]) {
        let item = THEME[name][id];
        let attributes = item.keys().filter(|key| item[key] != ());
        details(name, [["id", id]] + attributes.map(|key| [key, plain(item[key])]));
    }
}

private fn plain(value) {
    switch type_of(value) {
        "List" => value.map(plain).join(", "),
        "Record" => value.keys().map(|key| `${key} ${plain(value[key])}`).join(", "),
        _ => value,
    }
}

// The theme's items, in the form that the rules read.

import "lib/strings" as strings;
// The shape fills in what a theme leaves out, so it must be declared before the theme is read.
import "theme/shape";

const THEME = theme();
/// As in "001_001", whatever ending its file has.
const THEME_NAME = theme_origin().name.split(".ut")[0];
const RULES = THEME.rules;
const TECHS = THEME.techs;
const STATION_TYPES = THEME.station_types;
const LONGEST_NAME = 20;
const NAME_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789_-";
const NAME_RULE = `a lower-case letter, then letters, digits, - or _, up to ${LONGEST_NAME} in all`;

/// Scheme 002 has no money, no engineering and no power, and one sort of build point.
const USES_MONEY = THEME.scheme != "002";
/// The cost that builds the modules of a station, and the one that builds ships.
const POINTS = if USES_MONEY {
    #{ station: "station", ship: "ship" }
} else {
    #{ station: "points", ship: "points" }
};
/// The costs that the scheme's rules name.
const BASIC_COSTS = if USES_MONEY {
    ["research", "engineering", "resources", "station", "ship", "power", "work"]
} else {
    ["research", "resources", "points", "work"]
};
/// The theme's further costs, which an empire keeps in its treasury.
const TREASURES = THEME.costs.keys().filter(|cost| cost !in BASIC_COSTS);

const STATION_MODULES = prepared(THEME.station_modules, POINTS.station, ["power", "work", "resources"]);
const SHIP_MODULES = prepared(THEME.ship_modules, POINTS.ship, ["power"]);
/// Whether any module has an upkeep for rules/upkeep to collect.
const HAS_DUES = (STATION_MODULES.values() + SHIP_MODULES.values()).some(|item| item.dues.len() > 0);
/// For each tech in a fork, the others.
const RIVALS = rivals();
/// Cheapest first.
const TECH_IDS = TECHS.keys().sorted_by(|id| TECHS[id].research);

/// Gives each module its id and its costs as plain fields. `price` is what is paid from stores, and
/// `dues` is its upkeep in any costs but the `usual` ones.
private fn prepared(modules, points, usual) {
    let table = #{};
    for id in modules.keys() {
        let item = modules[id];
        let price = #{ resources: item.cost.get("resources") ?? 0 };
        for cost in TREASURES {
            if cost in item.cost { price[cost] = item.cost[cost]; }
        }
        let dues = #{};
        for cost in item.upkeep.keys() {
            if cost !in usual && item.upkeep[cost] > 0 { dues[cost] = item.upkeep[cost]; }
        }
        table[id] = item.to_map() + #{
            id: id,
            points: item.cost.get(points) ?? 0,
            engineering: item.cost.get("engineering") ?? 0,
            price: price,
            dues: dues,
            power: item.upkeep.get("power") ?? 0,
            work: item.upkeep.get("work") ?? 0,
            burns: item.upkeep.get("resources") ?? 0,
        };
    }
    table
}

private fn rivals() {
    let table = #{};
    for fork in THEME.forks {
        for tech in fork { table[tech] = (table.get(tech) ?? []) + fork.filter(|other| other != tech); }
    }
    table
}

/// An upkeep in words, as in "2 gold, 1 research".
fn upkeep_text(upkeep) {
    upkeep.keys().map(|cost| `${upkeep[cost]} ${cost}`).join(", ")
}

/// A price in words, as in "15 resources, 3 gold".
fn price_text(price) {
    let costs = (["resources"] + TREASURES).filter(|cost| cost in price);
    costs.map(|cost| `${price[cost]} ${cost}`).join(", ")
}

/// Whether a player could type a name as one word, and not take it for a number.
fn is_plain_name(name) {
    name.len() in 1..=LONGEST_NAME && name.to_chars()[0] >= 'a' && strings::is_made_of(name, NAME_LETTERS)
}

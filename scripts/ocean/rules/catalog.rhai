// The theme's lists, arranged for looking things up. A country has an attribute for each unit,
// building and field, under its name.

import "lib/lists" as lists;

const THEME = theme();

const UNITS = THEME.units;
const UNIT = by_name(UNITS);
const UNIT_NAMES = lists::names(UNITS);
const UNIT_LETTERS = letters();
const SPY = THEME.spying.agent;

const BUILDING_NAMES = lists::names(THEME.buildings);
const SHIPYARDS = building_for("production");
const LABS = building_for("research");
const EXCHANGES = building_for("money");
const FARMS = building_for("food");
const DEPOTS = building_for("supply");
const HOMES = building_for("housing");

const FIELDS = THEME.research.fields;
const FIELD_NAMES = lists::names(FIELDS);
const ROOT_FIELDS = lists::names(FIELDS.filter(|field| field.parent == ()));

const GOVERNMENT = by_name(THEME.governments);
const GOVERNMENT_NAMES = lists::names(THEME.governments);

/// All that can be sold. `group` is "units", "food" or "technology", and `stock` names the attribute
/// that holds a private market's supply. The fields share one supply.
const GOODS = list_goods();
const GOOD = by_name(GOODS);
/// The goods that can be bought as well, which leaves out spies.
const WARES = GOODS.filter(|good| good.refill > 0);

/// A map from each entry's name to the entry.
fn by_name(entries) {
    let named = #{};
    for entry in entries { named[entry.name] = entry; }
    named
}

/// A map from "1", "2" and so on to each entry's name, for `one_of`.
fn by_position(entries) {
    let numbered = #{};
    for (entry, index) in entries { numbered[`${index + 1}`] = entry.name; }
    numbered
}

private fn letters() {
    let lettered = #{};
    for unit in UNITS { lettered[unit.letter] = unit.name; }
    lettered
}

private fn building_for(role) {
    THEME.buildings.find(|building| building.role == role).name
}

private fn list_goods() {
    let goods = [];
    for unit in UNITS.filter(|unit| unit.refill > 0 || unit.name == SPY) {
        let own = #{ name: unit.name, price: unit.price, refill: unit.refill, stock: `stock_${unit.name}` };
        goods.push(THEME.goods.units.to_map() + own + #{ group: "units" });
    }
    goods.push(THEME.goods.food.to_map() + #{ name: "food", group: "food", stock: "stock_food" });
    for name in FIELD_NAMES {
        let own = #{ name: name, group: "technology", stock: "stock_points" };
        goods.push(THEME.goods.technology.to_map() + own);
    }
    goods
}

// What a theme must hold. themes/ocean/classic.rhai explains the entries.

import "lib/lists" as lists;
import "lib/shapes" as shapes;

const EFFECTS = [
    "food", "lives saved", "income", "spying", "production", "build rate", "defence", "attack",
    "missile damage", "shield chance",
];
const ROLES = ["production", "research", "money", "food", "supply", "housing"];
const GOVERNMENT_EFFECTS = [
    "income", "exploring", "build_rate", "production", "peasants", "upkeep", "research_caps",
    "military_prices", "sale_limit", "strength", "attack_results", "spying",
];

theme_shape(#{
    story: text(),
    islands: list_of(text()),
    clock: #{ days: int(1, 365), heartbeat_minutes: int(6, 1440) },
    turns: #{ each_heartbeat: positive(), most: int(1, 10_000), most_stored: count(), sheltered: count() },
    start: #{
        holdings: map_of(count()), free_land: positive(), buildings: map_of(count()), production: shares(),
    },
    networth: numbers(["land", "building", "peasant", "cash", "food", "technology", "unit_price"]),
    economy: #{ lowest_tax: int(0, 99), highest_tax: int(0, 99) } + numbers([
        "peasant_income", "exchange_income", "land_upkeep", "most_depot_saving", "wild_food", "farm_food",
        "farm_crowding", "peasant_ration", "shipyard_output", "lab_points", "room_on_land",
        "room_on_free_land", "room_in_home", "migration", "desertion", "cashing", "farming",
    ]),
    buildings: list_of(#{ name: word(), role: one_of(ROLES), purpose: text() }),
    land: land_shape(),
    units: list_of(unit_shape()),
    research: #{
        half_effect: positive(), opening_points: positive(), government_advantage: number(),
        fields: list_of(#{ name: word(), parent: word().optional(), effect: one_of(EFFECTS), cap: number() }),
    },
    upheaval: number(),
    governments: list_of(#{
        name: word(), market_tax: int(0, 100), attack_turns: positive(), advantage: word(),
        effects: shapes::each(GOVERNMENT_EFFECTS, number().or_else(1)),
    }),
    goods: #{
        food: terms() + #{ price: positive(), refill: number() },
        technology: terms() + #{ price: positive(), refill: number() },
        units: terms(),
    },
    private_market: #{ refill: number().or_else(1) }
        + numbers(["first_hours", "most_hours", "limit_hours", "depot_discount", "spy_premium"]),
    public_market: numbers(["lowest_price", "highest_price", "delay_hours", "sale_hours", "loss"]),
    combat: combat_shape(),
    limits: numbers(["hours", "networth_ratio"])
        + shapes::each(["peace", "war"], #{ hits: count(), tries: count() }),
    war: #{ turns: positive() } + numbers(["delay_hours", "hours", "attack"]),
    spying: spying_shape(),
    clans: positives(["shortest_tag", "longest_tag", "top_members", "top_clans", "members_for_average"])
        + numbers(["rejoin_hours", "top_hours"]),
    quadrants: #{ names: list_of(text()), rotating: number() } + positives(["safe_days", "rotation_days"]),
    talk: #{ forums: list_of(text()) }
        + positives(["longest_name", "longest_line", "longest_text", "news_kept", "messages_from_one"]),
    gifts: optional_map(
        #{ per_land: int(0, 1_000_000_000), hours: number(), flagged: number(), aid_turns: count() },
        #{ per_land: 5_000, hours: 24, flagged: 0.5, aid_turns: 1 },
    ),
    palette: optional_map(
        shapes::each(["page", "panel", "text", "accent"], color()),
        #{ page: "#0b1d2a", panel: "#12293a", text: "#e3eef4", accent: "#3fd0c9" },
    ),
    ai: ai_shape(),
});

on("check_theme", check);

// Later files look these names up as they load, so a wrong one must be reported first.
check(theme());

/// A map that a theme may leave out, in whole or in part, as themes written before it do.
private fn optional_map(types, defaults) {
    for name in defaults.keys() { types[name] = types[name].or_else(defaults[name]); }
    open(types).or_else(defaults)
}

private fn positive() {
    int(1, 1_000_000_000)
}

private fn shares() {
    map_of(int(0, 100))
}

private fn numbers(names) {
    shapes::each(names, number())
}

private fn positives(names) {
    shapes::each(names, positive())
}

private fn terms() {
    #{ resale: number(), private_limit: number().optional(), public_limit: number() }
}

private fn harms() {
    list_of(#{ of: list_of(word()), share: number(), least: count().or_else(0), chance: number().or_else(1) })
}

private fn land_shape() {
    #{
        exploring: numbers(["effort", "base", "per_land"]),
        cost: numbers(["base", "per_land"]),
        build_rate: numbers(["base", "per_land", "most"]),
        demolish_rate: numbers(["base", "per_land", "most"]),
        demolish_cost: number(), drop_rate: positive(), least_after_drop: positive(),
    }
}

private fn unit_shape() {
    #{ name: word(), letter: word(), price: positive(), upkeep: number(), needs: word().optional() }
        + shapes::each(["attack", "defence", "ration", "refill"], number().or_else(0))
}

private fn combat_shape() {
    let attack = #{
        name: word(), form: one_of(["all", "chosen", "missile", "declaration"]),
        sends: list_of(word()).or_else([]), meets: map_of(number()).or_else(#{}), harms: harms().or_else([]),
        captures: map_of(number()).optional(), strength: number().or_else(1), hours_away: number().or_else(0),
    };
    let tables = #{
        attacker_odds: list_of(number()), defender_odds: list_of(number()), interceptor: word(),
        strategies: list_of(#{ name: word(), attack: number(), losses: number() }),
        attacks: list_of(attack), warheads: map_of(harms()),
    };
    tables + numbers([
        "luck", "margin", "land_defence", "attacker_loss", "defender_loss", "captured_buildings",
        "interception",
    ])
}

private fn spying_shape() {
    let escort = open(#{ unit: word(), per_land: number(), spent: number() });
    let operation = #{ name: word(), ease: number(), harms: harms().or_else([]), escort: escort.optional() };
    #{ agent: word(), turns: positive(), operations: list_of(operation) }
        + numbers(["lowest_chance", "highest_chance", "caught"])
}

private fn ai_shape() {
    let style = #{
        name: word(), land: shares(), studies: list_of(word()), makes: shares().optional(),
        sells: one_of(["food", "units", "technology"]).optional(), raids: flag().or_else(false),
        harvest: one_of(["cash", "farm", "explore"]).or_else("explore"),
        governments: list_of(word()).or_else([]),
    };
    let habits = #{
        turns_to_play: positive(), tax: int(0, 99), guard: word(), striker: word(), scouting: count(),
        prices: shapes::each(["food", "units", "technology"], numbers(["low", "high"])),
        clan_size: positive(), clan_watchword: word(), clans: list_of(#{ name: text(), code: text() }),
        styles: list_of(style),
    };
    habits + numbers([
        "defence", "alarm", "most_defence", "offence", "odds", "spies", "harvest_from", "lot",
        "military_budget",
    ])
}

private fn need_known(path, names, known) {
    for name in names {
        if name != () && name !in known { theme_fault(path, `"${name}" is not one of ${known.join(", ")}.`); }
    }
}

private fn need_once_each(path, found, wanted) {
    for name in wanted {
        let times = found.filter(|other| other == name).len();
        if times != 1 { theme_fault(path, `exactly one must have "${name}", but ${times} do.`); }
    }
}

private fn check_harms(path, harms, units) {
    for harm in harms { need_known(path, harm.of, units + ["land", "buildings", "food", "peasants"]); }
}

private fn check_combat(theme, units) {
    need_known("combat.interceptor", [theme.combat.interceptor], units);
    for (attack, index) in theme.combat.attacks {
        let path = `combat.attacks.${index}`;
        need_known(path, attack.sends + attack.meets.keys(), units);
        check_harms(path, attack.harms, units);
        if attack.form == "missile" { need_known(path, attack.sends, theme.combat.warheads.keys()); }
    }
    for harms in theme.combat.warheads.values() { check_harms("combat.warheads", harms, units); }
    need_known("spying.agent", [theme.spying.agent], units);
    for operation in theme.spying.operations { check_harms("spying.operations", operation.harms, units); }
}

/// Reports names that lead nowhere, and lists that the rules cannot do without.
private fn check(theme) {
    let units = lists::names(theme.units);
    let fields = lists::names(theme.research.fields);
    let buildings = lists::names(theme.buildings);
    need_once_each("buildings", theme.buildings.map(|building| building.role), ROLES);
    need_once_each("research.fields", theme.research.fields.map(|field| field.effect), EFFECTS);
    need_known("research.fields", theme.research.fields.map(|field| field.parent), fields);
    need_known("units", theme.units.map(|unit| unit.needs), fields);
    need_known("governments", theme.governments.map(|government| government.advantage), fields);
    let holdings = units + ["turns", "cash", "food", "peasants", "tax"];
    need_known("start.holdings", theme.start.holdings.keys(), holdings);
    need_known("start.buildings", theme.start.buildings.keys(), buildings);
    need_known("start.production", theme.start.production.keys(), units);
    need_known("ai", [theme.ai.guard, theme.ai.striker], units);
    for (style, index) in theme.ai.styles {
        need_known(`ai.styles.${index}.land`, style.land.keys(), buildings);
        need_known(`ai.styles.${index}.studies`, style.studies, fields);
    }
    check_combat(theme, units);
    check_lists(theme);
}

private fn check_lists(theme) {
    shapes::need_some("ai.clans", theme.ai.clans);
    shapes::need_some("ai.styles", theme.ai.styles);
    shapes::need_some("combat.strategies", theme.combat.strategies);
    shapes::need_some("governments", theme.governments);
    shapes::need_some("islands", theme.islands);
    shapes::need_some("quadrants.names", theme.quadrants.names);
}

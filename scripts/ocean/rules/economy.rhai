// What using a turn does. The finance page and every order share `reckon`, so they cannot disagree.

import "rules/catalog" as catalog;
import "rules/countries" as countries;
import "rules/numbers" as numbers;
import "rules/technology" as technology;

const RULES = theme().economy;
const SHELTERED_TURNS = theme().turns.sheltered;
/// What a kind of turn multiplies the income and the harvest by.
const PLAIN = #{ income: 1, harvest: 1 };
const CASHING = #{ income: RULES.cashing, harvest: 1 };
const FARMING = #{ income: 1, harvest: RULES.farming };

// A game takes some hundred thousand turns, and a constant is read several times faster than a theme's entry.
const PEASANT_INCOME = RULES.peasant_income;
const EXCHANGE_INCOME = RULES.exchange_income;
const LAND_UPKEEP = RULES.land_upkeep;
const MOST_DEPOT_SAVING = 1.0 * RULES.most_depot_saving;
const WILD_FOOD = RULES.wild_food;
const FARM_FOOD = RULES.farm_food;
const FARM_CROWDING = RULES.farm_crowding;
const PEASANT_RATION = RULES.peasant_ration;
const SHIPYARD_OUTPUT = RULES.shipyard_output;
const LAB_POINTS = RULES.lab_points;
const ROOM_ON_LAND = RULES.room_on_land;
const ROOM_ON_FREE_LAND = RULES.room_on_free_land;
const ROOM_IN_HOME = RULES.room_in_home;
const MIGRATION = RULES.migration;

/// Seam: what a country's `income`, `harvest`, `production` and `research` are multiplied by. It is asked
/// once for each order, and by `finance` and the AI.
fn yields(country) {
    #{ income: 1, harvest: 1, production: 1, research: 1 }
}

/// The figures that last from turn to turn, so that a long order works them out only once.
private fn open_books(country, focus) {
    let upkeep = 0.0;
    let rations = 0.0;
    for unit in catalog::UNITS {
        let held = country[unit.name];
        if held > 0 {
            upkeep += held * unit.upkeep;
            rations += held * unit.ration;
        }
    }
    let factors = yields(country);
    factors.income *= focus.income;
    factors.harvest *= focus.harvest;
    #{
        country: country, government: countries::effects(country), factors: factors,
        upkeep: upkeep, rations: rations,
        lines: production_lines(country), studies: technology::studies(country),
    }
}

/// What the shipyards make. Work is counted in hundredths of cash, so that percentages divide it exactly.
private fn production_lines(country) {
    let lines = [];
    if country[catalog::SHIPYARDS] == 0 { return lines; }
    let percentages = country.production;
    for name in percentages.keys() {
        let unit = catalog::UNIT[name];
        let part = countries::part_built(name);
        lines.push(#{ unit: unit, percent: percentages[name], part: part, work: unit.price * 100 });
    }
    lines
}

/// The next turn's figures, from the books that are `this`.
private fn reckon() {
    let country = this.country;
    let government = this.government;
    let land = 1.0 * country.land;
    let free = country.free;
    let peasants = country.peasants;
    let tax = country.tax / 100.0;
    let exchanges = country[catalog::EXCHANGES];
    let farms = country[catalog::FARMS];

    let commerce = (1 + technology::bonus(country, "income")) * government.income * this.factors.income;
    let trade = EXCHANGE_INCOME * exchanges * commerce;
    let taxes = PEASANT_INCOME * (1 + exchanges / land) * tax * peasants * commerce;
    let saving = min(MOST_DEPOT_SAVING, country[catalog::DEPOTS] / land);

    let agriculture = (1 + technology::bonus(country, "food")) * this.factors.harvest;
    let wild = WILD_FOOD * free * agriculture;
    let farmed = FARM_FOOD * farms * sqrt(1 - FARM_CROWDING * farms / land) * agriculture;

    let homes = ROOM_IN_HOME * country[catalog::HOMES];
    let room = ROOM_ON_LAND * land + ROOM_ON_FREE_LAND * free + homes;
    #{
        income: numbers::down(taxes + trade), trade: trade,
        land_upkeep: numbers::up(LAND_UPKEEP * land),
        unit_upkeep: numbers::up(this.upkeep * (1 - saving) * government.upkeep),
        grown: numbers::down(wild + farmed), wild: wild,
        eaten: numbers::up(PEASANT_RATION * peasants + this.rations),
        newcomers: migration(peasants, numbers::down(room * (1 - tax) * government.peasants)),
    }
}

/// How many peasants come, or leave if it is negative. The last one always stays.
private fn migration(peasants, capacity) {
    let gap = max(capacity, 1) - peasants;
    sign(gap) * max(1, numbers::down(abs(gap) * MIGRATION))
}

/// The base price of all that the shipyards make in a turn.
private fn shipyard_output() {
    let factor = (1 + technology::bonus(this.country, "production")) * this.government.production;
    numbers::down(this.country[catalog::SHIPYARDS] * SHIPYARD_OUTPUT * factor * this.factors.production)
}

private fn run_shipyards() {
    let country = this.country;
    let output = this.shipyard_output();
    for line in this.lines {
        let work = country[line.part] + output * line.percent;
        let made = work / line.work;
        let unit = line.unit;
        country[line.part] = work % line.work;
        country.earn(unit.name, made);
        this.upkeep += made * unit.upkeep;
        this.rations += made * unit.ration;
    }
}

private fn run_labs() {
    let country = this.country;
    let points = country[catalog::LABS] * LAB_POINTS * this.factors.research;
    if points == 0 { return; }
    for study in this.studies {
        let has_opened = technology::advance(country, study[0], numbers::down(points * study[1]));
        if has_opened { this.studies = technology::studies(country); }
    }
}

/// Uses one turn. Returns what ran short, or `()`.
private fn take_turn() {
    let country = this.country;
    let figures = this.reckon();
    let cash = country.cash + figures.income - figures.land_upkeep - figures.unit_upkeep;
    let food = country.food + figures.grown - figures.eaten;
    if !this.lines.is_empty() { this.run_shipyards(); }
    this.run_labs();
    country.peasants += figures.newcomers;
    country.cash = max(cash, 0);
    country.food = max(food, 0);
    if cash >= 0 && food >= 0 { return; }
    desert(country);
    if food >= 0 { "cash" } else if cash >= 0 { "food" } else { "cash and food" }
}

private fn desert(country) {
    for name in catalog::UNIT_NAMES + ["peasants"] {
        country.pay(name, numbers::up(country[name] * RULES.desertion));
    }
    country.peasants = max(country.peasants, 1);
}

/// Uses up to `turns` turns, and returns how many. After each it calls `step()`, unless that is `()`,
/// and goes on while it returns true. A shortage stops it too.
fn work(country, turns, focus, step) {
    countries::need(country, "turns", turns);
    let books = open_books(country, focus);
    let used = 0;
    while used < turns {
        let lack = books.take_turn();
        used += 1;
        let goes_on = step == () || step.call();
        if lack != () {
            let share = numbers::percent(RULES.desertion);
            say(`You ran out of ${lack} in turn ${used}: ${share}% of peasants and forces left.`, "yellow");
        }
        if lack != () || !goes_on { break; }
    }
    country.turns -= used;
    country.used_turns += used;
    if country.sheltered && country.used_turns >= SHELTERED_TURNS {
        country.sheltered = false;
        say("Your protection has ended. You can attack, spy, trade in public, and be attacked.", "bold");
    }
    used
}

/// Uses all the turns that an attack or a spy's mission takes, whatever runs short.
fn pass(country, turns) {
    countries::need(country, "turns", turns);
    while turns > 0 { turns -= work(country, turns, PLAIN, ()); }
}

/// What the next plain turn will do to `cash` and `food`.
fn balance(country) {
    let books = open_books(country, PLAIN);
    let figures = books.reckon();
    #{ cash: figures.income - figures.land_upkeep - figures.unit_upkeep, food: figures.grown - figures.eaten }
}

/// All that the next plain turn will do, as `[holding, item, change]` rows.
fn forecast(country) {
    let books = open_books(country, PLAIN);
    let figures = books.reckon();
    let trade = numbers::down(figures.trade);
    let wild = numbers::down(figures.wild);
    let rations = numbers::down(books.rations);
    let rows = [
        ["cash", "taxes", figures.income - trade], ["cash", catalog::EXCHANGES, trade],
        ["cash", "upkeep of land", -figures.land_upkeep], ["cash", "upkeep of forces", -figures.unit_upkeep],
        ["food", "free land", wild], ["food", catalog::FARMS, figures.grown - wild],
        ["food", "eaten by peasants", rations - figures.eaten], ["food", "eaten by forces", -rations],
        ["peasants", "migration", figures.newcomers],
    ];
    for line in books.lines {
        let work = country[line.part] + books.shipyard_output() * line.percent;
        rows.push([line.unit.name, catalog::SHIPYARDS, work / line.work]);
    }
    let points = country[catalog::LABS] * LAB_POINTS * books.factors.research;
    for study in books.studies { rows.push([study[0], catalog::LABS, numbers::down(points * study[1])]); }
    rows
}

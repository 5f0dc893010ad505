// What using a turn does. The finance page and every order work from the same books.

import "lib/lists" as lists;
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
const SLACK = numbers::SLACK;
/// The fields whose points bear on a turn's figures.
const ECONOMIC_FIELDS = lists::names(
    catalog::FIELDS.filter(|field| field.effect in ["income", "food", "production"])
);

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
    let books = #{
        country: country, government: countries::effects(country), factors: factors, lack: (),
        upkeep: upkeep, rations: rations, lines: production_lines(country),
        studies: technology::studies(country),
    };
    books.appraise();
    books
}

/// What the shipyards make. Work is counted in hundredths of cash, so that percentages divide it exactly.
private fn production_lines(country) {
    let lines = [];
    if country[catalog::SHIPYARDS] == 0 { return lines; }
    let percentages = country.production;
    for name in percentages.keys() {
        let unit = catalog::UNIT[name];
        lines.push(#{
            name: name, upkeep: unit.upkeep, ration: unit.ration,
            percent: percentages[name], part: countries::part_built(name), work: unit.price * 100,
        });
    }
    lines
}

/// Enters in the books, which are `this`, the figures that hold until land, buildings or technology change.
/// It runs for each turn of building or exploring, so it rounds without calls.
private fn appraise() {
    let country = this.country;
    let land = 1.0 * country.land;
    let free = country.free;
    let tax = country.tax / 100.0;
    let exchanges = country[catalog::EXCHANGES];

    let commerce = (1 + technology::bonus(country, "income")) * this.government.income * this.factors.income;
    this.commerce = commerce;
    this.trade = EXCHANGE_INCOME * exchanges * commerce;
    this.poll_tax = PEASANT_INCOME * (1.0 + exchanges / land) * tax;
    this.land_upkeep = to_int(ceiling(LAND_UPKEEP * land - SLACK));
    this.unsaved = 1.0 - min(MOST_DEPOT_SAVING, country[catalog::DEPOTS] / land);

    let farms = country[catalog::FARMS];
    let agriculture = (1.0 + technology::bonus(country, "food")) * this.factors.harvest;
    let wild = WILD_FOOD * free * agriculture;
    this.wild = wild;
    let farmed = FARM_FOOD * farms * sqrt(1.0 - FARM_CROWDING * farms / land) * agriculture;
    this.grown = to_int(wild + farmed + SLACK);

    let room = ROOM_ON_LAND * land + ROOM_ON_FREE_LAND * free + ROOM_IN_HOME * country[catalog::HOMES];
    // The last peasant always stays.
    this.capacity = max(1, to_int(room * (1.0 - tax) * this.government.peasants + SLACK));

    this.points = country[catalog::LABS] * LAB_POINTS * this.factors.research;
    this.is_stale = false;

    let shipyards = country[catalog::SHIPYARDS];
    this.output = 0;
    if shipyards == 0 { return; }
    let industry = (1.0 + technology::bonus(country, "production")) * this.government.production;
    // The base price of all that they make in a turn.
    this.output = to_int(shipyards * SHIPYARD_OUTPUT * industry * this.factors.production + SLACK);
}

/// The next turn's figures that depend on the peasants and the forces.
private fn reckon(peasants) {
    #{
        income: numbers::down(this.poll_tax * peasants * this.commerce + this.trade),
        unit_upkeep: numbers::up(this.upkeep * this.unsaved * this.government.upkeep),
        eaten: numbers::up(PEASANT_RATION * peasants + this.rations),
        newcomers: migration(this.capacity - peasants),
    }
}

/// How many peasants come to fill a gap, or leave if it is negative.
private fn migration(gap) {
    sign(gap) * max(1, to_int(abs(gap) * MIGRATION + SLACK))
}

private fn run_labs(country) {
    for study in this.studies {
        let has_opened = technology::advance(country, study[0], numbers::down(this.points * study[1]));
        if has_opened { this.studies = technology::studies(country); }
        if study[0] in ECONOMIC_FIELDS { this.is_stale = true; }
    }
}

/// Uses up to `most` turns, and returns how many. It stops once the books are stale, or something runs short,
/// which it enters as `lack`. This loop is most of a game's time, so it spells out `reckon` with no calls.
private fn take_turns(country, most) {
    let poll_tax = this.poll_tax;
    let commerce = this.commerce;
    let unsaved = this.unsaved;
    let thrift = this.government.upkeep;
    let has_labs = this.points > 0.0;
    let peasants = country.peasants;
    for turn in 1..=most {
        let cash = country.cash + to_int(poll_tax * peasants * commerce + this.trade + SLACK)
            - this.land_upkeep - to_int(ceiling(this.upkeep * unsaved * thrift - SLACK));
        let eaten = to_int(ceiling(PEASANT_RATION * peasants + this.rations - SLACK));
        let food = country.food + this.grown - eaten;
        for line in this.lines {
            let work = country[line.part] + this.output * line.percent;
            let made = work / line.work;
            country[line.part] = work % line.work;
            country.earn(line.name, made);
            this.upkeep += made * line.upkeep;
            this.rations += made * line.ration;
        }
        if has_labs { this.run_labs(country); }
        if peasants != this.capacity {
            peasants += migration(this.capacity - peasants);
            country.peasants = peasants;
        }
        if cash < 0 || food < 0 {
            this.lack = run_short(country, cash, food);
            return turn;
        }
        country.cash = cash;
        country.food = food;
        if has_labs && this.is_stale { return turn; }
    }
    most
}

/// Ends a turn that would leave the cash or the food below 0. Returns which, in words.
private fn run_short(country, cash, food) {
    country.cash = max(cash, 0);
    country.food = max(food, 0);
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
        used += books.take_turns(country, if step == () { turns - used } else { 1 });
        let lack = books.lack;
        let goes_on = step == () || step.call();
        if lack != () {
            let share = numbers::percent(RULES.desertion);
            say(`You ran out of ${lack} in turn ${used}: ${share}% of peasants and forces left.`, "yellow");
            break;
        }
        if !goes_on || used == turns { break; }
        books.appraise();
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
    let figures = books.reckon(country.peasants);
    #{ cash: figures.income - books.land_upkeep - figures.unit_upkeep, food: books.grown - figures.eaten }
}

/// All that the next plain turn will do, as `[holding, item, change]` rows.
fn forecast(country) {
    let books = open_books(country, PLAIN);
    let figures = books.reckon(country.peasants);
    let trade = numbers::down(books.trade);
    let wild = numbers::down(books.wild);
    let rations = numbers::down(books.rations);
    let rows = [
        ["cash", "taxes", figures.income - trade], ["cash", catalog::EXCHANGES, trade],
        ["cash", "upkeep of land", -books.land_upkeep], ["cash", "upkeep of forces", -figures.unit_upkeep],
        ["food", "free land", wild], ["food", catalog::FARMS, books.grown - wild],
        ["food", "eaten by peasants", rations - figures.eaten], ["food", "eaten by forces", -rations],
        ["peasants", "migration", figures.newcomers],
    ];
    for line in books.lines {
        let work = country[line.part] + books.output * line.percent;
        rows.push([line.name, catalog::SHIPYARDS, work / line.work]);
    }
    for study in books.studies {
        rows.push([study[0], catalog::LABS, numbers::down(books.points * study[1])]);
    }
    rows
}

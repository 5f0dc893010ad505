// Founding stations, and working out what their modules add up to whenever those change.

import "lib/lists" as lists;
import "lib/maths" as maths;
import "theme/items" as items;
import "rules/state" as state;
import "rules/planets" as planets;
import "rules/might" as might;

const MODULES = items::STATION_MODULES;
const TYPES = items::STATION_TYPES;
const RULES = items::RULES.station;
const LARGEST_DRAW = 1e9;
const SITE_FIGURES = ["serial", "class", "size", "minerals", "gold", "air", "water"];

/// Every module in the order that it gets power: by rank, then type by type, the best first.
const RANKED = MODULES.values().sorted_by(|item| [TYPES.get(item.type)?.rank ?? 0, item.type, -item.value]);
const PLANTS = RANKED.filter(|item| item.type == "power").map(|item| item.id);
const CONSUMERS = RANKED.filter(|item| item.type != "power").map(|item| item.to_map() + #{
    // Scheme 002 has many modules to count, and reads them all from the jobs.
    is_job: TYPES.get(item.type)?.makes != () || item.work > 0 || item.burns > 0 || !items::USES_MONEY,
});

/// Founds a station from one of the theme's layouts, on the planet at a square if there is one.
fn found(game, seat, square, layout_id, people) {
    let layout = items::THEME.stations[layout_id];
    let station = game.create("station", #{
        owner: seat,
        place: square,
        name: layout.name,
        modules: layout.modules,
        population: people.to_float(),
        resources: draw_amount(game, layout.resources).to_float(),
    });
    let planet = game.at("planet", square).first();
    if planet != () {
        for figure in SITE_FIGURES { station[figure] = planet[figure]; }
        station.name += ` ${planet.serial}`;
    }
    emit("station_founded", [station, layout]);
    refit(game, station);
    station
}

/// A whole number, 0 or more, from one of the theme's distributions.
fn draw_amount(game, distribution) {
    maths::clamp(game.dice.draw(distribution).to_float(), 0.0, LARGEST_DRAW).round().to_int()
}

/// Removes a station, and leaves its planet as the station made it.
fn abandon(game, station) {
    let planet = game.at("planet", station.place).first();
    if planet != () {
        for figure in SITE_FIGURES { planet[figure] = station[figure]; }
    }
    station.destroy();
}

/// The station's modules of a type, weakest first.
fn of_type(station, type) {
    let found = [];
    for id in station.modules {
        if MODULES[id].type == type { found.push(id); }
    }
    if found.len() > 1 { found.sorted_by(|id| MODULES[id].value) } else { found }
}

/// How many powered modules of a type a station has among its `jobs`.
fn working(station, type) {
    for job in station.jobs {
        if job.type == type { return job.modules; }
    }
    0
}

/// Whether a new module of this type would take the place of an old one.
fn is_at_limit(station, type) {
    let most = TYPES[type].most;
    most != () && of_type(station, type).len() >= most
}

/// Adds a module. Where its type is limited, it replaces the weakest.
fn install(game, station, id) {
    let type = MODULES[id].type;
    if is_at_limit(station, type) { dismantle(station, of_type(station, type)[0]); }
    station.modules += [id];
    refit(game, station);
}

/// Takes out one module, a switched-off one for choice. The station then needs a refit.
fn dismantle(station, id) {
    station.modules = without_one(station.modules, id);
    station.off = without_one(station.off, id);
}

/// A list less the first copy of an item, if it has one.
fn without_one(list, item) {
    let index = list.index_of(item);
    if index >= 0 { list.remove(index); }
    list
}

/// Brings up to date all that follows from a station's modules, site and owner.
fn refit(game, station) {
    let empire = state::empire(game, station.owner);
    let factors = empire.factors;
    let habitability = planets::habitability(empire, station);
    let people = items::RULES.people;
    station.planet_room = planets::room(station, habitability);
    station.fertility = people.growth * factors.growth * habitability / 10_000.0;
    station.diligence = people.work * factors.economy / 10_000.0;
    station.richness = planets::richness(station);

    let counts = lists::tally(station.modules);
    for id in station.off { counts[id] -= 1; }
    if items::HAS_DUES {
        for id in station.unpaid.filter(|id| id in counts) { counts[id] = (counts[id] - 1).max(0); }
    }
    start_plants(station, counts);
    supply_power(station, counts, factors);
    might::rate(game, station);
    emit("station_refitted", [station]);
    station.room = station.planet_room.min(station.space.to_float());
}

/// Sums up the power plants, of which the weakest `plants_down` stand still.
private fn start_plants(station, counts) {
    let plants = [];
    for id in PLANTS { plants.pad(plants.len() + (counts.get(id) ?? 0), id); }
    let running = plants.len() - station.plants_down;
    let sums = #{ power: 0, plant_work: 0, plant_fuel: 0 };
    for (id, index) in plants {
        let plant = MODULES[id];
        if index < running { sums.power += plant.value; }
        sums.plant_work += plant.work;
        sums.plant_fuel += plant.burns;
    }
    for figure in sums.keys() { station[figure] = sums[figure]; }
    station.plants = plants;
}

/// Hands out the power by rank, and sums up the modules that get it.
private fn supply_power(station, counts, factors) {
    let spare = station.power;
    let power_wanted = 0;
    let work_wanted = station.plant_work;
    let values = #{ habitat: 0, store: 0, scanner: 0, shield: 0 };
    let weapons = [];
    let jobs = [];
    for item in CONSUMERS {
        let copies = counts.get(item.id) ?? 0;
        if copies == 0 { continue; }
        power_wanted += copies * item.power;
        work_wanted += copies * item.work;
        if item.power > 0 { copies = copies.min(spare / item.power); }
        spare -= copies * item.power;
        if item.type in values { values[item.type] += copies * item.value; }
        if item.type == "weapon" { weapons.pad(weapons.len() + copies, item.id); }
        if copies > 0 && item.is_job {
            jobs.add_job(item, copies, yield_factor(station, item.type, factors));
        }
    }
    station.power_wanted = power_wanted;
    station.work_wanted = work_wanted;
    station.jobs = jobs;
    station.weapons = weapons;
    set_passive_figures(station, values);
}

private fn set_passive_figures(station, values) {
    station.space = values.habitat;
    station.storage = RULES.stores + values.store;
    station.scan = values.scanner.max(items::RULES.sight.least);
    station.shield = values.shield;
    station.hull = RULES.hull + RULES.hull_per_module * station.modules.len();
}

private fn yield_factor(station, type, factors) {
    let factor = TYPES[type].factor;
    let skill = if factor == () { 1.0 } else { factors[factor] / 100.0 };
    if type == "mine" { skill * station.richness } else { skill }
}

/// Adds modules to a list of jobs, which has one for each type. Modules come type by type.
private fn add_job(item, copies, factor) {
    if this.is_empty() || this[-1].type != item.type {
        let makes = TYPES[item.type].makes ?? item.type;
        this.push(#{ type: item.type, makes: makes, modules: 0, work: 0, burns: 0, value: 0.0 });
    }
    this[-1].modules += copies;
    this[-1].work += copies * item.work;
    this[-1].burns += copies * item.burns;
    this[-1].value += copies * item.value * factor;
}

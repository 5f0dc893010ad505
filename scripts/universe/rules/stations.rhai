// Founding stations, and working out what their modules add up to whenever those change.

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
    makes: TYPES.get(item.type)?.makes ?? item.type,
    factor: TYPES.get(item.type)?.factor,
});
const CONSUMER_IDS = CONSUMERS.map(|item| item.id);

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

    let counts = cached(no_modules, []).to_map();
    for id in station.modules { counts[id] += 1; }
    for id in station.off { counts[id] -= 1; }
    if items::HAS_DUES {
        for id in station.unpaid.filter(|id| id in counts) { counts[id] = (counts[id] - 1).max(0); }
    }
    counts.start_plants(station);
    counts.supply_power(station, factors);
    might::rate(game, station);
    emit("station_refitted", [station]);
    station.room = station.planet_room.min(station.space.to_float());
}

private fn no_modules() {
    let counts = #{};
    for id in MODULES.keys() { counts[id] = 0; }
    counts
}

/// Sums up the power plants among these counts of modules. The weakest `plants_down` stand still.
private fn start_plants(station) {
    let plants = [];
    let power = 0;
    let work = 0;
    let fuel = 0;
    for id in PLANTS {
        let copies = this[id];
        if copies < 1 { continue; }
        let plant = MODULES[id];
        plants.pad(plants.len() + copies, id);
        power += copies * plant.value;
        work += copies * plant.work;
        fuel += copies * plant.burns;
    }
    if station.plants_down > 0 {
        for id in plants.extract(-station.plants_down) { power -= MODULES[id].value; }
    }
    station.plant_fuel = fuel;
    station.plant_work = work;
    station.power = power;
    station.plants = plants;
}

/// Hands out the power by rank among these counts of modules, and sums up those that get it.
private fn supply_power(station, factors) {
    let spare = station.power;
    let power_wanted = 0;
    let work_wanted = station.plant_work;
    let values = #{ habitat: 0, store: 0, scanner: 0, shield: 0 };
    let weapons = [];
    let jobs = [];
    let last_type = "";
    for (id, rank) in CONSUMER_IDS {
        let copies = this[id];
        if copies == 0 { continue; }
        let item = CONSUMERS[rank];
        let type = item.type;
        let power = item.power;
        let work = item.work;
        power_wanted += copies * power;
        work_wanted += copies * work;
        if power > 0 && copies * power > spare { copies = spare / power; }
        spare -= copies * power;
        if type in values {
            values[type] += copies * item.value;
        } else if type == "weapon" {
            weapons.pad(weapons.len() + copies, id);
        }
        if copies < 1 || !item.is_job { continue; }
        let skill = if item.factor == () { 1.0 } else { factors[item.factor] / 100.0 };
        if type == "mine" { skill *= station.richness; }
        jobs.push(#{
            type: type, makes: item.makes, modules: copies, work: copies * work, burns: copies * item.burns,
            value: copies * item.value * skill,
        });
        if type == last_type { jobs.join_last_two(); }
        last_type = type;
    }
    station.power_wanted = power_wanted;
    station.work_wanted = work_wanted;
    station.jobs = jobs;
    station.weapons = weapons;
    station.space = values.habitat;
    station.storage = RULES.stores + values.store;
    station.scan = values.scanner.max(items::RULES.sight.least);
    station.shield = values.shield;
    station.hull = RULES.hull + RULES.hull_per_module * station.modules.len();
}

/// A station has one job for each type of module.
private fn join_last_two() {
    let job = this.pop();
    for figure in ["modules", "work", "burns", "value"] { this[-1][figure] += job[figure]; }
}

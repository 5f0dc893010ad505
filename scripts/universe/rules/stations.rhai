// Founding stations, and working out what their modules add up to whenever those change.

import "lib/maths" as maths;
import "rules/might" as might;
import "rules/planets" as planets;
import "rules/state" as state;
import "theme/items" as items;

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

// A refit is the commonest work of a turn, so it counts modules in a column, with a cell for each of RANKED,
// multiplies that by these, and remembers the sums that many stations have in common.
const IDS = RANKED.map(|item| item.id);
const NONE = no_modules();
const BY_RANK = grid(IDS.map(|id| NONE.keys().index_of(id)));
const FACTORS = RANKED.map(|item| TYPES.get(item.type)?.factor ?? "");
const VALUE = grid(RANKED.map(|item| item.value));
const WORK = grid(RANKED.map(|item| item.work));
const POWER = grid(RANKED.map(|item| if item.type == "power" { 0 } else { item.power }));
const IS_JOB = grid(1, IDS.len(), 0)
    .put(CONSUMERS.filter(|item| item.is_job).map(|item| IDS.index_of(item.id)), 1);
const PLANT_RANKS = ranks_of(["power"]);
const PASSIVE_RANKS = ranks_of(["habitat", "store", "scanner", "shield", "weapon"]);

private fn no_modules() {
    let copies = #{};
    for id in IDS { copies[id] = 0; }
    copies
}

private fn ranks_of(types) {
    grid(RANKED.map(|item| if item.type in types { 1 } else { 0 })).listed()
}

/// The id of each module, once for each copy, from the counts of those with some ranks.
private fn spelt_out(ranks, counts) {
    let ids = [];
    for (copies, index) in counts { ids.pad(ids.len() + copies, IDS[ranks[index]]); }
    ids
}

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

    let copies = NONE.to_map();
    for id in station.modules { copies[id] += 1; }
    for id in station.off { copies[id] -= 1; }
    if items::HAS_DUES {
        for id in station.unpaid { copies[id] = (copies[id] - 1).max(0); }
    }
    let counts = BY_RANK.lookup(copies.values());
    start_plants(station, counts);
    supply_power(station, counts, factors);
    might::rate(game, station);
    emit("station_refitted", [station]);
    station.room = station.planet_room.min(station.space.to_float());
}

/// Sums up the power plants, of which the weakest `plants_down` stand still.
private fn start_plants(station, counts) {
    let sums = cached(plant_sums, [PLANT_RANKS.lookup(counts).to_array(), station.plants_down]);
    station.plant_fuel = sums.fuel;
    station.plant_work = sums.work;
    station.power = sums.power;
    station.plants = sums.plants;
}

private fn plant_sums(counts, down) {
    let sums = #{ plants: spelt_out(PLANT_RANKS, counts), power: 0, work: 0, fuel: 0 };
    for (id, index) in sums.plants {
        if index < sums.plants.len() - down { sums.power += MODULES[id].value; }
        sums.work += MODULES[id].work;
        sums.fuel += MODULES[id].burns;
    }
    sums
}

/// Hands out the power by rank, and sums up the modules that get it.
private fn supply_power(station, counts, factors) {
    let wanted = (counts * POWER).sum();
    station.power_wanted = wanted;
    station.work_wanted = (counts * WORK).sum();
    if wanted > station.power { counts = rationed(counts, station.power); }
    station.jobs = jobs_of(station, counts, factors);
    let passive = cached(passive_sums, [PASSIVE_RANKS.lookup(counts).to_array()]);
    station.weapons = passive.weapons;
    station.space = passive.habitat;
    station.storage = RULES.stores + passive.store;
    station.scan = passive.scanner.max(items::RULES.sight.least);
    station.shield = passive.shield;
    station.hull = RULES.hull + RULES.hull_per_module * station.modules.len();
}

private fn passive_sums(counts) {
    let sums = #{ weapons: [], habitat: 0, store: 0, scanner: 0, shield: 0 };
    for id in spelt_out(PASSIVE_RANKS, counts) {
        let item = MODULES[id];
        if item.type == "weapon" { sums.weapons.push(id); } else { sums[item.type] += item.value; }
    }
    sums
}

/// The counts of the modules that so much power is enough for.
private fn rationed(counts, spare) {
    for rank in (counts * POWER).squares() {
        counts[rank] = counts[rank].min(spare / POWER[rank]);
        spare -= counts[rank] * POWER[rank];
    }
    counts
}

private fn jobs_of(station, counts, factors) {
    let jobs = [];
    let last_type = "";
    for rank in (counts * IS_JOB).squares() {
        let percent = factors.get(FACTORS[rank]) ?? 100;
        let job = cached(job_for, [rank, counts[rank], percent]);
        let type = job.type;
        if type == "mine" {
            job = job.to_map();
            job.value = job.modules * VALUE[rank] * (percent / 100.0 * station.richness);
        }
        jobs.push(if type == last_type { joined(jobs.pop().to_map(), job) } else { job.take() });
        last_type = type;
    }
    jobs
}

/// The job of some copies of a module, for a race that does such work at a percent.
private fn job_for(rank, copies, percent) {
    let item = RANKED[rank];
    #{
        type: item.type, makes: TYPES[item.type].makes ?? item.type, modules: copies,
        work: copies * item.work, burns: copies * item.burns, value: copies * item.value * (percent / 100.0),
    }
}

/// A station has one job for each type of module.
private fn joined(job, other) {
    for figure in ["modules", "work", "burns", "value"] { job[figure] += other[figure]; }
    job
}

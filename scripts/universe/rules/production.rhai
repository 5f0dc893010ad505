// A station's turn: staffing, output and growth.

import "lib/maths" as maths;
import "rules/state" as state;
import "rules/stations" as stations;
import "rules/yards" as yards;
import "theme/items" as items;

const GATHERS = items::RULES.station.gathers;
const CROWDING_LOSS = items::RULES.people.crowding_loss / 100.0;
const MENDING = items::RULES.station.mending;
const PLAGUE_LOSS = items::RULES.plague.people_loss / 100.0;

on("station_output", share_the_work);
on("station_births", |station| {
    station.fertility * station.population * (1.0 - station.population / station.room)
});

/// Runs every station of an empire for a turn.
fn run(game, empire) {
    for station in game.owned("station", empire.owner) {
        produce(game, empire, station);
        grow(game, station);
        if station.population < 1.0 {
            state::report_at(game, station, `${station.name} has died out.`, "bad");
            emit("station_died", [game, station]);
            stations::abandon(game, station);
        }
    }
}

/// Seam: what a station yields in a turn as it stands, as a map by cost. `resources` is the net change, and
/// `staffing` is the share of their work that modules without priority get. The turn, `station` and `rush`
/// follow it, and the AI through the station's `gain`.
fn output(station) {
    emit("station_output", [station])[-1]
}

/// The work or the build points that a station spends on upkeep this turn.
fn owed(station, cost) {
    if items::HAS_DUES { station.owed.get(cost) ?? 0 } else { 0 }
}

private fn share_the_work(station) {
    let work = station.population * station.diligence - station.plant_work;
    if items::HAS_DUES { work -= owed(station, "work"); }
    let stock = station.resources + GATHERS - station.plant_fuel;
    if station.plants_down > 0 {
        for id in station.plants.extract(-station.plants_down) {
            work += items::STATION_MODULES[id].work;
            stock += items::STATION_MODULES[id].burns;
        }
    }
    let jobs = busy_jobs(station);
    let staff = jobs.share_out(work, station.priority);
    let staffing = staff.rest;
    let favoured = staff.favoured;
    let made = #{ staffing: staffing, mined: 0.0, research: 0.0, engineering: 0.0, station: 0.0, ship: 0.0 };
    for job in jobs.take() {
        let effort = favoured.get(job.type) ?? staffing;
        let burns = job.burns;
        if burns > 0 {
            if stock < burns * effort { effort = share(stock, burns); }
            stock -= burns * effort;
        }
        let product = job.makes;
        let amount = job.value * effort;
        if product == "resources" {
            stock += amount;
            made.mined += amount;
        } else {
            made[product] = (made.get(product) ?? 0.0) + amount;
        }
    }
    made.resources = stock - station.resources;
    if items::HAS_DUES {
        for cost in ["station", "ship"] { made[cost] = (made[cost] - owed(station, cost)).max(0.0); }
    }
    made
}

/// The share of their work that these jobs get: `favoured` for each type with priority, and `rest`.
private fn share_out(work, priority) {
    let wanted = 0;
    for index in 0..this.len() { wanted += this[index].work; }
    let favoured = #{};
    for type in priority {
        let needed = this.find(|job| job.type == type)?.work ?? 0;
        favoured[type] = share(work, needed);
        work -= needed * favoured[type];
        wanted -= needed;
    }
    #{ favoured: favoured, rest: share(work, wanted) }
}

/// A yard with an empty queue takes no work.
private fn busy_jobs(station) {
    let builds_modules = !station.module_queue.is_empty();
    let builds_ships = !station.ship_queue.is_empty();
    if builds_modules && builds_ships { return station.jobs; }
    let jobs = [];
    for job in station.jobs {
        let is_busy = switch job.makes { "station" => builds_modules, "ship" => builds_ships, _ => true };
        if is_busy { jobs.push(job.take()); }
    }
    jobs
}

private fn share(supply, demand) {
    if supply >= demand { 1.0 } else if supply > 0.0 { supply / demand } else { 0.0 }
}

private fn produce(game, empire, station) {
    let plants_down = count_plants_down(station);
    if plants_down != station.plants_down {
        station.plants_down = plants_down;
        stations::refit(game, station);
    }
    let made = output(station);
    station.resources = (station.resources + made.resources).max(0.0);
    station.gain = made.resources;
    empire.research += made.research;
    empire.engineering += made.engineering;
    for cost in items::TREASURES {
        if cost in made { empire.treasury[cost] += made[cost]; }
    }
    emit("station_worked", [game, station, made]);
    yards::work(game, empire, station, made.station, made.ship);
    if station.resources > station.storage { station.resources = station.storage.to_float(); }
    station.bought = 0;
}

/// A power plant runs fully staffed and fuelled, or not at all.
private fn count_plants_down(station) {
    let work = station.population * station.diligence;
    let fuel = station.resources + GATHERS;
    if work >= station.plant_work && fuel >= station.plant_fuel { return 0; }
    let plants = station.plants;
    for (id, running) in plants {
        work -= items::STATION_MODULES[id].work;
        fuel -= items::STATION_MODULES[id].burns;
        if work < 0.0 || fuel < 0.0 { return plants.len() - running; }
    }
    0
}

private fn grow(game, station) {
    let people = station.population;
    let room = station.room;
    if people >= room {
        people -= (people - room) * CROWDING_LOSS;
    } else {
        people += emit("station_births", [station])[-1];
    }
    if station.plague > 0 {
        station.plague -= 1;
        if true !in emit("resists_plague", [game, station]) { people *= 1.0 - PLAGUE_LOSS; }
    }
    station.population = people;
    if station.damage > 0 { mend(station); }
}

private fn mend(station) {
    station.damage = (station.damage - maths::divide_up(station.hull * MENDING, 100)).max(0);
}

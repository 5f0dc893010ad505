// A station's turn in scheme 002.
//
// From the draft: a mine digs 1, a factory turns 5 resources into 5 points, people grow by 5%, and a body
// gains at most one infrastructure a turn. Ours: the order of staffing, idle facilities, research and
// recycling.

import "commands/common" as common;
import "finite/settings" as settings;
import "lib/saved" as saved;
import "rules/production" as production;
import "rules/state" as state;
import "rules/stations" as stations;
import "theme/items" as items;

const MODULES = items::STATION_MODULES;
const HOUSING_A_TURN = settings::FINITE?.housing_a_turn;
const ATTRIBUTES = #{
    crates: [], // The ids of the facilities that wait to be set up.
    working: #{}, // How many facilities of each type were staffed last turn.
};

/// Adds this file's rules to the game.
fn declare() {
    add_attributes("station", ATTRIBUTES);
    replace_hook("station_output", output);
    replace_hook("station_births", |station| {
        (station.fertility * station.population).min(station.room - station.population)
    });
    replace_hook("module_delivered", |game, station, id| { station.crates += [id]; });
    on("setup", |game| game.all("empire").set("money", 0.0));
    on("tech_learned", |game, empire, tech| {
        empire.engineered += MODULES.values().filter(|item| item.tech == tech).map(|item| item.id);
    });
    on("fleets_served", |game| for station in game.all("station") { set_up(game, station, HOUSING_A_TURN); });
    on("station_worked", dig);
    on("station_details", |station| [
        ["deposit", station.minerals],
        ["habitability", station.capacity],
        ["crated", common::counted(station.crates)],
    ]);
    on("check_world", |game| {
        for station in saved::inspected(saved::entities(game, "station", ATTRIBUTES, [])) {
            saved::defined("facility", station.crates, MODULES);
        }
    });
}

/// Gives a station facilities. Infrastructure waits its turn in crates, and the rest is set up at once.
fn receive(game, station, ids) {
    station.crates += ids;
    set_up(game, station, 0);
}

/// Unpacks a station's crates, with no more than so much infrastructure among them.
private fn set_up(game, station, most_housing) {
    if station.crates.is_empty() { return; }
    let room = most_housing.min(station.capacity - stations::working(station, settings::HOUSING));
    let unpacked = [];
    let kept = [];
    for id in station.crates {
        let is_housing = MODULES[id].type == settings::HOUSING;
        if is_housing && room < 1 { kept.push(id); } else { unpacked.push(id); }
        if is_housing { room -= 1; }
    }
    if unpacked.is_empty() { return; }
    station.modules += unpacked;
    station.crates = kept;
    stations::refit(game, station);
}

private fn dig(game, station, made) {
    station.working = made.get("working") ?? #{};
    if made.mined <= 0.0 { return; }
    station.minerals = (station.minerals - made.mined.round().to_int()).max(0);
    if station.minerals == 0 { state::report_at(game, station, `${station.name} is mined out.`, "bad"); }
}

/// Facilities are staffed whole, by priority and then by rank. One with nothing to do takes nobody.
/// Beside the usual figures, the result has the `idle` people and how many of each type are `working`.
private fn output(station) {
    let made = #{ mined: 0.0, research: 0.0, engineering: 0.0, points: 0.0, resources: 0.0, working: #{} };
    let staff = station.population * station.diligence - production::owed(station, "work");
    let places = #{ wanted: 0, filled: 0 };
    for job in in_order(station) {
        if job.work == 0 && job.type in [settings::HOUSING, settings::TROOPER] { continue; }
        let each = job.work.to_float() / job.modules;
        let wanted = busy(station, job, made);
        let count = if each > 0.0 { wanted.min((staff / each).to_int()).max(0) } else { wanted };
        staff -= count * each;
        places.wanted += wanted;
        places.filled += count;
        made.working[job.type] = count;
        if count > 0 { made.run(station, job, count); }
    }
    made.idle = staff;
    made.staffing = if places.wanted == 0 { 1.0 } else { 1.0 * places.filled / places.wanted };
    made + allot(station, (made.points - production::owed(station, "points")).max(0.0))
}

private fn in_order(station) {
    let priority = station.priority;
    if priority.is_empty() { return station.jobs; }
    station.jobs.sorted_by(|job| if job.type in priority { priority.index_of(job.type) } else { far() })
}

/// How many of a job's facilities have something to do, after what has been `made` so far.
private fn busy(station, job, made) {
    let each = job.value / job.modules;
    let stock = (station.resources + made.resources).floor();
    let useful = if job.type == settings::MINE {
        (station.storage - stock).min(station.minerals.to_float()) / each
    } else if job.type == settings::FACTORY {
        (demand(station) / each).min(if job.burns > 0 { stock * job.modules / job.burns } else { 1e9 })
    } else if job.type == "recycler" {
        1.0 * (made.working.get(settings::FACTORY) ?? 0)
    } else if job.burns > 0 {
        (stock * job.modules / job.burns).floor()
    } else {
        return job.modules;
    };
    if each <= 0.0 { 0 } else { useful.ceiling().min(job.modules.to_float()).to_int().max(0) }
}

/// Adds the yield of so many of a job's facilities to what has been made.
private fn run(station, job, count) {
    let amount = job.value * count / job.modules;
    let burnt = 1.0 * job.burns * count / job.modules;
    if job.type == settings::FACTORY && burnt > 0.0 {
        // It takes no more resources than the queues can use.
        let rate = amount / burnt;
        let stock = (station.resources + this.resources).floor();
        burnt = burnt.min(stock).min((demand(station) / rate).ceiling());
        amount = burnt * rate;
    } else if job.type == settings::MINE {
        amount = amount.round().min(station.minerals.to_float());
        this.mined += amount;
    } else if job.type == "recycler" {
        // Never so much that waste would become a mine.
        amount = amount.min((this.points / 2.0).floor());
    }
    this.resources -= burnt;
    this[job.makes] = (this.get(job.makes) ?? 0.0) + amount;
}

/// The points that a station can use.
private fn demand(station) {
    need(station.module_queue) + need(station.ship_queue) + production::owed(station, "points")
}

/// An item that is held up needs a point, to be looked at again.
private fn need(queue) {
    let points = 0.0;
    for entry in queue { points += if entry.stalled == () { entry.left } else { 1.0 }; }
    points
}

/// The two queues share the points alike, and each may have what the other leaves.
private fn allot(station, points) {
    let offered = (points / 2.0).floor().max(points - need(station.module_queue));
    let for_ships = offered.min(need(station.ship_queue));
    #{ station: points - for_ships, ship: for_ships }
}

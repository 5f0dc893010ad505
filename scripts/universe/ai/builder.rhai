// Plans a station's modules some turns ahead, so that neither its yards nor its people stand idle.
// An `outlook` is the station as it will be once its queue is built.

import "theme/items" as items;

const MODULES = items::STATION_MODULES;
const GATHERS = items::RULES.station.gathers;
const STORES = items::RULES.station.stores;
const NOTHING = #{
    power: 0, habitat: 0, mine: 0, builders: 0, shipyard: 0, lab: 0, office: 0, store: 0, scanner: 0,
    weapon: 0, shield: 0,
};
/// Growth slows as habitats fill, so more are added at this share; or when nearly full, if so many
/// people have no job as it is.
const CROWDED = 0.45;
const FULL = 0.85;
const BACKLOG = 30.0;
/// The resources that go with a build point, and the turns over which a stock is counted as income.
const PRICE_OF_A_POINT = 0.5;
const STOCK_LASTS = 10.0;
/// Each builders' yard is for so many who wait for a job, and for so many who will before the planet is full.
const WAITING_PER_YARD = 6.0;
const HANDS_PER_YARD = 22.0;
const MOST_YARDS = 5;
/// The people from which a station has guns, and a shield.
const WORTH_GUARDING = 50.0;
const WORTH_SHIELDING = 90.0;
/// The people that a station needs for each shipyard.
const PEOPLE_PER_SHIPYARD = 30.0;
/// Early techs make everything else cheaper, so a laboratory for so many people comes before more yards.
const PEOPLE_PER_LAB = 20.0;
const FIRST_LABS = 3;
/// The work that may go undone before a station stops adding jobs.
const STRETCH = 6.0;
/// One station in so many keeps watch with a scanner.
const WATCH = 3;
/// The most modules that one look adds to a queue.
const LONGEST_ORDER = 12;

/// Queues enough modules to keep a station's yards busy until the next look. ai/planner makes the `plan`.
fn develop(view, station, plan) {
    let outlook = look_ahead(station, plan);
    let points = outlook.value.builders * (plan.turns + 1) - outlook.queued;
    let order = [];
    while points > 0 && order.len() < LONGEST_ORDER {
        let item = MODULES.get(plan.best.get(outlook.need(station, plan) ?? "") ?? "");
        if item == () || outlook.slots < 1 {
            let old = if plan.invests { outlook.spare_lab(station, plan.best) };
            if old == () || !view.act("scrap module", station, old.id).ok { break; }
            outlook.count_in(old, -1);
            continue;
        }
        if item.power > outlook.power && "power" in plan.best { item = MODULES[plan.best.power]; }
        order.push(item.id);
        outlook.count_in(item, 1);
        points -= item.points;
    }
    queue_up(view, station, order);
}

/// Gives one command for each run of the same module.
private fn queue_up(view, station, order) {
    let copies = 0;
    for (id, index) in order {
        copies += 1;
        if id == order.get(index + 1) { continue; }
        view.act("build", station, id, copies);
        copies = 0;
    }
}

private fn look_ahead(station, plan) {
    let people = (station.population * (1.0 + station.fertility * plan.turns)).min(station.planet_room);
    let is_grown = station.population > station.planet_room * FULL;
    let outlook = #{
        people: people,
        hands: people * station.diligence - station.work_wanted,
        power: station.power - station.power_wanted,
        slots: (station.slots ?? far()) - station.modules.len(),
        burns: station.plant_fuel - GATHERS,
        queued: 0,
        count: NOTHING.to_map(),
        value: NOTHING.to_map(),
    };
    for job in station.jobs {
        outlook.count[job.type] = job.modules;
        outlook.value[job.type] = job.value;
        outlook.burns += job.burns;
        // The yards of a grown station will soon have little to build, and their workers will be free.
        if is_grown && job.type == "builders" { outlook.hands += job.work / 2; }
    }
    outlook.value += #{ habitat: station.space, store: station.storage, shield: station.shield };
    outlook.value.scanner = station.scan;
    outlook.count.weapon = station.weapons.len();
    if outlook.count.weapon > 0 { outlook.value.weapon = MODULES[station.weapons[0]].value; }
    for entry in station.module_queue {
        outlook.queued += entry.left;
        outlook.count_in(MODULES[entry.item], 1);
    }
    // What cannot be built counts as plentiful, so that the station does not wait for it.
    for type in plan.missing {
        outlook.count[type] = far();
        if type !in ["builders", "shipyard"] { outlook.value[type] = far(); }
    }
    outlook
}

/// Adds a module to an outlook, or with `copies` of -1 takes one out.
private fn count_in(item, copies) {
    let type = item.type;
    this.hands -= item.work * copies;
    this.power += (if type == "power" { item.value } else { -item.power }) * copies;
    this.slots -= copies;
    this.burns += item.burns * copies;
    if type !in NOTHING { return; }
    // What the race and the planet make of a module shows in those that are there already.
    let is_known = type == "mine" && this.count.mine > 0;
    let each = if is_known { this.value.mine / this.count.mine } else { item.value };
    this.count[type] += copies;
    this.value[type] += each * copies;
}

/// The type of module that a station needs next, or `()`.
private fn need(station, plan) {
    if this.power < 0 && station.plants_down == 0 { return "power"; }
    let space = this.value.habitat;
    let is_crowded = this.people > space * if this.hands > BACKLOG { FULL } else { CROWDED };
    if is_crowded && plan.invests && space < station.planet_room * FULL { return "habitat"; }
    let has_hands = plan.employs && this.hands > -STRETCH;
    if has_hands && plan.invests {
        let type = this.industry(station);
        if type != () { return type; }
    }
    if this.count.builders + this.count.shipyard > 1 && this.value.store <= STORES { return "store"; }
    if plan.guns > 0 && this.people > WORTH_GUARDING {
        if this.value.weapon < plan.weapon || this.count.weapon < plan.guns { return "weapon"; }
        if this.value.shield < plan.shield && this.people > WORTH_SHIELDING { return "shield"; }
    }
    if has_hands { this.employment(station, plan) }
}

/// A mine if the yards would run short, or a yard if people are waiting for jobs; or `()`.
private fn industry(station) {
    let hunger = (this.value.builders + this.value.shipyard) * PRICE_OF_A_POINT + this.burns;
    if this.value.mine + station.resources / STOCK_LASTS < hunger { return "mine"; }
    let yards = this.count.builders;
    let to_come = this.hands + (station.planet_room - this.people) * station.diligence;
    let is_behind = this.hands > yards * WAITING_PER_YARD && to_come > yards * HANDS_PER_YARD;
    if is_behind && yards < MOST_YARDS { "builders" }
}

/// What else a station's idle people should do, or `()`.
private fn employment(station, plan) {
    let labs = this.count.lab;
    if station.number <= plan.last_with_offices {
        if this.count.office < plan.offices.min(labs) { return "office"; }
        if labs < FIRST_LABS.min((this.people / PEOPLE_PER_LAB).to_int()) { return "lab"; }
    }
    if station.number <= plan.last_arsenal {
        let shipyards = plan.shipyards.min((this.people / PEOPLE_PER_SHIPYARD).to_int());
        if this.count.shipyard < shipyards { return "shipyard"; }
    }
    if station.number % WATCH == 0 && this.value.scanner <= items::RULES.sight.least { return "scanner"; }
    if labs < plan.labs { "lab" }
}

/// A laboratory whose workers or whose slot a better one could use, or `()`.
private fn spare_lab(station, best) {
    if "lab" !in best || (this.hands > STRETCH && this.slots > 0) { return; }
    let modules = station.modules;
    for id in cached(outdated, [best.lab]) {
        if id in modules { return MODULES[id]; }
    }
}

private fn outdated(best) {
    let labs = MODULES.values().filter(|item| item.type == "lab" && item.value < MODULES[best].value);
    labs.map(|item| item.id)
}

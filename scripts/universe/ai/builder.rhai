// Plans a station's modules some turns ahead, so that neither its yards nor its people stand idle.
// An `outlook` is the station as it will be once its queue is built.

import "lib/maths" as maths;
import "theme/items" as items;
import "ai/characters" as characters;

const MODULES = items::STATION_MODULES;
const GATHERS = items::RULES.station.gathers;
const NOTHING = #{
    power: 0, habitat: 0, mine: 0, builders: 0, shipyard: 0, lab: 0, office: 0, store: 0, scanner: 0,
    weapon: 0, shield: 0,
};
/// The most turns between two looks at a station. A small empire has time for more.
const LONGEST_WAIT = 4;
/// Growth slows as habitats fill, so more are added at this share.
const CROWDED = 0.45;
/// The resources that go with a build point, and the turns over which a stock is counted as income.
const PRICE_OF_A_POINT = 0.5;
const STOCK_LASTS = 10.0;
/// One builders' yard for so many workers to come, up to the most that a station can keep busy.
const HANDS_PER_YARD = 25.0;
const MOST_YARDS = 5;
/// The people that a station needs for each shipyard.
const PEOPLE_PER_SHIPYARD = 40.0;
/// Early techs make everything else cheaper, so a laboratory for so many people comes before more yards.
const PEOPLE_PER_LAB = 20.0;
const FIRST_LABS = 3;
/// The work that may go undone before a station stops adding jobs.
const STRETCH = 6.0;
/// So many of the oldest stations have a design office, or more of them if the race is poor at that work.
const WITH_OFFICES = 3;
/// One station in so many keeps watch with a scanner.
const WATCH = 3;
/// The modules of a price that the treasury must hold before the AI counts on it.
const IN_HAND = 2;

/// The turns between two looks at a station, in an empire with so many.
fn patience(stations) {
    (1 + stations / 2).min(LONGEST_WAIT)
}

/// What all stations go by this turn, if each is to be left alone for some turns.
fn plan(view, empire, turns) {
    let best = view.memory.modules;
    for type in best.keys() {
        if is_affordable(empire, MODULES[best[type]]) { continue; }
        let choices = empire.engineered.map(|id| MODULES[id]).filter(|item| item.type == type);
        let plainer = choices.filter(|item| is_affordable(empire, item)).max_by(|item| item.value);
        if plainer == () { best.remove(type); } else { best[type] = plainer.id; }
    }
    let temper = characters::temper(view);
    let is_arming = characters::is_arming(view);
    let own = view.owned("station", view.seat);
    let is_settling = own.count() < characters::of(view).colonies;
    #{
        best: best,
        turns: turns,
        labs: temper.labs,
        shipyards: if is_arming && temper.navy > 0 { temper.shipyards } else if is_settling { 2 } else { 0 },
        fortifies: is_arming && characters::of(view).fortifies,
        offices: maths::divide_up(100, empire.factors.engineering.max(1)),
        last_with_offices: own.limit(WITH_OFFICES).reversed().first()?.number,
    }
}

private fn is_affordable(empire, item) {
    for cost in items::TREASURES {
        if (item.price.get(cost) ?? 0) * IN_HAND > empire.treasury[cost] { return false; }
    }
    true
}

/// Queues enough modules to keep a station's yards busy until the next look.
fn develop(view, station, plan) {
    let outlook = look_ahead(station, plan.turns);
    let points = outlook.value.builders * (plan.turns + 1) - outlook.queued;
    while points > 0 {
        let item = MODULES.get(plan.best.get(outlook.need(station, plan) ?? "") ?? "");
        if item == () || outlook.slots < 1 {
            let old = outlook.spare_module(station, plan.best);
            if old == () || !view.act("scrap module", station, old.id).ok { return; }
            outlook.count_in(station, old, -1);
            continue;
        }
        if item.power > outlook.power && "power" in plan.best { item = MODULES[plan.best.power]; }
        if !view.act("build", station, item.id).ok { return; }
        outlook.count_in(station, item, 1);
        points -= item.points.max(1);
    }
}

private fn look_ahead(station, turns) {
    let people = (station.population * (1.0 + station.fertility * turns)).min(station.planet_room);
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
    }
    outlook.value += #{ habitat: station.space, store: station.storage, shield: station.shield };
    outlook.value.scanner = station.scan;
    outlook.count.weapon = station.weapons.len();
    if outlook.count.weapon > 0 { outlook.value.weapon = MODULES[station.weapons[-1]].value; }
    for entry in station.module_queue {
        outlook.queued += entry.left;
        outlook.count_in(station, MODULES[entry.item], 1);
    }
    outlook
}

/// Adds a module to an outlook, or with `copies` of -1 takes one out.
private fn count_in(station, item, copies) {
    let type = item.type;
    this.hands -= item.work * copies;
    this.power += (if type == "power" { item.value } else { -item.power }) * copies;
    this.slots -= copies;
    this.burns += item.burns * copies;
    if type !in NOTHING { return; }
    // What the race and the planet make of a module shows in those that are there already.
    let each = if type == "mine" && this.count.mine > 0 { this.value.mine / this.count.mine } else { item.value };
    this.count[type] += copies;
    this.value[type] += each * copies;
}

/// The type of module that a station needs next, or `()`.
private fn need(station, plan) {
    if this.power < 0 && station.plants_down == 0 { return "power"; }
    let space = this.value.habitat;
    if this.people > space * CROWDED && space < station.planet_room * 0.95 { return "habitat"; }
    let yards = this.value.builders + this.value.shipyard;
    if yards > 1.9 * MODULES[plan.best.builders].value && this.value.store <= items::RULES.station.stores {
        return "store";
    }
    if plan.fortifies && this.people > PEOPLE_PER_SHIPYARD {
        for type in ["weapon", "shield"] {
            if type in plan.best && this.value[type] < MODULES[plan.best[type]].value { return type; }
        }
    }
    let is_grown = station.population > station.planet_room * 0.85;
    // The yards of a grown station will soon have nothing to build, and their workers will be free.
    let hands = this.hands + if is_grown { this.count.builders * MODULES[plan.best.builders].work } else { 0 };
    if hands < STRETCH - 10.0 { return; }
    let is_hungry = this.value.mine + station.resources / STOCK_LASTS < yards * PRICE_OF_A_POINT + this.burns;
    if is_hungry { return "mine"; }
    if station.number <= plan.last_with_offices {
        if this.count.office < plan.offices.min(this.count.lab) { return "office"; }
        if this.count.lab < FIRST_LABS.min((this.people / PEOPLE_PER_LAB).to_int()) { return "lab"; }
    }
    let shipyards = plan.shipyards.min((this.people / PEOPLE_PER_SHIPYARD).to_int());
    if this.count.shipyard < shipyards && this.count.shipyard < this.count.builders { return "shipyard"; }
    let to_come = station.planet_room * station.diligence - station.work_wanted;
    let wanted = (to_come / HANDS_PER_YARD).min(this.people * station.diligence / HANDS_PER_YARD + 1.0);
    if this.count.builders < wanted.to_int().min(MOST_YARDS) { return "builders"; }
    if station.number % WATCH == 0 && this.value.scanner <= items::RULES.sight.least { return "scanner"; }
    if this.count.lab < plan.labs { "lab" }
}

/// A module whose workers or whose slot a better one could use, or `()`.
private fn spare_module(station, best) {
    if this.hands > STRETCH && this.slots > 0 { return; }
    let modules = station.modules;
    for id in cached(outdated, [best]) {
        if id in modules { return MODULES[id]; }
    }
}

private fn outdated(best) {
    let staffed = MODULES.values().filter(|item| item.type in ["lab", "mine"] && item.type in best);
    staffed.filter(|item| item.value < MODULES[best[item.type]].value).map(|item| item.id)
}

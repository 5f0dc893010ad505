// What a governor does in scheme 002, and how a settler fetches its next kit.

import "theme/items" as items;
import "rules/movement" as movement;
import "rules/production" as production;
import "rules/yards" as yards;
import "staff/focus" as focus;
import "staff/governors" as governors;
import "finite/settings" as settings;
import "finite/bodies" as bodies;
import "finite/freight" as freight;

const MODULES = items::STATION_MODULES;
/// Housing is ordered when the people are within this many of filling it.
const HEADROOM = 10.0;
/// Below this deposit, a station builds the laboratories that its miners will need when it runs out.
const LAST_LODE = 400;
/// Below this deposit, more mines would not pay for themselves.
const POOR = 150;
/// A station needs this many people to build ships, or to spare a kit.
const TOWN = 55.0;
/// The people for each trooper of a garrison: usually, and under a governor for defence.
const PER_TROOPER = 20;
const PER_TROOPER_IN_A_FORT = 5;
/// The troopers that stand ready for the next warship.
const MARINES = 10;
/// The mass of warships that an empire keeps for each person, at a `navy` of 100.
const MASS_PER_PERSON = 2.5;
const SETTLERS_AT_ONCE = 2;
const NO_JOB = #{ modules: 0, work: 0, burns: 0, value: 0.0 };

/// Adds this file's rules to the game.
fn declare() {
    replace_hook("governor_working", govern);
    on("settler_empty", refill);
}

private fn govern(game, station, plan) {
    if station.minerals == 0 && station.resources < 1.0 { return; }
    let is_at_war = game.round >= items::THEME.ai.first_war || plan.focus in ["war", "defence"];
    let spread = if plan.focus == "defence" { PER_TROOPER_IN_A_FORT } else { PER_TROOPER };
    let guard = if is_at_war { station.population.to_int() / spread } else { 0 };
    let berths = if plan.aims.navy > 0 && is_at_war { man_the_fleets(game, station, plan, guard) } else { 0 };
    let is_building_navy = is_at_war && station.population >= TOWN && wants_warship(game, station, plan);
    let made = production::output(station);
    if governors::backlog(station.module_queue) <= made.points / 2.0 {
        let troopers = guard + berths.max(if is_building_navy { MARINES } else { 0 }) - station.garrison;
        for type in wants(station, plan, made, troopers) {
            if type in plan.best { yards::enqueue(game, station, plan.best[type]); }
        }
    }
    if !station.ship_queue.is_empty() || station.population < TOWN || station.minerals < POOR { return; }
    plan.designs.settler = settler_design(game, station.owner);
    let role = if focus::wants_scout(game, station, plan) { "scout" }
        else if focus::wants_settler(game, station, plan, SETTLERS_AT_ONCE) { "settler" }
        else if is_building_navy { "warship" };
    let design = plan.designs.get(role ?? "");
    if design != () { yards::enqueue(game, station, design); }
}

/// The types of facility to build next.
private fn wants(station, plan, made, troopers) {
    let types = [];
    let housing = plan.best.get(settings::HOUSING);
    let promised = station.space + station.crates.len() * (MODULES.get(housing ?? "")?.value ?? 0);
    if station.population + HEADROOM > promised {
        let is_full = promised >= station.planet_room;
        let cure = if is_full {
            bodies::improvements(station).find(|type| type in plan.best)
        } else {
            settings::HOUSING
        };
        if cure != () { types.push(cure); }
    }
    types += employment(station, plan, made);
    types.pad(types.len() + troopers.min(MARINES / 2).max(0), settings::TROOPER);
    let queued = station.module_queue.map(|entry| MODULES[entry.item].type);
    types.filter(|type| type !in queued)
}

private fn employment(station, plan, made) {
    let jobs = #{ mining: NO_JOB, factory: NO_JOB, lab: NO_JOB, recycler: NO_JOB };
    for job in station.jobs { jobs[job.type] = job; }
    let mines = jobs[settings::MINE];
    let factories = jobs[settings::FACTORY];
    let staff = station.population * station.diligence;
    if station.minerals >= POOR && (mines.work + factories.work) * 100.0 < staff * plan.aims.industry {
        return if mines.value > factories.burns {
            [settings::FACTORY]
        } else {
            [settings::MINE, settings::MINE]
        };
    }
    if "recycler" in plan.best && jobs.recycler.modules < factories.modules - 1 { return ["recycler"]; }
    let will_be_free = if station.minerals < LAST_LODE {
        station.planet_room - jobs.lab.work
    } else {
        made.idle
    };
    let lab = MODULES.get(plan.best.get("lab") ?? "");
    if lab != () && will_be_free >= lab.work { ["lab"] } else { [] }
}

/// Puts the troopers beyond the `guard` aboard the warships in port. Returns how many more would fit.
private fn man_the_fleets(game, station, plan, guard) {
    let trooper = MODULES.get(plan.best.get(settings::TROOPER) ?? "");
    if trooper == () { return 0; }
    let berths = 0;
    for fleet in game.at("fleet", station.place).having("owner", station.owner).above("attack", 0) {
        if station.garrison > guard {
            freight::embark(game, fleet, station, trooper.id, station.garrison - guard);
        }
        berths += freight::free_spaces(fleet) / trooper.size;
    }
    berths
}

private fn wants_warship(game, station, plan) {
    let people = game.numbered("empire", station.owner, 1).population;
    let mass = game.owned("ship", station.owner).above("attack", 0).column("mass").sum();
    mass * 100.0 < people * plan.aims.navy * MASS_PER_PERSON
}

private fn settler_design(game, seat) {
    let designs = game.owned("design", seat).reversed().to_array();
    let unarmed = designs.filter(|design| design.figures.ship.attack == 0);
    unarmed.find(|design| design.figures.ship.spaces >= freight::kit_size())?.name
}

/// Takes a kit where the fleet stands, or else flies to the nearest station that can spare one.
private fn refill(game, fleet) {
    if freight::free_spaces(fleet) < freight::kit_size() { return false; }
    let towns = game.owned("station", fleet.owner).above("population", TOWN).to_array();
    let donors = towns.filter(|station| freight::kit_fault(fleet, station) == ());
    let donor = donors.min_by(|station| game.distance(station.place, fleet.place));
    if donor == () { return true; }
    if donor.place == fleet.place {
        freight::load_kit(game, fleet, donor);
    } else if fleet.goal == () {
        movement::set_course(game, fleet, donor.place, false);
    }
    true
}

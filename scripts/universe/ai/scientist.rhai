// Research, engineering and ship design. It leaves two maps in memory for the rest of the AI:
// `modules`, the best engineered module of each type, and `designs`, the best ready design for each role.
// `countdown` and `banked` follow its progress on the tech that wins.

import "ai/characters" as characters;
import "rules/blueprints" as blueprints;
import "rules/science" as science;
import "theme/items" as items;

const MODULES = items::STATION_MODULES;
const PARTS = items::SHIP_MODULES;
const TYPES = items::THEME.ship_types;

/// The types that each role adds to a drive, fuel and power, in order of need.
const ROLES = #{
    scout: ["scanner", "extra_fuel"],
    settler: ["colony"],
    warship: ["weapon", "armour", "shield", "computer", "scanner", "weapon", "weapon", "weapon"],
};
/// The types of station module that the AI has engineered in peace, the most urgent first.
const WORKS = ["office", "lab", "habitat", "mine", "power", "builders", "shipyard", "store", "scanner"];
/// A race with no more defence than this gets too little from a shield to build one.
const FEEBLE = 50;
const VICTORY_TECHS = items::RULES.victory.other_techs + [items::RULES.victory.tech];
/// How many times its price a tech is worth: if victory needs it, if it gives a station module of a type that
/// the character `studies`, and if it leads to one or gives such a module for ships.
const FOR_VICTORY = 3.0;
const FOR_A_FAVOURITE = 4.0;
const FOR_A_STEP = 3.0;

on("design_wanted", draft);

/// Queues the tech that is cheapest for its appeal, if none is queued. A fork is settled by lot.
fn choose_tech(view, empire) {
    if !empire.research_queue.is_empty() { return; }
    let known = empire.techs;
    let choices = items::TECH_IDS.filter(|tech| tech !in known && science::is_open(tech, known));
    let appeal = cached(appeals, [characters::of(view).studies]);
    let best = choices.min_by(|tech| science::research_cost(view, view.seat, tech) / appeal[tech]);
    if best == () { return; }
    let rivals = items::RIVALS.get(best)?.filter(|tech| tech in choices);
    view.act("research", if rivals == () { best } else { view.dice.pick(rivals + [best]) });
}

/// How much each tech is wanted: more if it leads to victory, or to a module of one of these types.
private fn appeals(types) {
    let appeal = #{};
    for tech in items::TECH_IDS { appeal[tech] = 1.0; }
    for goal in VICTORY_TECHS {
        for tech in science::with_tech([], goal, []) { appeal[tech] = FOR_VICTORY; }
    }
    let goals = MODULES.values().filter(|item| item.type in types).map(|item| item.tech);
    let steps = [];
    for item in MODULES.values() + PARTS.values() {
        if item.type in types { steps = science::with_tech(steps, item.tech, []); }
    }
    for tech in steps { appeal[tech] *= if tech in goals { FOR_A_FAVOURITE } else { FOR_A_STEP }; }
    appeal
}

/// The turns until the AI wins by research, at last turn's pace; `far()` before it starts on the last tech.
fn turns_to_victory(view) {
    view.memory.get("countdown") ?? far()
}

private fn count_down(view, empire) {
    let tech = empire.research_queue.get(0);
    if tech !in VICTORY_TECHS { return; }
    let pace = (empire.research - (view.memory.get("banked") ?? empire.research)).max(1.0);
    let left = science::research_cost(view, view.seat, tech) - empire.research;
    view.memory.countdown = (left / pace).to_int();
    view.memory.banked = empire.research;
}

/// Keeps the laboratories and the design offices busy.
fn study(view, empire) {
    choose_tech(view, empire);
    count_down(view, empire);
    let ready_designs = view.owned("design", view.seat).having("ready", true);
    let progress = empire.engineered.len() + ready_designs.count();
    if view.memory.get("progress") != progress {
        view.memory.progress = progress;
        view.memory.modules = best_of_each_type(empire.engineered.map(|id| MODULES[id]));
        let designs = ready_designs.to_array();
        let freighter = designs.find(|design| design.figures.ship.hold > 0)?.name;
        view.memory.designs = best_designs(designs) + #{ freighter: freighter };
    }
    let is_arming = characters::is_arming(view);
    let stage = [empire.techs.len(), is_arming];
    if view.memory.get("techs_used") != stage && empire.engineering_queue.is_empty() {
        view.memory.techs_used = stage;
        apply_techs(view, empire, is_arming);
    }
}

private fn apply_techs(view, empire, is_arming) {
    let known = empire.techs;
    known.sort();
    let best = best_of_each_type(MODULES.values().filter(|item| item.tech in known));
    engineer(view, empire, best, WORKS);
    if is_arming && characters::temper(view).navy > 0 { redesign(view, "warship", known); }
    if is_arming { engineer(view, empire, best, forts(view, empire)); }
    if view.owned("station", view.seat).count() < characters::of(view).colonies {
        redesign(view, "settler", known);
    }
    if characters::of(view).scouts > 0 { redesign(view, "scout", known); }
}

private fn engineer(view, empire, best, types) {
    for type in types {
        if type in best && best[type] !in empire.engineered { view.act("engineer", best[type]); }
    }
}

/// The types of module with which the AI defends its stations.
fn forts(view, empire) {
    if characters::of(view).guns == 0 { return []; }
    if empire.factors.defence > FEEBLE { ["weapon", "shield"] } else { ["weapon"] }
}

private fn redesign(view, role, known) {
    let modules = cached(draft, [role, known]).to_array();
    let old = science::design_named(view, view.seat, view.memory.designs.get(role) ?? "");
    if modules.is_empty() || (old != () && !is_worth_it(role, modules, old)) { return; }
    let base = if old == () { [] } else { ["from", old.name] };
    view.act("design", `${role}-${known.len()}`, base + modules);
}

/// Any change improves a warship. A scout is renewed only for speed or sight, and a settler for its kit.
private fn is_worth_it(role, modules, old) {
    if role == "warship" { return blueprints::engineering(modules, old.modules) > 0; }
    let ship = blueprints::figures(modules).ship;
    let before = old.figures.ship;
    if role == "settler" { return ship.founds != before.founds; }
    ship.speed > before.speed || ship.scan > before.scan
}

/// The id of the best of some modules, by type.
fn best_of_each_type(modules) {
    let best = #{};
    let worth = #{};
    for item in modules {
        // Colony modules have no value, so the dearer is taken for the better.
        let value = if item.value > 0 { item.value } else { item.points };
        if value < (worth.get(item.type) ?? 0) { continue; }
        worth[item.type] = value;
        best[item.type] = item.id;
    }
    best
}

/// The name of the latest of some designs, by role.
fn best_designs(designs) {
    let best = #{};
    for design in designs {
        let ship = design.figures.ship;
        if ship.founds != () {
            if items::THEME.stations[ship.founds].in_space == () { best.settler = design.name; }
        } else if ship.attack > 0 {
            best.warship = design.name;
        } else if ship.scan > 0 {
            best.scout = design.name;
        }
    }
    best
}

/// The best ship for a role that these techs allow; empty if they allow none.
private fn draft(role, known) {
    let usable = PARTS.values().filter(|item| item.tech in known && !founds_in_space(item));
    let best = best_of_each_type(usable);
    let hulls = usable.filter(|item| item.type == "hull").sorted_by(|item| item.value);
    let hull = hulls.get(if role == "warship" { 1.min(hulls.len() - 1) } else { 0 });
    let modules = TYPES.keys().filter(|type| TYPES[type].needed && type in best).map(|type| best[type]);
    for (type, index) in ROLES[role] {
        let larger = if type in best { with_part(modules, best[type], best.get("power"), hull?.slots) };
        if larger == () && index == 0 { return []; }
        modules = larger ?? modules;
    }
    if hull == () { modules } else { modules + [hull.id] }
}

private fn founds_in_space(item) {
    item.founds != () && items::THEME.stations[item.founds].in_space != ()
}

/// The modules with one more, and with another source of power if it needs one; `()` if it does not fit.
private fn with_part(modules, part, power, slots) {
    modules.push(part);
    if !blueprints::faults(modules).is_empty() {
        if power == () { return; }
        modules.push(power);
        if !blueprints::faults(modules).is_empty() { return; }
    }
    if slots == () || modules.len() <= slots { modules }
}

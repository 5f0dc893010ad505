// Research, ship designs and engineering, all of them empire-wide.

import "rules/blueprints" as blueprints;
import "rules/state" as state;
import "rules/stations" as stations;
import "theme/items" as items;

const TECHS = items::TECHS;
const MODULES = items::STATION_MODULES;

/// A seat's design of this name, or `()`.
fn design_named(game, seat, name) {
    game.owned("design", seat).having("name", name).first()
}

/// Adds a design that has yet to be engineered. `older` holds the modules of the one it is based on.
fn draw_design(game, seat, name, modules, older) {
    let figures = blueprints::figures(modules);
    let layout = items::THEME.stations.get(figures.ship.founds ?? "");
    figures.settlers = if layout == () { 0 } else { stations::draw_amount(game, layout.population) };
    let design = game.create("design", #{
        owner: seat,
        name: name,
        modules: modules,
        engineering: blueprints::engineering(modules, older),
        figures: figures,
    });
    emit("design_drawn", [game, design]);
    design
}

/// Whether a station module or a design has been engineered.
fn is_ready(game, empire, item) {
    if item in MODULES { item in empire.engineered } else { design_named(game, empire.owner, item).ready }
}

/// Seam: the research that a tech costs a seat. `game` may be the seat's view.
fn research_cost(game, seat, tech) {
    TECHS[tech].research
}

/// Seam: the engineering that a station module or a design costs a seat.
fn engineering_cost(game, seat, item) {
    (MODULES.get(item) ?? design_named(game, seat, item)).engineering
}

/// Whether all that a tech needs is among the `known`, and none of them rules it out.
fn is_open(tech, known) {
    for needed in TECHS[tech].needs {
        if needed !in known { return false; }
    }
    tech !in items::RIVALS || rival_of(tech, known) == ()
}

/// The one among some techs that shares a fork with this one, or `()`. An empire learns one of each fork.
fn rival_of(tech, chosen) {
    items::RIVALS.get(tech)?.find(|rival| rival in chosen)
}

/// The known tech that puts this one out of reach for good, or `()`.
fn barred_by(tech, known) {
    if items::RIVALS.len() == 0 { return; }
    for step in with_tech([], tech, known) {
        let rival = rival_of(step, known);
        if rival != () { return rival; }
    }
}

/// The queue with a tech at its end, after whatever it needs that is neither known nor queued.
fn with_tech(queue, tech, known) {
    if tech in known || tech in queue { return queue; }
    for needed in TECHS[tech].needs { queue = with_tech(queue, needed, known); }
    queue + [tech]
}

/// Spends banked points on the two queues. The rest stays banked.
fn advance(game, empire) {
    for tech in empire.research_queue {
        if !is_open(tech, empire.techs) { continue; }
        let cost = research_cost(game, empire.owner, tech);
        if empire.research < cost { break; }
        empire.research -= cost;
        empire.techs += [tech];
        empire.research_queue = stations::without_one(empire.research_queue, tech);
        state::report(game, empire.owner, `Your scientists have mastered ${TECHS[tech].name}.`);
        if tech in items::THEME.bonuses { improve_race(game, empire, items::THEME.bonuses[tech]); }
        emit("tech_learned", [game, empire, tech]);
    }
    for item in empire.engineering_queue {
        let cost = engineering_cost(game, empire.owner, item);
        if empire.engineering < cost { break; }
        empire.engineering -= cost;
        empire.engineering_queue = empire.engineering_queue.extract(1);
        make_ready(game, empire, item);
        state::report(game, empire.owner, `Your engineers have readied: ${item}.`);
    }
}

private fn improve_race(game, empire, bonus) {
    let factors = empire.factors;
    for name in bonus.keys() { factors[name] = (factors[name] + bonus[name]).max(1); }
    empire.factors = factors;
    for station in game.owned("station", empire.owner) { stations::refit(game, station); }
}

private fn make_ready(game, empire, item) {
    if item in MODULES {
        empire.engineered += [item];
    } else {
        let design = design_named(game, empire.owner, item);
        design.ready = true;
    }
}

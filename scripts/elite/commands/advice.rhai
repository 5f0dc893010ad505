// Help with trading: advice on the next jump, and an autopilot.

import "ai/planner" as planner;
import "rules/atlas" as atlas;
import "rules/goods" as goods;
import "rules/units" as units;

const WORDS = theme().words;
const PLANS_SHOWN = 6;
const MAX_JUMPS = 100_000;

command("advise", "Show the best expected trades in range")
    .topic("trade")
    .class("look")
    .details("Profit is the cargo's mean price there, less its price here and the cost of the fuel.");
command("follow", "Trade, refuel and jump as advised")
    .yields()
    .topic("trade")
    .arg("system", atlas::neighbour_argument().optional())
    .details("It takes the first line of advise, or the best cargo for the neighbour that you name.")
    .example("follow diso");
command("auto", "Let the AI trade for so many jumps")
    .topic("trade")
    .class("local")
    .arg("jumps", int(1, MAX_JUMPS).or_else(1))
    .details("It gives the commands that you would, and knows no more than you do. Ctrl-C stops it.")
    .example("auto 10");

/// Lists the most profitable jumps, and spells out the best.
fn advise(view) {
    let plans = ranked_plans(view);
    if plans.is_empty() { refuse(WORDS.no_neighbours); }
    let rows = plans.extract(0, PLANS_SHOWN).map(|plan| [
        plan.hop.system.name,
        units::shown(plan.hop.distance),
        units::shown(plan.profit),
        manifest(view, plan),
    ]);
    table("advice", ["system", "distance", "profit", "cargo"], rows);
    let orders = planner::orders(view, plans[0]).map(|words| words.join(" "));
    say(fill(WORDS.advice, #{ orders: orders.join(", ") }));
}

/// The plan for each neighbour, the most profitable first.
fn ranked_plans(view) {
    planner::plans(view).sorted_by(|plan| -plan.profit)
}

/// Carries out the best plan, or the one for a system.
fn follow(game, system) {
    let plans = ranked_plans(game.view);
    if plans.is_empty() { refuse(WORDS.no_neighbours); }
    let plan = plans.find(|plan| system == () || plan.hop.system.id == system.id);
    if plan == () { refuse(fill(WORDS.no_plan, #{ system: system.name })); }
    let changes = planner::changes(game, plan);
    for change in changes.filter(|change| change.amount < 0) {
        game.perform("sell", [change.good, -change.amount]);
    }
    for change in changes.filter(|change| change.amount > 0) {
        game.perform("buy", [change.good, change.amount]);
    }
    if plan.hop.fuel > game.me.fuel { game.perform("fuel", [plan.hop.fuel - game.me.fuel]); }
    game.perform("jump", [plan.hop.system]);
}

/// Hands the ship to the AI.
fn auto(game, jumps) {
    if planner::plans(game.view).is_empty() { refuse(WORDS.no_neighbours); }
    game.autopilot("default", jumps);
}

private fn manifest(view, plan) {
    let lots = [];
    for (good, row) in goods::listed(view) {
        if plan.amounts[row] > 0 { lots.push(`${plan.amounts[row]}${good.unit} ${good.name}`); }
    }
    lots.join(", ")
}

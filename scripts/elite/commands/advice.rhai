// Help with trading: advice on the next jump, and an autopilot.

import "ai/planner" as planner;
import "rules/goods" as goods;
import "rules/units" as units;

const WORDS = theme().words;
const PLANS_SHOWN = 6;
const MAX_JUMPS = 100_000;

command("advise", "Show the best expected trades in range")
    .topic("trade")
    .class("look")
    .details("Profit is the cargo's mean price there, less its price here and the cost of the fuel.");
command("auto", "Let the AI trade for so many jumps")
    .topic("trade")
    .class("local")
    .arg("jumps", int(1, MAX_JUMPS).or_else(1))
    .details("It gives the commands that you would, and knows no more than you do. Ctrl-C stops it.")
    .example("auto 10");

/// Lists the most profitable jumps, and spells out the best.
fn advise(view) {
    let plans = planner::plans(view).sorted_by(|plan| -plan.profit);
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

// What the AI expects of the days after the next jump.

import "rules/contracts" as contracts;
import "rules/lanes" as lanes;
import "rules/lots" as lots;
import "rules/market" as market;
import "rules/police" as police;
import "rules/purse" as purse;
import "rules/shape" as shape;
import "rules/ship" as ship;
import "rules/space" as space;
import "rules/tuning" as tuning;

/// Money counts for this much with each day that it lies ahead.
const PATIENCE = 0.85;
/// How fresh a market is taken to be when a route comes back to it.
const REVISITED = 0.6;

/// For each of some neighbours, the profit to expect from the best two jumps that could follow it.
fn markets_beyond(view, systems) {
    let here = ship::system(view);
    let fresh = [];
    fresh.pad(shape::SYSTEMS_PER_GALAXY, 0.0);
    for system in lanes::within(here, 3) {
        fresh[system.number] = lots::freshness(view, system, view.me.day);
    }
    fresh[here.number] = REVISITED * lots::freshness(view, here, view.me.day);
    let depth = min(purse::days_left(view) - 1, 2);
    let scale = size_of_trader(view);
    systems.map(|system| scale * fresh.best_chain(system, depth))
}

/// `this` has the freshness of each system by number.
private fn best_chain(from, depth) {
    if depth == 0 { return 0.0; }
    let profits = lots::typical_profits()[from.economy];
    let own = this[from.number];
    this[from.number] = own * REVISITED;
    let best = 0.0;
    for hop in space::hops(from) {
        let to = hop.system;
        let value = profits[to.economy] * own * this[to.number];
        if depth > 1 { value += this.best_chain(to, depth - 1); }
        if value > best { best = value; }
    }
    this[from.number] = own;
    PATIENCE * best
}

private fn size_of_trader(view) {
    let room = view.me.hold.to_float() / lots::TYPICAL_HOLD;
    let means = max(market::wealth(view), 0).to_float() / lots::TYPICAL_PURSE;
    sqrt(room).min(means)
}

/// What some contracts are worth if the next jump is to this system, and they are then served by due date.
fn contracts_by_way_of(view, system, jobs) {
    let at = system;
    let day = view.me.day + 1;
    let total = 0.0;
    for job in jobs.sorted_by(|job| [job.to != system.id, job.due]) {
        let goal = lanes::by_id(job.to);
        let arrival = day + lanes::jumps(at, goal);
        if arrival > job.due {
            total -= job.fee + contracts::penalty(job);
            continue;
        }
        total += expected_fee(view, job, goal, arrival - view.me.day);
        at = goal;
        day = arrival;
    }
    total
}

private fn expected_fee(view, job, goal, days) {
    let search = if job.illegal { police::chance(view, goal).to_float() / tuning::PERCENT } else { 0.0 };
    let fee = job.fee * (1.0 - 2.0 * search * days);
    for day in 1..days { fee *= PATIENCE; }
    fee
}

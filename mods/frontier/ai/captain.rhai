// The AI trader on the frontier. It weighs each jump by its cargo, the contracts that it serves, and the
// fresh markets that lie beyond it.

import "ai/nerve" as nerve;
import "ai/outlook" as outlook;
import "ai/planner" as planner;
import "ai/purser" as purser;
import "ai/voyages" as voyages;
import "rules/contracts" as contracts;
import "rules/ship" as ship;
import "rules/space" as space;

/// What a tonne of hold is taken to earn in trade on each jump, which freight must beat.
const ROOM_RENT = 60;

replace_ai("trader", "Trades, carries contracts and fights at good odds, one jump a turn", play);

private fn play(view) {
    nerve::answer(view);
    if view.over { return; }
    purser::spend(view);
    let plan = choose_plan(view);
    if plan == () {
        view.act("work");
        return;
    }
    for order in planner::orders(view, plan) { view.act_with(order[0], order.extract(1)); }
    nerve::answer(view);
}

/// Seam: the jumps that the AI chooses among.
fn hops(view) {
    space::hops(ship::system(view))
}

/// Takes each offer that improves the best jump, and returns the plan for that jump.
private fn choose_plan(view) {
    let plans = voyages::plans(view, hops(view));
    if plans.is_empty() { return; }
    let ahead = outlook::markets_beyond(view, plans.map(|plan| plan.hop.system));
    let options = plans.map(|plan, index| #{ hop: plan.hop, trade: plan.profit - plan.fees + ahead[index] });
    let best = best_option(view, options, view.me.contracts);
    for offer in view.me.board.sorted_by(|offer| -offer.fee) {
        if contracts::obstacle(view, offer) != () { continue; }
        let better = best_option(view, options, view.me.contracts + [offer]);
        let rent = offer.tonnes * ROOM_RENT * (offer.due - view.me.day);
        if better.value - rent > best.value && take(view, offer) { best = better; }
    }
    voyages::plans(view, [best.hop]).get(0)
}

private fn best_option(view, options, jobs) {
    let valued = options.map(|option| #{
        hop: option.hop,
        value: option.trade + outlook::contracts_by_way_of(view, option.hop.system, jobs),
    });
    valued.max_by(|option| option.value)
}

private fn take(view, offer) {
    if view.me.hold_free < offer.tonnes { view.act("unload"); }
    view.act("accept", offer.number).ok
}

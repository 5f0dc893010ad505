// The player's staff: when they work, and what a loaded world must hold for them.

import "lib/saved" as saved;
import "rules/policy" as policy;
import "rules/soundness" as soundness;
import "staff/focus" as focus;
import "staff/governors" as governors;
import "staff/missions" as missions;

const STORED = #{
    station_orders: #{}, fleet_orders: #{}, new_ships: [""], reserve: 0, alerts: true, danger: "", menace: 0,
};

on("turn_end", |game| {
    if game.over { return; }
    if game.me.get("station_orders") != () { governors::work(game); }
    missions::work(game);
});
on("check_world", |game| for seat in 0..game.seats { check(game, game.store_of(seat)); });

private fn check(game, store) {
    saved::stored_if_any(store, STORED);
    for orders in store.get("station_orders")?.values() ?? [] {
        saved::like("standing order", orders, #{});
        let given = |sort| if orders.get(sort) !in [(), policy::OFF] { [orders[sort]] } else { [] };
        saved::defined("focus", given.call("focus"), focus::NAMES);
        saved::like("repeated queue", given.call("repeat"), [[""]]);
        soundness::check_squares(game, given.call("rally"));
    }
    let orders = store.get("fleet_orders") ?? #{};
    for number in orders.keys() {
        let order = orders[number];
        saved::like("standing order", order, #{ task: "" });
        saved::defined("task", [order.task], policy::TASKS);
        if order.task == "rally" { soundness::check_squares(game, [order.get("target")]); }
        if order.task == "join" { saved::like("fleet to join", order.get("target"), 0); }
    }
}

// The default AI. It knows no item by name, only by type and value, so it plays any theme.

import "theme/items" as items;
import "rules/state" as state;
import "ai/scientist" as scientist;
import "ai/governor" as governor;
import "ai/pioneer" as pioneer;
import "ai/marshal" as marshal;
import "ai/envoy" as envoy;
import "finite/general" as general;

/// Gives one turn's orders.
fn play(view) {
    let empire = state::mine(view);
    if view.over || !empire.alive { return; }
    if view.round == 0 { design_race(view); }
    if view.memory.get("temper") == () {
        view.memory.temper = view.dice.pick(items::THEME.ai.tempers.keys());
    }
    if items::THEME.scheme == "002" {
        envoy::answer(view, empire);
        return general::play(view, empire);
    }
    scientist::study(view, empire);
    envoy::answer(view, empire);
    pioneer::explore(view);
    pioneer::settle(view, empire);
    marshal::campaign(view, empire);
    governor::govern(view, empire);
}

private fn design_race(view) {
    view.act("race", [view.dice.pick(items::THEME.races.keys())]);
    let trait = view.dice.pick(items::THEME.tng?.traits?.keys() ?? []);
    if trait != () { view.act("trait", trait); }
}

// The AI's turn. It knows no item by name, only by type and value, so it plays any theme.

import "ai/characters" as characters;
import "ai/envoy" as envoy;
import "ai/governor" as governor;
import "ai/marshal" as marshal;
import "ai/pioneer" as pioneer;
import "ai/quartermaster" as quartermaster;
import "ai/scientist" as scientist;
import "finite/general" as general;
import "rules/state" as state;
import "theme/items" as items;

/// Gives one turn's orders as one of the `characters`.
fn play_as(view, name) {
    if view.memory.get("character") != name { view.memory.character = name; }
    play(view);
}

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
    if characters::of(view).freighters > 0 { quartermaster::ferry(view); }
    governor::govern(view, empire);
}

/// A theme may have other weights or limits than a design counts on. One of its own races must then do.
private fn design_race(view) {
    let character = characters::of(view);
    let design = if items::USES_MONEY { character.race } else { character.lean_race };
    if design == () || !view.act("race", design.split(" ")).ok {
        view.act("race", [view.dice.pick(items::THEME.races.keys())]);
    }
    let tng = items::THEME.tng;
    if tng == () { return; }
    for trait in character.traits.filter(|trait| trait in tng.traits) { view.act("trait", trait); }
    if character.plans_ahead { suit_climate(view, tng.race); }
}

/// Makes the race at home in the usual climate of the large planets in sight.
private fn suit_climate(view, limits) {
    let planets = view.all("planet").above("size", 2).above("water", limits.lowest_ideal);
    if planets.is_empty() { return; }
    let ideal = ["air", "water"].map(|figure| {
        let median = planets.sorted_by(figure).column(figure)[planets.count() / 2];
        median.min(limits.highest_ideal).max(limits.lowest_ideal)
    });
    view.act_with("ideal", ideal);
}

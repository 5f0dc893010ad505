// Stopping a long `end` when a person's empire is in danger.

import "rules/chronicle" as chronicle;
import "rules/state" as state;

/// Enemy warships this near a station are a danger, and again whenever their strength has grown this much.
const NEAR = 15;
const GROWTH = 1.5;

// Store game.me.alerts: whether to stop, once the command `alerts` has overruled the option.
// Store game.me.danger: this turn's first cause to stop, if there is one.
// Store game.me.menace: the greatest enemy strength near its stations since they were last clear.

/// Whether a seat's long `end` stops for danger.
fn is_heeded(game, seat) {
    game.is_human(seat) && (game.store_of(seat).get("alerts") ?? game.options.own_alerts)
}

/// Notes a cause to stop once the turn has resolved.
fn raise(game, seat, cause) {
    if !is_heeded(game, seat) { return; }
    let store = game.store_of(seat);
    if store.get("danger") == () { store.danger = cause; }
}

/// Looks out for a seat against these enemies, and stops its long `end` if there is cause.
fn review(game, seat, enemies) {
    if !game.over { watch(game, seat, enemies); }
    let store = game.store_of(seat);
    let cause = store.get("danger");
    if cause == () { return; }
    store.remove("danger");
    let left = game.turns_ending(seat);
    if left == 0 || game.over { return; }
    game.end_turns_of(seat, 0);
    game.tell(seat, `Stopped with ${left} of your turns still to end: ${cause}.`, "bold yellow");
}

/// The enemy warships in sight near a seat's stations, each as a map of the `fleet` and the `station`.
fn threats(view, enemies) {
    let found = [];
    for fleet in view.all("fleet").having("owner", enemies).above("strength", 0) {
        let near = view.near("station", fleet.place, NEAR).having("owner", view.seat).to_array();
        let station = near.min_by(|station| view.distance(station.place, fleet.place));
        if station != () { found.push(#{ fleet: fleet, station: station }); }
    }
    found
}

private fn watch(game, seat, enemies) {
    let store = game.store_of(seat);
    let known = store.get("menace") ?? 0;
    let found = threats(game.view(seat), enemies);
    let menace = found.map(|threat| threat.fleet.strength).sum();
    if found.is_empty() && known > 0 { store.remove("menace"); }
    if found.is_empty() || menace <= known * GROWTH { return; }
    store.menace = menace;
    let worst = found.max_by(|threat| threat.fleet.strength);
    let fleet = worst.fleet;
    let who = `${state::empire(game, fleet.owner).name} warships of strength ${fleet.strength}`;
    let text = `${who} are at ${state::at_text(game, fleet.place)}, near ${worst.station.name}.`;
    chronicle::tell(game, seat, fleet.place, text, "bad");
    raise(game, seat, `enemy warships are near ${worst.station.name}`);
}

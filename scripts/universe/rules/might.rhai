// How well a force fights. A force is a fleet or a station. Battles ask the two seams here, and so does
// the `strength` that reports show and the AI trusts, which is renewed each turn and when a force changes.

import "rules/blueprints" as blueprints;
import "theme/items" as items;

// Store game.hidden.might_varies: true once a mod has changed a force's factors, and missing until then.

const FORCES = ["fleet", "station"];

/// Seam: what the damage of a fleet's or a station's weapons is multiplied by.
fn firepower(game, force) {
    1.0
}

/// Seam: what the damage that gets through a fleet's or a station's shields is divided by. It is above 0.
fn protection(game, force) {
    1.0
}

/// Brings a fleet's or a station's `strength` up to date.
fn rate(game, force) {
    let plain = if force.kind == "fleet" { force.contents.column("strength").sum() } else { guns_of(force) };
    let factor = 1.0 * firepower(game, force) * protection(game, force);
    if factor != 1.0 { game.hidden.might_varies = true; }
    // Strength is the root of attack times hull, so the factors count by their root too.
    force.strength = (plain * sqrt(factor)).round().to_int();
}

/// The same for every force. Until a mod has changed some force's factors, that would only waste time.
fn rate_all(game) {
    if game.hidden.get("might_varies") == () && all_are_plain(game) { return; }
    for kind_name in FORCES {
        for force in game.all(kind_name) { rate(game, force); }
    }
}

private fn all_are_plain(game) {
    for kind_name in FORCES {
        for force in game.all(kind_name).above("strength", 0) {
            if firepower(game, force) * protection(game, force) != 1.0 { return false; }
        }
    }
    true
}

private fn guns_of(station) {
    let attack = 0;
    for id in station.weapons { attack += items::STATION_MODULES[id].value; }
    blueprints::strength(attack, station.hull, station.shield)
}

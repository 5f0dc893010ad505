// How well a force fights. A force is a fleet or a station. Battles ask the two seams here, and so does
// the `strength` that reports show and the AI trusts, which is renewed each turn and when a force changes.

import "theme/items" as items;
import "rules/blueprints" as blueprints;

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
    // Strength is the root of attack times hull, so the factors count by their root too.
    force.strength = (plain * sqrt(1.0 * firepower(game, force) * protection(game, force))).round().to_int();
}

/// The same for every force that is armed. The others have no strength to change.
fn rate_all(game) {
    for fleet in game.all("fleet").above("attack", 0) { rate(game, fleet); }
    for station in game.all("station") {
        if !station.weapons.is_empty() { rate(game, station); }
    }
}

private fn guns_of(station) {
    let attack = 0;
    for id in station.weapons { attack += items::STATION_MODULES[id].value; }
    blueprints::strength(attack, station.hull, station.shield)
}

// The AI's warships: a guard at each station, and squadrons that attack or gather into larger ones.

import "theme/items" as items;
import "rules/fleets" as fleets;
import "rules/diplomacy" as diplomacy;
import "ai/pioneer" as pioneer;

const SETTINGS = items::THEME.ai;
/// What a station not seen for a while is assumed to have gained, as a share for each turn.
const BUILD_UP = 0.02;
/// The least defence that is reckoned with, since even an unarmed station takes some shelling.
const LEAST_DEFENCE = 30.0;
/// A squadron waits at a station until it has mended to this share of its hull.
const FIT = 0.75;

/// Gives every idle warship something to do.
fn campaign(view, empire) {
    let warships = view.owned("fleet", view.seat).above("attack", 0).having("kits", 0);
    let armada = warships.sorted_by("strength").reversed().first();
    let targets = view.owned("sighting", view.seat).having("empire", diplomacy::enemies(view, empire));
    let idle = warships.having("goal", ());
    for fleet in idle {
        if !fleet.exists { continue; }
        let is_in_port = fleets::port(view, fleet) != ();
        let company = idle.having("place", fleet.place);
        if is_in_port && fleet.ships == 1 && company.first() == fleet { continue; }
        for other in company.above("number", fleet.number) {
            if other != armada { view.act("merge", fleet, other); }
        }
        if is_in_port && health(fleet) < FIT && empire.money > 0.0 { continue; }
        if view.round >= SETTINGS.first_war && attack(view, fleet, targets, warships) { continue; }
        if fleet != armada {
            reinforce(view, fleet, armada);
        } else if targets.is_empty() && view.round >= SETTINGS.first_war {
            pioneer::roam(view, fleet);
        } else if !is_in_port {
            pioneer::send(view, fleet, pioneer::nearest_port(view, fleet.place)?.place ?? fleet.place);
        }
    }
}

private fn health(fleet) {
    let ships = fleet.contents;
    1.0 - ships.column("damage").sum().to_float() / ships.column("hull").sum()
}

private fn reinforce(view, fleet, armada) {
    if fleet.place == armada.place {
        view.act("merge", armada, fleet);
    } else {
        pioneer::send(view, fleet, armada.goal ?? armada.place);
    }
}

/// Sends a fleet against the nearest station that it outmatches and no other is bound for, if there is one.
private fn attack(view, fleet, targets, warships) {
    let limit = fleet.strength * health(fleet) * 100.0 / SETTINGS.odds;
    if limit < LEAST_DEFENCE { return false; }
    let from = fleet.place;
    let nearest = ();
    for seen in targets.below("strength", limit) {
        let square = seen.place;
        if nearest != () && view.distance(from, square) >= view.distance(from, nearest) { continue; }
        let guards = view.at("fleet", square).lacking("owner", view.seat).column("strength").sum();
        let defence = seen.strength * (1.0 + BUILD_UP * (view.round - seen.turn_seen)) + guards;
        if defence <= limit && warships.having("goal", square).is_empty() { nearest = square; }
    }
    nearest != () && pioneer::send(view, fleet, nearest)
}

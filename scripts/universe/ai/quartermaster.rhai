// The AI's freighters, which carry resources from its fullest station to the one that needs them most.

import "ai/pioneer" as pioneer;
import "rules/fleets" as fleets;
import "theme/items" as items;

const HAS_ROUTES = items::THEME.scheme != "001";
/// A route is drawn anew once in this many turns.
const SEASON = 10;
/// A station with fewer resources than this is worth a delivery.
const SHORT = 30.0;

/// The AI's fleets that have holds and no other use.
fn freighters(view) {
    let unarmed = view.owned("fleet", view.seat).having("attack", 0).having("kits", 0);
    let blind = unarmed.below("scan", items::RULES.sight.least + 1).to_array();
    blind.filter(|fleet| fleet.contents.first().hold > 0)
}

/// Gives each freighter a route, or in a scheme without them its next leg.
fn ferry(view) {
    let own = view.owned("station", view.seat).sorted_by("resources");
    let fullest = own.reversed().first();
    // In scheme 002 a station with a deposit left will soon dig its own.
    let needy = if items::USES_MONEY { own } else { own.having("minerals", 0) }.below("resources", SHORT);
    if needy.is_empty() { return; }
    let waiting = needy.to_array();
    for (fleet, index) in freighters(view) {
        let emptiest = waiting[index % waiting.len()];
        if !HAS_ROUTES {
            if fleet.goal == () { haul(view, fleet, fullest, emptiest); }
        } else if fleet.route == () || (view.round + fleet.number) % SEASON == 0 {
            if fullest.resources > SHORT { view.act("route", fleet, fullest, emptiest); }
        }
    }
}

private fn haul(view, fleet, fullest, emptiest) {
    let ship = fleet.contents.first();
    let port = fleets::port(view, fleet);
    if port != () {
        let way = if port.resources < SHORT { "unload" } else { "load" };
        view.act("cargo", fleet, way, "resources", ship.hold);
    }
    pioneer::send(view, fleet, if ship.resources > 0 { emptiest.place } else { fullest.place });
}

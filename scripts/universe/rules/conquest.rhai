// A station changes hands.

import "rules/danger" as danger;
import "rules/state" as state;
import "rules/stations" as stations;
import "theme/items" as items;

/// Gives a station to the seat that has taken it, less some of its people, its weapons and its queues.
fn capture(game, station, seat) {
    let victor = state::empire(game, seat);
    state::report_at(game, station, `${station.name} has fallen to the ${victor.name}.`, "bad");
    danger::raise(game, station.owner, `${station.name} has fallen`);
    let loser = station.owner;
    station.owner = victor.owner;
    station.population *= 1.0 - items::RULES.station.capture_loss / 100.0;
    for weapon in stations::of_type(station, "weapon") { stations::dismantle(station, weapon); }
    for list in ["module_queue", "ship_queue", "priority"] { station[list] = []; }
    station.rushed = ();
    station.charted = 0;
    stations::refit(game, station);
    station.damage = station.hull;
    let news = `You have captured ${station.name}, now station ${station.number}.`;
    state::report_at(game, station, news, "good");
    emit("station_captured", [game, station, loser]);
}

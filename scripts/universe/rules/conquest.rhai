// A station changes hands.

import "rules/danger" as danger;
import "rules/state" as state;
import "rules/stations" as stations;
import "theme/items" as items;

// Store game.notebook(seat).captors: the last `round` in which it lost stations, and the `seats` that took
// them. It is missing until then.

/// Gives a station to the seat that has taken it, less some of its people, its weapons and its queues.
fn capture(game, station, seat) {
    let victor = state::empire(game, seat);
    state::report_at(game, station, `${station.name} has fallen to the ${victor.name}.`, "bad");
    danger::raise(game, station.owner, `${station.name} has fallen`);
    let loser = station.owner;
    note_captor(game, loser, seat);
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

/// The seats that took stations from this one as the last turn resolved. A small colony sees no farther than
/// its own sky, so the chart may not show them.
fn latest_captors(view) {
    captors(view, view.seat)
}

private fn captors(game, seat) {
    let record = game.notebook(seat).get("captors");
    if record?.round == game.round { record.seats } else { [] }
}

private fn note_captor(game, loser, seat) {
    let notebook = game.notebook(loser);
    notebook.captors = #{ round: game.round, seats: captors(game, loser) + [seat] };
}

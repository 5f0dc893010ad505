// Fog. Terrain and planets are remembered; fleets and stations show only while a scanner reaches them.

import "rules/diplomacy" as diplomacy;
import "rules/state" as state;

/// Seam: how many whole parsecs a fleet or a station sees, both to chart and to spot rivals.
fn scan_range(game, sensor) {
    sensor.scan
}

/// Charts the terrain and planets around a square, for a seat and its allies.
fn chart(game, seat, square, radius) {
    let planets = game.near("planet", square, radius);
    for viewer in diplomacy::side(game, seat) {
        game.reveal(viewer, square, radius);
        planets.show_to(viewer);
    }
}

/// Works out anew what each empire sees of the others.
fn scan(game) {
    let fleets = game.all("fleet");
    let stations = game.all("station");
    for seat in 0..game.seats {
        fleets.hide_from(seat);
        stations.hide_from(seat);
        for member in diplomacy::side(game, seat) {
            for sensor in game.owned("station", member) { sweep(game, seat, sensor); }
            for sensor in game.owned("fleet", member) { sweep(game, seat, sensor); }
        }
        remember_stations(game, seat);
    }
}

/// Charts around each station whose scanners reach farther than when it last did so.
fn chart_from_stations(game) {
    for station in game.all("station") {
        let radius = scan_range(game, station);
        if radius <= station.charted { continue; }
        station.charted = radius;
        chart(game, station.owner, station.place, radius);
    }
}

private fn sweep(game, seat, sensor) {
    let square = sensor.place;
    let radius = scan_range(game, sensor);
    game.near("fleet", square, radius).lacking("owner", seat).show_to(seat);
    game.near("station", square, radius).lacking("owner", seat).show_to(seat);
    game.near("sighting", square, radius).having("owner", seat).set("in_range", true);
}

/// Notes each rival station in sight, and forgets any that a scanner shows to be gone.
private fn remember_stations(game, seat) {
    let sightings = game.owned("sighting", seat);
    for station in game.view(seat).all("station").lacking("owner", seat) {
        let sighting = sightings.having("place", station.place).first()
            ?? game.create("sighting", #{ owner: seat, place: station.place });
        sighting.empire = station.owner;
        sighting.name = station.name;
        sighting.strength = station.strength;
        sighting.turn_seen = state::turn_number(game);
        sighting.in_range = false;
    }
    for sighting in sightings.having("in_range", true) { sighting.destroy(); }
}

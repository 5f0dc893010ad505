// Planets and stations in scheme 003: climate, gold, worked-out lodes, terraforming and starbases.

import "lib/maths" as maths;
import "lib/saved" as saved;
import "rules/state" as state;
import "rules/stations" as stations;
import "tng/settings" as settings;
import "tng/traits" as traits;

const RULES = settings::TNG?.planet;
const LEAST_HABITABILITY = theme().rules.planet.least_habitability;

const ATTRIBUTES = #{
    mined: 0.0, // The resources mined since the planet last lost minerals.
    terraformed: 0.0, // The effort spent since its climate last changed.
    berths: (), // The people that a starbase has room for; `()` on a planet.
    mines: 0, // How many powered mines it has.
};

/// Adds this file's rules to the game.
fn declare() {
    add_attributes("station", ATTRIBUTES);
    replace_hook("habitability", habitability);
    on("needs_no_planet", |layout| layout.in_space != ());
    on("station_founded", |station, layout| {
        let is_afloat = station.serial == ();
        station.slots = if is_afloat { layout.in_space.slots } else { RULES.slots_per_size * station.size };
        station.berths = if is_afloat { layout.in_space.room };
    });
    on("station_refitted", |station| {
        for job in station.jobs {
            if job.type == "mine" { station.mines = job.modules; }
        }
        if station.berths != () { station.planet_room = station.berths.to_float(); }
    });
    on("station_worked", |game, station, output| {
        if output.mined > 0.0 { dig(game, station, output.mined); }
        if "terraformer" in output { terraform(game, station, output.terraformer); }
    });
    on("resists_plague", |game, victim| {
        victim.kind == "station" && victim.jobs.some(|job| job.type == "hospital")
    });
    on("check_world", check);
}

private fn check(game) {
    let starbases = saved::entities(game, "station", ATTRIBUTES, []).lacking("berths", ());
    for starbase in saved::inspected(starbases) { saved::like("berths", starbase.berths, 0.0); }
}

/// A starbase, which has no planet, makes its own climate.
private fn habitability(empire, site) {
    if site.serial == () { return 1.0; }
    let gap = (site.air - empire.ideal_air).abs() + (site.water - empire.ideal_water).abs();
    let least = traits::bonus(empire, "least_habitability").max(LEAST_HABITABILITY);
    (1.0 - gap.to_float() / RULES.gap).max(least / 100.0)
}

private fn dig(game, station, mined) {
    let empire = state::empire(game, station.owner);
    empire.treasury.gold += station.mines * station.gold.to_float() / RULES.gold_divisor;
    station.mined += mined;
    if station.mined < RULES.lode { return; }
    let lodes = (station.mined / RULES.lode).to_int();
    station.mined %= RULES.lode;
    station.minerals = (station.minerals - lodes).max(RULES.least_minerals.min(station.minerals));
    stations::refit(game, station);
}

private fn terraform(game, station, effort) {
    station.terraformed += effort;
    let steps = station.terraformed.to_int();
    if steps == 0 || station.serial == () { return; }
    station.terraformed -= steps;
    let empire = state::empire(game, station.owner);
    station.air += maths::clamp(empire.ideal_air - station.air, -steps, steps);
    station.water += maths::clamp(empire.ideal_water - station.water, -steps, steps);
    stations::refit(game, station);
}

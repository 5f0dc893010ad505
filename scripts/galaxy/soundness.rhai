// What a loaded galaxy must be like. Other games import this file, so it reads no theme and no option.

import "generator/defaults" as defaults;
import "lib/saved" as saved;
import "world" as world;

const SHOWN = #{
    width: 0, height: 0, slots: 0, connect_time: 0, unit_seconds: 0, starting_cash: 0, last_winner: "",
    races: [#{ name: "", planet: "" }],
};
const HOME = #{ id: 0, civilians: 0, soldiers: 0, officers: 0 };

/// Rejects a galaxy that lacks something that the generator put in it. For the `check_world` hook.
fn check(game) {
    saved::stored(game.common, #{ galaxy: SHOWN });
    saved::stored(game.hidden, #{ settings: hidden_settings(), homes: [HOME], next_serial: 0 });
    check_layers(game, game.common.galaxy);
    saved::entities(game, "star", world::STAR_ATTRIBUTES, ["place"]);
    let planets = saved::entities(game, "planet", world::PLANET_ATTRIBUTES, ["place"]);
    let races = game.common.galaxy.races.len();
    saved::bounded(planets.lacking("home", world::NO_RACE), "home", 0, races - 1);
    saved::need(game.hidden.homes.len() == races, "the homes are not one for each race");
    for (home, race) in world::homes(game) {
        saved::need(home?.kind == "planet" && home.home == race, `race ${race + 1} has no home planet`);
    }
}

private fn hidden_settings() {
    let example = defaults::FIGURES.to_map();
    for key in SHOWN.keys() { example.remove(key); }
    example
}

private fn check_layers(game, galaxy) {
    let fits = game.rows / world::SIDE == galaxy.height && game.columns / world::SIDE == galaxy.width;
    saved::need(fits, "the map is not the size of the galaxy");
    saved::cells("sectors", game.sectors, galaxy.height, galaxy.width, world::SUPERNOVA);
    saved::cells("star_counts", game.star_counts, galaxy.height, galaxy.width, world::CAPACITY);
    saved::cells("planet_counts", game.planet_counts, galaxy.height, galaxy.width, world::CAPACITY);
}

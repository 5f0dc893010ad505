// A new game: the galaxy, its chart, and each empire at its home.

import "galaxy/generator" as generator;
import "galaxy/world" as world;
import "rules/fleets" as fleets;
import "rules/might" as might;
import "rules/science" as science;
import "rules/sight" as sight;
import "rules/state" as state;
import "rules/stations" as stations;
import "rules/victory" as victory;
import "theme/items" as items;

const START = items::THEME.start;
/// The chart has a cell for each subsector, and a grid holds four million.
const MOST_SECTORS = 40_000;
/// A galaxy offers its longest-idle account for reuse, but not one that was played this recently.
const IDLE_DAYS = 7;

on("setup", set_up);
on("world_limits", |game| {
    let galaxy = game.common.galaxy;
    #{ players: galaxy.slots, daily_minutes: galaxy.connect_time, idle_days: IDLE_DAYS }
});

private fn set_up(game) {
    need_own_scheme(game.options.scheme);
    if game.options.world == () {
        generator::build(game, #{ width: game.options.size, height: game.options.size });
    } else {
        game.start_from(game.options.world);
    }
    need_playable_world(game);
    draw_chart(game);
    emit("galaxy_charted", [game]);
    let homes = game.dice.shuffle(world::homes(game).map(|planet| planet.home));
    for seat in 0..game.seats { found_empire(game, seat, homes[seat]); }
    might::rate_all(game);
    sight::scan(game);
}

private fn need_own_scheme(scheme) {
    if scheme != () && scheme != items::THEME.scheme {
        refuse(`That theme belongs to scheme ${items::THEME.scheme}, not to scheme ${scheme}.`);
    }
}

private fn need_playable_world(game) {
    let galaxy = game.common.get("galaxy");
    if galaxy == () { refuse("That file holds no world. Build one with `satrap galaxy`."); }
    if galaxy.width * galaxy.height > MOST_SECTORS {
        let size = `${galaxy.width} by ${galaxy.height}`;
        refuse(`That world is ${size} sectors, and Universe plays on at most ${MOST_SECTORS} in all.`);
    }
}

private fn draw_chart(game) {
    let terrain = [state::SPACE, state::SPACE, state::SPACE, state::SPACE];
    terrain[world::BLACK_HOLE] = state::BLACK_HOLE;
    terrain[world::SUPERNOVA] = state::SUPERNOVA;
    game.chart = world::subsector_terrain(game).lookup(terrain)
        .put(game.all("planet").places(), state::PLANET)
        .put(game.all("star").places(), state::STAR);
}

private fn found_empire(game, seat, home) {
    let treasury = #{};
    for cost in items::TREASURES { treasury[cost] = 0.0; }
    let modules = items::STATION_MODULES.values();
    let empire = game.create("empire", #{
        owner: seat,
        race: START.race,
        factors: items::THEME.races[START.race],
        money: game.common.galaxy.starting_cash.to_float(),
        treasury: treasury,
        techs: START.techs,
        engineered: modules.filter(|item| item.tech in START.techs).map(|item| item.id),
    });
    for name in START.designs {
        science::draw_design(game, seat, name, items::THEME.designs[name].modules.to_array(), []);
    }
    game.owned("design", seat).set("ready", true);
    let square = world::homes(game)[home].place;
    let people = stations::draw_amount(game, items::THEME.stations[START.station].population);
    let capital = stations::found(game, seat, square, START.station, people);
    for name in START.ships { fleets::launch(game, capital, science::design_named(game, seat, name)); }
    take_home(game, empire, home);
    victory::count_score(game, empire);
}

/// Puts an empire, with all that it has, on the home planet of one of the world's races.
fn take_home(game, empire, home) {
    let race = game.common.galaxy.races[home];
    let planet = world::homes(game)[home];
    empire.home = home;
    empire.name = race.name;
    let capital = game.owned("station", empire.owner).first();
    capital.name = race.planet;
    capital.place = planet.place;
    for figure in stations::SITE_FIGURES { capital[figure] = planet[figure]; }
    for fleet in game.owned("fleet", empire.owner) {
        fleet.place = planet.place;
        fleets::halt(fleet);
    }
    emit("home_taken", [game, capital]);
    stations::refit(game, capital);
    sight::chart(game, empire.owner, planet.place, home_sight(game, capital));
}

private fn home_sight(game, capital) {
    items::RULES.sight.home.max(sight::scan_range(game, capital))
}

/// Wipes what a seat has charted around its home, before it moves to another.
fn forget_chart(game, seat) {
    let capital = game.owned("station", seat).first();
    let chart = game.chart.copy();
    game.chart = chart * state::UNKNOWN;
    game.reveal(seat, capital.place, home_sight(game, capital));
    game.chart = chart;
    game.all("planet").hide_from(seat);
    for sighting in game.owned("sighting", seat) { sighting.destroy(); }
}

// Builds a fair galaxy. Other games import this file, so it reads no theme and no option, and says nothing.

import "world" as world;
import "generator/defaults" as defaults;
import "generator/layout" as layout;
import "generator/fairness" as fairness;
import "generator/homes" as homes;
import "generator/bodies" as bodies;

const DEFAULTS = defaults::FIGURES;
const LAYOUTS = 100;
/// The settings that go into `game.common.galaxy`, for whoever plays on the world.
const PUBLIC = [
    "width", "height", "slots", "connect_time", "unit_seconds", "starting_cash", "last_winner", "races",
];

// Store game.common.galaxy: what players may know of the world: a map of the settings in `PUBLIC`.
// Store game.hidden.settings: a map of all the other settings that the world was built with.

// A new world is complete, with its homes. A world that is loaded does not raise it.
event("world_built", "game");

/// Fills a new game with a world, from settings laid over `DEFAULTS`, or refuses with what to change.
/// Returns the `attempts` of the layout that it kept, and the failed test of each that it `discarded`.
fn build(game, given) {
    let settings = completed(given);
    refuse_the_impossible(settings);
    let dice = game.dice("galaxy");
    let discarded = [];
    for _layout in 0..LAYOUTS {
        let dealt = layout::deal_bodies(dice, settings);
        let found = homes::search(dice, dealt.planets, settings);
        if "homes" in found {
            fill(game, dice, dealt, found.homes, settings);
            emit("world_built", [game]);
            return #{ attempts: found.attempts, discarded: discarded };
        }
        discarded.push(found.failed);
    }
    let advice = fairness::advice(homes::commonest(discarded), settings);
    refuse(
        `no fair world in ${LAYOUTS} layouts: most often, ${advice}. `
        + `Another RandomSeed than ${game.seed} may also succeed.`
    );
}

private fn completed(given) {
    let settings = DEFAULTS.to_map();
    for key in given.keys() { settings[key] = given[key]; }
    let area = settings.width * settings.height;
    let steps = settings.tries_by_area.filter(|step| area > step.above);
    settings.max_tries = settings.max_tries ?? steps[-1].tries;
    settings
}

/// Spares the search where no seed could help.
private fn refuse_the_impossible(settings) {
    let races = settings.races.len();
    let settled = layout::quotas(settings).planet_sectors;
    if settled < races {
        refuse(
            `no fair world is possible: ${settled} sectors with planets cannot hold ${races} homes. `
            + `Raise LowPlPct (${settings.planet_sectors}) and LowStarPct (${settings.star_sectors}), `
            + `or lower PctOth (${settings.hazards}).`
        );
    }
    if !fairness::has_room(settings) {
        refuse(`no fair world is possible: ${fairness::advice("spacing", settings)}.`);
    }
}

private fn fill(game, dice, dealt, home_sectors, settings) {
    game.set_size(settings.height * world::SIDE, settings.width * world::SIDE);
    game.sectors = layout::deal_terrain(dice, dealt.stars, settings);
    game.star_counts = dealt.stars;
    game.planet_counts = dealt.planets;
    bodies::create(game, dice, dealt, home_sectors, settings);
    let shown = #{};
    for key in PUBLIC { shown[key] = settings.remove(key); }
    game.common.galaxy = shown;
    game.hidden.settings = settings;
}

// The pilot's notebook: the markets left behind, and how the career has gone. No rule reads it.

import "lib/saved" as saved;
import "lib/strings" as strings;
import "rules/galaxies" as galaxies;
import "rules/shape" as shape;
import "rules/standing" as standing;

/// The only seat.
const PILOT = 0;
const SCORE_PREFIX = "score_";
const LONGEST_NUMBER = 15;
/// The score is noted before each of the first so many jumps, and ever more rarely after that.
const FULLY_SCORED = 64;

// Store game.notebook(0)[ID]: for the system with that `id`, its prices by `row` when the ship last left it,
// and then the jumps that the ship had made.
// Store game.notebook(0).score_JUMPS: the score after that many jumps.

/// Writes down the market that the ship is about to leave, under the `id` of its system.
fn note_departure(game, id) {
    let jumps = game.me.jumps;
    let notebook = game.notebook(PILOT);
    let entry = game.prices.to_array();
    entry.push(jumps);
    notebook[id] = entry;
    if jumps % (jumps / FULLY_SCORED + 1) == 0 { notebook[SCORE_PREFIX + jumps] = standing::score(game); }
}

/// The `prices` of a `system` as they were last seen, by `row`, and their `age` in jumps; or `()`.
fn sighting(view, system) {
    let me = view.me;
    if system.galaxy == me.galaxy && system.number == me.system {
        return #{ system: system, prices: view.prices.to_array(), age: 0 };
    }
    let entry = view.notebook(PILOT).get(system.id);
    if entry == () { return; }
    let jumps = entry.pop();
    #{ system: system, prices: entry, age: me.jumps - jumps }
}

/// Every `sighting` in this galaxy, the latest first.
fn sightings(view) {
    let galaxy = view.me.galaxy;
    let numbers = view.visited.crop(galaxy - 1, 0, 1, shape::SYSTEMS_PER_GALAXY).squares();
    let found = numbers.map(|number| sighting(view, galaxies::system(galaxy, number)));
    found.filter(|seen| seen != ()).sorted_by(|seen| seen.age)
}

/// Those of some sightings that have a price for a good, the dearest first. Older ones may lack a mod's good.
fn by_price(sightings, good) {
    sightings.filter(|seen| good.row < seen.prices.len()).sorted_by(|seen| -seen.prices[good.row])
}

/// The career as `[jumps, score]` pairs, up to the present.
fn history(view) {
    let notebook = view.notebook(PILOT);
    let points = [[view.me.jumps, standing::score(view)]];
    for key in notebook.keys().filter(|key| key.starts_with(SCORE_PREFIX)) {
        points.push([parse_int(key.sub_string(SCORE_PREFIX.len())), notebook[key]]);
    }
    points.sorted_by(|point| point[0])
}

/// Rejects a notebook that has been edited into nonsense. Keys that are not the game's are a mod's business.
fn check(game) {
    let notebook = game.notebook(PILOT);
    for key in notebook.keys() {
        if key.starts_with(SCORE_PREFIX) {
            saved::need(is_number(key.sub_string(SCORE_PREFIX.len())), `the notebook has a stray "${key}"`);
            saved::like(key, notebook[key], 0);
        } else if is_number(key) {
            let entry = notebook[key];
            saved::like(`market ${key}`, entry, [0]);
            saved::need(!entry.is_empty(), `the saved market ${key} is empty`);
            saved::within(`date of market ${key}`, entry[-1], 0, shape::MAX_MONEY);
        }
    }
}

private fn is_number(text) {
    strings::whole_number(text, LONGEST_NUMBER) != ()
}

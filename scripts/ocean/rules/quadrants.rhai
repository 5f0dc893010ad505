// The location game, in which the parts of the globe are the alliances. Parts count from 1, clockwise.

import "lib/lists" as lists;
import "lib/maths" as maths;
import "rules/countries" as countries;
import "rules/numbers" as numbers;
import "rules/wars" as wars;

const RULES = theme().quadrants;
const SAFE_UNTIL = numbers::days(RULES.safe_days);
const ROTATION_PERIOD = numbers::days(RULES.rotation_days);

// Store game.common.parts: the parts of the globe that are still in the game.

/// Whether this is a location game.
fn are_on(view) {
    view.options.quadrants
}

/// A part's name.
fn name_of(part) {
    RULES.names[part - 1]
}

/// A part's countries.
fn members(game, part) {
    game.all("country").having("quadrant", part)
}

/// The networth of all of a part's countries.
fn total(game, part) {
    members(game, part).column("networth").sum()
}

/// Puts every part in the game.
fn open_all(game) {
    game.common.parts = (maths::counting(RULES.names.len()) + 1).to_array();
}

/// The parts that are still in the game.
fn standing(game) {
    game.common.parts
}

/// What a table says of a part, to a player of the part `own`: "yours", "out", or nothing.
fn note_on(game, part, own) {
    if part == own { "yours" } else if part in standing(game) { "" } else { "out" }
}

private fn relocate(game, country, part) {
    country.quadrant = part;
    countries::notify(game, country, `The currents have carried you to the ${name_of(part)}.`);
}

/// Places a newcomer: a country from elsewhere fills the smallest part, and the newcomer takes its place.
fn sign_up(game, newcomer) {
    let smallest = standing(game).min_by(|part| members(game, part).count());
    let elsewhere = game.all("country").lacking("quadrant", [smallest, countries::NONE]);
    let mover = game.dice.pick(elsewhere.to_array());
    if mover == () {
        newcomer.quadrant = smallest;
        return;
    }
    newcomer.quadrant = mover.quadrant;
    relocate(game, mover, smallest);
    wars::reconcile(game, mover);
}

/// Moves as many countries from each part to the next.
private fn rotate(game) {
    let parts = standing(game);
    let groups = parts.map(|part| members(game, part).to_array());
    let fewest = groups.min_by(|group| group.len()).len();
    let moving = fewest.min(max(1, numbers::down(fewest * RULES.rotating)));
    let movers = [];
    for (group, index) in groups {
        for country in game.dice.shuffle(group).extract(0, moving) {
            relocate(game, country, parts[(index + 1) % parts.len()]);
            movers.push(country);
        }
    }
    for country in movers { wars::reconcile(game, country); }
}

/// Puts empty parts out of the game, once the first days are past.
fn eliminate(game) {
    if game.round < SAFE_UNTIL { return; }
    for part in standing(game) {
        if members(game, part).is_empty() {
            game.common.parts = lists::without(standing(game), part);
            countries::announce(game, `The ${name_of(part)} has no country left, and is out of the game.`);
        }
    }
}

/// Eliminates and rotates, when each is due.
fn heartbeat(game) {
    if game.round == SAFE_UNTIL { eliminate(game); }
    if game.round % ROTATION_PERIOD == 0 && standing(game).len() > 1 { rotate(game); }
}

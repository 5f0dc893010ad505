// Choosing the two first cities, so that difficulty decides who gets the better continent.

import "rules/board" as board;

const COASTAL_POINTS = 3;
const INLAND_POINTS = 2;
/// A point for a city outweighs this much area.
const POINT_VALUE = 1000;
const HARDEST = 99;

/// The squares of seat 0's and seat 1's first cities, or () if no continent is fit to start on.
fn choose(game, land) {
    let continents = survey(game, land);
    if continents.is_empty() { return; }
    let pair = pair_for(continents, game.options.difficulty);
    let home = game.dice("map").pick(pair[0].cities);
    [home, game.dice("map").pick(pair[1].cities.filter(|square| square != home))]
}

/// The continents of seat 0 and seat 1, from a list that runs from the best deal for seat 0 to the worst.
private fn pair_for(continents, difficulty) {
    let pairs = [];
    for first in 0..continents.len() {
        for second in 0..continents.len() {
            pairs.push([continents[second].value - continents[first].value, first, second]);
        }
    }
    pairs.sort();
    let pair = pairs[(difficulty * (pairs.len() - 1) + HARDEST / 2) / HARDEST];
    if pair[1] != pair[2] { return [continents[pair[1]], continents[pair[2]]]; }
    // Every shared continent is an equal deal. On a small one a few tosses of the coin would end the game.
    let richest = continents.max_by(|continent| continent.value);
    [richest, richest]
}

/// The `cities` and `value` of each continent that has two cities, one of them on the coast.
private fn survey(game, land) {
    let interior = board::interior(game.rows, game.columns);
    let labels = (land & interior).regions();
    let cities = game.all("city").places();
    let coastal = (cities & (land.not() & interior).box_sum(1)).sum_by(labels);
    let areas = land.sum_by(labels);
    let counts = cities.sum_by(labels);
    let continents = [];
    for label in (counts.above(1) & coastal).squares() {
        continents.push(#{
            cities: (cities & labels.equals(label)).squares(),
            value: areas[label] + POINT_VALUE * points(coastal[label], counts[label] - coastal[label]),
        });
    }
    continents
}

/// Every fit continent has two cities, so the first two earn nothing.
private fn points(coastal, inland) {
    let second = if inland > 0 { INLAND_POINTS } else { COASTAL_POINTS };
    COASTAL_POINTS * (coastal - 1) + INLAND_POINTS * inland - second
}

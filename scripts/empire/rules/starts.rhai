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
    let pairs = [];
    for first in 0..continents.len() {
        for second in 0..continents.len() {
            pairs.push([continents[second].value - continents[first].value, first, second]);
        }
    }
    // From the best deal for seat 0 to the worst, which puts shared continents in the middle.
    pairs.sort();
    let pair = pairs[(game.options.difficulty * (pairs.len() - 1) + HARDEST / 2) / HARDEST];
    let home = game.dice("map").pick(continents[pair[1]].cities);
    [home, game.dice("map").pick(continents[pair[2]].cities.filter(|square| square != home))]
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

// Choosing the first cities: apart, together, or so that difficulty decides who gets the better continent.

import "rules/board" as board;

const COASTAL_POINTS = 3;
const INLAND_POINTS = 2;
/// A point for a city outweighs this much area.
const POINT_VALUE = 1000;
const HARDEST = 99;

// Continents are of about equal worth if their cities differ by no more than a slack, which starts at 0 and
// grows by one after so many maps have failed.
const ATTEMPTS_PER_SLACK = 8;
/// The best start has this many cities: enough to build a fleet, and too few to be a world of its own.
const IDEAL_CITIES = 5;
/// The first maps must give each side so many cities, and later ones two.
const FAIR_CITIES = 3;

/// "apart", "together", or () if difficulty decides, as it can only for two sides.
fn arrangement(game) {
    game.options.own_start ?? if game.seats > 2 { "apart" }
}

/// The square of each seat's first city, or () if the map is unfit. Later attempts are less particular.
fn for_all(game, land, attempt) {
    switch arrangement(game) {
        "apart" => apart(game, land, attempt / ATTEMPTS_PER_SLACK),
        "together" => together(game, land),
        _ => choose(game, land),
    }
}

/// Each side gets a port on the widest sea, so that all can reach each other.
private fn apart(game, land, slack) {
    let water = land.not() & board::interior(game.rows, game.columns);
    let seas = water.regions();
    let coast = (seas.equals(water.sum_by(seas).peak()) & water).box_sum(1);
    let fit = survey(game, land).filter(|each| each.cities.some(|square| coast[square] > 0));
    if slack == 0 { fit.retain(|each| each.cities.len() >= FAIR_CITIES); }
    let chosen = most_alike(fit, game.seats, slack);
    if chosen == () { return; }
    far_apart(game, chosen.map(|each| each.cities.filter(|square| coast[square] > 0)))
}

/// So many continents that are next to each other in worth, or () if they all differ by more than the slack.
private fn most_alike(continents, count, slack) {
    let ranked = continents.sorted_by(|each| [each.cities.len(), each.value]);
    let runs = [];
    for first in 0..max(0, ranked.len() - count + 1) {
        let run = ranked.extract(first, count);
        if run[-1].cities.len() - run[0].cities.len() <= slack { runs.push(run); }
    }
    runs.min_by(|run| [run[-1].cities.len() - run[0].cities.len(), abs(run[0].cities.len() - IDEAL_CITIES)])
}

private fn together(game, land) {
    let richest = survey(game, land).max_by(|continent| continent.value);
    if richest == () || richest.cities.len() < game.seats { return; }
    let choices = [];
    choices.pad(game.seats, richest.cities);
    far_apart(game, choices)
}

/// A square from each list, each as far as can be from those before it. Lots decide who gets which.
private fn far_apart(game, choices) {
    let homes = [game.dice("map").pick(choices[0])];
    for squares in choices.extract(1) {
        let from_homes = grid(game.rows, game.columns, 1).distances(homes);
        homes.push(squares.max_by(|square| from_homes[square]));
    }
    game.dice("map").shuffle(homes)
}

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

// The search for fair homes in one layout. Each round takes a random sector as its anchor, and looks
// only among sectors that are about as rich, so nearly every set of homes that it finds is fair.

import "lib/lists" as lists;
import "generator/fairness" as fairness;

const ROUNDS = 100;

/// Returns `#{ homes, attempts }`, with a sector for each race, or `#{ failed, attempts }` with a test.
fn search(dice, planets, settings) {
    let survey = fairness::survey(planets, settings.reach);
    let sociable = planets & survey.neighbours.above(settings.neighbours - 1);
    if sociable.sum() < settings.races.len() { return #{ failed: "neighbours", attempts: 0 }; }
    let fit = sociable & survey.within_reach.above(settings.unclaimed);
    if fit.sum() < settings.races.len() { return #{ failed: "unclaimed", attempts: 0 }; }

    let candidates = by_wealth(fit.listed(), survey);
    let rules = #{ races: settings.races.len(), spacing: settings.spacing, width: settings.width };
    let failures = [];
    let attempts = 0;
    while failures.len() < ROUNDS && attempts < settings.max_tries {
        let pool = peers_of_one(dice, candidates, settings.spread / 2);
        let walked = walk(pool, rules);
        attempts += walked.attempts;
        let failed = if pool.columns < rules.races {
            "spread"
        } else {
            judge(walked.homes, attempts, survey, settings)
        };
        if failed == () { return #{ homes: walked.homes, attempts: attempts }; }
        failures.push(failed);
    }
    #{ failed: commonest(failures), attempts: attempts.min(settings.max_tries) }
}

/// The test that a round's homes fail, or `()` if they are fair and were found in time.
private fn judge(homes, attempts, survey, settings) {
    if homes.len() < settings.races.len() { return "spacing"; }
    if attempts > settings.max_tries { return "max_tries"; }
    fairness::failed_test(fairness::figures(survey, homes), settings)
}

/// The test that occurs most often in an array of them.
fn commonest(tests) {
    let counts = lists::tally(tests);
    let failed = counts.keys();
    failed.max_by(|test| counts[test])
}

/// Sorts the candidates by the planets within reach, so that an anchor's peers lie in one stretch.
private fn by_wealth(sectors, survey) {
    let sorted = sectors.lookup(survey.within_reach).order().lookup(sectors);
    let wealth = sorted.lookup(survey.within_reach);
    let counts = grid(1, sorted.columns, 1).sum_by(wealth);
    #{
        sectors: sorted,
        wealth: wealth,
        adjacent: sorted.lookup(survey.adjacent),
        starts: counts.sums_before(),
        ends: counts.sums_before() + counts,
    }
}

/// The candidates whose two counts are both within `margin` of a random one's, in random order.
private fn peers_of_one(dice, candidates, margin) {
    let anchor = dice.between(0, candidates.sectors.columns - 1);
    let wealth = candidates.wealth[anchor];
    let start = candidates.starts[(wealth - margin).max(0)];
    let length = candidates.ends[(wealth + margin).min(candidates.ends.columns - 1)] - start;
    let gaps = candidates.adjacent.crop(0, start, 1, length) - candidates.adjacent[anchor];
    let alike = gaps.above(-margin - 1) & gaps.below(margin + 1);
    dice.shuffle((alike.listed() + start).lookup(candidates.sectors))
}

/// Goes through a pool in order, keeping each sector that is far enough from those already kept.
private fn walk(pool, rules) {
    let rows = pool / rules.width;
    let columns = pool % rules.width;
    let free = grid(1, pool.columns, 1);
    let homes = [];
    loop {
        let next = free.peak();
        if free[next] == 0 { return #{ homes: homes, attempts: pool.columns }; }
        homes.push(pool[next]);
        if homes.len() == rules.races { return #{ homes: homes, attempts: next + 1 }; }
        let down = rows - rows[next];
        let across = columns - columns[next];
        free = free & (down * down + across * across).above(rules.spacing ** 2 - 1);
    }
}

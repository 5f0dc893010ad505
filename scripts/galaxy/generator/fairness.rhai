// The five tests that a set of homes must pass. A test is named after the setting that governs it.

/// For each sector, the planets around it and its neighbours that have any. Homes are not yet left out.
fn survey(planets, reach) {
    let settled = planets.above(0);
    #{
        width: planets.columns,
        reach: reach,
        within_reach: planets.box_sum(reach),
        adjacent: planets.box_sum(1),
        neighbours: settled.box_sum(1) - settled,
    }
}

/// The figures of each home, given as a sector. `gap_squared` is to the nearest other home.
fn figures(survey, homes) {
    let figures = [];
    for home in homes {
        let own = #{
            neighbours: survey.neighbours[home],
            within_reach: survey.within_reach[home],
            adjacent: survey.adjacent[home],
            gap_squared: far(),
        };
        for other in homes {
            let rows = abs(home / survey.width - other / survey.width);
            let columns = abs(home % survey.width - other % survey.width);
            // A home is not there for the taking, whoever's it is.
            if rows.max(columns) <= survey.reach { own.within_reach -= 1; }
            if rows.max(columns) <= 1 { own.adjacent -= 1; }
            if other != home { own.gap_squared = own.gap_squared.min(rows * rows + columns * columns); }
        }
        figures.push(own);
    }
    figures
}

/// Seam: the name of the first test that the homes' `figures` fail, or `()` if they are fair. The search
/// for homes and the verdict of `homes` follow it. A mod may add tests; the settings loosen these.
fn failed_test(figures, settings) {
    if figures.some(|home| home.gap_squared < settings.spacing ** 2) { return "spacing"; }
    if figures.some(|home| home.neighbours < settings.neighbours) { return "neighbours"; }
    if figures.some(|home| home.within_reach < settings.unclaimed) { return "unclaimed"; }
    if spread(figures, "within_reach").max(spread(figures, "adjacent")) > settings.spread { return "spread"; }
}

/// The gap in one figure between the best home and the worst.
fn spread(figures, key) {
    let values = figures.map(|home| home[key]);
    values.sort();
    values[-1] - values[0]
}

/// False if no arrangement could space the homes. Oler's inequality bounds the points that fit a rectangle.
fn has_room(settings) {
    let across = (settings.width - 1).to_float() / settings.spacing;
    let down = (settings.height - 1).to_float() / settings.spacing;
    across * down * 2.0 / sqrt(3.0) + across + down + 1.0 >= settings.races.len()
}

/// What it means to fail a test, and what to change.
fn advice(test, settings) {
    switch test {
        "spacing" => `the homes are too close. Lower MinPlSpc (${settings.spacing}), or enlarge the world`,
        "neighbours" => "too few sectors have neighbours with planets. "
            + `Lower MinPlAdj (${settings.neighbours}), or raise LowPlPct (${settings.planet_sectors})`,
        "unclaimed" => "too few planets are near the homes. "
            + `Lower MinUnclaimed (${settings.unclaimed}), or raise MaxReach (${settings.reach})`,
        "spread" => `the spread between the homes is too wide. Raise MaxSpread (${settings.spread})`,
        "max_tries" => `the attempts ran out. Raise MaxTries (${settings.max_tries})`,
        _ => `the homes fail a mod's test, "${test}"`,
    }
}

// The races, and whether their homes are fair.

import "builder/preview" as preview;
import "generator/fairness" as fairness;
import "lib/icons" as icons;
import "pages/signs" as signs;
import "world" as world;

/// The page.
fn draw(game, detail) {
    let rules = game.hidden.settings;
    let survey = fairness::survey(game.planet_counts, rules.reach);
    let figures = fairness::figures(survey, preview::home_sectors(game));
    let fields = #{ name: #{ label: "New name" }, home: #{ label: "New name for its home" } };
    [
        panel("The planets near each home", homes(game, figures)),
        beside([verdict(figures, rules), panel("Names", form("Rename", "rename", #{ fields: fields }))]),
    ]
}

private fn homes(game, figures) {
    let races = game.common.galaxy.races;
    let rows = world::homes(game).map(|home, index| [
        [
            icon(icons::FLAG, signs::race_color(index)),
            link(races[index].name, signs::address(game, home.place), #{ hint: "See its home" }),
        ],
        compared(figures, index, "adjacent"),
        compared(figures, index, "within_reach"),
        races[index].planet,
        figures[index].neighbours,
        preview::gap(figures[index]),
    ]);
    listing(["Race", "Adjacent", "In reach", "Home", "Neighbours", "Nearest home"], rows)
}

private fn compared(figures, index, key) {
    let best = figures.max_by(|home| home[key])[key];
    [gauge(figures[index][key], max(best, 1)), figures[index][key]]
}

private fn verdict(figures, rules) {
    let failed = fairness::failed_test(figures, rules);
    let closest = figures.min_by(|home| home.gap_squared);
    let tests = [
        at_least("Sectors between homes", preview::gap(closest), rules.spacing),
        at_least("Neighbours with planets", worst(figures, "neighbours"), rules.neighbours),
        at_least("Planets in reach", worst(figures, "within_reach"), rules.unclaimed),
        at_most("Gap in planets in reach", fairness::spread(figures, "within_reach"), rules.spread),
        at_most("Gap in adjacent planets", fairness::spread(figures, "adjacent"), rules.spread),
    ];
    panel(if failed == () { "The homes are fair" } else { "The homes are no longer fair" }, [
        listing(["Test", "Worst", "Limit"], tests),
        styled(`In reach means within ${rules.reach} sectors, and adjacent within one.`, "dim"),
    ])
}

private fn worst(figures, key) {
    figures.min_by(|home| home[key])[key]
}

private fn at_least(name, found, limit) {
    [[mark(found >= limit), name], found, `≥ ${limit}`]
}

private fn at_most(name, found, limit) {
    [[mark(found <= limit), name], found, `≤ ${limit}`]
}

private fn mark(passes) {
    if passes { icon(icons::CHECK, "bright_green") } else { icon(icons::CROSS, "bright_red") }
}

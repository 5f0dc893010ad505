// What a theme holds: how the map is drawn, and under `world`, any figure that differs from the generator's.

import "builder/settings" as settings;
import "generator" as generator;
import "lib/shapes" as shapes;
import "world" as world;

const MOST = 1_000_000;
const INKS = [
    "empty", "star", "multi_star", "many_planets", "both", "hazard",
    "home", "multi_star_home", "many_planets_home", "both_home",
];
/// The colours of the pages in a browser.
const PALETTE = #{ page: "#0d0b1a", panel: "#191530", text: "#e3def5", accent: "#b79bff" };

theme_shape(#{
    world: world_shape(),
    inks: inks_shape(),
    question: text(),
    colors: map_of(color()),
    palette: shapes::with_defaults(PALETTE, color()),
});
on("check_theme", check);

/// A theme with no ink for a supernova draws it as any other hazard.
private fn inks_shape() {
    let ink = shapes::ink() + #{ meaning: text() };
    shapes::each(INKS, ink) + #{ supernova: open(ink).optional() }
}

private fn world_shape() {
    let amount = int(0, MOST);
    let effects = list_of(shapes::each(world::RESOURCES, int(0, 1_000)) + #{ from: int(1, world::CAPACITY) });
    let class = #{ letter: text(), name: text(), share: amount, needs_stars: int(1, world::CAPACITY) };
    let shape = #{
        most_stars: int(2, world::CAPACITY - world::MANY_PLANETS),
        most_planets: int(world::MANY_PLANETS, world::CAPACITY - 1),
        tries_by_area: list_of(#{ above: count(), tries: int(1, settings::ANY) }),
        last_winner: text(),
        races: list_of(#{ name: text(), planet: text() }),
        home: map_of(amount),
        life_air: amount,
        classes: list_of(class + shapes::each(world::RESOURCES, list_of(amount))),
        star_effects: effects,
        crowd_effects: effects,
    };
    for row in settings::NUMBERS { shape[row.key] = int(row.low, row.high); }
    for key in shape.keys() { shape[key] = shape[key].or_else(generator::DEFAULTS[key]); }
    shape
}

private fn check(theme) {
    let figures = theme.world;
    if figures.races.len() != settings::RACES {
        theme_fault("world.races", `list ${settings::RACES} races.`);
    }
    if figures.home.keys() != generator::DEFAULTS.home.keys() {
        theme_fault("world.home", `give exactly ${generator::DEFAULTS.home.keys().join(", ")}.`);
    }
    if !figures.tries_by_area.some(|step| step.above == 0) {
        theme_fault("world.tries_by_area", "one step must be for areas above 0.");
    }
    if figures.classes.all(|class| class.share == 0) { theme_fault("world.classes", "give one a share."); }
    for (class, index) in figures.classes {
        for resource in world::RESOURCES {
            let range = class[resource];
            if range.len() != 2 || range[0] > range[1] {
                theme_fault(`world.classes.${index}.${resource}`, "expected [lowest, highest].");
            }
        }
    }
    let inks = theme.inks.to_map();
    if inks.supernova == () { inks.remove("supernova"); }
    shapes::check_glyphs("inks", inks);
}

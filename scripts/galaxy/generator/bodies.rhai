// Stars and planets, made a column at a time: the largest galaxy has a quarter of a million.

import "lib/maths" as maths;
import "world" as world;

// Store game.hidden.next_serial: the serial number that the next star or planet will take.
// Store game.hidden.homes: for each race, its planet's `id` and its `civilians`, `soldiers` and `officers`.

/// So much larger than any range that a remainder of it is even.
const NOISE = 1_000_000_000_000;

/// Creates every body of a layout, numbered in reading order with each sector's stars first.
fn create(game, dice, layout, homes, settings) {
    let places = scatter(game, dice, layout.stars + layout.planets);
    create_stars(game, dice, layout, places, settings);
    create_planets(game, dice, layout, places, settings);
    game.hidden.next_serial = places.columns;

    // A home takes the place of its sector's first planet.
    let planets_before = layout.planets.sums_before();
    let firsts = homes.map(|sector| game.numbered("planet", (), planets_before[sector] + 1));
    game.hidden.homes = firsts.map(|planet, race| make_home(planet, race, settings));
}

private fn create_stars(game, dice, layout, places, settings) {
    let sectors = layout.stars.listed();
    let serials = maths::counting(sectors.columns) + sectors.lookup(layout.planets.sums_before());
    game.create_many("star", sectors.columns, #{
        serial: serials,
        place: serials.lookup(places),
        size: dice.grid(1, sectors.columns, settings.min_star, settings.max_star),
    });
}

private fn create_planets(game, dice, layout, places, settings) {
    let sectors = layout.planets.listed();
    let classes = draw_classes(dice, sectors.columns, settings);
    let stars = sectors.lookup(layout.stars);
    let planets = planet_columns(dice, classes, stars, sectors.lookup(layout.planets), settings);
    planets.serial = maths::counting(sectors.columns) + sectors.lookup(layout.stars.sums_before()) + stars;
    planets.place = planets.serial.lookup(places);
    game.create_many("planet", sectors.columns, planets);
}

/// A column of random indexes into the classes.
fn draw_classes(dice, count, settings) {
    let shares = settings.classes.map(|class| class.share);
    let indexes = maths::counting(shares.len()).to_array();
    dice.draw(#{ kind: "weighted", values: indexes, weights: shares }, count)
}

/// Seam: what planets yield, in a new world and for `add planet`. It takes columns of their classes and of
/// the stars and planets in their sectors, and returns a map with a column for `class`, `size` and each
/// resource. Homes are then given the figures of the settings instead.
fn planet_columns(dice, classes, stars, planets, settings) {
    let count = classes.columns;
    let columns = #{
        class: classes.labelled(settings.classes.map(|class| class.letter)),
        size: dice.grid(1, count, settings.min_planet, settings.max_planet),
    };
    let barren = stars.below(classes.lookup(settings.classes.map(|class| class.needs_stars)));
    for resource in world::RESOURCES {
        let lows = settings.classes.map(|class| class[resource][0]);
        let spans = settings.classes.map(|class| class[resource][1] - class[resource][0] + 1);
        let amounts = dice.grid(1, count, 0, NOISE) % classes.lookup(spans) + classes.lookup(lows);
        amounts = scaled(amounts, stars, settings.star_effects, resource);
        columns[resource] = scaled(amounts, planets, settings.crowd_effects, resource).put(barren, 0);
    }
    columns
}

/// A square for each body in reading order, no two the same.
private fn scatter(game, dice, counts) {
    let spots = dice.deal(counts, world::SIDE * world::SIDE);
    let offsets = maths::counting(world::SIDE * world::SIDE);
    offsets = offsets / world::SIDE * game.columns + offsets % world::SIDE;
    let corners = world::corner_of(game, maths::counting(counts.rows * counts.columns));
    counts.listed().lookup(corners) + spots.lookup(offsets)
}

private fn scaled(amounts, counts, effects, resource) {
    let percents = grid(1, world::CAPACITY + 1, 100);
    for effect in effects {
        percents = percents.put(maths::counting(percents.columns).above(effect.from - 1), effect[resource]);
    }
    amounts * counts.lookup(percents) / 100
}

private fn make_home(planet, race, settings) {
    let home = settings.home;
    planet.home = race;
    planet.class = world::HOME_CLASS;
    planet.size = settings.home_size;
    for resource in world::RESOURCES { planet[resource] = home[resource]; }
    #{ id: planet.id, civilians: home.civilians, soldiers: home.soldiers, officers: home.officers }
}

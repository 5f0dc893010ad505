// Adding stars and planets to a finished world.

import "builder/preview" as preview;
import "generator/bodies" as bodies;
import "world" as world;

topic("building", "A new body goes on a free subsector and takes the next unused number. "
    + "Whatever is left out is drawn as it was when the world was built. Other bodies stay as they are.");

// The deity has added a star or a planet to a finished world.
event("body_added", "game, body");

command("add star", "Add a star at a subsector").class("admin").topic("building")
    .arg("row", count()).arg("column", count()).arg("size", count().optional())
    .example("add star 34 57");
command("add planet", "Add a planet at a subsector").class("admin").topic("building")
    .arg("row", count()).arg("column", count()).arg("size", count().optional())
    .arg("class", one_of(theme().world.classes.map(|class| class.letter)).optional())
    .example("add planet 34 58 3 M");

/// Adds a star, which makes an empty sector a normal one.
fn add_star(game, row, column, size) {
    let rules = game.hidden.settings;
    let place = free_square(game, row, column);
    let sector = world::sector_of(game, place);
    need_size_within("star", size, rules.min_star, rules.max_star);
    game.sectors[sector] = world::NORMAL;
    game.star_counts[sector] += 1;
    add(game, "star", place, #{ size: size ?? game.dice.between(rules.min_star, rules.max_star) });
}

/// Adds a planet, with the effects of its sector's stars and crowding.
fn add_planet(game, row, column, size, letter) {
    let rules = game.hidden.settings;
    let place = free_square(game, row, column);
    let sector = world::sector_of(game, place);
    if game.star_counts[sector] == 0 { refuse("A planet needs a star in its sector. Add one first."); }
    need_size_within("planet", size, rules.min_planet, rules.max_planet);
    game.planet_counts[sector] += 1;
    let stars = grid([game.star_counts[sector]]);
    let planets = grid([game.planet_counts[sector]]);
    let columns = bodies::planet_columns(game.dice, class_column(game, letter), stars, planets, rules);
    columns.size = size ?? columns.size;
    add(game, "planet", place, columns);
}

private fn add(game, kind_name, place, columns) {
    let serial = game.hidden.next_serial;
    game.hidden.earn("next_serial", 1);
    game.create_many(kind_name, 1, columns + #{ serial: serial, place: place });
    let sector = preview::sector_name(game, world::sector_of(game, place));
    say(`Added ${kind_name} ${serial} to sector ${sector}.`);
    emit("body_added", [game, game.at(kind_name, place).first()]);
}

private fn free_square(game, row, column) {
    let place = game.square(row, column);
    if place == () {
        refuse(`There is no subsector ${row},${column}: the last is ${game.rows - 1},${game.columns - 1}.`);
    }
    if world::terrain(game, place) > world::NORMAL { refuse("A hazard fills that whole sector."); }
    let present = world::bodies_in(game, world::sector_of(game, place));
    let occupant = present.find(|body| body.place == place);
    if occupant != () { refuse(`That subsector already holds ${occupant.kind} ${occupant.serial}.`); }
    if present.len() >= world::CAPACITY { refuse(`That sector is full, with ${world::CAPACITY} bodies.`); }
    place
}

private fn need_size_within(kind_name, size, low, high) {
    if size != () && (size < low || size > high) {
        refuse(`In this world, a ${kind_name}'s size is from ${low} to ${high}.`);
    }
}

private fn class_column(game, letter) {
    let rules = game.hidden.settings;
    if letter == () { return bodies::draw_classes(game.dice, 1, rules); }
    let index = rules.classes.index_of(|class| class.letter == letter);
    if index < 0 { refuse(`This world was built with no class ${letter}.`); }
    grid([index])
}

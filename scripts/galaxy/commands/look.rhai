// Looking at a world. The deity sees everything.

import "builder/export" as exporter;
import "builder/preview" as preview;
import "world" as world;

const TERRAIN = ["empty", "normal", "a black hole", "a supernova"];
const BODY_COLUMNS = ["number", "kind", "place", "size", "class"];

topic("looking", "Sectors are counted by row and column from 0,0 at the top left. "
    + "Each has 10 x 10 subsectors, so a body at 34,57 lies in sector 3,5.");

looking("map", "Show the sectors: all of them, or a screenful around one").runs(show_map)
    .arg("row", count().optional()).arg("column", count().or_else(0)).example("map 40 120");
looking("homes", "Show each home's figures, and whether they are fair").runs(preview::homes);
looking("sector", "List a sector's stars and planets")
    .arg("row", count()).arg("column", count()).example("sector 3 5");
looking("planet", "Describe a planet or a star").arg("number", count()).example("planet 25");
looking("export", "Write every body and hazard to a CSV file").runs(exporter::write).arg("file", path());

private fn looking(name, summary) {
    command(name, summary).class("look").sees_all().topic("looking")
}

/// Draws the map, with its legend and totals.
private fn show_map(game, row, column) {
    let whole = preview::sector_map(game);
    if row == () {
        show(whole);
    } else {
        let middle = sector_at(game, row, column);
        show(whole.cursor(middle).around(middle));
    }
    preview::legend();
    preview::totals(game);
}

/// Says what a sector is, and lists its bodies.
fn sector(game, row, column) {
    let index = sector_at(game, row, column);
    let bodies = world::bodies_in(game, index);
    let heading = `Sector ${row},${column} is ${TERRAIN[game.sectors[index]]}`;
    if bodies.is_empty() { return say(`${heading}.`); }
    say(`${heading}, and holds ${as_runs(bodies.map(|body| body.serial))}.`);
    table("bodies", BODY_COLUMNS + world::RESOURCES + ["home"], bodies.map(|body| body_row(game, body)));
}

/// Shows all that is known of one body.
fn planet(game, number) {
    let body = world::body(game, number);
    if body == () {
        refuse(`There is no body ${number}: they run from 0 to ${game.hidden.next_serial - 1}.`);
    }
    details("body", body_facts(game, body));
}

/// Seam: the `[name, value]` pairs that `planet` shows for a star or a planet.
fn body_facts(game, body) {
    let facts = [
        ["number", body.serial],
        ["kind", body.kind],
        ["sector", preview::sector_name(game, world::sector_of(game, body.place))],
        ["place", place_name(game, body)],
        ["size", body.size],
    ];
    if body.kind == "planet" { facts += planet_facts(game, body); }
    facts
}

private fn planet_facts(game, body) {
    let rules = game.hidden.settings;
    let class = rules.classes.find(|class| class.letter == body.class);
    let facts = [["class", `${body.class} (${class?.name ?? "home"})`]];
    facts += world::RESOURCES.map(|resource| [resource, body[resource]]);
    facts.push(["supports_life", body.air >= rules.life_air]);
    if body.home == world::NO_RACE { return facts; }
    let race = game.common.galaxy.races[body.home];
    let people = game.hidden.homes[body.home];
    facts += [["name", race.planet], ["race", race.name]];
    facts + ["civilians", "soldiers", "officers"].map(|group| [group, people[group]])
}

private fn body_row(game, body) {
    let row = [body.serial, body.kind, place_name(game, body), body.size];
    if body.kind == "star" { return row + [()] + world::RESOURCES.map(|_resource| 0) + [()]; }
    let home = if body.home != world::NO_RACE { game.common.galaxy.races[body.home].planet };
    row + [body.class] + world::RESOURCES.map(|resource| body[resource]) + [home]
}

private fn place_name(game, body) {
    `${game.row(body.place)},${game.column(body.place)}`
}

private fn sector_at(game, row, column) {
    let sectors = game.sectors;
    if row >= sectors.rows || column >= sectors.columns {
        let last = preview::sector_name(game, sectors.rows * sectors.columns - 1);
        refuse(`There is no sector ${row},${column}: the last is ${last}.`);
    }
    row * sectors.columns + column
}

/// Rising numbers as "25-31 and 62341".
private fn as_runs(numbers) {
    let runs = [];
    for number in numbers {
        if !runs.is_empty() && runs[-1].last == number - 1 {
            runs[-1].last = number;
        } else {
            runs.push(#{ first: number, last: number });
        }
    }
    runs.map(|run| if run.first == run.last { `${run.first}` } else { `${run.first}-${run.last}` })
        .join(" and ")
}

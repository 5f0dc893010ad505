// What the star map shows beside itself: the picked subsector, and the rest of its sector.

import "builder/preview" as preview;
import "commands/look" as look;
import "lib/icons" as icons;
import "lib/strings" as strings;
import "pages/signs" as signs;
import "world" as world;

/// A resource's gauge is full at this much.
const PLENTY = 100;
/// The facts of a body that its panel shows in some other way.
const SHOWN_ELSEWHERE = ["number", "kind", "sector", "name"] + world::RESOURCES;

/// The panels for a subsector.
fn panels(game, square) {
    let sector = world::sector_of(game, square);
    let title = `Sector ${preview::sector_name(game, sector)}`;
    let hazard = signs::hazard(game.sectors[sector]);
    if hazard != () {
        let words = `${hazard.name}. It fills the whole sector.`;
        return [panel(title, toolbar([icon(hazard.icon, hazard.color), words]))];
    }
    let bodies = world::bodies_in(game, sector);
    let body = bodies.find(|body| body.place == square);
    [
        if body == () { building(game, square, bodies) } else { portrait(game, body) },
        panel(title, if bodies.is_empty() { "It is empty." } else { body_table(game, bodies) }),
    ]
}

private fn name_of(game, body) {
    let is_home = body.kind == "planet" && body.home != world::NO_RACE;
    if is_home { return game.common.galaxy.races[body.home].planet; }
    `${strings::capitalised(body.kind)} ${body.serial}`
}

private fn portrait(game, body) {
    let pairs = look::body_facts(game, body).filter(|pair| pair[0] !in SHOWN_ELSEWHERE);
    let resources = if body.kind == "planet" {
        listing(["Resource", "", ""], world::RESOURCES.map(|resource| {
            [strings::capitalised(resource), gauge(body[resource], PLENTY), body[resource]]
        }))
    };
    panel(name_of(game, body), [facts(pairs.map(readable)), resources])
}

private fn readable(pair) {
    let name = strings::capitalised(strings::spaced(pair[0]));
    [name, if type_of(pair[1]) != "bool" { pair[1] } else if pair[1] { "Yes" } else { "No" }]
}

private fn body_table(game, bodies) {
    listing(["Body", "Class", "Size"], bodies.map(|body| {
        let is_star = body.kind == "star";
        let sign = icon(if is_star { icons::STAR } else { icons::PLANET }, signs::body_color(body));
        let name = link(name_of(game, body), signs::address(game, body.place));
        [[sign, name], if !is_star { body.class }, body.size]
    }))
}

private fn building(game, square, bodies) {
    let title = `Empty space at ${game.row(square)},${game.column(square)}`;
    if bodies.len() >= world::CAPACITY { return panel(title, "This sector has room for no more."); }
    let place = `${game.row(square)} ${game.column(square)}`;
    let rules = game.hidden.settings;
    let planet = #{ inline: true, fields: #{
        size: sizes(rules.min_planet, rules.max_planet),
        class: #{ choices: rules.classes.map(|class| [class.letter, `${class.letter}, ${class.name}`]) },
    } };
    let star = #{ inline: true, fields: #{ size: sizes(rules.min_star, rules.max_star) } };
    panel(title, [
        form("Add a star", `add star ${place}`, star),
        if bodies.is_empty() {
            styled("A planet needs a star in its sector.", "dim")
        } else {
            form("Add a planet", `add planet ${place}`, planet)
        },
    ])
}

/// A later argument can be given only after this one, so it starts with a value.
private fn sizes(low, high) {
    let all = [];
    for size in low..=high { all.push([size, `Size ${size}`]); }
    #{ choices: all, value: (low + high) / 2 }
}

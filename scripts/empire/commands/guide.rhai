// Pages for `help`.

import "rules/cities" as cities;
import "rules/types" as types;

const NAME_WIDTH = 16;
const NUMBER_WIDTH = 8;

topic("", piece_table());

topic("playing", "Take every city. Only armies capture, at even odds, and the army is spent either way. \
Put them on transports to reach other continents. Changing what a city builds throws away its work.");

topic("orders", "A piece with an order moves by itself. It wakes beside an enemy or a city that is not \
yours, and a fighter wakes when it has just the fuel to get home. With `order`, give a direction such as \
`ne` for a heading, `goto` and a square for a journey, or one of: awake, sentry, random, grope (explore), \
attack (army), transport (army: board a passing ship), fill (wait for a full load), land (fighter), \
upgrade (ship: go for repairs).");

private fn line(name, cells) {
    let text = name;
    for (cell, index) in cells {
        text.pad(NAME_WIDTH + index * NUMBER_WIDTH, " ");
        text += cell;
    }
    text
}

private fn costs(product) {
    `${cities::cost(product)} (${cities::first_cost(product)})`
}

private fn piece_table() {
    let lines = [line("Piece", ["Moves", "Hits", "Damage", "Cost (first)"])];
    for type in types::LISTED {
        let figures = [type.speed, type.hits, type.damage, costs(type.name)];
        lines.push(line(`${type.letter} ${type.title}`, figures));
    }
    let satellite = types::SATELLITE;
    let figures = [satellite.speed, "-", "-", costs("satellite")];
    lines.push(line(`${satellite.letter} ${satellite.title}`, figures));
    lines.join("\n")
}

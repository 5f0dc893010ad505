// Pages for `help`.

import "display/features" as features;
import "rules/cities" as cities;
import "rules/types" as types;

const NAME_WIDTH = 16;
const NUMBER_WIDTH = 8;
const WIDTH = 79;

/// The keys of each mode. With the legend they must fit 22 lines.
const KEYS = #{
    command: [
        "Command mode",
        "  A  play on, stopping when a piece needs you     M  play one round",
        "  .  end your turn                                B  choose what a city builds",
        "  J  edit: go about the map with a cursor       Tab  go to your next city",
        "  Z  the whole map     P  a sector     Arrows  scroll     F  map to a file",
        "  !  enemy moves and your losses                  D  the round",
        "  S  save     R  restore     Q  quit",
        "  After the war:  W  the movie     E  the map of a rival who resigned",
    ],
    move: [
        "Move mode: the piece under the cursor awaits your word",
        "  Q W E   step or attack, as do the       Space  give up a step",
        "  A   D   arrows and the keypad           Enter  go on, or rest this turn",
        "  Z X C                                   N Tab  come back to this one",
        "                                              .  end your turn",
        "  Any piece   G explore  S sentry  M go to  I heading  R wander  K wake",
        "              = patrol or escort   * one order for all awake ones like it",
        "  Army        Y attack   T board a transport",
        "  Transport   F fill     / unload  = ferry armies to a shore",
        "  Fighter     L land            Warship  U go for repairs",
        "  City        B build    V the order that its pieces take",
        "  + hand to the marshal  - take back   ! enemy moves and your losses",
        "  J edit   ? describe   O stop automove after this round",
    ],
    edit: [
        "Edit mode: keys act on what is under the cursor",
        "  Q W E   move the cursor, as do the      [ ] { }  leap, as do Shift-arrows",
        "  A   D   arrows and the keypad               Tab  your next city",
        "  Z X C                                         P  a sector",
        "  Enter  take up this piece, or pick this square",
        "  Piece   Y attack  G explore  S sentry  T board  F fill  L land  U repair",
        "          / unload  K wake   M then N  go to    = patrol, escort or ferry",
        "  Many    * orders all on this land, or from a corner set with Space",
        "  City    B build   V the order that its pieces take   J show products",
        "  + hand a piece, a city or this land to the marshal   - take it back",
        "  ? describe   . end your turn   O or Esc  leave",
    ],
};

topic("", piece_table());

topic("playing", "Take every city. Only armies capture, at even odds, and the army is spent either way. Put "
    + "them on transports to reach other continents. Changing what a city builds throws away its work.");

topic("orders", "A piece with an order moves by itself. It wakes beside an enemy or a city that is not "
    + "yours, and a fighter wakes when it has just the fuel to get home. With `order`, give a direction "
    + "such as `ne` for a heading, `goto` and a square for a journey, or one of: awake, sentry, random, "
    + "grope (explore), attack (army), transport (army: board a passing ship), fill (wait for a full load), "
    + "land (fighter), upgrade (ship: go for repairs), unload. These take a square: patrol (to and fro), "
    + "escort (the piece there), ferry (transport: carry armies to that shore).");

topic("orders", "With smart orders, a piece waits for a friend or goes round, and wakes only for what it "
    + "could attack. An attacking army strikes, and takes a ferry once its land is won. An exploring "
    + "fighter refuels.");

on("guide", guide);

private fn guide(view) {
    say("Take every city. Armies (A) storm cities; transports (T) carry armies by sea.", "bold");
    for line in legend(view) { say(line); }
    say("");
    for line in KEYS.get(view.mode) ?? [] { say(line); }
    say("");
    say("Typed after a colon: pieces, cities, odds, log, record, help orders, help all.");
}

private fn legend(view) {
    let glyphs = theme().glyphs;
    let rival = if view.seats == 2 { glyphs.rival_city } else { "digits" };
    let signs = [
        `${glyphs.sea} sea`, `${glyphs.land} land`, `${glyphs.neutral} neutral city`,
        `${glyphs.own_city} yours`, `${rival} enemy's`, "! a loss", "<^v> an enemy's trail",
    ];
    let pieces = (types::LISTED + [types::SATELLITE]).map(|type| `${type.letter} ${type.title}`);
    let terrains = features::terrains(view).map(|terrain| `${terrain.glyph} ${terrain.name}`);
    wrapped(signs + terrains) + wrapped(pieces + ["(capitals are yours)"])
}

private fn wrapped(phrases) {
    let lines = [phrases[0]];
    for phrase in phrases.extract(1) {
        let fits = lines[-1].len() + 2 + phrase.len() <= WIDTH;
        if fits { lines[-1] += "  " + phrase; } else { lines.push(phrase); }
    }
    lines
}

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

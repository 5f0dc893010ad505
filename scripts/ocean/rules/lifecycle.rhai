// The founding and the death of countries, and the end of the game.

import "rules/chronicle" as chronicle;
import "rules/clans" as clans;
import "rules/countries" as countries;
import "rules/numbers" as numbers;
import "rules/private_market" as private_market;
import "rules/quadrants" as quadrants;
import "rules/ranking" as ranking;
import "rules/wars" as wars;

const THEME = theme();
const START = THEME.start;

// Store game.me.country: the id of the country that the seat is playing, or `()`.
// Store game.common.founded: how many countries have been founded, which is the latest one's serial.
// Store game.common.SERIAL: under each living country's serial, its id. Under "name NAME" is its serial.
// Store game.common.result: once the game is over, the sentences that say how it ended.

// A country has been founded, and has no rank yet.
event("country_founded", "game, country");
// A country has no land or no peasants left, or an administrator wants it gone. It is about to be removed.
event("country_destroyed", "game, country");
// Comes just before `country_destroyed`, if a rival dealt the blow. `cause` names its attack or operation.
event("country_conquered", "game, country, conqueror, cause");

/// Whether a living country has this name, in any case.
private fn is_taken(game, name) {
    game.common.get(store_key(name)) != ()
}

private fn store_key(name) {
    `name ${name.to_lower()}`
}

/// A name from the theme that no country has, beginning the search at an index.
fn unused_name(game, index) {
    let islands = THEME.islands;
    loop {
        let lap = index / islands.len();
        let name = islands[index % islands.len()] + if lap > 0 { ` ${lap + 1}` } else { "" };
        if !is_taken(game, name) { return name; }
        index += 1;
    }
}

/// Gives a country a name, which must be free.
fn christen(game, country, name) {
    game.common.remove(store_key(country.name));
    if is_taken(game, name) { refuse(`There is a country called ${name} already.`); }
    game.common[store_key(name)] = country.serial;
    country.name = name;
}

/// Founds a country for a seat, which then plays it. It has no rank until the next `ranking::refresh`.
fn found(game, seat, name, government) {
    game.common.earn("founded", 1);
    let country = game.create("country", START.holdings.to_map() + START.buildings.to_map() + #{
        owner: seat, serial: game.common.founded, government: government, production: START.production,
        land: START.free_land + START.buildings.values().sum(), free: START.free_land,
        sheltered: THEME.turns.sheltered > 0,
    });
    christen(game, country, name);
    game.common[country.serial] = country.id;
    let account = game.store_of(seat);
    account.country = country.id;
    private_market::open_for(country);
    if quadrants::are_on(game) { quadrants::sign_up(game, country); }
    emit("country_founded", [game, country]);
    country
}

private fn is_alive(country) {
    country.land > 0 && country.peasants > 0
}

/// Removes a country if a rival's attack or operation, named by `cause`, has killed it.
fn bury_if_conquered(game, country, conqueror, cause) {
    if is_alive(country) { return; }
    emit("country_conquered", [game, country, conqueror, cause]);
    bury_if_dead(game, country);
}

/// Removes a country that has no land or no peasants left.
fn bury_if_dead(game, country) {
    if !is_alive(country) { bury(game, country, "has been destroyed"); }
}

/// Removes a country, and tells everyone its fate.
fn bury(game, country, fate) {
    emit("country_destroyed", [game, country]);
    countries::announce(game, `${countries::label(country)} ${fate}.`);
    chronicle::record(game, "death", `${countries::label(country)} ${fate}.`);
    for war in wars::involving(game, country) { wars::conclude(game, war, "one side is destroyed"); }
    if country.clan != countries::NONE { clans::release(game, country); }
    for kind_name in ["listing", "sale", "mission"] {
        for thing in countries::belongings(game, country, kind_name) { thing.destroy(); }
    }
    game.common.remove(country.serial);
    game.common.remove(store_key(country.name));
    let seat = country.owner;
    game.store_of(seat).remove(`gifts ${country.serial}`);
    country.destroy();
    pass_on(game, seat);
    if quadrants::are_on(game) {
        quadrants::eliminate(game);
        finish_if_one_part_is_left(game);
    }
}

/// Moves a seat on to another of its countries, if the one that it played is gone.
private fn pass_on(game, seat) {
    let account = game.store_of(seat);
    if game.entity(account.country) != () { return; }
    account.country = game.owned("country", seat).first()?.id;
    if account.country == () { game.tell(seat, "You may found another, with `country new NAME`."); }
}

/// Ends a location game that only one part is still in.
fn finish_if_one_part_is_left(game) {
    if quadrants::standing(game).len() <= 1 { finish_game(game); }
}

/// Names the winner: the best country, or in a location game the best of the richest part.
fn finish_game(game) {
    if game.over { return; }
    ranking::refresh(game);
    let contenders = ranking::standings(game);
    let result = "The game is over.";
    if quadrants::are_on(game) && !contenders.is_empty() {
        let part = quadrants::standing(game).max_by(|part| quadrants::total(game, part));
        contenders = contenders.having("quadrant", part);
        result += ` The ${quadrants::name_of(part)} has won.`;
    }
    let winner = contenders.first();
    if winner != () {
        result += ` ${countries::label(winner)}, a ${winner.government},`;
        result += ` wins with networth ${winner.networth}.`;
    }
    game.common.result = result;
    countries::announce(game, verdict(game));
    chronicle::record(game, "ruling", verdict(game));
    game.finish(winner?.owner);
}

/// How the game ended, as players read it. The last word of the result is the winner's networth.
fn verdict(game) {
    let result = game.common.get("result") ?? "The game is over.";
    result.pop();
    `${numbers::readable(result)}.`
}

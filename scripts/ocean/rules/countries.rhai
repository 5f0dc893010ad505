// What a country is, how to find one, and how news reaches it.

import "lib/strings" as strings;
import "rules/catalog" as catalog;
import "rules/numbers" as numbers;

const THEME = theme();
/// The `clan` of a country that has none, and its `quadrant` in a game without them.
const NONE = 0;

/// The attributes that every theme's countries have.
const FIXED_ATTRIBUTES = #{
    serial: 0, // The number that players know it by. An entity's own `number` counts only its owner's.
    name: "", // Its name, which no other living country has.
    government: catalog::GOVERNMENT_NAMES[0], // The name of one of the theme's governments.
    turns: 0, // The turns that it can use now.
    stored_turns: 0, // Turns that found no room, and come back one heartbeat at a time.
    used_turns: 0, // All the turns that it has used.
    sheltered: true, // Whether it is still under protection.
    cash: 0, // Its money.
    food: 0, // Its store of food.
    peasants: 0, // Its people. It dies with the last.
    tax: 0, // Its tax rate, in percent.
    land: 0, // All its land, built on or not. It dies with the last.
    free: 0, // The land that has no building.
    production: #{}, // The percent of the shipyards' work that goes to each unit.
    research: #{}, // The percent of the labs' work for each field. With none, the open fields share evenly.
    open_fields: catalog::ROOT_FIELDS, // The fields in which it may have points.
    abroad: 0, // The worth of what is on missions and on sale; see rules/ranking.
    networth: 0, // Its networth at the last heartbeat.
    rank: 0, // Its rank then, from 1.
    listed_networth: 0, // Its networth at the last refresh of the clans' top lists.
    listed_clan: NONE, // Its clan then.
    clan: NONE, // The number of its clan, or NONE.
    joined: 0, // Its place in the order in which its clan's members joined.
    may_join_at: 0, // The heartbeat from which it may enter a clan again.
    quadrant: NONE, // Its part of the globe, from 1, or NONE.
    invasions_suffered: 0, // How often it has lost land to an invasion.
    last_invader: 0, // The serial of the last country to take some.
    news: [], // Its latest events, each as `[heartbeat, text]`.
};
const COUNTRY_ATTRIBUTES = attributes();
// An island nation. Besides FIXED_ATTRIBUTES, it has a count under the name of each of the theme's units,
// buildings and fields, the work done toward the next unit as `part_UNIT`, and its private market's supply
// of each good, in hundredths, as `stock_GOOD`.
kind("country", COUNTRY_ATTRIBUTES, #{
    seen_by: "everyone",
    shows: [
        "serial", "name", "government", "land", "networth", "rank", "sheltered", "clan", "quadrant",
        "listed_clan", "listed_networth",
    ],
});

// Store game.common.frozen: the serials of the countries that administrators have frozen, if they ever have.

private fn attributes() {
    let all = FIXED_ATTRIBUTES.to_map();
    for name in catalog::UNIT_NAMES + catalog::BUILDING_NAMES + catalog::FIELD_NAMES { all[name] = 0; }
    for name in catalog::UNIT_NAMES { all[part_built(name)] = 0; }
    for good in catalog::WARES { all[good.stock] = 0; }
    all
}

/// The attribute that holds the work done toward the next unit of a sort.
fn part_built(unit_name) {
    `part_${unit_name}`
}

/// The country that this seat is playing, or `()`.
fn held(game) {
    let id = game.me.get("country");
    if id != () { game.entity(id) }
}

/// The same, for a page that needs one.
fn current(game) {
    held(game) ?? refuse("You have no country. Found one with `country new NAME`.")
}

/// The same, for an order.
fn playing(game) {
    need_game_on(game);
    let country = current(game);
    need_thawed(game, country);
    country
}

/// The serials of the countries that are out of play.
fn frozen(game) {
    game.common.get("frozen") ?? []
}

/// Refuses a country that is out of play.
fn need_thawed(game, country) {
    if country.serial in frozen(game) { refuse(`An administrator has frozen ${label(country)}.`); }
}

/// Refuses once the game has ended.
fn need_game_on(game) {
    if game.over { refuse("The game is over. `scores` shows how it ended."); }
}

/// The living country with this number, or `()`.
fn with_serial(game, serial) {
    let id = game.common.get(serial);
    if id != () { game.entity(id) }
}

/// The same, for a number that a player typed.
fn addressed(game, serial) {
    with_serial(game, serial) ?? refuse(`There is no country #${serial}.`)
}

/// The entities of a kind that a country's owner holds for it.
fn belongings(game, country, kind_name) {
    game.owned(kind_name, country.owner).having("country", country.serial)
}

/// A country as text names it.
fn label(country) {
    `${country.name} #${country.serial}`
}

/// The multipliers of a country's government.
fn effects(country) {
    catalog::GOVERNMENT[country.government].effects
}

/// The turns that a country under protection has yet to use before that ends.
fn shelter_left(country) {
    THEME.turns.sheltered - country.used_turns
}

/// Whether two countries share a clan or a quadrant.
fn are_allies(one, other) {
    (one.clan != NONE && one.clan == other.clan) || (one.quadrant != NONE && one.quadrant == other.quadrant)
}

/// Refuses a country that holds less than an amount.
fn need(country, holding, amount) {
    if country[holding] >= amount { return; }
    // Holdings are named in the plural, which "1" would not suit.
    if amount == 1 { refuse(`You need ${strings::spaced(holding)} for that, and you have 0.`); }
    refuse(`That takes ${grouped(amount)} ${holding}, and you have ${grouped(country[holding])}.`);
}

/// Adds to a country's news, and tells its owner.
fn notify(game, country, text) {
    let news = country.news;
    news.push([game.round, text]);
    if news.len() > THEME.talk.news_kept { news.shift(); }
    country.news = news;
    if is_listening(game, country.owner) {
        game.tell(country.owner, `${label(country)}: ${numbers::readable(text)}`, "cyan");
    }
}

/// Tells every player.
fn announce(game, text) {
    for seat in 0..game.seats {
        if is_listening(game, seat) { game.tell(seat, text, "bold"); }
    }
}

/// A built-in AI hears nothing, so no line is made for it.
private fn is_listening(game, seat) {
    game.is_human(seat) || game.is_bot(seat)
}

/// A map of counts as text, such as "20 jets, 3 tanks".
fn itemised(counts) {
    let parts = [];
    for name in counts.keys() {
        if counts[name] > 0 { parts.push(`${counts[name]} ${name}`); }
    }
    if parts.is_empty() { "nothing" } else { parts.join(", ") }
}

/// The same with thousands marked, for what is said and not kept.
fn listed(counts) {
    numbers::readable(itemised(counts))
}

// What a country is, how to find one, and how news reaches it.

import "rules/catalog" as catalog;

const THEME = theme();
/// The `clan` of a country that has none, and its `quadrant` in a game without them.
const NONE = 0;

const COUNTRY_ATTRIBUTES = attributes();
kind("country", COUNTRY_ATTRIBUTES, #{
    seen_by: "everyone",
    shows: [
        "serial", "name", "government", "land", "networth", "rank", "sheltered", "clan", "quadrant",
        "listed_clan", "listed_networth",
    ],
});

private fn attributes() {
    let all = #{
        // The number that players know it by. An entity's own `number` counts only its owner's countries.
        serial: 0, name: "", government: catalog::GOVERNMENT_NAMES[0],
        turns: 0, stored_turns: 0, used_turns: 0, sheltered: true,
        cash: 0, food: 0, peasants: 0, tax: 0, land: 0, free: 0,
        // Percentages by name. With none for research, the open fields share evenly.
        production: #{}, research: #{}, open_fields: catalog::ROOT_FIELDS,
        // The worth of what is on missions and on sale; see rules/ranking.
        abroad: 0,
        // As of the last heartbeat, and as of the last refresh of the clans' top lists.
        networth: 0, rank: 0, listed_networth: 0, listed_clan: NONE,
        clan: NONE, joined: 0, may_join_at: 0, quadrant: NONE,
        invasions_suffered: 0, last_invader: 0, news: [],
    };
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
    current(game)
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

/// Whether two countries share a clan or a quadrant.
fn are_allies(one, other) {
    (one.clan != NONE && one.clan == other.clan) || (one.quadrant != NONE && one.quadrant == other.quadrant)
}

/// Refuses a country that holds less than an amount.
fn need(country, holding, amount) {
    if country[holding] < amount {
        refuse(`That takes ${amount} ${holding}, and you have ${country[holding]}.`);
    }
}

/// Adds to a country's news, and tells its owner.
fn notify(game, country, text) {
    let news = country.news;
    news.push([game.round, text]);
    if news.len() > THEME.talk.news_kept { news.shift(); }
    country.news = news;
    if game.is_human(country.owner) { game.tell(country.owner, `${label(country)}: ${text}`, "cyan"); }
}

/// Tells every player.
fn announce(game, text) {
    for seat in 0..game.seats {
        if game.is_human(seat) { game.tell(seat, text, "bold"); }
    }
}

/// A map of counts as text, such as "20 jets, 3 tanks".
fn itemised(counts) {
    let parts = [];
    for name in counts.keys() {
        if counts[name] > 0 { parts.push(`${counts[name]} ${name}`); }
    }
    if parts.is_empty() { "nothing" } else { parts.join(", ") }
}

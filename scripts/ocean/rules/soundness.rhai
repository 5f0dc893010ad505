// What a loaded world must be like for play to go on from it.

import "commands/forums" as forums;
import "commands/mail" as mail;
import "lib/saved" as saved;
import "rules/battle" as battle;
import "rules/catalog" as catalog;
import "rules/clans" as clans;
import "rules/countries" as countries;
import "rules/private_market" as private_market;
import "rules/public_market" as public_market;
import "rules/wars" as wars;

const PARTS = theme().quadrants.names.len();
/// News is long, so only that of the first countries is read.
const MOST_READERS = 200;
/// Examples of what the common store holds only once it has been needed.
const LATER_STORES = #{
    frozen: [0], forums: [""], last_posts: [0], season: 0, former_authors: 0, cases: 0,
    feuds: [#{ declarer: 0, target: 0, starts: 0, ends: 0, suing: 0 }],
};
const FLAG = #{ at: 0, giver: "", receiver: "", serials: [0], worth: 0, way: "" };

on("check_world", check);

private fn check(game) {
    saved::stored(game.common, #{ turnover: 0, parts: [0] });
    saved::stored_if_any(game.common, LATER_STORES);
    saved::like("flags", game.hidden.get("flags") ?? [], [FLAG]);
    for part in game.common.parts { saved::within("part of the globe", part, 1, PARTS); }
    for seat in 0..game.seats { check_account(game, game.store_of(seat)); }
    check_clans(game);
    check_countries(game);
    check_markets(game);
    check_forces(game);
    check_talk(game);
}

private fn check_account(game, account) {
    let id = account.get("country");
    if id == () { return; }
    saved::like("country of an account", id, 0);
    saved::need((game.entity(id)?.kind ?? "country") == "country", "an account plays what is no country");
}

private fn check_clans(game) {
    let all = saved::entities(game, "clan", clans::CLAN_ATTRIBUTES, []);
    let members = game.all("country").lacking("clan", [countries::NONE, ()]);
    saved::none(members.lacking("clan", all.column("number").to_array()), "is in a clan that there is not");
}

private fn check_countries(game) {
    let all = saved::entities(game, "country", countries::COUNTRY_ATTRIBUTES, ["owner"]);
    // A shared world has no count of them until the first is founded.
    if all.is_empty() { return saved::stored_if_any(game.common, #{ founded: 0 }); }
    saved::stored(game.common, #{ founded: 0 });
    saved::among(all, "government", "government", catalog::GOVERNMENT_NAMES);
    saved::bounded(all, "quadrant", if game.options.quadrants { 1 } else { countries::NONE }, PARTS);
    for country in saved::inspected(all) { check_country(game, country); }
    for country in all.limit(MOST_READERS) {
        saved::need(country.news.all(is_news), `the news of ${countries::label(country)} is garbled`);
    }
}

private fn check_country(game, country) {
    if game.common.get(country.serial) != country.id {
        reject(`${countries::label(country)} is not listed under its number.`);
    }
    saved::keyed("unit", country.production, catalog::UNIT, 0);
    saved::keyed("field of research", country.research, catalog::FIELD_NAMES, 0);
    saved::defined("field of research", country.open_fields, catalog::FIELD_NAMES);
}

private fn is_news(item) {
    type_of(item) == "array" && item.len() == 2 && type_of(item[0]) == "i64"
}

private fn check_markets(game) {
    let goods = catalog::GOOD.keys();
    let listings = saved::entities(game, "listing", public_market::LISTING_ATTRIBUTES, ["owner"]);
    saved::among(listings, "good", "good", goods);
    let sales = saved::entities(game, "sale", private_market::SALE_ATTRIBUTES, ["owner"]);
    saved::among(sales, "good", "good", goods);
    // A good that a mod added in mid-game has no stall, so the test runs from stalls to goods.
    let stalls = goods.map(|name| game.hidden.get(name));
    for stall in saved::entities(game, "stall", public_market::STALL_ATTRIBUTES, []) {
        saved::need(stall.id in stalls, `market stall ${stall.number} is for a good that there is not`);
    }
}

private fn check_forces(game) {
    let missions = saved::entities(game, "mission", battle::MISSION_ATTRIBUTES, ["owner"]);
    for mission in saved::inspected(missions) { saved::keyed("unit", mission.troops, catalog::UNIT, 0); }
    saved::entities(game, "war", wars::WAR_ATTRIBUTES, []);
    saved::entities(game, "strike", wars::STRIKE_ATTRIBUTES, []);
}

private fn check_talk(game) {
    saved::entities(game, "message", mail::MESSAGE_ATTRIBUTES, []);
    saved::entities(game, "report", mail::REPORT_ATTRIBUTES, []);
    let posts = saved::entities(game, "post", forums::FIELDS, []);
    saved::bounded(posts, "author", -(game.common.get("former_authors") ?? 0), game.seats - 1);
}

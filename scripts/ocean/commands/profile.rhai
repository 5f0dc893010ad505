// A country's complete status, as its owner and a successful spy both see it.

import "rules/battle" as battle;
import "rules/catalog" as catalog;
import "rules/clans" as clans;
import "rules/countries" as countries;
import "rules/feuds" as feuds;
import "rules/numbers" as numbers;
import "rules/quadrants" as quadrants;
import "rules/ranking" as ranking;
import "rules/wars" as wars;

const SHELTERED_TURNS = theme().turns.sheltered;

/// A country's clan tag or quadrant, or "".
fn alliance(game, country) {
    if country.quadrant != countries::NONE { return quadrants::name_of(country.quadrant); }
    clans::with_number(game, country.clan)?.code ?? ""
}

/// Seam: the `[name, value]` pairs that `status` and a spy's survey show of a country. A value that is a
/// map of counts gets a line of its own.
fn fields(game, country) {
    [
        ["country", countries::label(country)], ["government", country.government],
        ["alliance", alliance(game, country)], ["rank", country.rank],
        ["networth", ranking::live_networth(game, country)], ["turns", country.turns],
        ["stored_turns", country.stored_turns], ["cash", country.cash], ["food", country.food],
        ["peasants", country.peasants], ["tax", country.tax], ["land", country.land],
        ["free_land", country.free], ["attack", battle::full_strength(country, "attack")],
        ["defence", battle::full_strength(country, "defence")],
        ["buildings", holdings(country, catalog::BUILDING_NAMES)],
        ["forces", holdings(country, catalog::UNIT_NAMES)],
        ["technology", holdings(country, catalog::FIELD_NAMES)],
    ]
}

/// Shows it all, as the table `country` and a few lines.
fn show_country(game, country) {
    let pairs = fields(game, country);
    details("country", pairs.filter(|pair| type_of(pair[1]) != "map" && pair[1] != ""));
    for pair in pairs {
        if type_of(pair[1]) == "map" { say(`Its ${pair[0]}: ${countries::listed(pair[1])}.`); }
    }
    show_ventures(game, country);
}

private fn holdings(country, names) {
    let counts = #{};
    for name in names { counts[name] = country[name]; }
    counts
}

private fn show_ventures(game, country) {
    for mission in countries::belongings(game, country, "mission") {
        say(`Away until ${numbers::moment(mission.ends)}: ${countries::listed(mission.troops)}.`);
    }
    for war in wars::involving(game, country) {
        let enemy = wars::enemy_of(game, war, country);
        say(`At war with ${countries::label(enemy)}, ${span_of(war)}.`, "red");
    }
    for feud in feuds::involving(game, country.clan) {
        let enemy = feuds::enemy_of(game, feud, country.clan);
        say(`Its clan is at war with ${enemy.code}, ${span_of(feud)}.`, "red");
    }
    if country.serial in countries::frozen(game) { say("Frozen by an administrator.", "yellow"); }
    if country.sheltered { say(`Under protection for ${SHELTERED_TURNS - country.used_turns} more turns.`); }
}

private fn span_of(war) {
    `from ${numbers::moment(war.starts)} to ${numbers::moment(war.ends)}`
}

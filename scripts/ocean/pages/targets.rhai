// Choosing a country to attack or to spy on.

import "commands/profile" as profile;
import "lib/icons" as icons;
import "pages/kit" as kit;
import "rules/countries" as countries;
import "rules/wars" as wars;

/// How many ranks above and below the player's own are offered.
const REACH = 8;

/// Why a country cannot be struck, as far as the player can know; or `()`.
fn obstacle(view, country, target) {
    if target.owner == country.owner { return "yours"; }
    if target.serial in countries::frozen(view) { return "frozen"; }
    if target.sheltered { return "protected"; }
    if countries::are_allies(country, target) { "ally" }
}

/// A warning for a player who cannot strike yet.
fn shelter_notice(country) {
    if !country.sheltered { return; }
    let left = countries::shelter_left(country);
    kit::notice(icons::SHIELD, kit::WARY, `You can attack and spy once you have used ${left} more turns.`)
}

/// The countries nearest in rank, each with a link of this text to `address/SERIAL`.
fn nearby(view, country, text, address) {
    let rank = country.rank;
    let near = view.all("country").above("rank", rank - REACH - 1).below("rank", rank + REACH + 1);
    let rows = [];
    for rival in near.lacking("owner", view.seat).sorted_by("rank") {
        let reason = obstacle(view, country, rival);
        let way = kit::tab(text, `${address}/${rival.serial}`, false);
        let action = if reason == () { way } else { kit::aside(reason) };
        let reach = if reason == () && !wars::are_matched(country, rival) { kit::aside("out of range") };
        let standing = kit::aside(`rank ${grouped(rival.rank)}, ${grouped(rival.land)} land`);
        rows.push([stack([kit::country_link(rival), standing]), rival.networth, [action, reach]]);
    }
    panel("Rivals near you", [
        kit::listing_or(["Country", "Networth", ""], rows, "You have the seas to yourself."),
        link("Choose from all the scores", "scores"),
    ])
}

/// What everyone knows of a country.
fn summary(view, country) {
    let alliance = profile::alliance(view, country);
    facts([
        ["Rank", country.rank], ["Networth", country.networth], ["Land", country.land],
        ["Government", kit::title(country.government)], if alliance != "" { ["Alliance", alliance] },
    ])
}

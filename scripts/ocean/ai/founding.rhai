// An AI's first orders: a country, a government, a clan and standing policies.

import "ai/levels" as levels;
import "rules/catalog" as catalog;
import "rules/clans" as clans;
import "rules/countries" as countries;
import "rules/lifecycle" as lifecycle;

const HABITS = theme().ai;

/// The seat's country, founded anew if the last was destroyed, and with its policies set.
fn settled_country(view, style) {
    if countries::held(view) == () { view.act("country new", lifecycle::unused_name(view, view.seat)); }
    let country = countries::held(view);
    if country != () && view.memory.get("settled") != country.serial {
        view.memory.settled = country.serial;
        set_policies(view, country, style);
        if clans::are_on(view) && style.get("is_loner") != true { find_clan(view); }
    }
    country
}

private fn set_policies(view, country, style) {
    let first = catalog::GOVERNMENT_NAMES[0];
    let suited = (style.get("governments") ?? []).filter(|name| name in catalog::GOVERNMENT);
    let government = view.dice.pick(suited) ?? rarest_government(view);
    if country.government == first && government != first { view.act("government", government); }
    if levels::of(style).is_informed { view.act("tax", HABITS.tax); }
    view.act("research", [style.studies[0], 100]);
}

/// For a style that prefers none: a government that fewest countries have, so that a world shows them all.
/// Every country starts with the first, so that one's count says nothing, and it is kept by lot.
private fn rarest_government(view) {
    let names = catalog::GOVERNMENT_NAMES;
    if view.dice.between(1, names.len()) == 1 { return names[0]; }
    let all = view.all("country");
    view.dice.shuffle(names.to_array().extract(1)).min_by(|name| all.having("government", name).count())
}

/// Seats are dealt round the theme's clans, and round numbered copies of them in a large world.
private fn find_clan(view) {
    let known = HABITS.clans.len();
    let index = view.seat % max(known, view.seats / HABITS.clan_size);
    let suffix = if index < known { "" } else { `${index / known + 1}` };
    let clan = HABITS.clans[index % known];
    let code = clan.code + suffix;
    if clans::tagged(view, code) == () {
        view.act("clan create", `${clan.name} ${suffix}`, code, "none", HABITS.clan_watchword);
    } else {
        view.act("clan join", code, HABITS.clan_watchword);
    }
}

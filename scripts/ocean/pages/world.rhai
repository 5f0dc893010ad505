// The scores, each country's public page, and the news. That sees all only to read the world's news.

import "commands/overview" as overview;
import "commands/profile" as profile;
import "lib/icons" as icons;
import "lib/maths" as maths;
import "pages/kit" as kit;
import "pages/targets" as targets;
import "rules/accounts" as accounts;
import "rules/catalog" as catalog;
import "rules/chronicle" as chronicle;
import "rules/countries" as countries;
import "rules/numbers" as numbers;

const RANKS_ON_A_PAGE = 25;
const GOVERNMENT_TITLES = title_governments();
const WORLD_ITEMS = 40;
const OWN_ITEMS = theme().talk.news_kept;

private fn title_governments() {
    let titles = #{};
    for name in catalog::GOVERNMENT.keys() { titles[name] = kit::title(name); }
    titles
}

/// A page of the scores. Without a number, it opens where the player stands.
fn draw_scores(view, detail) {
    let all = view.all("country");
    let ranks = all.column("rank");
    if all.is_empty() { return kit::aside("No country has been founded yet."); }
    let pages = maths::divide_up(ranks[ranks.peak()], RANKS_ON_A_PAGE).max(1);
    let own_page = maths::divide_up(countries::held(view)?.rank ?? 1, RANKS_ON_A_PAGE);
    let at = maths::clamp(kit::number_in(detail) ?? own_page, 1, pages);
    let shown = all.above("rank", (at - 1) * RANKS_ON_A_PAGE).below("rank", at * RANKS_ON_A_PAGE + 1);
    let networths = all.column("networth");
    let best = networths[networths.peak()].max(1);
    let rows = shown.sorted_by("rank").to_array().map(|country| [
        country.rank, named(view, country), stack([country.networth, gauge(country.networth, best)]),
        country.land,
    ]);
    [
        panel(`As of ${numbers::moment(view.round)}`, [
            listing(["Rank", "Country", "Networth", "Land"], rows),
        ]),
        kit::pager("scores", at, pages),
    ]
}

private fn named(view, country) {
    let player = accounts::player_of(view, country);
    let note = overview::note_on(view, country);
    let alliance = profile::alliance(view, country);
    let traits = GOVERNMENT_TITLES[country.government];
    if alliance != "" { traits += ", " + alliance; }
    if note != "" { traits += ", " + note; }
    let name = kit::country_link(country);
    if player != "" { name = toolbar([name, icon(icons::PEOPLE, kit::WARY), styled(player, kit::WARY)]); }
    stack([name, kit::aside(traits)])
}

/// The country's news, beside the world's.
fn draw_news(game, detail) {
    let country = countries::held(game);
    beside([
        if country != () { panel(countries::label(country), kit::own_news(country, OWN_ITEMS)) },
        panel("The world", kit::world_news(chronicle::latest(game, WORLD_ITEMS))),
    ])
}

/// The page of the country whose number the address holds.
fn draw_country(view, detail) {
    let country = kit::country_in(view, detail);
    if country == () {
        return [kit::aside("There is no such country now."), link("See the scores", "scores")];
    }
    let keeper = keeper_of(view, country);
    [
        panel(countries::label(country), [
            toolbar([kit::aside(`Played by ${keeper}`), styled(overview::note_on(view, country), "bold")]),
            targets::summary(view, country),
            if kit::has_country(view) && country.owner != view.seat { dealings(country) },
        ]),
        if kit::is_in_charge(view) { rulings(view, country) },
    ]
}

private fn keeper_of(view, country) {
    let player = accounts::player_of(view, country);
    if player != "" { player } else if view.is_human(country.owner) { "nobody" } else { "an AI" }
}

private fn dealings(country) {
    toolbar([
        link("Attack", `attack/${country.serial}`, #{ as_button: true, icon: icons::SWORDS }),
        link("Spy", `spies/${country.serial}`, #{ as_button: true, icon: icons::EYE }),
        link("Write", `mail/to/${country.serial}`, #{ as_button: true, icon: icons::MAIL }),
    ])
}

private fn rulings(view, country) {
    let serial = country.serial;
    let is_frozen = serial in countries::frozen(view);
    let removal = #{ danger: true, confirm: `Remove ${countries::label(country)} for good?`, then: "scores" };
    panel("As an administrator", [
        form("Rename", `admin rename ${serial}`, #{
            inline: true, fields: #{ name: #{ value: country.name } },
        }),
        toolbar([
            button(if is_frozen { "Thaw" } else { "Freeze" }, `admin freeze ${serial}`),
            if view.is_human(country.owner) { button("Mute or unmute", `admin mute "#${serial}"`) },
            button("Remove", `admin remove ${serial}`, removal),
        ]),
    ])
}

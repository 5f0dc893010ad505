// The entry page, which is also where a country is founded. Every player draws it often, so it walks no
// long list. It sees all only to read the world's news.

import "commands/overview" as overview;
import "commands/profile" as profile;
import "lib/icons" as icons;
import "lib/strings" as strings;
import "pages/kit" as kit;
import "rules/battle" as battle;
import "rules/catalog" as catalog;
import "rules/chronicle" as chronicle;
import "rules/clans" as clans;
import "rules/countries" as countries;
import "rules/economy" as economy;
import "rules/heartbeat" as heartbeat;
import "rules/land" as land;
import "rules/lifecycle" as lifecycle;
import "rules/numbers" as numbers;
import "rules/records" as records;

const THEME = theme();
const HEADLINES = 3;
const USUAL_TURNS = 10;
/// Stores that will run out within so many turns get a warning.
const SHORT_TURNS = 20;
const DAY = 1.0 * numbers::days(1);
const WAITS = [
    ["An hour", numbers::heartbeats(1)], ["8 hours", numbers::heartbeats(8)], ["A day", numbers::days(1)],
];
const CASHING = `${numbers::percentage(economy::CASHING.income - 1.0)} more income`;
const FARMING = `${numbers::percentage(economy::FARMING.harvest - 1.0)} more food`;
const TURNS_FORM = #{ inline: true, fields: #{ turns: #{ value: USUAL_TURNS, hint: "Turns" } } };

/// What stands above every page: the game's result, or that the country is frozen.
fn draw_banner(view) {
    let lines = [];
    if view.over {
        lines.push(kit::notice(icons::TROPHY, kit::WARY, styled(lifecycle::verdict(view), "bold")));
    }
    if countries::held(view)?.serial in countries::frozen(view) {
        lines.push(kit::notice(icons::WARNING, kit::WARY, "An administrator has frozen your country."));
    }
    if !lines.is_empty() { panel("", lines) }
}

/// The page.
fn draw(game, detail) {
    let country = countries::held(game);
    if country == () { return [welcome(game), headlines(game)]; }
    let net = economy::balance(country);
    // What a wait has brought goes beside the buttons, so that they stay where they are.
    let is_manual = heartbeat::pace(game) == ();
    [
        panel(countries::label(country), [standing(game, country), notices(game, country, net)]),
        if !is_manual { absence(game) },
        beside([
            stack([orders(country, net), clock(game, country)]),
            stack([growth(game, country), if is_manual { absence(game) }]),
        ]),
        beside([
            panel("Your news", [kit::own_news(country, HEADLINES), link("All your news", "news")]),
            headlines(game),
        ]),
    ]
}

/// The form that founds a country.
fn founding_form() {
    let choices = catalog::GOVERNMENT_NAMES.map(|name| [name, kit::title(name)]);
    form("Found my country", "country new", #{
        primary: true, icon: icons::FLAG, then: "home",
        fields: #{
            name: #{ label: "Its name" },
            government: #{ label: "Its government", value: catalog::GOVERNMENT_NAMES[0], choices: choices },
        },
    })
}

private fn welcome(game) {
    if game.over {
        return panel("", link("See the final scores", "scores", #{ as_button: true, primary: true }));
    }
    let start = THEME.start;
    let old_clan = clans::with_number(game, game.me.get("old_clan")?.clan ?? countries::NONE);
    panel("Raise your flag", [
        `${THEME.story} The highest networth at the end of day ${THEME.clock.days} wins.`,
        facts([
            ["Land", start.free_land + start.buildings.values().sum()],
            ["Cash", start.holdings.get("cash") ?? 0],
            ["Turns", start.holdings.get("turns") ?? 0], ["Protected turns", THEME.turns.sheltered],
        ]),
        if old_clan != () {
            kit::notice(icons::SHIELD, kit::ACCENT, `Your place in ${old_clan.name} is kept.`)
        },
        founding_form(),
        toolbar([
            kit::aside(`A ${catalog::GOVERNMENT_NAMES[0]} can change its government later for nothing.`),
            link("Compare the governments", "government"),
        ]),
    ])
}

private fn standing(game, country) {
    let alliance = profile::alliance(game, country);
    facts([
        ["Rank", link(`${grouped(country.rank)}`, "scores")],
        ["Government", link(kit::title(country.government), "government")],
        if alliance != "" {
            ["Alliance", link(alliance, if clans::are_on(game) { "clan" } else { "quadrants" })]
        },
        ["Peasants", country.peasants],
        ["Attack", battle::full_strength(country, "attack")],
        ["Defence", battle::full_strength(country, "defence")],
    ])
}

private fn notices(game, country, net) {
    let lines = [];
    let unread = overview::unread(game);
    if unread > 0 {
        lines.push(kit::notice(icons::MAIL, kit::ACCENT, link(`New messages: ${unread}`, "mail")));
    }
    for name in ["cash", "food"] {
        if country[name] + net[name] * SHORT_TURNS >= 0 { continue; }
        let warning = link(`Your ${name} will last ${country[name] / -net[name]} turns`, "treasury");
        lines.push(kit::notice(icons::WARNING, kit::BAD, warning));
    }
    if country.sheltered {
        let left = countries::shelter_left(country);
        lines.push(kit::notice(icons::SHIELD, kit::GOOD, `Under protection for ${left} more turns.`));
    }
    lines
}

private fn absence(game) {
    let missed = records::absence(game);
    if missed == () { return; }
    let figures = missed.changes.map(|pair| [kit::title(pair[0]), pair[1]]);
    panel(`Since your last order, on ${numbers::moment(missed.since)}`, facts(figures))
}

private fn way(picture, text) {
    kit::notice(picture, kit::ACCENT, text)
}

private fn orders(country, net) {
    panel("Use your turns", [
        facts([["Cash a turn", kit::change(net.cash)], ["Food a turn", kit::change(net.food)]]),
        listing(["Each turn", "Turns"], [
            [
                way(icons::MAP, `${land::found_in_a_turn(country)} new land`),
                form("Explore", "explore", TURNS_FORM),
            ],
            [way(icons::COINS, CASHING), form("Cash", "cash", TURNS_FORM)],
            [way(icons::CRATE, FARMING), form("Farm", "farm", TURNS_FORM)],
            [
                way(icons::CITY, `${land::build_rate(country)} buildings`),
                [kit::tab("Build", "buildings", false), kit::aside(`${grouped(country.free)} free land`)],
            ],
        ]),
    ])
}

private fn clock(game, country) {
    let stored = if country.stored_turns > 0 { `, and ${country.stored_turns} stored` } else { "" };
    panel(`${strings::capitalised(numbers::moment(game.round))}, of ${THEME.clock.days} days`, [
        toolbar([
            gauge(country.turns, THEME.turns.most), `${country.turns} of ${THEME.turns.most} turns${stored}`,
        ]),
        if !game.over { passing_time(game) },
    ])
}

private fn passing_time(game) {
    let seconds = heartbeat::pace(game);
    if seconds != () {
        return kit::aside(`A heartbeat adds ${THEME.turns.each_heartbeat} every ${seconds / 60} minutes.`);
    }
    if !kit::is_in_charge(game) { return kit::aside("An administrator moves the clock on."); }
    let buttons = WAITS.map(|wait| button(wait[0], `wait ${wait[1]}`, #{ icon: icons::CLOCK }));
    toolbar([kit::aside("Wait"), buttons])
}

private fn growth(game, country) {
    let history = records::history(game, country);
    if history.len() < 2 {
        return panel("Networth", kit::aside("Its course is plotted here as the hours pass."));
    }
    history.push([game.round, country.networth]);
    let points = history.map(|point| [1 + point[0] / DAY, point[1]]);
    panel("Networth", plot("Day", [#{ name: country.name, points: points, color: kit::ACCENT }]))
}

private fn headlines(game) {
    panel("The world", [kit::world_news(chronicle::latest(game, HEADLINES)), link("All the news", "news")])
}

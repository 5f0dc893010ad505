// The tables of clans and of their best members, and the quadrants. Their page sees all only to read the
// player's own channel.

import "pages/clan" as clan_page;
import "pages/kit" as kit;
import "rules/channels" as channels;
import "rules/clans" as clans;
import "rules/countries" as countries;
import "rules/numbers" as numbers;
import "rules/quadrants" as quadrants;

const RULES = theme().clans;
const MEASURES = [["total", "By total networth"], ["average", "By average"], ["members", "By members"]];

private fn tabs(chosen) {
    toolbar([
        MEASURES.map(|measure| kit::tab(measure[1], `clans/${measure[0]}`, measure[0] == chosen)),
        kit::tab(`Top ${RULES.top_members} members`, "members", chosen == ""),
    ])
}

/// The best clans, by the measure that the address names.
fn draw_clans(view, detail) {
    let measure = if MEASURES.some(|known| known[0] == detail) { detail } else { MEASURES[0][0] };
    let rows = [];
    for (clan, index) in clans::ranked(view, measure) {
        rows.push([
            index + 1, link(clan.name, `members/${clan.code}`), clan.code, clan.members, clan.average,
            clan.total,
        ]);
    }
    let headings = ["Place", "Clan", "Tag", "Members", "Average", "Total"];
    [
        tabs(measure),
        panel("", [
            kit::listing_or(headings, rows, "No clan is ranked."),
            if measure == "average" {
                kit::aside(`It takes ${RULES.members_for_average} members to be ranked here.`)
            },
        ]),
    ]
}

/// The best members of the clan whose tag the address holds, or of all.
fn draw_members(view, detail) {
    let clan = clans::tagged(view, detail);
    let shown = if clan == () { view.all("clan") } else { view.all("clan").having("code", clan.code) };
    let rows = [];
    for (member, index) in clans::best_members(view, shown) {
        let code = clans::with_number(view, member.listed_clan).code;
        rows.push([
            index + 1, kit::country_link(member), link(code, `members/${code}`), member.listed_networth,
        ]);
    }
    let next = numbers::moment(numbers::next_due(view.round, clans::TOP_PERIOD));
    [
        tabs(clan?.code ?? ""),
        if clan != () { panel(`${clan.name} [${clan.code}]`, clan_page::figures(view, clan)) },
        panel("", [
            kit::listing_or(["Place", "Country", "Clan", "Networth"], rows, "Nobody is listed yet."),
            kit::aside(`This list is refreshed every ${RULES.top_hours} hours, next on ${next}.`),
        ]),
    ]
}

/// The parts of the globe, and the channel of the player's own.
fn draw_quadrants(game, detail) {
    let own = countries::held(game)?.quadrant;
    let table = globe(game, own);
    if own == () { return panel("The globe", table); }
    let rotation = numbers::moment(numbers::next_due(game.round, quadrants::ROTATION_PERIOD));
    let writing = kit::writing_form("Post", "channel post", "Your note");
    [
        beside([
            panel("The globe", [table, kit::aside(`The currents next move countries on ${rotation}.`)]),
            panel(`Write to the ${quadrants::name_of(own)}`, [writing, kit::aside(channels::WHO_READS)]),
        ]),
        clan_page::notes(game, channels::of_quadrant(own)),
    ]
}

private fn globe(game, own) {
    let everything = game.all("country").column("networth").sum().max(1);
    let rows = [];
    for part in 1..=quadrants::RULES.names.len() {
        let total = quadrants::total(game, part);
        rows.push([
            [kit::lead(quadrants::name_of(part)), styled(quadrants::note_on(game, part, own), kit::ACCENT)],
            quadrants::members(game, part).count(),
            stack([total, gauge(total, everything)]),
        ]);
    }
    listing(["Part", "Countries", "Networth"], rows)
}

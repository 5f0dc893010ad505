// Diplomacy, the scores, and the ways to win.

import "commands/survey" as survey;
import "lib/icons" as icons;
import "pages/style" as style;
import "rules/diplomacy" as diplomacy;
import "rules/state" as state;
import "theme/items" as items;

const HAS_ALLIANCES = items::THEME.scheme != "001";
const VICTORY = items::RULES.victory;
const MOST_POINTS = 60;
const RELATION_COLORS = #{ war: style::BAD, peace: style::GOOD, ally: style::GOOD, out: "dim", you: "dim" };

/// How many offers await an answer.
fn offers(view) {
    let empire = state::mine(view);
    let seats = empire.suitors.filter(|seat| seat !in empire.offers);
    if HAS_ALLIANCES { seats += empire.courted_by.filter(|seat| seat !in seats); }
    seats.filter(|seat| state::empire(view, seat).alive).len()
}

/// The page.
fn draw(view, detail) {
    let empires = view.all("empire").sorted_by("score").reversed().to_array();
    let rows = empires.map(|other| {
        let relation = survey::relation(view, other);
        [
            stack([
                style::empire_name(view, other.owner), style::quiet(view.name_of(other.owner) ?? other.race),
            ]),
            [grouped(other.score), gauge(other.score, empires[0].score.max(1))],
            styled(style::label(relation), RELATION_COLORS.get(relation) ?? style::FAIR),
            if other.alive && other.owner != view.seat && style::can_act(view) { envoys(view, other) },
        ]
    });
    [
        listing(["Empire", "Score", "Relation", ""], rows),
        history(view),
        beside([ways_to_win(), sightings(view)]),
    ]
}

private fn envoys(view, other) {
    let own = state::mine(view);
    let seat = other.owner;
    let name = quoted(other.name);
    let is_asked = seat in own.suitors;
    let peace = if is_asked { "Accept peace" } else { "Offer peace" };
    let war = #{ danger: true, icon: icons::SWORDS, confirm: `Declare war on the ${other.name}?` };
    toolbar([
        if seat !in own.offers { button(peace, `peace ${name}`, #{ primary: is_asked }) },
        if HAS_ALLIANCES && seat !in own.allies {
            button(if seat in own.courted_by { "Accept alliance" } else { "Offer alliance" }, `ally ${name}`)
        },
        if diplomacy::at_peace(own, seat) {
            button("Declare war", `war ${name}`, war)
        } else if seat in own.offers || is_asked {
            button(if is_asked { "Refuse" } else { "Withdraw the offer" }, `war ${name}`)
        },
    ])
}

private fn history(view) {
    let turns = view.notebook(view.seat).get("scores") ?? [];
    if turns.len() < 2 { return; }
    let stride = turns.len() / MOST_POINTS + 1;
    let samples = turns.filter(|turn, index| (turns.len() - 1 - index) % stride == 0);
    let series = view.all("empire").to_array().map(|empire| #{
        name: empire.name,
        color: style::color_of(view, empire.owner),
        points: samples.map(|turn| [turn[0], turn[empire.owner + 1]]),
    });
    panel("Scores", plot("Turn", series))
}

private fn ways_to_win() {
    let techs = ([VICTORY.tech] + VICTORY.other_techs).map(|id| items::TECHS[id].name).join(" or ");
    let ways = [
        [icons::SWORDS, "Be the last empire."],
        [icons::FLASK, `Research ${techs}.`],
        [icons::PEOPLE, `Have ${VICTORY.share}% of all people, from turn ${VICTORY.share_from}.`],
        [icons::TROPHY, `Have the best score after turn ${VICTORY.last_turn}.`],
    ];
    panel("Ways to win", ways.map(|way| toolbar([icon(way[0], style::OWN), way[1]])))
}

private fn sightings(view) {
    let rows = view.owned("sighting", view.seat).sorted_by("empire").to_array().map(|seen| [
        link(seen.name, style::place_address(view, seen.place)),
        style::empire_name(view, seen.empire), seen.strength, seen.turn_seen,
    ]);
    let table = listing(["Station", "Empire", "Strength", "Seen"], rows);
    panel("Rival stations", if rows.is_empty() { style::quiet("You have found none yet.") } else { table })
}

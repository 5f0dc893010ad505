// Free planets, and sending settlers to them.

import "commands/survey" as survey;
import "lib/icons" as icons;
import "pages/style" as style;
import "rules/planets" as planets;
import "rules/state" as state;
import "staff/focus" as focus;
import "theme/items" as items;

const MOST_LISTED = 25;

/// The page.
fn draw(view, detail) {
    let settlers = free_settlers(view);
    let rows = survey::prospects(view, MOST_LISTED).map(|prospect| row(view, prospect, settlers));
    let wealth = if items::USES_MONEY { "Richness" } else { "Deposit" };
    [
        style::quiet("The best free planets that you know of, for their distance from your stations."),
        if rows.is_empty() { "You know of none. Send out a scout." },
        listing(["Planet", "Parsecs", "Habitability", "Room", wealth, ""], rows),
    ]
}

private fn row(view, prospect, settlers) {
    let square = view.square(prospect[survey::ROW], prospect[survey::COLUMN]);
    let planet = view.at("planet", square).first();
    let name = `${planets::class_name(planet)} ${prospect[survey::SERIAL]}`;
    [
        link(name, style::place_address(view, square), #{ icon: icons::PLANET }),
        prospect[survey::DISTANCE],
        style::rating(prospect[survey::HABITABILITY]),
        prospect[survey::ROOM],
        if items::USES_MONEY { style::rating(prospect[survey::RICHNESS]) } else { grouped(planet.minerals) },
        settle_button(view, planet, settlers),
    ]
}

/// A panel about one planet.
fn card(view, planet, is_free) {
    let habitability = planets::habitability(state::mine(view), planet);
    let figures = emit("site_figures", [planet])[-1];
    panel(`${planets::class_name(planet)} planet ${planet.serial}`, [
        facts([
            ["Habitability", style::rating(habitability)],
            if items::USES_MONEY { ["Richness", style::rating(planets::richness(planet))] },
        ]),
        facts([["Room", planets::room(planet, habitability).to_int()]] + style::labelled(figures)),
        if is_free { settle_button(view, planet, free_settlers(view)) },
    ])
}

private fn free_settlers(view) {
    view.owned("fleet", view.seat).having("settling", false).to_array().filter(focus::can_colonise)
}

private fn settle_button(view, planet, settlers) {
    let bound_here = view.owned("fleet", view.seat).having("goal", planet.place);
    let claimant = bound_here.having("settling", true).first();
    if claimant != () {
        return link(`Fleet ${claimant.number} is on its way`, `map/fleet-${claimant.number}`);
    }
    let nearest = settlers.min_by(|fleet| view.distance(fleet.place, planet.place));
    if nearest == () { return; }
    button(`Settle with fleet ${nearest.number}`, `settle ${nearest.number} ${planet.serial}`, #{
        icon: icons::FLAG,
    })
}

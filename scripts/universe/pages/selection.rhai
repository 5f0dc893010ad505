// The star map's page, and the column beside it. An address is a square's number, `at-ROW-COLUMN`, `fleet-N`,
// or `fleet-N-ROW-COLUMN` for a fleet and the place that it might be sent to.

import "commands/common" as common;
import "commands/holdings" as holdings;
import "lib/icons" as icons;
import "lib/maths" as maths;
import "pages/fleet" as fleet_page;
import "pages/news" as news;
import "pages/planets" as planets;
import "pages/starmap" as starmap;
import "pages/station" as station_page;
import "pages/style" as style;
import "rules/danger" as danger;
import "rules/diplomacy" as diplomacy;
import "rules/fleets" as fleets;
import "rules/hazards" as hazards;
import "rules/state" as state;
import "staff/focus" as focus;

const MOST_LISTED = 8;

/// The page.
fn draw(view, detail) {
    let choice = chosen(view, detail.split("-"));
    let column = if choice.fleet != () {
        fleet_column(view, choice.fleet, choice.square)
    } else if choice.square != () {
        [place_panels(view, choice.square), rally_button(view, choice.square), way_out()]
    } else {
        overview(view)
    };
    [spread(starmap::draw(view, choice), column)]
}

private fn chosen(view, words) {
    let numbers = words.extract(1).map(style::number_in);
    let choice = #{ fleet: (), square: () };
    if numbers.some(|number| number == ()) { return choice; }
    if words[0] == "fleet" && !numbers.is_empty() {
        choice.fleet = view.numbered("fleet", view.seat, numbers.shift());
    }
    let square = style::number_in(words[0]);
    if square != () && square < view.rows * view.columns { choice.square = square; }
    if numbers.len() == 2 { choice.square = view.square(numbers[0], numbers[1]); }
    choice
}

private fn way_out() {
    link("Clear the selection", "map", #{ icon: icons::CROSS })
}

private fn overview(view) {
    let empire = state::mine(view);
    let threats = danger::threats(view, diplomacy::enemies(view, empire)).map(|threat| toolbar([
        icon(icons::WARNING, style::BAD), style::empire_name(view, threat.fleet.owner),
        link(
            `strength ${threat.fleet.strength}, near ${threat.station.name}`,
            style::place_address(view, threat.fleet.place),
        ),
    ]));
    let own = view.owned("fleet", view.seat);
    [
        if !threats.is_empty() { panel("Danger", threats.extract(0, MOST_LISTED)) },
        news::latest(view),
        panel(`The ${empire.name}`, [
            style::quiet("Choose a fleet, and then where it should go."),
            fleet_list(view, own),
            if own.count() > MOST_LISTED { link(`All ${own.count()} fleets`, "fleets") },
        ]),
        panel("Legend", legend()),
    ]
}

private fn legend() {
    let dot = "fill M12 6a6 6 0 100 12 6 6 0 000-12";
    let spark = "fill M12 9a3 3 0 100 6 3 3 0 000-6";
    let entries = [
        [icons::PLANET, style::OWN, "Station"], [starmap::SHIP, style::OWN, "Warships"],
        [icons::FLAG, style::OWN, "Settlers"], [icons::ROCKET, style::OWN, "Other ships"],
        [dot, style::GOOD, "Good planet"], [dot, style::FAIR, "Fair"], [dot, style::MUTED, "Harsh"],
        [spark, starmap::STAR_COLORS[0], "Star: deadly"],
    ];
    toolbar(entries.map(|entry| toolbar([icon(entry[0], entry[1]), style::quiet(entry[2])])))
}

private fn fleet_list(view, own) {
    if own.is_empty() { return; }
    listing(["Fleet", "Orders"], own.limit(MOST_LISTED).to_array().map(|fleet| [
        link(fleet_page::title(fleet), `map/fleet-${fleet.number}`),
        style::quiet(holdings::orders_text(view, fleet)),
    ]))
}

private fn fleet_column(view, fleet, square) {
    [
        if square != () { [voyage(view, fleet, square), place_panels(view, square)] },
        panel(fleet_page::title(fleet), [
            fleet_page::figures(view, fleet),
            if square == () {
                style::quiet("Click where it should go. The rings show a turn's flight, and its fuel.")
            },
            fleet_page::orders(view, fleet),
            link("Ships and cargo", `fleets/${fleet.number}`, #{ icon: icons::CRATE }),
        ]),
        way_out(),
    ]
}

private fn voyage(view, fleet, square) {
    let parsecs = view.distance(fleet.place, square);
    let turns = maths::divide_up(parsecs, fleets::speed(view, fleet).max(1));
    let fuel = fleets::endurance(view, fleet);
    let place = state::at_text(view, square);
    panel(`To ${place}`, [
        `${common::plural(parsecs, "parsec")}, about ${common::plural(turns, "turn")}.`,
        if fuel < parsecs { styled(`It has fuel for ${fuel}, and will drift after that.`, style::FAIR) },
        toolbar(voyage_buttons(view, fleet, square, `move ${fleet.number} ${place}`)),
    ])
}

private fn voyage_buttons(view, fleet, square, line) {
    let back = #{ then: `map/fleet-${fleet.number}` };
    let terrain = view.chart[square];
    if terrain >= state::STAR {
        let warning = #{
            danger: true, confirm: `Fly fleet ${fleet.number} into a ${hazards::name(terrain)}?`,
        };
        return [button("Fly in", line + " force", back + warning)];
    }
    let seen = view.at("sighting", square).first();
    if seen != () && !diplomacy::at_peace(state::mine(view), seen.empire) && fleet.attack > 0 {
        return [button(`Attack ${seen.name}`, line, back + #{ icon: icons::SWORDS, primary: true })];
    }
    let planet = view.at("planet", square).first();
    let is_free = planet != () && seen == () && view.at("station", square).is_empty();
    let can_settle = is_free && focus::can_colonise(fleet);
    let settle = back + #{ icon: icons::FLAG, primary: true };
    [
        if can_settle { button("Settle here", `settle ${fleet.number} ${planet.serial}`, settle) },
        button("Go", line, back + #{ icon: icons::PLAY, primary: !can_settle }),
    ]
}

private fn place_panels(view, square) {
    let station = view.at("station", square).having("owner", view.seat).first();
    let seen = view.at("sighting", square).first();
    let planet = view.at("planet", square).first();
    let here = view.at("fleet", square);
    [
        if station != () {
            station_page::summary(view, station)
        } else if seen != () {
            rival_station(view, seen)
        },
        if !here.is_empty() {
            panel("Fleets here", [
                fleet_list(view, here.having("owner", view.seat)), rival_fleets(view, here),
            ])
        },
        if station == () && planet != () { planets::card(view, planet, seen == ()) },
        if station == () && planet == () {
            panel(state::at_text(view, square), terrain_text(view.chart[square]))
        },
    ]
}

private fn terrain_text(terrain) {
    if terrain == state::UNKNOWN { return "Nothing is known of this place."; }
    if terrain < state::STAR { return "Open space."; }
    let what = `A ${hazards::name(terrain)}.`;
    if terrain == state::BLACK_HOLE { return `${what} Few ships come out as they went in.`; }
    `${what} It destroys all that enters.`
}

private fn rival_station(view, seen) {
    panel(seen.name, facts([
        ["Empire", style::empire_name(view, seen.empire)],
        ["Strength", seen.strength],
        ["Seen in turn", seen.turn_seen],
    ]))
}

private fn rival_fleets(view, here) {
    let rivals = here.lacking("owner", view.seat).to_array();
    if rivals.is_empty() { return; }
    let rows = rivals.map(|fleet| [style::empire_name(view, fleet.owner), fleet.ships, fleet.strength]);
    listing(["Empire", "Ships", "Strength"], rows)
}

private fn rally_button(view, square) {
    if view.chart[square] >= state::STAR { return; }
    let look = #{ icon: icons::TARGET, hint: "Every station's new warships will gather here" };
    toolbar(button("Rally here", `rally all ${state::at_text(view, square)}`, look))
}

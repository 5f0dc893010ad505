// Looking at the galaxy and at the state of the game.

import "commands/common" as common;
import "lib/strings" as strings;
import "rules/diplomacy" as diplomacy;
import "rules/dispatches" as dispatches;
import "rules/planets" as planets;
import "rules/state" as state;
import "rules/turn" as turn;
import "theme/items" as items;

const INKS = items::THEME.map;
/// In the order of the chart's values.
const TERRAIN = ["unknown", "space", "planet", "star", "black_hole", "supernova"].map(|name| INKS[name]);
const LEGEND = [
    "station", "fleet", "rival_station", "rival_fleet", "planet", "star", "black_hole", "supernova",
];
/// The legend's first line has this many entries.
const FIRST_LINE = 4;
// Where a row of `prospects` has each figure.
const SERIAL = 0;
const ROW = 1;
const COLUMN = 2;
const DISTANCE = 3;
const ROOM = 4;
const HABITABILITY = 5;
const RICHNESS = 6;

topic("looking", "Looking is free. You see what your scanners reach, and remember terrain and stations.");

command("status", "Sum up your empire").class("look").topic("looking");
command("report", "Repeat the news of the last turn").class("look").topic("looking");
command("map", "Draw the galaxy around home, or around a place").class("look").short("m")
    .topic("looking").runs(draw_map).arg("row", count().optional()).arg("column", count().optional());
command("scan", "List the rival fleets and stations you know of").class("look").topic("looking");
command("planets", "List the free planets you know, best first").class("look")
    .topic("looking").runs(list_planets).arg("count", int(1, 1000).or_else(12));
command("planet", "Describe a planet").class("look").topic("looking").runs(show_planet)
    .arg("number", count());
command("scores", "Rank the empires").class("look").topic("looking");

on("status", status_bar);

private fn status_bar(view) {
    let empire = state::mine(view);
    let wealth = if items::USES_MONEY {
        ["money", empire.money.to_int()]
    } else {
        ["deposits", view.owned("station", view.seat).column("minerals").sum()]
    };
    [
        ["turn", state::turn_number(view)],
        ["population", empire.population.to_int()],
        ["stations", view.owned("station", view.seat).count()],
        ["ships", view.owned("ship", view.seat).count()],
        wealth,
    ]
}

/// Shows the empire's stores and queues.
fn status(view) {
    details("status", status_fields(view));
}

/// Seam: the `[name, value]` pairs that the command `status` shows.
fn status_fields(view) {
    let empire = state::mine(view);
    let pairs = [
        ["empire", `${empire.name} (${empire.race})`],
        ["turn", state::turn_number(view)],
        ["population", empire.population.to_int()],
        ["money", empire.money.to_int()],
        ["income", turn::income(view, empire).to_int()],
        ["research", empire.research.to_int()],
        ["researching", common::counted(empire.research_queue)],
        ["engineering", empire.engineering.to_int()],
        ["readying", common::counted(empire.engineering_queue)],
    ];
    if !items::USES_MONEY { pairs.retain(|pair| pair[0] !in ["money", "income", "engineering", "readying"]); }
    pairs += items::TREASURES.map(|cost| [cost, empire.treasury[cost].to_int()]);
    pairs + [["score", empire.score]]
}

/// Repeats what the last turn brought.
fn report(view) {
    let news = view.owned("news", view.seat);
    if news.is_empty() { say("There is no news."); }
    for item in news { say(item.text); }
    for battle in dispatches::recent(view).filter(|battle| battle.turn == view.round) {
        let enemy = dispatches::opponents(view, battle, view.seat);
        let place = state::at_text(view, battle.square);
        say(`For the battle with the ${enemy} at ${place}, type: battle ${battle.number}`);
    }
}

private fn draw_map(view, row, column) {
    if row != () && column == () { reject("give a column after the row."); }
    let centre = if row == () { home(view) } else { common::square_at(view, row, column) };
    show(framed(view, galaxy_picture(view).rulers(), centre));
    say(legend().extract(0, FIRST_LINE).join("   "), "dim");
    say(legend().extract(FIRST_LINE).join("   "), "dim");
}

/// The square of the player's first station, or else of their first fleet.
fn home(view) {
    (view.owned("station", view.seat).first() ?? view.owned("fleet", view.seat).first())?.place ?? 0
}

/// Each glyph of the map, with what it stands for.
fn legend() {
    LEGEND.map(|name| `${INKS[name].glyph} ${strings::spaced(name)}`)
}

/// The part of a picture around a square, less the margins of which nothing is known.
fn framed(view, picture, centre) {
    let known = view.chart.above(state::UNKNOWN).put([centre], 1).listed();
    let rows = span(known / view.columns);
    let columns = span(known % view.columns);
    let middle = view.square(rows.first + rows.size / 2, columns.first + columns.size / 2);
    let within = (view.row(centre) - rows.first) * columns.size + view.column(centre) - columns.first;
    picture.around(middle, rows.size, columns.size).around(within)
}

/// The `first` of some rows or columns, and the `size` of the band that holds them all.
private fn span(places) {
    let first = places[(places * -1).peak()];
    #{ first: first, size: places[places.peak()] - first + 1 }
}

/// Seam: the picture of all that a seat knows, of which `map` shows a part. A mod adds a glyph with `mark`.
fn galaxy_picture(view) {
    let chart = picture(view.chart, TERRAIN);
    for fleet in view.all("fleet").lacking("owner", view.seat) {
        chart = chart.mark(fleet.place, INKS.rival_fleet);
    }
    for fleet in view.owned("fleet", view.seat) { chart = chart.mark(fleet.place, INKS.fleet); }
    for seen in view.owned("sighting", view.seat) { chart = chart.mark(seen.place, INKS.rival_station); }
    for station in view.owned("station", view.seat) { chart = chart.mark(station.place, INKS.station); }
    chart
}

/// Lists what is known of rivals.
fn scan(view) {
    let rows = [];
    for fleet in view.all("fleet").lacking("owner", view.seat) {
        let what = `fleet of ${fleet.ships}`;
        rows.push(contact(view, fleet.owner, what, fleet, state::turn_number(view)));
    }
    for seen in view.owned("sighting", view.seat) {
        rows.push(contact(view, seen.empire, seen.name, seen, seen.turn_seen));
    }
    if rows.is_empty() { return say("You know of no rival fleet or station."); }
    table("contacts", ["empire", "what", "row", "column", "strength", "seen", "planet"], rows);
}

private fn contact(view, seat, what, thing, turn_seen) {
    let name = state::empire(view, seat).name;
    let planet = view.at("planet", thing.place).first()?.serial ?? "";
    [name, what, view.row(thing.place), view.column(thing.place), thing.strength, turn_seen, planet]
}

private fn list_planets(view, most) {
    let columns = ["planet", "row", "column", "distance", "room", "habitability", "richness"];
    if !items::USES_MONEY { columns += ["air", "deposit"]; }
    table("planets", columns, prospects(view, most));
}

/// The best free planets, each as a row of the table that `planets` shows.
fn prospects(view, most) {
    let empire = state::mine(view);
    let ports = view.owned("station", view.seat).column("place").to_array();
    let taken = ports + view.owned("sighting", view.seat).column("place").to_array();
    let rows = [];
    for planet in view.all("planet").lacking("place", taken) {
        let square = planet.place;
        let distance = view.rows.max(view.columns);
        for port in ports { distance = distance.min(view.distance(port, square)); }
        let habitability = planets::habitability(empire, planet);
        rows.push([
            planet.serial, view.row(square), view.column(square), distance,
            planets::room(planet, habitability).to_int(),
            state::hundredths(habitability), state::hundredths(planets::richness(planet)),
        ]);
        if !items::USES_MONEY { rows[-1] += [planets::class_name(planet), planet.minerals]; }
    }
    rows.sorted_by(|row| -row[HABITABILITY] * row[RICHNESS] / row[DISTANCE]).extract(0, most)
}

private fn show_planet(view, serial) {
    let planet = common::known_planet(view, serial);
    let own = view.at("station", planet.place).having("owner", view.seat).first();
    let site = own ?? planet;
    let habitability = planets::habitability(state::mine(view), site);
    let pairs = [["planet", serial], ["class", planets::class_name(site)]];
    pairs += [["row", view.row(site.place)], ["column", view.column(site.place)]];
    pairs += emit("site_figures", [site])[-1];
    details("planet", pairs + [
        ["habitability", state::hundredths(habitability)],
        ["richness", state::hundredths(planets::richness(site))],
        ["room", planets::room(site, habitability).to_int()],
        ["station", (own ?? view.at("sighting", site.place).first())?.name ?? "none known"],
    ]);
}

/// Ranks the empires, with how each stands towards the player.
fn scores(view) {
    let empires = view.all("empire").to_array().sorted_by(|empire| -empire.score);
    let rows = empires.map(|empire| [empire.name, empire.race, empire.score, relation(view, empire)]);
    table("scores", ["empire", "race", "score", "relation"], rows);
    let last_winner = view.common.galaxy.last_winner;
    if last_winner != "" { say(`Winner of the last game: ${last_winner}.`); }
    let victory = view.common.get("victory");
    if victory != () { say(`The ${victory.names} won by ${victory.way}.`); }
}

/// How an empire stands towards the player, in a word or two.
fn relation(view, other) {
    let own = state::mine(view);
    let seat = other.owner;
    if !other.alive { return "out"; }
    if seat == view.seat { return "you"; }
    if seat in diplomacy::side(view, view.seat) { return "ally"; }
    if diplomacy::at_peace(own, seat) { return "peace"; }
    if seat in own.suitors { "offers peace" } else if seat in own.offers { "peace offered" } else { "war" }
}

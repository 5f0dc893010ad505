// The full-screen map, with a cursor.

import "commands/common" as common;
import "commands/holdings" as holdings;
import "commands/missions" as missions;
import "commands/orders" as orders;
import "commands/survey" as survey;
import "lib/maths" as maths;
import "lib/saved" as saved;
import "rules/hazards" as hazards;
import "rules/planets" as planets;
import "rules/state" as state;
import "theme/items" as items;

const STEPS = #{
    n: [-1, 0], ne: [-1, 1], e: [0, 1], se: [1, 1], s: [1, 0], sw: [1, -1], w: [0, -1], nw: [-1, -1],
};
const COURSE = #{ glyph: "+", color: "bright_cyan" };
const SAFE_TERRAIN = ["uncharted", "space", "planet"];
const GLIMPSE_ROWS = 9;
const GLIMPSE_COLUMNS = 31;
/// Of the fleets on a square, only so many are described.
const MOST_FLEETS = 4;

// Store game.me.cursor: its square, once the chart has been opened.
// Store game.me.picked: the number of the fleet that its keys give orders to.

mode("chart", #{
    hint: "Arrows move  N fleet  P planet  G go  C settle  X explore  E end  ? help  Esc",
    keys: #{
        up: "chart step n", down: "chart step s", left: "chart step w", right: "chart step e",
        pageup: "chart step n 10", pagedown: "chart step s 10",
        home: "chart step w 10", end: "chart step e 10",
        n: "chart fleet", p: "chart planet", t: "chart station", enter: "chart pick", space: "chart pick",
        g: "chart go", c: "chart settle", x: "chart explore", l: "chart legend", escape: "chart off",
        "?": "help chart",
    },
});
topic("chart", "`chart` fills the screen with the map. Arrows move the cursor; Page Up, Page Down, Home and "
    + "End move it by ten. N, P and T jump to your next fleet, the next free planet and your next station. "
    + "Enter picks a fleet under the cursor; G sends it to the cursor, C has it settle there, and X has it "
    + "explore. E ends the turn, L shows the legend, `:` takes any command, and Esc leaves.");

command("chart", "Open the full-screen map").topic("looking").yields()
    .runs(|game| look_at(game, cursor(game)));
declare("at", "Show a place; on the chart, move the cursor to it").arg("square", square())
    .runs(show_place);
key("step", "Move the cursor").arg("way", one_of(STEPS.keys()))
    .arg("steps", int(1, 100).or_else(1)).runs(step);
key("fleet", "Pick your next fleet").runs(next_fleet);
key("station", "Go to your next station").runs(next_station);
key("planet", "Go to the next free planet, best first").runs(next_planet);
key("pick", "Pick a fleet under the cursor").runs(pick);
key("go", "Send the picked fleet to the cursor").runs(send_picked);
key("settle", "Have it settle there").runs(settle_picked);
key("explore", "Have it explore").runs(|game| missions::explore(game, need_fleet(game)));
key("legend", "Show what the glyphs mean").class("look").runs(|view| say_legend());
key("off", "Go back to the prompt").runs(|game| { game.mode = "main"; });

on("screen", |view| survey::framed(view, marked(view, cursor(view)), cursor(view)));
on("prompt", |view| if view.mode == "chart" { glimpse(view, cursor(view)); });
on("sidebar", sidebar);
on("check_world", |game| for seat in 0..game.seats { check(game, game.store_of(seat)); });

private fn declare(name, summary) {
    command(`chart ${name}`, summary).topic("chart").yields()
}

private fn key(name, summary) {
    declare(name, summary).modes(["chart"])
}

private fn cursor(view) {
    view.me.get("cursor") ?? survey::home(view)
}

private fn picked(view) {
    view.numbered("fleet", view.seat, view.me.get("picked") ?? 0)
}

private fn need_fleet(game) {
    picked(game) ?? refuse("Pick a fleet first, with N or Enter.")
}

private fn look_at(game, square) {
    game.mode = "chart";
    game.me.cursor = square;
}

private fn show_place(game, square) {
    if game.mode == "chart" { look_at(game, square); } else { glimpse(game.view, square); }
}

private fn step(game, way, steps) {
    let from = cursor(game);
    let row = maths::clamp(game.row(from) + STEPS[way][0] * steps, 0, game.rows - 1);
    let column = maths::clamp(game.column(from) + STEPS[way][1] * steps, 0, game.columns - 1);
    look_at(game, game.square(row, column));
}

/// Picks the fleet that follows the picked one among these.
private fn pick_among(game, fleets, lack) {
    let fleet = fleets.above("number", game.me.get("picked") ?? 0).first() ?? fleets.first() ?? refuse(lack);
    game.me.picked = fleet.number;
    look_at(game, fleet.place);
}

private fn next_fleet(game) {
    pick_among(game, game.owned("fleet", game.seat), "You have no fleet.");
}

private fn pick(game) {
    let here = game.owned("fleet", game.seat).having("place", cursor(game));
    pick_among(game, here, "No fleet of yours is here.");
}

/// Moves the cursor to the square that follows its own in a list.
private fn cycle(game, squares, lack) {
    if squares.is_empty() { refuse(lack); }
    look_at(game, squares[(squares.index_of(cursor(game)) + 1) % squares.len()]);
}

private fn next_station(game) {
    cycle(game, game.owned("station", game.seat).column("place").to_array(), "You have no station.");
}

private fn next_planet(game) {
    let rows = survey::prospects(game.view, far());
    let squares = rows.map(|row| game.square(row[survey::ROW], row[survey::COLUMN]));
    cycle(game, squares, "You know of no free planet.");
}

private fn send_picked(game) {
    orders::move_fleet(game, need_fleet(game), game.row(cursor(game)), game.column(cursor(game)), ());
}

private fn settle_picked(game) {
    send_picked(game);
    orders::colonise(game, picked(game));
}

private fn glimpse(view, square) {
    show(marked(view, square).around(square, GLIMPSE_ROWS, GLIMPSE_COLUMNS));
    say(describe(view, square).join("; ") + ".");
}

/// The galaxy, with a cursor and the picked fleet's course.
private fn marked(view, pointed) {
    let picture = survey::galaxy_picture(view);
    let chart = view.chart;
    for square in picked(view)?.path ?? [] {
        if chart[square] <= state::SPACE { picture = picture.mark(square, COURSE); }
    }
    picture.rulers().cursor(pointed)
}

/// What is known of a square, a phrase for each thing.
private fn describe(view, square) {
    let found = [];
    let own = view.at("station", square).having("owner", view.seat).first();
    let seen = view.at("sighting", square).first();
    let planet = view.at("planet", square).first();
    if own != () {
        found.push(`${own.name}, station ${own.number}, with ${own.population.to_int()} people`);
    } else if seen != () {
        found.push(`${seen.name} of the ${state::empire(view, seen.empire).name}, strength ${seen.strength}`);
    } else if planet != () {
        let habitability = state::hundredths(planets::habitability(state::mine(view), planet));
        let richness = state::hundredths(planets::richness(planet));
        found.push(`planet ${planet.serial}, habitability ${habitability}, richness ${richness}`);
    } else {
        let terrain = view.chart[square];
        found.push(if terrain >= state::STAR { hazards::name(terrain) } else { SAFE_TERRAIN[terrain] });
    }
    found[0] = `${state::at_text(view, square)}: ${found[0]}`;
    found + view.at("fleet", square).limit(MOST_FLEETS).to_array().map(|fleet| fleet_text(view, fleet))
}

private fn fleet_text(view, fleet) {
    if fleet.owner != view.seat {
        return `${state::empire(view, fleet.owner).name} fleet of ${fleet.ships}, strength ${fleet.strength}`;
    }
    let mark = if fleet == picked(view) { "picked: " } else { "" };
    `${mark}fleet ${fleet.number} (${holdings::ships_text(fleet)})`
}

private fn say_legend() {
    for entry in survey::legend() + [`${COURSE.glyph} picked fleet's course`] { say(entry, "dim"); }
}

private fn sidebar(view) {
    let fleet = picked(view);
    if fleet != () {
        say(`Fleet ${fleet.number}: ${holdings::ships_text(fleet)}`, "bold");
        say(`At ${state::at_text(view, fleet.place)}; orders: ${holdings::orders_text(view, fleet)}`);
        say(`${common::plural(view.distance(fleet.place, cursor(view)), "parsec")} to the cursor`);
        say("");
    }
    let studies = state::mine(view).research_queue;
    say(`Researching: ${if studies.is_empty() { "nothing" } else { items::TECHS[studies[0]].name }}`);
    say("");
    say_legend();
}

private fn check(game, store) {
    saved::within("cursor", store.get("cursor") ?? 0, 0, game.rows * game.columns - 1);
    saved::stored_if_any(store, #{ picked: 0 });
}

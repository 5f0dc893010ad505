// Commands that only look. Each is given the player's view, so none can see through the fog.

import "commands/modes" as modes;
import "display/briefing" as briefing;
import "display/chart" as chart;
import "display/describe" as describe;
import "display/odds" as odds;
import "display/record" as record;
import "rules/orders" as orders;
import "rules/types" as types;

const SUMMARY_ROWS = 13;
const SUMMARY_COLUMNS = 61;

command("map", "Show all that you know of the world, or the part around a square").class("look")
    .topic("looking")
    .arg("square", square().optional())
    .example("map 4209")
    .example("map > world.svg");
command("zoom", "Show the world condensed to one screen").class("look").topic("looking")
    .short("z", "command");
command("pieces", "List your pieces").class("look").topic("looking");
command("cities", "List your cities").class("look").topic("looking");
command("sightings", "List the enemy pieces on your map, and when you saw them").class("look")
    .topic("looking");
command("info", "Describe a square, with any cargo there").class("look").topic("looking").short("?")
    .arg("square", square().optional());
command("odds", "Show each piece's chance against each other").class("look").topic("looking");
command("date", "Show the round").class("look").topic("looking").short("d", "command");
command("summary", "List the enemy's moves and your losses since your last turn (!)").class("look")
    .topic("looking")
    .yields();
command("record", "Plot your cities and count your fights; at the end, every side's").class("look")
    .topic("looking")
    .yields()
    .runs(record::show_all);

private fn map(view, square) {
    let world = chart::known_world(view);
    show(if square == () { world } else { world.around(square) });
}

private fn zoom(view) {
    show(chart::known_world(view).shrunk());
}

private fn pieces(view) {
    let rows = view.owned("piece", view.seat).to_array().map(|piece| piece_row(view, piece));
    for satellite in view.owned("satellite", view.seat) {
        let place = view.label(satellite.place);
        rows.push([(), types::SATELLITE.title, place, (), (), satellite.steps_left, (), (), "in orbit"]);
    }
    table("pieces", ["number", "type", "square", "moves", "hits", "fuel", "cargo", "aboard", "order"], rows);
}

private fn piece_row(view, piece) {
    let type = types::TYPES[piece.type];
    [
        piece.number,
        type.title,
        view.label(piece.place),
        piece.moves,
        piece.hits,
        if type.fuel > 0 { piece.fuel },
        if type.holds > 0 { piece.contents.count() },
        piece.container?.number,
        orders::describe(view, piece.order, piece.target),
    ]
}

private fn cities(view) {
    let rows = view.owned("city", view.seat).sorted_by("place").to_array().map(|city| [
        view.label(city.place),
        types::title(city.product),
        describe::due(view, city),
        view.at("piece", city.place).count(),
        describe::city_orders(view, city),
    ]);
    table("cities", ["square", "builds", "due", "pieces", "orders"], rows);
}

private fn sightings(view) {
    let enemies = view.marks.lookup(types::ENEMIES[view.seat]);
    let rows = enemies.squares().map(|square| [
        view.label(square),
        types::BY_MARK[view.marks[square]].title,
        view.seen[square] - 1,
    ]);
    table("sightings", ["square", "type", "seen_in_round"], rows);
}

private fn info(view, square) {
    let piece = modes::awaited(view);
    if square == () && piece != () && piece.contents.is_empty() { return say(describe::piece(view, piece)); }
    for line in describe::square(view, square ?? view.me.cursor) {
        say(line);
    }
}

private fn odds(view) {
    odds::show_by_type(view);
    odds::show_unusual(view);
}

private fn date(view) {
    say(`It is round ${view.round}.`);
}

private fn summary(view) {
    let events = briefing::events(view);
    if events.is_empty() { return say("You have lost nothing and seen no enemy move since your last turn."); }
    table("summary", ["square", "event"], events.map(|event| [view.label(event[0]), event[1]]));
    let world = briefing::marked(view, chart::known_world(view));
    show(world.around(events[0][0], SUMMARY_ROWS, SUMMARY_COLUMNS));
}

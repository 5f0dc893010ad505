// What the player sees without asking: the opening, the status bar, the map, and who awaits orders.

import "commands/modes" as modes;
import "display/briefing" as briefing;
import "display/chart" as chart;
import "display/describe" as describe;
import "display/record" as record;
import "records/history" as history;
import "records/summary" as summary;
import "rules/board" as board;
import "rules/news" as news;
import "rules/types" as types;
import "tutorial/lessons" as lessons;

/// The map that goes with each prompt when there is no full screen.
const GLIMPSE_ROWS = 7;
const GLIMPSE_COLUMNS = 21;
const CORNER = #{ glyph: "#", color: "bold reverse bright_green" };

on("opening", opening);
on("status", status);
on("screen", screen);
on("prompt", prompt);

private fn opening(view) {
    let city = view.owned("city", view.seat).first();
    if view.round > 0 || city == () || view.options.own_tutorial { return; }
    say(`Your empire begins at ${view.label(city.place)}. It is ${describe::production(view, city)}.`);
    say("A (automove) plays on until a piece needs you. B (build) changes the product.");
    say("H (help) shows the goal, the map's signs and the keys.");
}

private fn status(view) {
    let pieces = view.owned("piece", view.seat).count() + view.owned("satellite", view.seat).count();
    [
        ["round", view.round],
        ["cities", view.owned("city", view.seat).count()],
        ["pieces", pieces],
        ["kills", kills(view)],
        ["sector", chart::sector_of(view, view.me.cursor)],
    ]
}

/// Enemies destroyed, and pieces lost to them. A save from before those were counted has only their cost.
private fn kills(view) {
    let notebook = view.notebook(view.seat);
    if notebook.get("kills") != () { return `${notebook.kills}:${notebook.lost}`; }
    `${view.common.spoils[view.seat]}:${view.common.spoils[board::rival(view.seat)]}`
}

private fn screen(view) {
    let map = briefing::marked(view, with_cursor(view));
    let corner = if view.mode == "edit" { view.me.get("corner") };
    if corner == () { map } else { map.mark(corner, CORNER) }
}

private fn with_cursor(view) {
    let map = chart::known_world(view).around(view.me.cursor);
    if view.mode == "command" { return map; }
    if view.mode == "edit" && view.me.shows_products { map = with_products(view, map); }
    map.cursor(view.me.cursor)
}

private fn with_products(view, map) {
    for city in view.owned("city", view.seat).lacking("product", "nothing") {
        let letter = (types::TYPES.get(city.product) ?? types::SATELLITE).letter;
        map = map.mark(city.place, #{ glyph: letter, color: `${theme().colors.own} reverse` });
    }
    map
}

private fn prompt(view) {
    if history::is_due(view) { return record::show_all(view); }
    if !summary::of(view).is_read { say(`${briefing::headline(view)} (! shows where)`, news::BAD); }
    if view.mode != "command" {
        show(with_cursor(view).around(view.me.cursor, GLIMPSE_ROWS, GLIMPSE_COLUMNS));
        let piece = modes::awaited(view);
        say(if piece == () { describe::square(view, view.me.cursor)[0] } else { question(view, piece) });
    }
    lessons::remind(view);
}

private fn question(view, piece) {
    let line = describe::piece(view, piece);
    let reason = briefing::reason(view, piece);
    if reason != () { return `${line} It asks because ${reason}.`; }
    let keys = briefing::special_keys(piece);
    if keys.is_empty() { line } else { `${line} (${keys.join(", ")})` }
}

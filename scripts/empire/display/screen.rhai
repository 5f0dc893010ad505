// What the player sees without asking: the opening, the status bar, the map, and who awaits orders.

import "commands/modes" as modes;
import "display/chart" as chart;
import "display/describe" as describe;
import "rules/board" as board;
import "rules/types" as types;

/// The map that goes with each prompt when there is no full screen.
const GLIMPSE_ROWS = 7;
const GLIMPSE_COLUMNS = 21;

on("opening", opening);
on("status", status);
on("screen", screen);
on("prompt", prompt);

private fn opening(view) {
    let city = view.owned("city", view.seat).first();
    if view.round > 0 || city == () { return; }
    say(`Your empire begins at ${view.label(city.place)}. It is ${describe::production(view, city)}.`);
    say("A (automove) plays on until a piece needs you. B (build) changes the product.");
    say("H (help) lists every command.");
}

private fn status(view) {
    let pieces = view.owned("piece", view.seat).count() + view.owned("satellite", view.seat).count();
    let spoils = view.common.spoils;
    [
        ["round", view.round],
        ["cities", view.owned("city", view.seat).count()],
        ["pieces", pieces],
        ["kills", `${spoils[view.seat]}:${spoils[board::rival(view.seat)]}`],
        ["sector", chart::sector_of(view, view.me.cursor)],
    ]
}

private fn screen(view) {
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
    if view.mode == "command" { return; }
    show(screen(view).around(view.me.cursor, GLIMPSE_ROWS, GLIMPSE_COLUMNS));
    let piece = modes::awaited(view);
    say(if piece == () { describe::square(view, view.me.cursor)[0] } else { describe::piece(view, piece) });
}

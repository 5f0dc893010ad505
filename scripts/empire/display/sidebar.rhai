// The panel beside the map on a wide screen.

import "commands/modes" as modes;
import "display/briefing" as briefing;
import "display/chart" as chart;
import "display/describe" as describe;
import "rules/cities" as cities;
import "rules/habits" as habits;
import "rules/news" as news;
import "rules/types" as types;

const HEADING = "bold";
const CITIES_SHOWN = 6;
const LINES_SHOWN = 4;
const PRODUCT_WIDTH = 19;

on("sidebar", sidebar);

private fn sidebar(view) {
    show_minimap(view);
    let piece = modes::awaited(view);
    if piece != () { show_piece(view, piece); } else if view.mode == "edit" { show_square(view); }
    show_cities(view);
}

/// The cursor's ink comes last, so that it outlasts the shrinking.
private fn show_minimap(view) {
    let sheet = chart::drawing(view, view.seat);
    sheet.cells[view.me.cursor] = sheet.inks.len();
    sheet.inks.push(#{ glyph: "@", color: "bold reverse bright_green" });
    show(picture(sheet.cells, sheet.inks).shrunk());
}

private fn show_piece(view, piece) {
    say(`${news::subject(piece)} at ${view.label(piece.place)}`, HEADING);
    say(describe::facts(view, piece).join(", "));
    let reason = briefing::reason(view, piece);
    if reason != () { say(`It asks because ${reason}.`); }
    say((briefing::special_keys(piece) + ["M go to", "+ marshal"]).join("  "), "dim");
}

private fn show_square(view) {
    say("At the cursor", HEADING);
    for line in describe::square(view, view.me.cursor).extract(0, LINES_SHOWN) { say(line); }
}

private fn show_cities(view) {
    let own = view.owned("city", view.seat);
    let more = if own.count() > CITIES_SHOWN { ", the soonest first" } else { "" };
    say(news::counted(own.count(), "city", "cities") + more, HEADING);
    let delegated = habits::delegated(view);
    let working = own.lacking("product", "nothing").sorted_by("rounds_left").limit(CITIES_SHOWN).to_array();
    let idle = own.having("product", "nothing").limit(CITIES_SHOWN).to_array();
    for city in (idle + working).extract(0, CITIES_SHOWN) {
        let line = `${view.label(city.place)}  ${types::title(city.product)}`;
        line.pad(PRODUCT_WIDTH, " ");
        if describe::due(view, city) != () { line += `in ${cities::rounds_to_go(view, city)}`; }
        say(if city.place in delegated { line + "  marshal" } else { line });
    }
}

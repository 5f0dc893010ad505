// Empire in a browser.

import "lib/icons" as icons;
import "pages/column" as column;
import "pages/lists" as lists;
import "pages/looks" as looks;
import "pages/reports" as reports;
import "pages/staff" as staff;

palette(#{
    page: looks::COLORS.page,
    panel: looks::COLORS.panel,
    text: looks::COLORS.text,
    accent: looks::COLORS.accent,
    headings: "serif",
    emblem: icons::FLAG,
});

page("map", "Map", column::draw).icon(icons::MAP);
page("cities", "Cities", lists::cities_page).icon(icons::CITY);
page("pieces", "Pieces", lists::pieces_page).icon(icons::SWORDS);
page("staff", "Orders", staff::draw).icon(icons::FLAG);
page("odds", "Odds", reports::odds_page).icon(icons::SCALES);
page("record", "Record", reports::record_page).icon(icons::GRAPH);
page("movie", "Movie", reports::movie_page).icon(icons::PLAY).sees_all().when(|view| view.over);

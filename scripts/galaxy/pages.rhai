// Galaxy in a browser. Whoever holds the one seat is the deity, and sees everything.

import "lib/icons" as icons;
import "pages/overview" as overview;
import "pages/races" as races;
import "pages/ruling" as ruling;
import "pages/stars" as stars;

palette(theme().palette.to_map() + #{ headings: "serif", emblem: icons::PLANET });

page("map", "Star map", stars::draw).sees_all().icon(icons::STAR);
page("overview", "Overview", overview::draw).sees_all().icon(icons::MAP);
page("races", "Races", races::draw).sees_all().icon(icons::FLAG);
page("factors", "Factors", ruling::draw_factors).sees_all().icon(icons::SCALES);
page("slots", "Player slots", ruling::draw_slots).sees_all().icon(icons::PEOPLE);

// Elite in a browser.

import "lib/icons" as icons;
import "pages/career" as career;
import "pages/chart" as chart;
import "pages/market" as market;
import "pages/notebook" as notebook;
import "pages/parts" as parts;
import "pages/ship" as ship;

const COLORS = theme().palette;

palette(#{
    page: COLORS.page,
    panel: COLORS.panel,
    text: COLORS.text,
    accent: COLORS.accent,
    headings: COLORS.headings,
    emblem: parts::COBRA,
});

page("market", "Market", market::draw).icon(icons::SCALES);
page("chart", "Local chart", chart::draw_local).icon(icons::TARGET);
page("galaxy", "Galaxy", chart::draw_galaxy).icon(icons::STAR);
page("ship", "Ship", ship::draw).icon(icons::ROCKET);
page("notebook", "Prices seen", notebook::draw).icon(icons::BOOK);
page("career", "Career", career::draw).icon(icons::TROPHY);

// Frontier in a browser: a page of its own, a banner, and additions to the game's pages.

import "lib/icons" as icons;
import "pages/alerts" as alerts;
import "pages/board" as board;
import "pages/outfitter";
import "pages/race";
import "pages/signs";

banner(alerts::draw);
page("contracts", "Contracts", board::draw).icon(icons::MAIL);

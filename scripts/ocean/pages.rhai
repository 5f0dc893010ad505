// Ocean Empires in a browser. The navigation follows the order of these imports.

import "lib/icons" as icons;

palette(#{ headings: "serif", emblem: icons::ANCHOR } + theme().palette.to_map());

import "pages/home";
import "pages/land";
import "pages/treasury";
import "pages/works";
import "pages/government";
import "pages/markets";
import "pages/war";
import "pages/spies";
import "pages/world";
import "pages/clan";
import "pages/alliances";
import "pages/mail";
import "pages/forums";
import "pages/moderation";

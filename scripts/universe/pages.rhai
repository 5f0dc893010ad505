// Universe in a browser. Every page serves all three schemes, and any theme.

import "lib/icons" as icons;
import "pages/banner" as bar;
import "pages/designs" as designs;
import "pages/empires" as empires;
import "pages/fleets" as fleets;
import "pages/news" as news;
import "pages/planets" as planets;
import "pages/race" as race;
import "pages/selection" as selection;
import "pages/stations" as stations;
import "pages/style" as style;
import "pages/techs" as techs;

palette(style::PALETTE.to_map() + #{ emblem: icons::PLANET });
banner(bar::draw);

page("map", "Star map", selection::draw).icon(icons::STAR).shows_places();
page("stations", "Stations", stations::draw).icon(icons::CITY).group("Empire");
page("fleets", "Fleets", fleets::draw).icon(icons::ROCKET).group("Empire");
page("planets", "Planets", planets::draw).icon(icons::PLANET).group("Empire");
page("techs", "Research", techs::draw).icon(icons::FLASK).group("Science");
page("designs", "Designs", designs::draw).icon(icons::WRENCH).group("Science");
page("news", "News", news::draw).icon(icons::NEWS).group("Galaxy");
page("battles", "Battles", news::battles).icon(icons::SWORDS).group("Galaxy").badge(news::fresh_battles);
page("empires", "Diplomacy", empires::draw).icon(icons::FLAG).group("Galaxy").badge(empires::offers);
page("race", "Your race", race::draw).icon(icons::PEOPLE).group("Galaxy");

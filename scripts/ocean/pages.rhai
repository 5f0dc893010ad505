// Ocean Empires in a browser. A page that sees all says why at the top of its file.

import "commands/overview" as overview;
import "lib/icons" as icons;
import "pages/alliances" as alliances;
import "pages/clan" as clan;
import "pages/forums" as forums;
import "pages/government" as government;
import "pages/home" as home;
import "pages/kit" as kit;
import "pages/land" as land;
import "pages/mail" as mail;
import "pages/markets" as markets;
import "pages/moderation" as moderation;
import "pages/spies" as spies;
import "pages/treasury" as treasury;
import "pages/war" as war;
import "pages/works" as works;
import "pages/world" as world;
import "rules/clans" as clans;
import "rules/fair_play" as fair_play;
import "rules/quadrants" as quadrants;

palette(#{ headings: "serif", emblem: icons::ANCHOR } + theme().palette.to_map());
banner(home::draw_banner);

page("home", "Harbour", home::draw).icon(icons::ANCHOR).sees_all();

page("buildings", "Buildings", land::draw).icon(icons::CITY).group("Country").when(kit::has_country);
page("treasury", "Treasury", treasury::draw).icon(icons::COINS).group("Country").when(kit::has_country);
page("forces", "Forces", works::draw_forces).icon(icons::FACTORY).group("Country").when(kit::has_country);
page("research", "Research", works::draw_research).icon(icons::FLASK).group("Country").when(kit::has_country);
page("government", "Government", government::draw).icon(icons::FLAG).group("Country");

page("black", "Black market", markets::draw_private).icon(icons::CRATE).group("Trade").when(kit::has_country);
page("market", "Public market", markets::draw_public).icon(icons::SCALES).group("Trade").sees_all()
    .when(kit::has_country);

page("attack", "Attack", war::draw).icon(icons::SWORDS).group("War")
    .when(|view| war::USUAL_ATTACK != () && kit::has_country(view));
page("spies", "Spies", spies::draw).icon(icons::EYE).group("War").when(kit::has_country);

page("scores", "Scores", world::draw_scores).icon(icons::TROPHY).group("World");
page("news", "News", world::draw_news).icon(icons::NEWS).group("World").sees_all();
page("country", "Country", world::draw_country).unlisted();
page("clan", "Your clan", clan::draw).icon(icons::SHIELD).group("World").sees_all()
    .when(|view| clans::are_on(view) && kit::has_country(view));
page("clans", "Clans", alliances::draw_clans).icon(icons::PEOPLE).group("World").when(clans::are_on);
page("members", "Top members", alliances::draw_members).unlisted().when(clans::are_on);
page("quadrants", "Quadrants", alliances::draw_quadrants).icon(icons::GLOBE).group("World").sees_all()
    .when(quadrants::are_on);

page("mail", "Mail", mail::draw).icon(icons::MAIL).group("Talk").badge(overview::unread);
page("forums", "Forums", forums::draw).icon(icons::TALK).group("Talk");
page("thread", "Thread", forums::draw_thread).unlisted();
page("moderation", "Moderation", moderation::draw).icon(icons::KEY).group("Talk").sees_all()
    .when(kit::is_in_charge).badge(fair_play::cases);

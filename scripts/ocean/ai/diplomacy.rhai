// An AI's treaties: it accepts peace when it has no score to settle, and turns its clan against a leader.

import "ai/calendar" as calendar;
import "ai/grudges" as grudges;
import "ai/levels" as levels;
import "ai/standing" as standing;
import "rules/clans" as clans;
import "rules/countries" as countries;
import "rules/feuds" as feuds;

// A country is out of reach of any one rival when its prospects are this many times those of the next.
const TOWERING = 1.2;
// Before this share of the game has gone, such a lead means little.
const SETTLING = 0.2;

/// Answers offers of peace, and acts for the clan if the country leads one.
fn conduct(view, country, style) {
    answer_offers(view, country);
    if country.clan == countries::NONE { return; }
    let clan = clans::with_number(view, country.clan);
    if clan.leader != country.serial { return; }
    let is_watching = levels::of(style).watches_leader && calendar::progress(view) >= SETTLING;
    let giant = if is_watching { towering(view, country) };
    if giant != () { league_against(view, clan, giant); }
    for feud in feuds::involving(view, clan.number) {
        let enemy = feuds::enemy_of(view, feud, clan.number);
        if feud.suing != clan.number && giant?.clan != enemy.number { view.act("clan peace", enemy.code); }
    }
}

/// Wars show no offers of peace, so it makes its own, which ends a war if the other side has made one.
private fn answer_offers(view, country) {
    let wars = view.all("war");
    let enemies = wars.having("target", country.serial).column("declarer").to_array();
    for war in wars.having("declarer", country.serial) {
        if war.starts + calendar::PERIOD < view.round { enemies.push(war.target); }
    }
    for serial in enemies {
        if grudges::of(view, "grudges", serial) <= 0.0 { view.act("peace", serial); }
    }
}

/// Another country that is far ahead of all the rest, or `()`.
private fn towering(view, country) {
    let ranked = standing::around(view, 1);
    if ranked.len() < 2 || ranked[0] == country { return; }
    let second = standing::prospects(view, ranked[1]);
    if standing::prospects(view, ranked[0]) > TOWERING * second { ranked[0] }
}

/// A clan shields its members from one another, so a giant within it is put out. Another's clan gets a war.
private fn league_against(view, clan, giant) {
    if giant.clan == clan.number {
        view.act("clan remove", giant.serial);
    } else if giant.clan != countries::NONE && feuds::involving(view, clan.number).is_empty() {
        view.act("clan war", clans::with_number(view, giant.clan).code);
    }
}

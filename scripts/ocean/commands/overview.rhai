// The entry page, the status bar, the news, the rankings and the clock.

import "commands/profile" as profile;
import "rules/countries" as countries;
import "rules/heartbeat" as heartbeat;
import "rules/numbers" as numbers;
import "rules/ranking" as ranking;

const THEME = theme();
const RECENT_EVENTS = 3;

topic("general", "The highest networth at the last heartbeat wins. Heartbeats grant turns; orders use them.");

command("status", "Show your country").class("look").short("s").topic("general");
command("news", "Show what has happened to your country").class("look").topic("general");
command("scores", "Rank the countries, as of the last heartbeat").class("look").topic("general")
    .arg("first_rank", int(1, 1_000_000).or_else(1))
    .arg("count", int(1, 1_000_000).or_else(25));
command("wait", "Let heartbeats pass").class("admin").short("w").topic("general")
    .arg("heartbeats", int(1, 1_000_000).or_else(1))
    .example("wait 144");
existing_command("quit").short("q");

on("opening", opening);
on("status", status_bar);

private fn unread(view) {
    view.owned("message", view.seat).having("is_read", false).count()
}

private fn opening(view) {
    say(`Ocean Empires. ${THEME.story}`, "bold");
    if countries::held(view) == () { return say("Found a country with `country new NAME`."); }
    status(view);
    if view.round == 0 && !view.hosted {
        say("Try `buildings`, `build farms 20`, `explore 5` and `wait 20`, or `help`.");
    }
}

private fn status_bar(view) {
    let country = countries::held(view);
    let bar = [["country", if country != () { countries::label(country) } else { "none" }]];
    for name in ["turns", "cash", "food", "land"] { bar.push([name, country?[name] ?? 0]); }
    bar.push(["networth", if country != () { ranking::live_networth(view, country) } else { 0 }]);
    bar.push(["rank", country?.rank ?? 0]);
    if unread(view) > 0 { bar.push(["mail", unread(view)]); }
    bar
}

private fn show_time(view) {
    if view.over {
        say(view.common.get("result") ?? "The game is over.", "bold");
    } else {
        say(`It is ${numbers::moment(view.round)}, heartbeat ${view.round} of ${heartbeat::LAST}.`);
    }
}

private fn show_events(events) {
    for item in events { say(`${numbers::moment(item[0])}  ${item[1]}`); }
}

/// The entry page.
fn status(view) {
    let country = countries::held(view);
    if country == () {
        say("You have no country. Found one with `country new NAME`.");
    } else {
        profile::show_country(view, country);
        show_events(country.news.extract(-RECENT_EVENTS));
    }
    show_time(view);
    if unread(view) > 0 { say(`Unread messages: ${unread(view)}. ``mail`` lists them.`, "bold"); }
}

/// The latest events, oldest first.
fn news(view) {
    let events = countries::current(view).news;
    if events.is_empty() { say("Nothing has happened yet."); }
    show_events(events);
}

/// A page of the ranking. The player's own countries are always on it.
fn scores(view, first_rank, how_many) {
    let rows = [];
    for (country, index) in ranking::standings(view) {
        let rank = index + 1;
        let is_own = country.owner == view.seat;
        if !is_own && (rank < first_rank || rank >= first_rank + how_many) { continue; }
        let note = if is_own { "you" } else if country.sheltered { "protected" } else { "" };
        let alliance = profile::alliance(view, country);
        let label = countries::label(country);
        rows.push([rank, label, country.government, alliance, country.land, country.networth, note]);
    }
    table("scores", ["rank", "country", "government", "alliance", "land", "networth", "note"], rows);
    show_time(view);
}

/// Runs heartbeats, up to the last.
fn wait(game, heartbeats) {
    countries::need_game_on(game);
    let seconds = heartbeat::pace(game);
    if seconds != () { refuse(`This game runs in real time, at a heartbeat every ${seconds / 60} minutes.`); }
    let passing = heartbeats.min(heartbeat::LAST - game.round).max(1);
    say(`Waiting until ${numbers::moment(game.round + passing)}.`);
    game.end_rounds(passing);
}

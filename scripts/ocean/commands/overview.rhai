// The entry page, the status bar, the news, the rankings and the clock.

import "commands/profile" as profile;
import "rules/accounts" as accounts;
import "rules/chronicle" as chronicle;
import "rules/countries" as countries;
import "rules/fair_play" as fair_play;
import "rules/heartbeat" as heartbeat;
import "rules/lifecycle" as lifecycle;
import "rules/numbers" as numbers;
import "rules/ranking" as ranking;
import "rules/records" as records;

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
report("news world", "Show what has happened in the world", show_world_news).sees_all()
    .arg("count", int(1, chronicle::KEPT).or_else(20));
report("away", "Sum up what has happened since your last order", show_absence);
report("growth", "Show your networth over time", show_growth);

on("opening", opening);
on("status", status_bar);

private fn report(name, summary, function) {
    command(name, summary).class("look").topic("general").yields().runs(function)
}

/// How many messages the player has yet to open.
fn unread(view) {
    view.owned("message", view.seat).having("is_read", false).count()
}

private fn opening(view) {
    say(`Ocean Empires. ${THEME.story}`, "bold");
    if countries::held(view) == () { say("Found a country with `country new NAME`."); } else { status(view); }
    if records::absence(view) != () { show_absence(view); }
    if fair_play::cases(view) > 0 {
        say("There is something for you in `admin reports` or `admin flags`.", "bold");
    }
    if view.round == 0 && !view.hosted && !view.options.own_tutorial {
        say("Try `buildings`, `build farms 20`, `explore 5` and `wait 20`, or `help`.");
    }
}

private fn status_bar(view) {
    let country = countries::held(view);
    let bar = [["country", if country != () { countries::label(country) } else { "none" }]];
    for name in ["turns", "cash", "food", "land"] { bar.push([name, country?[name] ?? 0]); }
    bar.push(["networth", if country != () { ranking::live_networth(view, country) } else { 0 }]);
    bar.push(["rank", country?.rank ?? 0]);
    let waiting = unread(view);
    if waiting > 0 { bar.push(["mail", waiting]); }
    bar
}

private fn show_time(view) {
    if view.over {
        say(lifecycle::verdict(view), "bold");
    } else {
        let progress = `${grouped(view.round)} of ${grouped(heartbeat::LAST)}`;
        say(`It is ${numbers::moment(view.round)}, heartbeat ${progress}.`);
    }
}

private fn show_events(events) {
    for item in events { say(`${numbers::moment(item[0])}  ${numbers::readable(item[1])}`); }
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

private fn show_world_news(game, how_many) {
    let items = chronicle::latest(game, how_many);
    if items.is_empty() { say("Nothing has happened yet."); }
    items.reverse();
    for item in items { say(`${numbers::moment(item[0])}  ${item[2]}`); }
}

private fn show_absence(view) {
    let absence = records::absence(view);
    if absence == () { return say("You have missed nothing."); }
    say(`Since your last order, on ${numbers::moment(absence.since)}:`, "bold");
    details("away", absence.changes);
    say("`news` and `news world` tell more.");
}

private fn show_growth(view) {
    let points = records::history(view, countries::current(view));
    let rows = points.map(|point| [point[0], numbers::moment(point[0]), point[1]]);
    table("growth", ["heartbeat", "time", "networth"], rows);
}

/// What the scores say of a country, besides its figures.
fn note_on(view, country) {
    if country.owner == view.seat { return "you"; }
    if country.serial in countries::frozen(view) { return "frozen"; }
    if country.sheltered { "protected" } else { "" }
}

/// A page of the ranking. The player's own countries are always on it.
fn scores(view, first_rank, how_many) {
    let standings = ranking::standings(view);
    let ranked = standings.to_array();
    let rows = [];
    for index in listed_places(view, standings, first_rank - 1, how_many) {
        let country = ranked[index];
        rows.push([
            index + 1, countries::label(country), country.government, profile::alliance(view, country),
            country.land, country.networth, note_on(view, country), accounts::player_of(view, country),
        ]);
    }
    let columns = ["rank", "country", "government", "alliance", "land", "networth", "note", "player"];
    table("scores", columns, rows);
    show_time(view);
}

/// Places in the standings, counted from 0: so many from the first, and the player's own.
private fn listed_places(view, standings, first, how_many) {
    if standings.is_empty() { return []; }
    let places = standings.column("owner").equals(view.seat).squares();
    for place in first..min(first + how_many, standings.count()) { places.push(place); }
    places.sort();
    places.dedup();
    places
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

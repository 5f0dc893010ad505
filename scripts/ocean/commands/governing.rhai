// What administrators may do to countries and forums, and what they are shown of gifts.

import "commands/words" as words;
import "lib/lists" as lists;
import "rules/accounts" as accounts;
import "rules/chronicle" as chronicle;
import "rules/countries" as countries;
import "rules/fair_play" as fair_play;
import "rules/lifecycle" as lifecycle;
import "rules/numbers" as numbers;
import "rules/ranking" as ranking;
import "rules/threads" as threads;

/// `forum NAME` would take a name that begins one of these for the command.
const FORUM_COMMANDS = ["read", "reply", "post", "page"];
const MOST_FORUMS = 50;

power("admin freeze", "Take a country out of play, or put it back", freeze).arg("country", words::country())
    .details("A frozen country gives no orders, sells nothing, and cannot be attacked, spied on or aided.");
power("admin rename", "Rename a country", rename).arg("country", words::country()).arg("name", text());
power("admin remove", "Remove a country for good", remove_country).in_full().arg("country", words::country());
power("admin forum", "Create a forum", create_forum).arg("name", text());
power("admin unforum", "Remove an empty forum that an administrator created", remove_forum)
    .arg("forum", one_of(threads::forums));
power("admin flags", "List the large gifts between countries", show_flags);
power("admin unflag", "Empty the list of large gifts", clear_flags);
power("admin dismiss", "Throw away a reported message", dismiss).arg("report", words::serial());

private fn power(name, summary, function) {
    command(name, summary).class("admin").topic("administration").yields().runs(function)
}

private fn freeze(game, serial) {
    let country = countries::addressed(game, serial);
    let frozen = countries::frozen(game);
    let was_frozen = serial in frozen;
    game.common.frozen = if was_frozen { lists::without(frozen, serial) } else { frozen + [serial] };
    let state = if was_frozen { "no longer frozen" } else { "frozen" };
    countries::notify(game, country, `An administrator has ruled that you are ${state}.`);
    chronicle::record(game, "ruling", `${countries::label(country)} is ${state}.`);
    say(`${countries::label(country)} is ${state}.`);
}

/// The old name may have been the offence, so the news does not repeat it.
private fn rename(game, serial, name) {
    let country = countries::addressed(game, serial);
    lifecycle::christen(game, country, words::country_name(game, name, serial));
    countries::notify(game, country, "An administrator has renamed your country.");
    chronicle::record(game, "ruling", `Country #${serial} is now called ${country.name}.`);
    say(`Country #${serial} is now ${countries::label(country)}.`);
}

private fn remove_country(game, serial) {
    countries::need_game_on(game);
    let country = countries::addressed(game, serial);
    say(`You remove ${countries::label(country)}.`);
    lifecycle::bury(game, country, "has been removed by an administrator");
    ranking::refresh(game);
}

private fn create_forum(game, typed) {
    let name = checked_name(typed, theme().talk.longest_name);
    let known = threads::forums(game);
    let twin = known.find(|other| name_key(other) == name_key(name));
    if twin != () { refuse(`There is a forum called ${twin} already.`); }
    if FORUM_COMMANDS.some(|word| word.starts_with(name.to_lower())) {
        refuse(`"forum ${name}" would be read as a command. Choose another name.`);
    }
    if known.len() >= MOST_FORUMS { refuse(`A world may have ${MOST_FORUMS} forums.`); }
    game.common.forums = (game.common.get("forums") ?? []) + [name];
    say(`The forum ${name} is open.`);
}

private fn remove_forum(game, name) {
    if name in threads::THEME_FORUMS { refuse(`${name} comes with the game, and stays.`); }
    if !threads::all(game).having("forum", name).is_empty() {
        refuse(`${name} still has threads. Move or delete them first.`);
    }
    game.common.forums = lists::without(game.common.forums, name);
    say(`The forum ${name} is gone.`);
}

private fn show_flags(game) {
    let rows = [];
    for item in fair_play::flags(game) {
        let parties = item.serials.map(|serial| countries::with_serial(game, serial));
        let players = parties.map(|party| if party != () { accounts::player_of(game, party) } else { "" });
        rows.push([numbers::moment(item.at), item.giver, item.receiver, item.worth, item.way] + players);
    }
    table("flags", ["when", "from", "to", "worth", "way", "giver", "receiver"], rows);
}

private fn clear_flags(game) {
    say(`Flags cleared: ${fair_play::flags(game).len()}.`);
    game.hidden.remove("flags");
    fair_play::count_cases(game);
}

private fn dismiss(game, report_number) {
    let report = game.numbered("report", (), report_number) ?? refuse(`There is no report ${report_number}.`);
    report.destroy();
    fair_play::count_cases(game);
    say(`Dismissed report ${report_number}.`);
}

// What allies do together: a clan's mail, board, aid and wars, and a quadrant's channel.

import "commands/amounts" as amounts;
import "commands/mail" as mail;
import "commands/words" as words;
import "lib/lists" as lists;
import "rules/accounts" as accounts;
import "rules/catalog" as catalog;
import "rules/channels" as channels;
import "rules/clans" as clans;
import "rules/countries" as countries;
import "rules/economy" as economy;
import "rules/fair_play" as fair_play;
import "rules/feuds" as feuds;
import "rules/quadrants" as quadrants;
import "rules/records" as records;

const GIFTS = theme().gifts;
const AID = ["cash"] + lists::names(catalog::WARES.filter(|good| good.group != "technology"));

words::rationed(clan_command("clan mail", "Write to every person in your clan", write_to_all))
    .arg("text", text());
clan_command("clan board", "Read your clan's board", show_board).class("look").sees_all();
words::rationed(clan_command("clan post", "Write on your clan's board", write_on_board))
    .arg("text", text())
    .details(channels::WHO_READS);
clan_command("clan aid", "Send cash, food or forces to a member of your clan", send_aid)
    .arg("country", words::country())
    .arg("good", one_of(AID))
    .arg("amount", amounts::any())
    .details(`A country may be given ${grouped(GIFTS.per_land)} for each land within ${GIFTS.hours} hours.`)
    .example("clan aid 7 cash 250k");
clan_command("clan war", "Declare war on a clan, for the one that you lead", declare_war).arg("tag", text());
clan_command("clan peace", "Offer or accept peace, for the clan that you lead", make_peace)
    .arg("tag", text());
quadrant_command("channel", "Read your quadrant's channel", show_channel).class("look").sees_all();
words::rationed(quadrant_command("channel post", "Write to your quadrant", write_to_quadrant))
    .arg("text", text())
    .details(channels::WHO_READS);

private fn clan_command(name, summary, function) {
    command(name, summary).topic("alliances").yields().when(clans::are_on).runs(function)
}

private fn quadrant_command(name, summary, function) {
    command(name, summary).topic("alliances").yields().when(quadrants::are_on).runs(function)
}

private fn own_clan(game) {
    clans::of_member(game, countries::current(game))
}

private fn write_to_all(game, text) {
    let own = own_clan(game);
    let readers = accounts::people_among(game, clans::members(game, own));
    if readers.is_empty() { refuse("No other person is in your clan."); }
    let reached = readers.filter(|seat| mail::has_room(game, seat));
    if reached.is_empty() { refuse(`Every member still holds ${mail::MOST_FROM_ONE} messages from you.`); }
    mail::deliver(game, reached, `clan ${own.code}`, text);
    let full = readers.len() - reached.len();
    if full > 0 { say(`Members who missed it, as they hold too many from you: ${full}.`, "yellow"); }
}

private fn show_notes(game, channel, how_to_write) {
    let notes = channels::notes(game, channel);
    if notes.is_empty() { say(`Nothing has been written yet. ``${how_to_write} TEXT`` begins.`); }
    for note in notes {
        say(`${note.author} of ${note.country}, ${accounts::dated(game, note.season, note.sent)}:`, "cyan");
        say(note.text);
    }
}

private fn show_board(game) {
    show_notes(game, channels::of_clan(own_clan(game).number), "clan post");
}

private fn write_on_board(game, text) {
    let own = own_clan(game);
    let readers = clans::members(game, own);
    channels::write(game, channels::of_clan(own.number), readers, words::long_text(text, "note"));
    say(`That is on the board of ${own.code}.`);
}

private fn show_channel(game) {
    show_notes(game, channels::of_quadrant(countries::current(game).quadrant), "channel post");
}

private fn write_to_quadrant(game, text) {
    let part = countries::current(game).quadrant;
    let readers = quadrants::members(game, part);
    channels::write(game, channels::of_quadrant(part), readers, words::long_text(text, "note"));
    say(`Sent to the ${quadrants::name_of(part)}.`);
}

private fn need_aidable(game, country, ally) {
    let label = countries::label(ally);
    if ally.clan != clans::of_member(game, country).number { refuse(`${label} is not in your clan.`); }
    if ally.owner == country.owner { refuse("That country is your own."); }
    if country.sheltered || ally.sheltered { refuse("No aid goes to or from a country under protection."); }
    countries::need_thawed(game, ally);
}

private fn send_aid(game, serial, name, typed_amount) {
    let country = countries::playing(game);
    let ally = countries::addressed(game, serial);
    need_aidable(game, country, ally);
    let price = if name == "cash" { 1 } else { catalog::GOOD[name].price };
    let room = fair_play::room(game, ally) / price;
    let amount = amounts::settled(typed_amount, || min(room, country[name]));
    countries::need(country, name, amount);
    if amount > room {
        let limit = `${grouped(room)} more ${name} within ${GIFTS.hours} hours`;
        refuse(`${countries::label(ally)} may be given only ${limit}.`);
    }
    country.pay(name, amount);
    ally.earn(name, amount);
    fair_play::count_gift(game, country, ally, amount * price, "aid");
    records::count_missed(game, ally.owner, "aid_received", amount * price);
    countries::notify(game, ally, `${countries::label(country)} has sent you ${grouped(amount)} ${name}.`);
    say(`Sent ${grouped(amount)} ${name} to ${countries::label(ally)}.`);
    economy::pass(country, GIFTS.aid_turns);
}

private fn declare_war(game, code) {
    feuds::declare(game, clans::led(game), clans::addressed(game, code));
}

private fn make_peace(game, code) {
    let is_over = feuds::sue_for_peace(game, clans::led(game), clans::addressed(game, code));
    if !is_over { say(`You have offered peace to ${code.to_upper()}.`); }
}

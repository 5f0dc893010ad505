// Moderating what allies write to one another: a clan's board, or a quadrant's channel.

import "commands/words" as words;
import "rules/accounts" as accounts;
import "rules/channels" as channels;
import "rules/quadrants" as quadrants;

declare("admin notes", "Read the board of a clan, or the channel of a quadrant").runs(show_notes)
    .example("admin notes SALT");
declare("admin erase", "Erase the text of a note on one").runs(erase_note)
    .arg("note", words::serial())
    .details("`admin notes` gives each note's number, and `admin mute` stops its author.")
    .example("admin erase SALT 3");

private fn declare(name, summary) {
    command(name, summary).class("admin").topic("administration").yields().arg("alliance", text())
}

/// Each clan or quadrant, as a map of its `number`, its `name` in these commands, and its `channel`.
fn all(view) {
    if quadrants::are_on(view) { return quadrants::RULES.names.map(|name, index| of_part(index + 1)); }
    view.all("clan").to_array().map(of_clan)
}

private fn of_part(part) {
    #{ number: part, name: quadrants::name_of(part), channel: channels::of_quadrant(part) }
}

private fn of_clan(clan) {
    #{ number: clan.number, name: clan.code, channel: channels::of_clan(clan.number) }
}

private fn named(game, name) {
    all(game).find(|board| board.name.to_lower() == name.to_lower())
        ?? refuse(`No clan or quadrant goes by "${name}". A clan goes by its tag.`)
}

private fn show_notes(game, name) {
    let board = named(game, name);
    let numbers = channels::kept(game, board.channel);
    if numbers.is_empty() { say("Nothing has been written yet."); }
    for (note, index) in channels::notes(game, board.channel) {
        let date = accounts::dated(game, note.season, note.sent);
        say(`Note ${numbers[index]} by ${note.author} of ${note.country}, ${date}:`, "cyan");
        say(note.text);
    }
}

private fn erase_note(game, name, number) {
    let board = named(game, name);
    if number !in channels::kept(game, board.channel) { refuse(`${board.name} has no note ${number}.`); }
    channels::strike_out(game, board.channel, number);
    say(`Erased note ${number} of ${board.name}.`);
}

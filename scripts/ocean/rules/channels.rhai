// Where allies talk: each clan's board, and each quadrant's channel. Outsiders' views never hold them.

import "rules/accounts" as accounts;
import "rules/countries" as countries;
import "rules/records" as records;

/// What stands in place of a note that has been struck out.
const STRUCK_OUT = "(Removed by an administrator.)";
/// What those who write are told.
const WHO_READS = "Only your allies and the administrators can read notes. Administrators can erase them.";
/// How many notes a channel keeps. Each has a key of its own, so that adding one writes little.
const KEPT = 30;

// Store game.hidden.CHANNEL: under "clan NUMBER" or "quadrant PART", how many notes it has ever had.
// Store game.hidden.NOTE: under "CHANNEL note N", where N counts modulo KEPT, a map of the `author`'s name,
// their `country`, the `season`, the heartbeat at which it was `sent`, and the `text`.

/// The channel of the clan with this number.
fn of_clan(clan_number) {
    `clan ${clan_number}`
}

/// The channel of a part of the globe.
fn of_quadrant(part) {
    `quadrant ${part}`
}

/// The numbers of the notes that a channel still has, the oldest first. Its very first note was number 1.
fn kept(game, channel) {
    let written = game.hidden.get(channel) ?? 0;
    let found = [];
    for index in max(0, written - KEPT)..written { found.push(index + 1); }
    found
}

/// A channel's notes, the oldest first.
fn notes(game, channel) {
    kept(game, channel).map(|number| game.hidden[note_key(channel, number - 1)])
}

private fn note_key(channel, index) {
    `${channel} note ${index % KEPT}`
}

/// Adds a note as it is.
fn append(game, channel, note) {
    game.hidden[note_key(channel, game.hidden.get(channel) ?? 0)] = note;
    game.hidden.earn(channel, 1);
}

/// Adds this player's note, and tells the other people among a selection of `readers`.
fn write(game, channel, readers, text) {
    accounts::need_voice(game);
    let country = countries::label(countries::current(game));
    append(game, channel, #{
        author: accounts::display_name(game, game.seat), country: country,
        season: accounts::season(game), sent: game.round, text: text,
    });
    for seat in accounts::people_among(game, readers) {
        game.tell(seat, `${country}, to your allies: ${text}`, "cyan");
        records::count_missed(game, seat, "notes_from_allies", 1);
    }
}

/// Takes the text out of one of the `kept` notes. The note stays, so that the others keep their numbers.
fn strike_out(game, channel, number) {
    let key = note_key(channel, number - 1);
    game.hidden[key] = game.hidden[key] + #{ text: STRUCK_OUT };
}

/// Forgets a channel.
fn erase(game, channel) {
    for index in 0..min(KEPT, game.hidden.get(channel) ?? 0) { game.hidden.remove(note_key(channel, index)); }
    game.hidden.remove(channel);
}

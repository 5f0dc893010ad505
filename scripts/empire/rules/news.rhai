// Telling the players what happened.

import "lib/strings" as strings;
import "rules/types" as types;

const GOOD = theme().colors.good_news;
const BAD = theme().colors.bad_news;

/// A piece as its owner knows it, such as "army 12".
fn name(piece) {
    `${types::TYPES[piece.type].title} ${piece.number}`
}

/// The same at the start of a sentence.
fn subject(piece) {
    strings::capitalised(name(piece))
}

/// A side as its rivals know it.
fn side(game, seat) {
    game.name_of(seat) ?? `Player ${seat + 1}`
}

/// A number and a noun that agrees with it.
fn counted(count, one, many) {
    `${count} ${if count == 1 { one } else { many }}`
}

/// Tells a piece's owner something about it. Programs read no news, so none is written for them.
fn about(game, piece, event, color) {
    if game.is_human(piece.owner) {
        let text = `${subject(piece)} at ${game.label(piece.place)} ${event}.`;
        game.tell_at(piece.owner, piece.place, text, color);
    }
}

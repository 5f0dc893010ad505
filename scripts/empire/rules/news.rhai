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

/// Tells a piece's owner something about it. Programs read no news, so none is written for them.
fn about(game, piece, event, color) {
    if game.is_human(piece.owner) {
        game.tell(piece.owner, `${subject(piece)} at ${game.label(piece.place)} ${event}.`, color);
    }
}

// Telling the players what happened.

import "rules/types" as types;

const GOOD = theme().colors.good_news;
const BAD = theme().colors.bad_news;

/// A piece as its owner knows it, such as "army 12".
fn name(piece) {
    `${types::TYPES[piece.type].title} ${piece.number}`
}

/// Text with a capital letter at its start.
fn sentence(text) {
    text.sub_string(0, 1).to_upper() + text.sub_string(1)
}

/// Tells a piece's owner something about it. Programs read no news, so none is written for them.
fn about(game, piece, event, color) {
    if game.is_human(piece.owner) {
        game.tell(piece.owner, `${sentence(name(piece))} at ${game.label(piece.place)} ${event}.`, color);
    }
}

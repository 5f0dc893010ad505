// The waking rules: what makes a piece with an order ask the player all the same.

import "rules/board" as board;
import "rules/habits" as habits;
import "rules/news" as news;
import "rules/types" as types;

const FUEL_RESERVE = theme().fuel_reserve;
/// A piece with one of these keeps it, though the player is asked for the step.
const JOURNEYS = ["goto", "patrol", "escort", "ferry"];
/// A mindful flier with one of these goes for fuel by itself.
const SORTIES = ["grope", "patrol", "escort"];
/// A mindful piece with one of these deals with whatever it meets.
const FEARLESS = ["attack", "unload", "marshal"];

// Store game.me.unafraid: the round and the number of the piece that was last told to go on regardless.

/// Wakes a piece if it has cause, and says whether the player must be asked.
fn rings(game, piece) {
    let is_mindful = habits::is_mindful(game, piece);
    if is_mindful && piece.order in FEARLESS { return false; }
    if is_low_on_fuel(game, piece) && !(is_mindful && piece.order in SORTIES) {
        return wake(game, piece, "wakes: it has just the fuel to get home");
    }
    if !is_mindful {
        if !has_foreign_neighbour(game, piece) { return false; }
        return piece.order == "goto" || wake(game, piece, "wakes: there is an enemy or a city beside it");
    }
    let cause = concern(game, piece);
    if cause == () || game.me.get("unafraid") == [game.round, piece.number] { return false; }
    piece.order in JOURNEYS || wake(game, piece, `wakes: ${cause}`)
}

/// Ends a piece's order, and tells its owner why. It returns true.
fn wake(game, piece, why) {
    news::about(game, piece, why, "");
    piece.order = "awake";
    true
}

/// Whether a flier has no city within its fuel but for the reserve.
fn is_low_on_fuel(game, piece) {
    let is_aloft = types::TYPES[piece.type].fuel > 0 && piece.container == ();
    if !is_aloft || piece.order == "land" || piece.order == "goto" { return false; }
    let range = piece.fuel - FUEL_RESERVE - 1;
    range < 0 || game.view.near("city", piece.place, range).is_empty()
}

/// What a piece could attack or land at from where it is, in words; or ().
fn concern(game, piece) {
    let type = types::TYPES[piece.type];
    let ground = grid(game.ground.around(piece.place));
    let marks = grid(game.marks.around(piece.place));
    let enemies = marks.lookup(types::ENEMIES[piece.owner]) & ground.lookup(type.enters);
    if piece.container == () && enemies.sum() > 0 {
        return `there is an enemy ${types::BY_MARK[marks[enemies.peak()]].title} beside it`;
    }
    let has_troops = type.captures || (type.carries == "army" && !piece.contents.is_empty());
    if has_troops && piece.order != "ferry" && ground.lookup(board::FOREIGN_CITIES[piece.owner]).sum() > 0 {
        "there is a city to take beside it"
    }
}

private fn has_foreign_neighbour(game, piece) {
    let seat = piece.owner;
    for mark in game.marks.around(piece.place) {
        if mark != board::EMPTY && board::owner_of(mark) != seat { return true; }
    }
    for ground in game.ground.around(piece.place) {
        if ground >= board::NEUTRAL && ground != board::CITY + seat { return true; }
    }
    false
}

// Refusing a save of the original that no game of it could have written, or that the theme has no room for.

import "rules/types" as types;

/// Refuses the file as damaged.
fn damaged(cause) {
    reject(`it is a damaged save of VMS Empire: ${cause}.`);
}

/// Refuses the file because of the theme or a mod.
fn unsuited(cause) {
    reject(`this theme cannot play that save of VMS Empire: ${cause}.`);
}

/// A number from the file, which must be from `low` to `high`.
fn within(what, number, low, high) {
    if number < low || number > high { damaged(`${what} is ${number}, and must be from ${low} to ${high}`); }
    number
}

/// Refuses the file if a mask of the map has any square. `cause` stands before the first one's label.
fn nowhere(game, mask, cause) {
    if mask.sum() > 0 { damaged(`${cause} at ${game.label(mask.peak())}`); }
}

/// The theme's type of this name.
fn needed_type(name) {
    types::TYPES.get(name) ?? unsuited(`it has no ${name}`)
}

// Checks for the `check_world` hook. Each rejects the world with its cause. `what` names a value in messages.

/// Looking into each entity's arrays and maps costs too much of a budget for more than this many.
const MOST_INSPECTED = 5000;
const TYPE_NAMES = #{
    "i64": "a whole number", "f64": "a number", "bool": "true or false", "string": "text",
    "array": "an array", "List": "an array", "map": "a map", "Record": "a map", "()": "missing",
};

/// Rejects the world unless something holds.
fn need(holds, cause) {
    if !holds { reject(`${cause}.`); }
}

/// A value must be a whole number from `low` to `high`.
fn within(what, value, low, high) {
    if type_of(value) != "i64" || value < low || value > high {
        reject(`the saved ${what} is ${shown(value)}, but must be a whole number from ${low} to ${high}.`);
    }
}

/// A value must have the type of an example. A map needs the example's keys and may have more, each item of
/// an array is held to the example's first, a whole number will do for a float, and `()` stands for anything.
fn like(what, value, example) {
    if example == () { return; }
    let wanted = TYPE_NAMES[type_of(example)];
    let found = TYPE_NAMES[type_of(value)];
    if found != wanted && !(wanted == "a number" && found == "a whole number") {
        reject(`the saved ${what} is ${found}, but must be ${wanted}.`);
    }
    if wanted == "a map" {
        for key in example.keys() { like(`${what}.${key}`, value.get(key), example[key]); }
    } else if wanted == "an array" && !example.is_empty() {
        for item in value { like(`entry of ${what}`, item, example[0]); }
    }
}

/// A store must hold something `like` each entry of a map.
fn stored(store, examples) {
    for key in examples.keys() { like(key, store.get(key), examples[key]); }
}

/// The same for entries that a store may lack.
fn stored_if_any(store, examples) {
    for key in store.keys().filter(|key| key in examples) { like(key, store[key], examples[key]); }
}

/// Each of some names must be in an array of those that are defined, or be a key of such a map.
fn defined(what, names, known) {
    for name in names {
        if type_of(name) != "string" || name !in known { reject(`there is no ${what} "${shown(name)}".`); }
    }
}

/// A map must have only `defined` keys, and values `like` an example.
fn keyed(what, entries, known, example) {
    defined(what, entries.keys(), known);
    for key in entries.keys() { like(`figure for ${key}`, entries[key], example); }
}

/// All entities of a kind, which must have each of these `links` ("owner", "place") and every attribute whose
/// first value is not `()`. The engine has checked the types of those that are there.
fn entities(game, kind_name, attributes, links) {
    let all = game.all(kind_name);
    for name in attributes.keys().filter(|name| attributes[name] != ()) + links {
        none(all.having(name, ()), `has no ${name}`);
    }
    all
}

/// A selection must be empty. `cause` says what is wrong with a member.
fn none(selection, cause) {
    let entity = selection.first();
    if entity != () { reject(`${entity.kind} ${entity.number} ${cause}.`); }
}

/// An attribute of each member must be one of an array of names.
fn among(selection, attribute, what, known) {
    let stray = selection.lacking(attribute, known).first();
    if stray != () { defined(what, [stray[attribute]], known); }
}

/// An attribute of each member must be a whole number from `low` to `high`.
fn bounded(selection, attribute, low, high) {
    let stray = selection.below(attribute, low).first() ?? selection.above(attribute, high).first();
    let sample = inspected(selection);
    if stray == () && sample.above(attribute, low - 1).count() < sample.count() {
        stray = sample.to_array().find(|entity| type_of(entity[attribute]) != "i64");
    }
    if stray != () { within(`${attribute} of ${stray.kind} ${stray.number}`, stray[attribute], low, high); }
}

/// As many of a selection as a hook can afford to look into one by one.
fn inspected(selection) {
    selection.limit(MOST_INSPECTED)
}

/// A layer must have this size, and cells from 0 to `high`.
fn cells(what, layer, rows, columns, high) {
    need(layer.rows == rows && layer.columns == columns, `the layer ${what} is not ${rows} by ${columns}`);
    let is_sound = rows * columns == 0 || (layer[layer.peak()] <= high && layer.below(0).sum() == 0);
    need(is_sound, `the layer ${what} holds a value that is not from 0 to ${high}`);
}

private fn shown(value) {
    if value == () { "missing" } else { `${value}` }
}

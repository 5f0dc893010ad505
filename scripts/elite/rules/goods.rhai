// The table of goods. Each is the theme's entry, and also has:
//   row             its place in the table
//   cargo           the key under which `game.me` counts it, once any has been aboard
//   loading         what a unit that comes aboard does to `game.me`, as rates for `exchange`
//   unloading       the reverse
//   bought, sold    the theme's words for a trade, lacking only the amount and the money
//   typed_as_all    only if the player named it by the word "all", and may have meant the whole hold

import "rules/names" as names;

const PLAIN = catalogue(false);
const CENSORED = catalogue(true);
const PLAIN_BY_PREFIX = first_by_prefix(PLAIN);
const CENSORED_BY_PREFIX = first_by_prefix(CENSORED);

/// Every good in table order, under the names that this run uses.
fn listed(view) {
    if view.options.censored { CENSORED } else { PLAIN }
}

/// The argument type of a good: the first in the table that a word begins.
fn argument() {
    custom(resolve, suggest)
}

private fn resolve(view, word) {
    let index = if view.options.censored { CENSORED_BY_PREFIX } else { PLAIN_BY_PREFIX };
    index.get(to_lower(word)) ?? names::reject_unknown("one of the goods", word, suggest(view))
}

private fn suggest(view) {
    listed(view).map(|good| command_word(view, good))
}

/// One word that names a good in a command, or its whole name if the first word would mean another.
fn command_word(view, good) {
    let word = good.name.split(" ")[0].to_lower();
    if resolve(view, word).row == good.row { word } else { good.name.to_lower() }
}

private fn catalogue(censored) {
    let entries = theme().goods;
    let words = theme().words;
    let all = [];
    for (id, row) in entries.keys().sorted_by(|id| theme().goods[id].order) {
        let good = entries[id].to_map();
        if censored { good.name = good.censored_name ?? good.name; }
        let cargo = "cargo_" + id;
        let blanks = #{ good: good.name, unit: good.unit, amount: "{amount}", money: "{money}" };
        all.push(good + #{
            row: row,
            cargo: cargo,
            loading: stowage(good, cargo, 1),
            unloading: stowage(good, cargo, -1),
            bought: fill(words.bought, blanks),
            sold: fill(words.sold, blanks),
        });
    }
    all
}

private fn stowage(good, cargo, units) {
    let rates = if good.bulky { #{ hold_free: -units } } else { #{} };
    rates[cargo] = units;
    rates
}

private fn first_by_prefix(all) {
    let index = names::by_prefix(all);
    for prefix in index.keys() { index[prefix] = index[prefix][0]; }
    if "all" in index { index["all"] = index["all"].to_map() + #{ typed_as_all: true }; }
    index
}

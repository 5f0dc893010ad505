// The table of goods. Each is the theme's entry, with its key as `id`.

import "rules/names" as names;

const PLAIN = catalogue(false);
const CENSORED = catalogue(true);
const BY_ID = theme().goods;

/// Every good in table order, under the names that this run uses.
fn listed(view) {
    if view.options.censored { CENSORED.listed } else { PLAIN.listed }
}

/// The argument type of a good: the first in the table that a word begins.
fn argument() {
    custom(resolve, suggest)
}

private fn resolve(view, word) {
    let index = if view.options.censored { CENSORED.by_prefix } else { PLAIN.by_prefix };
    let meant = index.get(word.to_lower()) ?? names::reject_unknown("one of the goods", word, suggest(view));
    meant[0]
}

private fn suggest(view) {
    listed(view).map(|good| command_word(view, good))
}

/// One word that names a good in a command, or its whole name if the first word would mean another.
fn command_word(view, good) {
    let word = good.name.split(" ")[0].to_lower();
    if resolve(view, word).id == good.id { word } else { good.name.to_lower() }
}

private fn catalogue(censored) {
    let entries = theme().goods;
    let all = [];
    for id in entries.keys() {
        let good = entries[id].to_map();
        good.id = id;
        if censored { good.name = good.censored_name ?? good.name; }
        all.push(good);
    }
    all = all.sorted_by(|good| good.order);
    #{ listed: all, by_prefix: names::by_prefix(all) }
}

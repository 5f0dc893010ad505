// Arrays, and a theme's lists. No function here changes what it is given.

/// The `name` of each entry.
fn names(entries) {
    entries.map(|entry| entry.name)
}

/// A map from each text in a list to how often it occurs.
fn tally(texts) {
    let counts = #{};
    for text in texts { counts[text] = (counts.get(text) ?? 0) + 1; }
    counts
}

/// The items of several lists, as one.
fn flattened(lists) {
    let items = [];
    for list in lists { items += list; }
    items
}

/// The list less every copy of an item.
fn without(list, item) {
    list.filter(|other| other != item)
}

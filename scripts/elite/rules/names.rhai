// Finding things by the start of their names.

import "lib/strings" as strings;

/// How much of a word that was not understood is quoted back.
const LONGEST_QUOTE = 30;

/// Maps each lower-case prefix to the items whose `name` it can mean, in their order. A whole name means only
/// those that bear it.
fn by_prefix(items) {
    let begun = #{};
    let whole = #{};
    for item in items {
        let name = item.name.to_lower();
        if name in whole { whole[name].push(item); } else { whole[name] = [item]; }
        for length in 1..name.len() {
            let prefix = name.sub_string(0, length);
            if prefix in begun { begun[prefix].push(item); } else { begun[prefix] = [item]; }
        }
    }
    begun + whole
}

/// Rejects a word that begins none of the names, and offers the nearest.
fn reject_unknown(what, word, names) {
    let quote = strings::excerpt(word, LONGEST_QUOTE);
    reject("`" + quote + "` is not " + what + "." + did_you_mean(quote, names));
}

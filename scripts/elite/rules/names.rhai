// Spelling names, and finding things by the start of theirs.

/// How much of a word that was not understood is quoted back.
const LONGEST_QUOTE = 30;

/// The word with only its first letter a capital.
fn capitalised(word) {
    word.sub_string(0, 1).to_upper() + word.sub_string(1).to_lower()
}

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
    let quote = if word.len() > LONGEST_QUOTE { word.sub_string(0, LONGEST_QUOTE) + "..." } else { word };
    reject("`" + quote + "` is not " + what + "." + did_you_mean(quote, names));
}

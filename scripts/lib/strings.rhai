// Spelling, shortening and recognising words.

/// For `is_made_of`.
const DIGITS = "0123456789";

/// The text with its first letter a capital, and the rest as it was.
fn capitalised(text) {
    text.sub_string(0, 1).to_upper() + text.sub_string(1)
}

/// The first `longest` characters of a text, and three dots if it has more.
fn excerpt(text, longest) {
    if text.len() > longest { text.sub_string(0, longest) + "..." } else { text }
}

/// Whether every character of a text is among those `allowed`. That is true of an empty text.
fn is_made_of(text, allowed) {
    text.to_chars().all(|letter| letter in allowed)
}

/// The names that a typed word can mean: itself if it is one of them, or else all that it begins.
fn meanings(word, names) {
    if word in names { [word] } else { names.filter(|name| name.starts_with(word)) }
}

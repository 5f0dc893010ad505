// Spelling, shortening and recognising words.

/// For `is_made_of`.
const DIGITS = "0123456789";

/// The text with its first letter a capital, and the rest as it was.
fn capitalised(text) {
    text.sub_string(0, 1).to_upper() + text.sub_string(1)
}

/// A name with spaces for its underscores: "black_hole" is "black hole".
fn spaced(name) {
    name.split("_").join(" ")
}

/// A count with its noun, which takes an s: "1 day" or "3 days".
fn counted(count, noun) {
    if count == 1 { `1 ${noun}` } else { `${count} ${noun}s` }
}

/// A number with a plus before it if it is above 0.
fn signed(number) {
    if number > 0 { `+${number}` } else { `${number}` }
}

/// The first `longest` characters of a text, and three dots if it has more.
fn excerpt(text, longest) {
    if text.len() > longest { text.sub_string(0, longest) + "..." } else { text }
}

/// Whether every character of a text is among those `allowed`. That is true of an empty text.
fn is_made_of(text, allowed) {
    text.to_chars().all(|letter| letter in allowed)
}

/// The number that a text of 1 to `most_digits` digits spells. For any other text, or for `()`, it is `()`.
/// A whole number has room for 18 digits.
fn whole_number(text, most_digits) {
    if text != () && text.len() in 1..=most_digits && is_made_of(text, DIGITS) { parse_int(text) }
}

/// The names that a typed word can mean: itself if it is one of them, or else all that it begins.
fn meanings(word, names) {
    if word in names { [word] } else { names.filter(|name| name.starts_with(word)) }
}

//! How a command line holds a word that has spaces or quotes in it.

const PLAIN: char = '"';
/// Word processors put these in place of plain quotes, and not always in pairs.
const CURLY: [char; 4] = [PLAIN, '“', '”', '„'];
const ANGLED: [char; 2] = ['«', '»'];

pub fn is_quote(letter: char) -> bool {
    CURLY.contains(&letter) || ANGLED.contains(&letter)
}

/// A word as it must be typed to be read back as it is.
pub fn quoted(word: &str) -> String {
    let is_kept_bare = |letter: char| letter.is_ascii_graphic() || (letter.is_alphanumeric() && letter < '\u{ff00}');
    let is_plain = !word.is_empty() && word.chars().all(is_kept_bare) && !word.starts_with(['#', PLAIN]);
    if is_plain { word.to_owned() } else { format!("\"{}\"", word.replace(PLAIN, "\"\"")) }
}

/// The word that a text starts with, in quotes, and the rest. Two plain quotes in a row stand for one. Quotes of
/// another sort than the opening one are part of the word, unless nothing else closes it.
pub fn unquote(text: &str) -> Option<(String, &str)> {
    let opening = text.chars().next()?;
    let inside = &text[opening.len_utf8()..];
    let alike: &[char] = match opening {
        PLAIN => &[PLAIN],
        _ if ANGLED.contains(&opening) => &ANGLED,
        _ => &CURLY,
    };
    until_closed(inside, alike).or_else(|| inside.split_once(is_quote).map(|(word, rest)| (word.to_owned(), rest)))
}

fn until_closed<'a>(mut inside: &'a str, closers: &[char]) -> Option<(String, &'a str)> {
    let mut word = String::new();
    loop {
        let (part, rest) = inside.split_once(closers)?;
        word.push_str(part);
        match inside[part.len()..].strip_prefix("\"\"") {
            Some(more) => inside = more,
            None => return Some((word, rest)),
        }
        word.push(PLAIN);
    }
}

//! "Did you mean ...?"

/// The candidate that `typed` is most likely a slip for, if any is close.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_WORD: usize = 64;
    if typed.len() > LONGEST_WORD {
        return None;
    }
    let typed = typed.to_lowercase();
    let allowed = typed.chars().count().div_ceil(3);
    let scored = candidates.into_iter().map(|name| (strsim::osa_distance(&typed, &name.to_lowercase()), name));
    scored.filter(|&(edits, name)| edits <= allowed && edits < name.len()).min().map(|(_, name)| name)
}

/// A question to add to a message, with a space before it; empty if nothing is close.
pub fn did_you_mean<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    nearest(typed, candidates).map_or_else(String::new, |name| format!(" Did you mean `{name}`?"))
}

/// "a, b or c", cut short if the list is long.
pub fn alternatives<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    const SHOWN: usize = 20;
    let names: Vec<&str> = names.into_iter().collect();
    match names.as_slice() {
        [] => "nothing".to_owned(),
        [only] => (*only).to_owned(),
        _ if names.len() > SHOWN => format!("{} or {} more", names[..SHOWN].join(", "), names.len() - SHOWN),
        [most @ .., last] => format!("{} or {last}", most.join(", ")),
    }
}

/// The start of a user's text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const SHOWN: usize = 120;
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

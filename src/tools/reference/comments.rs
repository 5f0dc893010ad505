//! The comments that document a script.

use crate::tools::reading::Reading;

const STORE: &str = "Store ";

fn comment(line: &str) -> Option<&str> {
    Some(line.trim().strip_prefix("//")?.trim_start_matches(['/', '!']).trim())
}

/// The key and the start of its description, in a comment such as `Store game.me.cash: what it holds.`
fn store(comment: &str) -> Option<(&str, &str)> {
    let (key, description) = comment.strip_prefix(STORE)?.split_once(':')?;
    (key.starts_with("game.") && !key.contains(' ')).then(|| (key, description.trim()))
}

/// Some comments, as one paragraph and the stores that they describe. A store's description runs to a full stop.
fn divide<'a>(comments: impl Iterator<Item = &'a str>) -> (String, Vec<(String, String)>) {
    let (mut prose, mut stores, mut is_open) = (Vec::new(), Vec::<(String, String)>::new(), false);
    for comment in comments {
        match (store(comment), stores.last_mut().filter(|_| is_open)) {
            (Some((key, description)), _) => stores.push((key.to_owned(), description.to_owned())),
            (None, Some((_, description))) => *description = format!("{description} {comment}"),
            (None, None) => {
                prose.extend(comment.split_whitespace());
                continue;
            }
        }
        is_open = !comment.is_empty() && !comment.ends_with('.');
    }
    (prose.join(" "), stores)
}

/// The comment that a file starts with.
pub fn opening(script: &Reading) -> String {
    divide(script.gap_before(0).trim_start().lines().map_while(comment)).0
}

/// The comment on the lines directly above a token.
pub fn above(script: &Reading, index: usize) -> String {
    // The gap's first line is the end of the one before, and its last is the start of the token's own.
    let lines: Vec<&str> = script.gap_before(index).split('\n').skip(usize::from(index > 0)).collect();
    let comments: Vec<&str> = lines.into_iter().rev().skip(1).map_while(comment).collect();
    divide(comments.into_iter().rev()).0
}

/// The comment above a token, or else at the end of its line.
pub fn beside(script: &Reading, index: usize) -> String {
    let mut gaps = (index + 1..=script.len()).map(|later| script.gap_before(later));
    let mut after = || comment(gaps.find(|gap| gap.contains('\n') || gap.contains("//"))?.lines().next()?);
    Some(above(script, index)).filter(|above| !above.is_empty()).unwrap_or_else(|| after().unwrap_or_default().into())
}

/// The keys of stores that a file describes, each with its description.
pub fn stores(script: &Reading) -> Vec<(String, String)> {
    let runs = (0..=script.len()).map(|index| script.gap_before(index)).filter(|gap| gap.contains(STORE));
    runs.flat_map(|gap| divide(gap.lines().map(|line| comment(line).unwrap_or_default())).1).collect()
}

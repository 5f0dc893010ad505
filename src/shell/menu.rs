//! What bare `satrap` offers on a terminal.

use std::io;

use super::terminal::{read_line, write_line};
use crate::play::Failure;
use crate::play::launch::Launch;
use crate::script::Rules;
use crate::script::source::built_in_games;

/// Asks for a game and a theme, and returns the arguments that mean the same; none if the user leaves.
pub fn choose() -> Result<Option<Vec<String>>, Failure> {
    let mut games = Vec::new();
    for name in built_in_games() {
        games.push((name.to_owned(), Rules::load(Launch::new(name).read()?)?.manifest.about.title.clone()));
    }
    write_line("Satrap plays these games. For its tools, see `satrap --help`.")?;
    let readable = |game: &str| Launch::new(game).read().map(drop);
    let Some(game) = pick(&games, "Which game? Give a number, a name or a folder", readable)? else { return Ok(None) };
    let rules = Rules::load(Launch::new(&game).read()?)?;
    let mut themes = rules.sources.theme_names();
    if themes.is_empty() {
        return Ok(Some(vec![game]));
    }
    themes.sort_by_key(|theme| rules.manifest.about.default_theme.as_ref() != Some(theme));
    let themes: Vec<(String, String)> = themes.into_iter().map(|theme| (theme, String::new())).collect();
    let readable = |theme: &str| Launch { theme: Some(theme.to_owned()), ..Launch::new(&game) }.read().map(drop);
    let theme = pick(&themes, "Which theme? Give a number, a name or a .rhai file of your own", readable)?;
    Ok(theme.map(|theme| vec![game, "--theme".into(), theme]))
}

/// Offers numbered choices, the first being the default, until an answer passes `check`.
fn pick(
    choices: &[(String, String)],
    question: &str,
    check: impl Fn(&str) -> Result<(), Failure>,
) -> io::Result<Option<String>> {
    for (index, (name, about)) in choices.iter().enumerate() {
        write_line(format!("  {}  {name:10}{about}", index + 1).trim_end())?;
    }
    while let Some(answer) = read_line(&format!("{question} [1]: "))? {
        let by_number = answer.parse::<usize>().ok().and_then(|number| choices.get(number.checked_sub(1)?));
        let by_name = || choices.iter().find(|(name, _)| name.starts_with(&answer.to_lowercase()));
        let choice = by_number.or_else(by_name).map_or(answer.clone(), |(name, _)| name.clone());
        match check(&choice) {
            Ok(()) => return Ok(Some(choice)),
            Err(failure) => write_line(&failure.to_string())?,
        }
    }
    Ok(None)
}

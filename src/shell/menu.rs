//! The choices offered on a terminal before a game starts.

use std::io::{self, IsTerminal};

use super::terminal::{read_line, write_line};
use crate::play::Failure;
use crate::play::launch::Launch;
use crate::script::Rules;
use crate::script::manifest::ThemeOption;
use crate::script::source::built_in_games;

/// Any of these flags settles the theme, or means that no new game is being set up by hand.
const DECISIVE_FLAGS: [&str; 5] = ["--theme", "--load", "--json", "--help", "-h"];
/// What fits beside a name in 80 columns.
const LONGEST_SUMMARY: usize = 64;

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
    Ok(choose_theme(&game, &rules)?.map(|flags| [vec![game], flags].concat()))
}

/// The arguments of `satrap GAME`. If the game sorts its themes into families, with a `theme_option`, and a person
/// has named none, they are asked. None if they leave.
pub fn complete(game: &str, arguments: &[String]) -> Result<Option<Vec<String>>, Failure> {
    let has = |flag: &str| arguments.iter().any(|argument| argument.split('=').next() == Some(flag));
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() || DECISIVE_FLAGS.into_iter().any(has) {
        return Ok(Some(arguments.to_vec()));
    }
    let rules = Rules::load(Launch::new(game).read()?)?;
    if rules.manifest.about.theme_option.as_ref().is_none_or(|option| has(&format!("--{}", option.name))) {
        return Ok(Some(arguments.to_vec()));
    }
    Ok(choose_theme(game, &rules)?.map(|flags| [flags.as_slice(), arguments].concat()))
}

/// Asks for a family of themes if the game has them, then for a theme. Returns the flags that mean the same.
fn choose_theme(game: &str, rules: &Rules) -> Result<Option<Vec<String>>, Failure> {
    let about = &rules.manifest.about;
    let (mut names, mut usual, mut flags) = (rules.sources.theme_names(), about.default_theme.as_ref(), Vec::new());
    if names.is_empty() {
        return Ok(Some(flags));
    }
    let mut family = String::new();
    if let Some(option) = &about.theme_option {
        let Some(chosen) = choose_family(rules, option)? else { return Ok(None) };
        usual = option.themes.get(&chosen);
        names.retain(|name| name.starts_with(&chosen) || usual == Some(name));
        flags = vec![format!("--{}", option.name.replace('_', "-")), chosen.clone()];
        family = format!(" of {} {chosen}", option.name);
    }
    names.sort_by_key(|name| usual != Some(name));
    let themes: Vec<(String, String)> = names.iter().map(|name| (name.clone(), summary(rules, name))).collect();
    let sound = |theme: &str| {
        let sources = Launch { theme: Some(theme.to_owned()), ..Launch::new(game) }.read()?;
        Ok(Rules::load(sources).map(drop)?)
    };
    let question = format!("Which theme{family}? Give a number, a name or a .rhai file of your own");
    Ok(pick(&themes, &question, sound)?.map(|theme| [flags, vec!["--theme".into(), theme]].concat()))
}

fn choose_family(rules: &Rules, option: &ThemeOption) -> io::Result<Option<String>> {
    let offered = option.themes.iter().map(|(value, theme)| (value.clone(), summary(rules, theme)));
    let mut families: Vec<(String, String)> = offered.chain(option.refused.clone()).collect();
    families.sort();
    let playable = |value: &str| match option.refused.get(value) {
        _ if option.themes.contains_key(value) => Ok(()),
        Some(reason) => Err(Failure::Usage(reason.clone())),
        None => Err(Failure::Usage(format!("Choose a {} from the list.", option.name))),
    };
    pick(&families, &format!("Which {}?", option.name), playable)
}

/// The comment that a theme opens with, if it is a whole sentence on one line.
fn summary(rules: &Rules, theme: &str) -> String {
    let text = rules.sources.theme(theme).map(|script| script.text).unwrap_or_default();
    let comment = text.lines().next().and_then(|line| line.strip_prefix("// "));
    comment.filter(|comment| comment.ends_with('.') && comment.len() <= LONGEST_SUMMARY).unwrap_or_default().to_owned()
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
        let exact = choices.iter().find(|(name, _)| *name == answer);
        let choice = exact.or(by_number).or_else(by_name).map_or(answer.clone(), |(name, _)| name.clone());
        match check(&choice) {
            Ok(()) => return Ok(Some(choice)),
            Err(failure) => write_line(&failure.to_string())?,
        }
    }
    Ok(None)
}

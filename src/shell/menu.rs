//! The choices offered on a terminal before a game starts.

use std::io;
use std::path::PathBuf;
use std::time::SystemTime;

use super::command_line::{CommandLine, ThemeOption, has_launch};
use super::failure::Failure;
use super::invocation::Invocation;
use super::launch::Launch;
use super::terminal::{read_line, write_line};
use super::{mods, saves};
use crate::kernel::value::Value;
use crate::play::{Options, read_plain};
use crate::script::Rules;
use crate::script::manifest::GameOption;
use crate::script::source::{GameSource, built_in_games};
use crate::script::types::Form;
use crate::storage::{SaveFile, Shelf, read, save};

const MOST_GAMES_UNDER_WAY: usize = 9;
const PLAIN: &str = "plain";
/// The option that `lib/tutorial` declares.
pub const TUTORIAL: &str = "tutorial";
/// What fits beside a name in 80 columns.
const LONGEST_SUMMARY: usize = 64;

/// A saved game that is not over.
struct UnderWay {
    /// As the command line would name it.
    game: String,
    id: String,
    path: PathBuf,
    description: String,
}

/// Asks for a game under way, or for a new game and its theme. Returns the arguments that mean the same; none if
/// the user leaves.
pub fn choose() -> Result<Option<Vec<String>>, Failure> {
    let all_rules = built_in_games().into_iter().map(|name| Launch::new(name).load()).collect::<Result<Vec<_>, _>>()?;
    let manifests = || all_rules.iter().map(|rules| &rules.manifest);
    let usual_files = manifests().filter(|game| !has_launch(game)).map(|game| saves::usual_file(game, &Options::new()));
    let under_way = games_under_way(usual_files.map(Into::into).collect());
    let new = manifests().map(|game| (game.about.name.clone(), game.about.title.clone()));
    let choices: Vec<_> =
        new.chain(under_way.iter().map(|found| (found.game.clone(), found.description.clone()))).collect();
    write_line("Satrap plays these games. For its tools, see `satrap --help`.")?;
    list(&choices[..all_rules.len()], 1)?;
    if !under_way.is_empty() {
        write_line("Or go on with a game that is under way:")?;
        list(&choices[all_rules.len()..], all_rules.len() + 1)?;
    }
    // A save carries its game, whose folder may be elsewhere.
    let is_saved = |game: &str| under_way.iter().any(|found| found.game == game);
    let readable = |game: &str| if is_saved(game) { Ok(()) } else { Launch::new(game).read().map(drop) };
    let Some((index, game)) = select(&choices, "Which game? Give a number, a name or a folder", readable)? else {
        return Ok(None);
    };
    if let Some(found) = index.and_then(|index| under_way.get(index.checked_sub(all_rules.len())?)) {
        return Ok(Some(vec![game, "--load".into(), found.path.display().to_string()]));
    }
    let rules = Launch::new(&game).load()?;
    let Some(theme) = choose_theme(&game, &rules)? else { return Ok(None) };
    Ok(choose_extra(&game, &rules)?.map(|extra| [vec![game, "--new".into()], theme, extra].concat()))
}

/// Offers the plain game, its tutorial and each of its mods. Returns the flags that mean the same.
fn choose_extra(game: &str, rules: &Rules) -> Result<Option<Vec<String>>, Failure> {
    let mut choices = vec![(PLAIN.to_owned(), "The game as it is".to_owned())];
    let tutorial =
        rules.manifest.options.iter().find(|option| option.name == TUTORIAL && matches!(option.kind.form, Form::Flag));
    choices.extend(tutorial.map(|option| (option.name.clone(), option.help.clone())));
    choices
        .extend(mods::made_for(&rules.manifest.about.name).into_iter().map(|package| (package.path, package.summary)));
    if choices.len() == 1 {
        return Ok(Some(Vec::new()));
    }
    let flags = |choice: &str| match choice {
        PLAIN => Vec::new(),
        TUTORIAL if tutorial.is_some() => vec![format!("--{TUTORIAL}")],
        name => vec!["--mod".into(), name.to_owned()],
    };
    let sound = |choice: &str| {
        Launch { mods: flags(choice).into_iter().skip(1).collect(), ..Launch::new(game) }.load().map(drop)
    };
    Ok(pick(&choices, "Which way to play? Give a number, a name or a mod of your own", sound)?
        .map(|choice| flags(&choice)))
}

/// The latest first, from the shelf and these files. Of each game only the latest copy is listed.
fn games_under_way(mut files: Vec<PathBuf>) -> Vec<UnderWay> {
    files.extend(Shelf::find().iter().flat_map(Shelf::all_games));
    let mut dated: Vec<_> = files.into_iter().filter_map(|path| Some((read::modified(&path)?, path))).collect();
    dated.sort_by_key(|(time, _)| *time);
    let mut found: Vec<UnderWay> = Vec::new();
    for game in dated.into_iter().rev().filter_map(|(time, path)| describe(path, time)) {
        if found.iter().all(|later| later.id != game.id) {
            found.push(game);
        }
        if found.len() == MOST_GAMES_UNDER_WAY {
            break;
        }
    }
    found
}

fn describe(path: PathBuf, time: SystemTime) -> Option<UnderWay> {
    let save = save::read(&path).ok().filter(|save| !save.world.clock.over)?;
    let game = match &save.sources.game {
        GameSource::BuiltIn(name) => name.clone(),
        GameSource::Folder(folder) => folder.path.clone(),
    };
    let date = jiff::ZonedDateTime::try_from(time).ok()?.strftime("%Y-%m-%d %H:%M");
    let open = if SaveFile::is_open(&path) { ", open in another terminal" } else { "" };
    let (round, moves) = (save.world.clock.round, save.journal.all_entries().count());
    let description = format!("round {round}, {moves} command{}, {date}{open}", if moves == 1 { "" } else { "s" });
    Some(UnderWay { game, id: save.journal.id.clone(), path, description })
}

/// The flags that a new game still needs. If it sorts its themes into families, with a `theme_option`, and the user
/// has named none, they are asked. None if they leave.
pub fn theme_flags(invocation: &Invocation) -> Result<Option<Vec<String>>, Failure> {
    match CommandLine::of(&invocation.rules.manifest).theme_option.is_some() && invocation.launch.theme.is_none() {
        true => choose_theme(&invocation.launch.game, &invocation.rules),
        false => Ok(Some(Vec::new())),
    }
}

/// Asks for a family of themes if the game has them, then for a theme. Returns the flags that mean the same.
fn choose_theme(game: &str, rules: &Rules) -> Result<Option<Vec<String>>, Failure> {
    let about = &rules.manifest.about;
    let (mut names, mut usual, mut flags) = (rules.sources.theme_names(), about.default_theme.as_ref(), Vec::new());
    if names.is_empty() {
        return Ok(Some(flags));
    }
    let mut family = String::new();
    if let Some(option) = &CommandLine::of(&rules.manifest).theme_option {
        let Some(chosen) = choose_family(rules, option)? else { return Ok(None) };
        usual = option.themes.get(&chosen);
        names.retain(|name| name.starts_with(&chosen) || usual == Some(name));
        flags = vec![format!("--{}", option.name.replace('_', "-")), chosen.clone()];
        family = format!(" of {} {chosen}", option.name);
    }
    names.sort_by_key(|name| usual != Some(name));
    let themes: Vec<(String, String)> = names.iter().map(|name| (name.clone(), summary(rules, name))).collect();
    let sound = |theme: &str| Launch { theme: Some(theme.to_owned()), ..Launch::new(game) }.load().map(drop);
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
pub fn summary(rules: &Rules, theme: &str) -> String {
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
    list(choices, 1)?;
    Ok(select(choices, question, check)?.map(|(_, name)| name))
}

fn list(choices: &[(String, String)], first: usize) -> io::Result<()> {
    let mut numbered = (first..).zip(choices);
    numbered.try_for_each(|(number, (name, about))| write_line(format!("{number:>3}  {name:9} {about}").trim_end()))
}

/// The answer, with its place among the choices if it is one of them.
fn select(
    choices: &[(String, String)],
    question: &str,
    check: impl Fn(&str) -> Result<(), Failure>,
) -> io::Result<Option<(Option<usize>, String)>> {
    while let Some(answer) = read_line(&format!("{question} [1]: "))? {
        let by_number = answer.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let by_name = || choices.iter().position(|(name, _)| name.starts_with(&answer.to_lowercase()));
        let exact = choices.iter().position(|(name, _)| *name == answer);
        let index = exact.or(by_number.filter(|&index| index < choices.len())).or_else(by_name);
        let choice = index.map_or(answer, |index| choices[index].0.clone());
        match check(&choice) {
            Ok(()) => return Ok(Some((index, choice))),
            Err(failure) => write_line(&failure.to_string())?,
        }
    }
    Ok(None)
}

/// Asks for the options that a game wants asked, and takes those that it suggests, unless they were given.
pub fn ask_options(invocation: &mut Invocation) -> io::Result<()> {
    let (rules, given) = (invocation.rules.clone(), invocation.setup.options.clone());
    let has_seats = !invocation.launch.players.is_empty();
    let is_given = |flag: &String| given.contains_key(flag) || (flag == "seats" && has_seats);
    let is_open = |option: &&GameOption| !is_given(&option.name) && !option.settings.unless.iter().any(is_given);
    for option in rules.manifest.options.iter().filter(is_open) {
        let answer = option.settings.question.as_ref().map(|question| ask_option(option, question)).transpose()?;
        let value = answer.flatten().or_else(|| option.settings.suggested.clone());
        invocation.setup.options.extend(value.map(|value| (option.name.clone(), value)));
    }
    Ok(())
}

/// `None` if the player takes what is offered.
fn ask_option(option: &GameOption, question: &str) -> io::Result<Option<Value>> {
    let usual = option.settings.suggested.as_ref().or(option.kind.default.as_ref()).cloned().unwrap_or_default();
    while let Some(answer) = read_line(&format!("{question} [{usual}] "))?.filter(|answer| !answer.is_empty()) {
        match read_plain(&option.kind.form, &answer) {
            Ok(value) => return Ok(Some(value)),
            Err(reason) => write_line(&reason)?,
        }
    }
    Ok(None)
}

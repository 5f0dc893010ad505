//! `satrap upgrade`: moving a shared world to this release's rules, or to other mods.

use std::rc::Rc;

use clap::{ArgAction, ArgMatches, Command};

use crate::host::{self, Upgraded};
use crate::play::{Reloading, quoted};
use crate::script::Rules;
use crate::script::source::{GameSource, Sources};
use crate::shell::console::Console;
use crate::shell::failure::Failure;
use crate::shell::flags::{switch, valued};
use crate::shell::launch::{Launch, compile};
use crate::shell::{mods, reload};

pub fn command() -> Command {
    Command::new("upgrade").about("Move a shared world to this release's rules, or to changed mods").args([
        super::world::world_argument(),
        valued("mod", "NAME|DIR|ZIP", "Add a mod, or read one anew; may be repeated").action(ArgAction::Append),
        valued("without", "MOD", "Take a mod out; may be repeated").action(ArgAction::Append),
        valued("game", "DIR", "Read the game anew from this folder, if it is not a built-in one"),
        valued("theme", "NAME|FILE", "Change the theme, or read its file anew"),
        switch("check", "Say what would change, and change nothing"),
    ])
}

pub fn run(arguments: &[String]) -> Result<bool, Failure> {
    let matches = super::parse(command(), arguments)?;
    let (path, is_trial) =
        (matches.get_one::<String>("world_file").map_or("", String::as_str), matches.get_flag("check"));
    let upgraded = host::upgrade(path.as_ref(), compile, |old| Ok(new_rules(old, &matches)?), is_trial);
    let upgraded =
        upgraded.map_err(|halt| Failure::Broken(format!("cannot upgrade {path}: {halt}\nIt is as it was.")))?;
    let mut console = Console::plain(None);
    console.say(account_of(path, &upgraded, &listed(&matches, "mod")).join("\n"))?;
    Ok(console.flush().map(|()| true)?)
}

fn listed(matches: &ArgMatches, flag: &str) -> Vec<String> {
    matches.get_many::<String>(flag).into_iter().flatten().cloned().collect()
}

/// Paths inside a world are only labels. So what is read anew is what the user names, and what this release ships or
/// the user has installed.
fn new_rules(old: &Rules, matches: &ArgMatches) -> Result<(Rc<Rules>, Reloading), Failure> {
    let (game, dropped) = (&old.manifest.about.name, listed(matches, "without"));
    dropped.iter().try_for_each(|name| reload::check_loaded(name, old))?;
    let launch = Launch { theme: matches.get_one("theme").cloned(), ..Launch::with_pages(game) };
    let kept = launch.keeping(old, |package| !dropped.iter().any(|name| reload::is_called(package, name))).kept_mods;
    let mut named = listed(matches, "mod");
    let described = named.iter().map(|name| mods::describe(&mods::open(name)?)).collect::<Result<Vec<_>, _>>()?;
    let is_named = |path: &String| {
        old.manifest
            .mods
            .iter()
            .any(|own| own.package.path == *path && described.iter().any(|new| new.is_same_mod(&own.package)))
    };
    let (on_hand, kept_mods): (Vec<String>, _) =
        kept.into_iter().filter(|path| !is_named(path)).partition(|path| mods::is_on_hand(path));
    named.splice(..0, on_hand);
    let mut sources = Sources { pinned: Default::default(), ..(*old.sources).clone() };
    sources.mods.retain(|folder| kept_mods.contains(&folder.path));
    let launch = Launch { mods: named, kept_mods, ..launch };
    let sources = match (matches.get_one::<String>("game"), &sources.game) {
        (Some(folder), _) => Launch { game: folder.clone(), ..launch }.read_over(sources)?,
        (None, GameSource::BuiltIn(name)) => Launch { game: name.clone(), ..launch }.read_over(sources)?,
        (None, GameSource::Folder(_)) => launch.read_beside_game(sources, None)?,
    };
    let new = compile(sources)?;
    if new.manifest.about.name != *game {
        return Err(Failure::Usage(format!("it is a world of {game}, not of {}.", new.manifest.about.name)));
    }
    Ok((new, if dropped.is_empty() { Reloading::Same } else { Reloading::Without(dropped) }))
}

fn account_of(path: &str, upgraded @ Upgraded { old, new, backup }: &Upgraded, named_mods: &[String]) -> Vec<String> {
    let heading = match backup {
        Some(backup) => format!("Upgraded {path}. It is kept as it was in {}.", backup.display()),
        None if upgraded.is_needed() => format!("{path} can be upgraded. Nothing has been changed."),
        None => format!("{path} is up to date."),
    };
    let hint = |name: &str| format!("`--mod {}` reads it", quoted(name));
    let is_unchanged = |path: &str| {
        !mods::is_on_hand(path)
            && !named_mods.iter().any(|name| mods::is_path_of(name, path))
            && new.sources.mods.iter().any(|folder| folder.path == path && old.sources.mods.contains(folder))
    };
    let stored_game = matches!(new.sources.game, GameSource::Folder(_)) && new.sources.game == old.sources.game;
    let note = stored_game.then(|| "The game's own scripts are unchanged; `--game DIR` reads them.".to_owned());
    [heading]
        .into_iter()
        .chain(reload::mod_changes(old, new, |package| is_unchanged(&package.path).then(|| hint(&package.path))))
        .chain(note)
        .collect()
}

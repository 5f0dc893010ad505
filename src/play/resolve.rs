//! From what was typed to a command: a full name, then a short form, then a unique prefix.

use smallvec::SmallVec;

use super::menu::Menu;
use super::words::Words;
use crate::script::halt::Halt;
use crate::script::manifest::Command;
use crate::script::suggest::{alternatives, did_you_mean, excerpt};

/// Reads a command's name off the front of a line.
pub fn resolve<'a>(menu: &'a Menu, words: &mut Words) -> Result<&'a Command, Halt> {
    let typed = words.next().map_err(Halt::Rejected)?.unwrap_or_default().to_lowercase();
    let mode = &menu.mode().name;
    let named = group(menu, &typed);
    let is_meant = |command: &Command| command.head() == typed && command.subcommand() == words.peek().as_deref();
    if !named.is_empty() {
        menu.refuse_closed(is_meant)?;
        return in_group(&named, words);
    }
    let has_short = |command: &Command| command.shorts_in(mode).any(|short| short == typed);
    let head_name = match menu.offered_that(has_short).next() {
        Some(command) if command.subcommand().is_some() => return Ok(command),
        Some(command) => command.head(),
        None => {
            menu.refuse_closed(is_meant)?;
            menu.refuse_closed(|command| command.head() == typed || has_short(command))?;
            by_prefix(menu, &typed)?
        }
    };
    in_group(&group(menu, head_name), words)
}

/// The commands on offer whose first word is `name`.
fn group<'a>(menu: &'a Menu, name: &str) -> SmallVec<[&'a Command; 4]> {
    menu.offered_that(|command| command.name.starts_with(name) && command.head() == name).collect()
}

fn by_prefix<'a>(menu: &'a Menu, typed: &str) -> Result<&'a str, Halt> {
    let begins = |command: &&Command| !typed.is_empty() && command.head().starts_with(typed);
    let mut candidates: Vec<&Command> = menu.offered().filter(begins).filter(|command| !command.in_full).collect();
    keep_earliest(&mut candidates);
    let mut names: Vec<&str> = candidates.into_iter().map(Command::head).collect();
    names.sort_unstable();
    names.dedup();
    let preferred = menu.umpire.manifest().about.prefix_order.iter().find(|name| names.contains(&name.as_str()));
    match (preferred, names.as_slice(), menu.offered().find(begins)) {
        (Some(name), ..) => Ok(name),
        (None, [only], _) => Ok(only),
        (None, [], Some(command)) => Err(Halt::Rejected(format!("`{}` must be typed in full.", command.head()))),
        (None, [], None) => Err(unknown(menu, typed)),
        _ => Err(Halt::Rejected(format!("`{typed}` could be {}.", alternatives(names)))),
    }
}

/// Neither a mod nor a command that yields takes away a prefix that worked without it.
fn keep_earliest(candidates: &mut Vec<&Command>) {
    let earliest = candidates.iter().map(|command| command.rank()).min();
    candidates.retain(|command| Some(command.rank()) == earliest);
}

pub fn unknown(menu: &Menu, typed: &str) -> Halt {
    let mode = &menu.mode().name;
    let elsewhere = menu.open().filter(|command| command.head() == typed && !command.works_in(mode));
    let modes: Vec<&str> = elsewhere.flat_map(|command| &command.modes).map(String::as_str).collect();
    if !modes.is_empty() {
        return Halt::Rejected(format!("`{typed}` works in {} mode, and this is {mode} mode.", alternatives(modes)));
    }
    let hint = match did_you_mean(typed, menu.offered().map(Command::head)) {
        hint if hint.is_empty() => " Type `help` for the list.".to_owned(),
        hint => hint,
    };
    Halt::Rejected(format!("there is no command `{}`.{hint}", excerpt(typed)))
}

/// Picks the subcommand that the next word names, or else the group's bare command.
fn in_group<'a>(group: &[&'a Command], words: &mut Words) -> Result<&'a Command, Halt> {
    let bare = group.iter().copied().find(|command| command.subcommand().is_none());
    if let (Some(bare), 1) = (bare, group.len()) {
        return Ok(bare);
    }
    let typed = words.peek().unwrap_or_default().to_lowercase();
    let with = |fits: &dyn Fn(&Command, &str) -> bool| -> Vec<&'a Command> {
        group
            .iter()
            .copied()
            .filter(|command| command.subcommand().is_some_and(|second| fits(command, second)))
            .collect()
    };
    let mut fitting = with(&|_, second| second == typed);
    if fitting.is_empty() && !typed.is_empty() {
        fitting = with(&|command, second| !command.in_full && second.starts_with(&typed));
        let has_older =
            fitting.iter().any(|command| !command.yields) || bare.is_some_and(|bare| !bare.arguments.is_empty());
        fitting.retain(|command| !(command.yields && has_older));
    }
    match (fitting.as_slice(), bare) {
        ([only], _) => words.next().map(|_| *only).map_err(Halt::Rejected),
        ([], Some(bare)) if typed.is_empty() || !bare.arguments.is_empty() => Ok(bare),
        _ => {
            let offered = if fitting.is_empty() { group } else { &fitting };
            let seconds = alternatives(offered.iter().filter_map(|command| command.subcommand()));
            Err(Halt::Rejected(format!("`{}` goes on with {seconds}.", group[0].head())))
        }
    }
}

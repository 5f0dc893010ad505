//! From what was typed to a command: a full name, then a short form, then a unique prefix.

use smallvec::SmallVec;

use super::umpire::Umpire;
use super::words::Words;
use crate::kernel::Seat;
use crate::script::halt::Halt;
use crate::script::manifest::Command;
use crate::script::suggest::{alternatives, did_you_mean, excerpt};

/// The first word of a command's name: itself, or the group that a subcommand belongs to.
pub fn head(command: &Command) -> &str {
    command.name.split(' ').next().unwrap_or_default()
}

pub fn subcommand(command: &Command) -> Option<&str> {
    command.name.split_once(' ').map(|(_, second)| second)
}

impl Umpire {
    /// Reads a command's name off the front of a line.
    pub fn resolve(&self, seat: Seat, words: &mut Words) -> Result<&Command, Halt> {
        let typed = words.next().map_err(Halt::Rejected)?.unwrap_or_default().to_lowercase();
        let mode = &self.mode(seat).name;
        let named = self.group(seat, &typed);
        let is_meant = |command: &Command| head(command) == typed && subcommand(command) == words.peek().as_deref();
        if !named.is_empty() {
            self.refuse_closed(seat, is_meant)?;
            return in_group(&named, words);
        }
        let has_short = |command: &Command| command.shorts_in(mode).any(|short| short == typed);
        let head_name = match self.on_offer(seat, has_short).next() {
            Some(command) if subcommand(command).is_some() => return Ok(command),
            Some(command) => head(command),
            None => {
                self.refuse_closed(seat, is_meant)?;
                self.refuse_closed(seat, |command| head(command) == typed || has_short(command))?;
                self.by_prefix(seat, &typed)?
            }
        };
        in_group(&self.group(seat, head_name), words)
    }

    /// The commands on offer whose first word is `name`.
    fn group(&self, seat: Seat, name: &str) -> SmallVec<[&Command; 4]> {
        self.on_offer(seat, |command| command.name.starts_with(name) && head(command) == name).collect()
    }

    /// Those of the seat's commands that fit. Fit is tested first, as the rest may run a script.
    fn on_offer(&self, seat: Seat, fits: impl Fn(&Command) -> bool) -> impl Iterator<Item = &Command> {
        let is_usable = move |command: &Command| {
            command.works_in(&self.mode(seat).name) && self.is_available(command, seat).unwrap_or(true)
        };
        self.open_commands(seat).filter(move |command| fits(command) && is_usable(command))
    }

    fn by_prefix(&self, seat: Seat, typed: &str) -> Result<&str, Halt> {
        let begins = |command: &&Command| !typed.is_empty() && head(command).starts_with(typed);
        let mut candidates: Vec<&Command> =
            self.commands(seat).filter(begins).filter(|command| !command.in_full).collect();
        // A mod never takes away a prefix that worked without it.
        let earliest = candidates.iter().map(|command| command.layer).min();
        candidates.retain(|command| Some(command.layer) == earliest);
        let mut names: Vec<&str> = candidates.into_iter().map(head).collect();
        names.sort_unstable();
        names.dedup();
        let preferred = self.manifest().about.prefix_order.iter().find(|name| names.contains(&name.as_str()));
        match (preferred, names.as_slice(), self.commands(seat).find(begins)) {
            (Some(name), ..) => Ok(name),
            (None, [only], _) => Ok(only),
            (None, [], Some(command)) => Err(Halt::Rejected(format!("`{}` must be typed in full.", head(command)))),
            (None, [], None) => Err(self.unknown(seat, typed)),
            _ => Err(Halt::Rejected(format!("`{typed}` could be {}.", alternatives(names)))),
        }
    }

    pub fn unknown(&self, seat: Seat, typed: &str) -> Halt {
        let mode = &self.mode(seat).name;
        let elsewhere = self.open_commands(seat).filter(|command| head(command) == typed && !command.works_in(mode));
        let modes: Vec<&str> = elsewhere.flat_map(|command| &command.modes).map(String::as_str).collect();
        if !modes.is_empty() {
            return Halt::Rejected(format!(
                "`{typed}` works in {} mode, and this is {mode} mode.",
                alternatives(modes)
            ));
        }
        let hint = match did_you_mean(typed, self.commands(seat).map(head)) {
            hint if hint.is_empty() => " Type `help` for the list.".to_owned(),
            hint => hint,
        };
        Halt::Rejected(format!("there is no command `{}`.{hint}", excerpt(typed)))
    }
}

/// Picks the subcommand that the next word names, or else the group's bare command.
fn in_group<'a>(group: &[&'a Command], words: &mut Words) -> Result<&'a Command, Halt> {
    let bare = group.iter().copied().find(|command| subcommand(command).is_none());
    if let (Some(bare), 1) = (bare, group.len()) {
        return Ok(bare);
    }
    let typed = words.peek().unwrap_or_default().to_lowercase();
    let with = |fits: &dyn Fn(&Command, &str) -> bool| -> Vec<&'a Command> {
        group
            .iter()
            .copied()
            .filter(|command| subcommand(command).is_some_and(|second| fits(command, second)))
            .collect()
    };
    let mut fitting = with(&|_, second| second == typed);
    if fitting.is_empty() && !typed.is_empty() {
        fitting = with(&|command, second| !command.in_full && second.starts_with(&typed));
    }
    match (fitting.as_slice(), bare) {
        ([only], _) => words.next().map(|_| *only).map_err(Halt::Rejected),
        ([], Some(bare)) if typed.is_empty() || !bare.arguments.is_empty() => Ok(bare),
        _ => {
            let offered = if fitting.is_empty() { group } else { &fitting };
            let seconds = alternatives(offered.iter().filter_map(|command| subcommand(command)));
            Err(Halt::Rejected(format!("`{}` goes on with {seconds}.", head(group[0]))))
        }
    }
}

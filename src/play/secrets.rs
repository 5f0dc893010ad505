//! Keeping passwords off the screen, and out of echoes and history.

use super::arguments::Binder;
use super::menu::Menu;
use super::resolve::resolve;
use super::words::Words;
use crate::script::manifest::Command;
use crate::script::types::Form;

const STARS: &str = "********";
/// A longer word is not worth comparing with every command.
const LONGEST_SLIP: usize = 64;

/// Where the first secret starts in a line that is being typed.
pub fn secret_start(menu: &Menu, line: &str) -> Option<usize> {
    let mut words = Words::new(line);
    let command = resolve(menu, &mut words).ok()?;
    for _ in 0..command.first_secret()? {
        words.next().ok()??;
    }
    Some(words.offset())
}

/// The line with its secrets replaced by stars, fit to be echoed and remembered.
pub fn masked(menu: &Menu, line: &str) -> String {
    let has_secret = |command: &Command| command.first_secret().is_some();
    if !menu.open().any(has_secret) {
        return line.to_owned();
    }
    let mut words = Words::new(line);
    let command = resolve(menu, &mut words).ok();
    if command.map_or_else(|| is_harmless_slip(menu, line), |command| !has_secret(command)) {
        return line.to_owned();
    }
    let bound = command.and_then(|command| Binder::new(&menu.umpire, menu.seat).words(command, words).ok());
    // What reads as a comment may have been meant as the password, or as the rest of it.
    match bound.filter(|bound| bound.answers.is_empty() && !line.contains('#')) {
        Some(bound) => bound.with_secrets(line, |_| STARS),
        None if words.offset() == line.len() => line.to_owned(),
        // In a line that makes no sense, any word after the name could be the password.
        None => format!("{}{STARS}", &line[..words.offset()]),
    }
}

/// Whether a line that names no command is one letter from one, and not near any that takes a secret.
fn is_harmless_slip(menu: &Menu, line: &str) -> bool {
    let typed = line.split_whitespace().next().unwrap_or_default().to_lowercase();
    let is_within = |command: &Command, slips: usize| strsim::osa_distance(&typed, command.head()) <= slips;
    let is_risky = |command: &Command| is_within(command, 2) || command.head().starts_with(&typed);
    typed.len() <= LONGEST_SLIP
        && menu.open().any(|command| is_within(command, 1))
        && !menu.open().any(|command| command.first_secret().is_some() && is_risky(command))
}

/// A line up to its first text argument.
pub fn without_prose<'a>(menu: &Menu, line: &'a str) -> &'a str {
    let mut words = Words::new(line);
    let Ok(command) = resolve(menu, &mut words) else { return line };
    let Some(first) = command.arguments.iter().position(|(_, kind)| matches!(kind.form, Form::Text)) else {
        return line;
    };
    (0..first).for_each(|_| drop(words.next()));
    line[..words.offset()].trim_end()
}

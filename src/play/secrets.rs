//! Keeping passwords off the screen, and out of echoes and history.

use super::arguments::Binder;
use super::menu::Menu;
use super::resolve::resolve;
use super::words::Words;
use crate::script::manifest::Command;
use crate::script::types::Form;

const STARS: &str = "********";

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
    if command.is_some_and(|command| !has_secret(command)) {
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

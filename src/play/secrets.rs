//! Keeping passwords off the screen, and out of echoes and history.

use super::arguments::Binder;
use super::umpire::Umpire;
use super::words::Words;
use crate::kernel::Seat;
use crate::script::manifest::Command;
use crate::script::types::Form;

const STARS: &str = "********";

/// The positions of a command's secret arguments.
pub fn secret_positions(command: &Command) -> impl Iterator<Item = usize> {
    let arguments = command.arguments.iter().enumerate();
    arguments.filter(|(_, (_, kind))| matches!(kind.form, Form::Secret)).map(|(position, _)| position)
}

impl Umpire {
    /// Where the first secret starts in a line that is being typed.
    pub fn secret_start(&self, seat: Seat, line: &str) -> Option<usize> {
        let mut words = Words::new(line);
        let command = self.resolve(seat, &mut words).ok()?;
        for _ in 0..secret_positions(command).next()? {
            words.next().ok()??;
        }
        Some(words.offset())
    }

    /// The line with its secrets replaced by stars, fit to be echoed and remembered.
    pub fn masked(&self, seat: Seat, line: &str) -> String {
        let has_secret = |command: &Command| secret_positions(command).next().is_some();
        if !self.open_commands(seat).any(has_secret) {
            return line.to_owned();
        }
        let mut words = Words::new(line);
        let command = self.resolve(seat, &mut words).ok();
        if command.is_some_and(|command| !has_secret(command)) {
            return line.to_owned();
        }
        let bound = command.and_then(|command| Binder::new(self, seat).words(command, words).ok());
        // What reads as a comment may have been meant as the password, or as the rest of it.
        match bound.filter(|bound| bound.answers.is_empty() && !line.contains('#')) {
            Some(bound) => bound.with_secrets(line, |_| STARS),
            None if words.offset() == line.len() => line.to_owned(),
            // In a line that makes no sense, any word after the name could be the password.
            None => format!("{}{STARS}", &line[..words.offset()]),
        }
    }
}

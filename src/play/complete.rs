//! What could come next on a half-typed line, from the declarations and the player's view.

use super::arguments::Binder;
use super::field::Field;
use super::help::topics;
use super::menu::Menu;
use super::resolve::resolve;
use super::words::{Words, quoted};
use crate::script::halt::Halt;
use crate::script::manifest::{Action, BuiltIn, Command};
use crate::script::types::{Form, Type};

type Argument = (String, Type);

/// The command that a line starts with, and its arguments that are not given yet.
pub fn blanks<'a>(menu: &'a Menu, line: &str) -> Result<(&'a Command, &'a [Argument]), Halt> {
    let mut words = Words::new(line);
    let command = resolve(menu, &mut words)?;
    let given = std::iter::from_fn(|| words.next().ok().flatten()).count();
    let repeats = command.arguments.last().is_some_and(|(_, kind)| matches!(kind.form, Form::ListOf(_)));
    Ok((command, &command.arguments[given.min(command.arguments.len() - usize::from(repeats))..]))
}

/// Where the last word starts, and what it could become; `None` for a file name.
pub fn complete(menu: &Menu, line: &str) -> Option<(usize, Vec<String>)> {
    let start = line.trim_end_matches(|letter: char| !letter.is_whitespace()).len();
    let (before, begun) = (&line[..start], line[start..].trim_start_matches('"').to_lowercase());
    let heads = || menu.offered().map(|command| command.head().to_owned());
    let group = before.trim().to_lowercase();
    let mut words: Vec<String> =
        menu.offered().filter(|c| c.head() == group).filter_map(Command::subcommand).map(String::from).collect();
    match blanks(menu, before).ok() {
        _ if group.is_empty() => words.extend(heads()),
        Some((command, _)) if matches!(command.action, Action::BuiltIn(BuiltIn::Help)) => {
            words.extend(heads().chain(topics(menu)))
        }
        Some((_, [(_, Type { form: Form::Path | Form::File, .. }), ..])) => return None,
        Some((_, [(_, kind), ..])) => {
            words.extend(Binder::new(&menu.umpire, menu.seat).candidates(&kind.form).unwrap_or_default())
        }
        _ => {}
    }
    words.retain(|word| word.to_lowercase().starts_with(&begun));
    words.sort();
    words.dedup();
    Some((start, words.iter().map(|word| quoted(word)).collect()))
}

/// The arguments that are still to come, once a word has been finished.
pub fn hint(menu: &Menu, line: &str) -> Option<String> {
    let (command, open) = blanks(menu, line).ok().filter(|_| line.ends_with(' '))?;
    let usage = command.usage();
    let parts: Vec<&str> = usage.split(' ').collect();
    Some(parts[parts.len().saturating_sub(open.len())..].join(" ")).filter(|hint| !hint.is_empty())
}

/// The first required argument that a line still lacks.
pub fn wanted(menu: &Menu, line: &str) -> Option<Field> {
    let (command, open) = blanks(menu, line).ok()?;
    let (name, kind) = open.first().filter(|(_, kind)| kind.default.is_none())?;
    Some(Field::offered(menu, format!("{}: which {name}?", command.summary.trim_end_matches('.')), kind))
}

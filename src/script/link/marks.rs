//! The names that the linker writes into scripts. None can be mistaken for a name of the script's own: every function
//! and constant gets a suffix, and so does any variable that has two underscores in a row.

use rhai::ImmutableString;

/// The module that holds the constants of every file.
pub const CONSTANTS: &str = "__constants";
/// Called at the top of each loop that could be endless.
pub const LAP: &str = "__lap";
/// Returns its argument, free of any lock.
pub const COPY: &str = "__copy";
/// The variables of a chain that works on a copy and then writes it back.
pub const HELD: &str = "__held";
pub const RESULT: &str = "__result";
/// The name of each function that wrapping writes.
pub const WOVEN: &str = "woven";

const SEPARATOR: &str = "__";

fn marked(name: &str, letter: char, number: usize) -> ImmutableString {
    format!("{name}{SEPARATOR}{letter}{number}").into()
}

/// A function or a constant of a file.
pub fn definition(name: &str, file: usize) -> ImmutableString {
    marked(name, 'f', file)
}

/// A variable that a file exports.
pub fn export(name: &str, file: usize) -> ImmutableString {
    marked(name, 'x', file)
}

/// The function that chooses among the meanings that a method's name has in a file.
pub fn dispatcher(name: &str, file: usize) -> ImmutableString {
    marked(name, 'm', file)
}

/// A function that wrapping has made, or has copied. `batch` keeps apart those that are made at different times.
pub fn woven(name: &str, batch: char, number: usize) -> ImmutableString {
    marked(&name.replace('$', "_"), batch, number)
}

/// A variable that must be told apart from the one that it hides.
pub fn distinct_variable(name: &str, number: usize) -> ImmutableString {
    marked(name, 'v', number)
}

/// Any other variable. It keeps its name unless that could be a mark, and no mark ends in an underscore.
pub fn variable(name: &ImmutableString) -> ImmutableString {
    if name.contains(SEPARATOR) { format!("{name}_").into() } else { name.clone() }
}

/// The name that the script gave to what the linker calls `linked`.
pub fn source_name(linked: &str) -> &str {
    let name = linked.rsplit("::").next().unwrap_or(linked);
    match name.rsplit_once(SEPARATOR) {
        Some((source, mark)) if mark.get(1..).is_some_and(|number| number.parse::<usize>().is_ok()) => source,
        _ => name,
    }
}

/// Whether Rhai made this function's name up.
pub fn is_closure(name: &str) -> bool {
    name.starts_with("anon$")
}

//! Rewrites the names in a script so that all files can live in one Rhai namespace.
//!
//! Rhai's own modules have traps: functions cannot see their file's constants, and a closure or
//! function pointer dies when it leaves its module. Linking removes both. In file 3, `fn price`
//! becomes `price__f3`, as does `market::price` elsewhere, and the constant `RATE` becomes
//! `__k3::RATE`. No line moves, so errors still point at the source.

use std::collections::{BTreeMap, BTreeSet};

use rhai::{Position, Token};

use super::outline::Outline;
use crate::script::fault::{Fault, Place};
use crate::script::source::Script;
use crate::script::suggest::did_you_mean;

const FUNCTION_MARK: &str = "__f";
const CONSTANTS_MARK: &str = "__k";
/// Called at the top of each loop that could be endless; see [`crate::script::meter::lap`].
pub const LAP: &str = "__lap";

/// Rhai locks a captured variable while a chain that starts from it runs, so `view.all("x").map(|x| view.round)`
/// would be a "data race". Such a chain is started from this function of the variable, which is a copy.
pub const COPY: &str = "__copy";

pub fn mangle(function: &str, file: usize) -> String {
    format!("{function}{FUNCTION_MARK}{file}")
}

/// The name of the module that holds a file's constants.
pub fn constants_module(file: usize) -> String {
    format!("{CONSTANTS_MARK}{file}")
}

/// Takes the linker's marks out of a message.
pub fn unmangle(message: &str) -> String {
    let strip = |text: &str, mark: &str, tail: &str| {
        let mut parts = text.split(mark);
        let first = parts.next().unwrap_or_default().to_owned();
        parts.fold(first, |done, part| match part.trim_start_matches(|c: char| c.is_ascii_digit()) {
            rest if rest.len() < part.len() => done + rest.strip_prefix(tail).unwrap_or(rest),
            _ => done + mark + part,
        })
    };
    strip(&strip(message, FUNCTION_MARK, ""), CONSTANTS_MARK, "::")
}

pub struct Linker<'a> {
    pub file: usize,
    pub script: &'a Script,
    /// Of every file; `None` where a file has a syntax error.
    pub outlines: &'a [Option<Outline>],
    /// The file that each import alias stands for, unless the import failed.
    pub aliases: &'a BTreeMap<String, Option<usize>>,
    pub laps: &'a mut Vec<(usize, usize)>,
    pub faults: &'a mut Vec<Fault>,
}

/// Replacements by position: the text that must stand there, and what takes its place.
type Edits = BTreeMap<Position, (String, String)>;

impl Linker<'_> {
    /// The script's text with every name linked.
    pub fn link(mut self, outline: &Outline) -> String {
        let (methods, recursive) = self_uses(outline);
        let mut edits = Edits::new();
        for &position in outline.loops.iter().chain(&recursive) {
            edits.insert(position, ("{".into(), format!("{{{LAP}({});", self.laps.len())));
            self.laps.push((self.file, position.line().unwrap_or(1)));
        }
        let token = |index: usize| outline.tokens.get(index).map_or(&Token::EOF, |(token, _)| token);
        for (index, (current, position)) in outline.tokens.iter().enumerate() {
            let Token::Identifier(name) = current else { continue };
            let (before, after) = (token(index.wrapping_sub(1)), token(index + 1));
            let is_call = matches!(after, Token::LeftParen | Token::Unit);
            let linked = match (before, after, token(index.wrapping_sub(2))) {
                (Token::DoubleColon, _, Token::Identifier(alias)) => {
                    edits.insert(outline.tokens[index - 2].1, (alias.to_string(), String::new()));
                    edits.insert(outline.tokens[index - 1].1, ("::".into(), String::new()));
                    Some(self.qualified(alias, name, is_call, *position))
                }
                (_, Token::DoubleColon | Token::Colon, _) => None,
                (Token::Period | Token::Elvis, ..) => {
                    (is_call && methods.contains(name.as_str())).then(|| mangle(name, self.file))
                }
                _ => self.unqualified(outline, name, before, *position),
            };
            let is_captured = outline.captured_roots.contains(position);
            let linked =
                if is_captured { Some(format!("{COPY}({})", linked.as_deref().unwrap_or(name))) } else { linked };
            edits.extend(linked.map(|linked| (*position, (name.to_string(), linked))));
        }
        apply(&self.script.text, edits)
    }

    fn unqualified(&mut self, outline: &Outline, name: &str, before: &Token, position: Position) -> Option<String> {
        if outline.functions.contains_key(name) {
            return (!outline.foreign_calls.contains(&position)).then(|| mangle(name, self.file));
        }
        let spelling = outline.constants.get(name)?;
        match before {
            Token::Const | Token::Export => None,
            Token::Let | Token::For => {
                self.fault(position, format!("`{name}` is a constant of this file. Give the variable another name."));
                None
            }
            _ => Some(constant(name, spelling, self.file)),
        }
    }

    /// Links `alias::name`. One that cannot be linked becomes a harmless name, so that checking can go on.
    fn qualified(&mut self, alias: &str, name: &str, is_call: bool, position: Position) -> String {
        let unlinked = format!("{CONSTANTS_MARK}::{name}");
        let known = if alias == "global" { Some(&Some(self.file)) } else { self.aliases.get(alias) };
        let Some(&file) = known else {
            let hint = did_you_mean(alias, self.aliases.keys().map(String::as_str));
            self.fault(position, format!("nothing is imported as `{alias}`.{hint}"));
            return unlinked;
        };
        let Some((file, outline)) = file.and_then(|file| Some((file, self.outlines[file].as_ref()?))) else {
            return unlinked;
        };
        match (outline.functions.get(name), outline.constants.get(name)) {
            (Some(true), _) if is_call => return mangle(name, file),
            (Some(true), _) => return format!("{}::{}", constants_module(file), mangle(name, file)),
            (None, Some(spelling)) if !is_call => return constant(name, spelling, file),
            (Some(false), _) => self.fault(position, format!("`{name}` is private to `{alias}`.")),
            (None, Some(_)) => self.fault(position, format!("`{alias}::{name}` is a constant, not a function.")),
            (None, None) => {
                let names = outline.functions.keys().chain(outline.constants.keys()).map(String::as_str);
                self.fault(position, format!("`{alias}` defines no `{name}`.{}", did_you_mean(name, names)));
            }
        }
        unlinked
    }

    fn fault(&mut self, position: Position, message: String) {
        self.faults.push(Fault::new(Place::at(self.script, position), message));
    }
}

/// A plain number is written in place, which is faster.
fn constant(name: &str, spelling: &Option<String>, file: usize) -> String {
    spelling.clone().unwrap_or_else(|| format!("{}::{name}", constants_module(file)))
}

/// The functions that use `this`, and the opening braces of those that call themselves.
fn self_uses(outline: &Outline) -> (BTreeSet<&str>, BTreeSet<Position>) {
    let (mut methods, mut recursive) = (BTreeSet::new(), BTreeSet::new());
    for function in outline.tokens.split(|(token, _)| *token == Token::Fn).skip(1) {
        let [(Token::Identifier(name), _), rest @ ..] = function else { continue };
        if rest.iter().any(|(token, _)| matches!(token, Token::Reserved(word) if word.as_str() == "this")) {
            methods.insert(name.as_str());
        }
        let calls_itself = |three: &[(Token, Position)]| match three {
            [(Token::Period | Token::DoubleColon, _), ..] => false,
            [_, (Token::Identifier(called), _), (Token::LeftParen | Token::Unit, _)] => called == name,
            _ => false,
        };
        if rest.windows(3).any(calls_itself) {
            recursive.extend(rest.iter().find(|(token, _)| *token == Token::LeftBrace).map(|(_, position)| *position));
        }
    }
    (methods, recursive)
}

fn apply(text: &str, edits: Edits) -> String {
    let mut lines: Vec<String> = text.split('\n').map(str::to_owned).collect();
    // From the end, so that an edit never moves one that is still to come.
    for (position, (old, new)) in edits.into_iter().rev() {
        let (Some(line), Some(column)) = (position.line(), position.position()) else { continue };
        let Some(line) = lines.get_mut(line - 1) else { continue };
        if let Some((start, _)) = line.char_indices().nth(column - 1)
            && line[start..].starts_with(&old)
        {
            line.replace_range(start..start + old.len(), &new);
        }
    }
    lines.join("\n")
}

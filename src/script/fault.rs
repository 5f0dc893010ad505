//! Mistakes in scripts, and how they are shown to their author.

use std::fmt;

use rhai::{EvalAltResult, LexError, ParseError, ParseErrorType, Position};

use super::source::Script;
use super::suggest::excerpt;

/// A line of a script.
#[derive(Debug, Clone, PartialEq, serde::Serialize)]
pub struct Place {
    pub file: String,
    pub line: usize,
    source: String,
}

impl Place {
    pub fn new(script: &Script, line: usize) -> Self {
        Self::quoting(script, line, script.text.lines().nth(line.saturating_sub(1)).unwrap_or_default())
    }

    /// For a caller that has the line's text at hand, which saves searching the script for it.
    pub fn quoting(script: &Script, line: usize, source: &str) -> Self {
        Self { file: script.path.clone(), line, source: excerpt(source.trim()) }
    }

    pub fn at(script: &Script, position: Position) -> Self {
        Self::new(script, position.line().unwrap_or(1))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.file, self.line)
    }
}

/// A mistake in a script.
#[derive(Debug, Clone, PartialEq)]
pub struct Fault {
    pub message: String,
    /// Where it happened, then each caller.
    pub trail: Vec<Place>,
}

impl Fault {
    pub fn new(place: Place, message: impl Into<String>) -> Self {
        Self { message: message.into(), trail: vec![place] }
    }

    pub fn nowhere(message: impl Into<String>) -> Self {
        Self { message: message.into(), trail: Vec::new() }
    }

    pub fn syntax(script: &Script, error: &ParseError) -> Self {
        let cure = match error.err_type() {
            ParseErrorType::Reserved(word) | ParseErrorType::BadInput(LexError::ImproperSymbol(word, _))
                if word == "eval" =>
            {
                " Scripts cannot run text as code."
            }
            ParseErrorType::Reserved(_) => " Choose another name, or quote it if it is a map key.",
            ParseErrorType::BadInput(LexError::UnexpectedInput(text)) if text.contains(['“', '”', '‘', '’']) => {
                " Use straight quotes."
            }
            ParseErrorType::AssignmentToInvalidLHS(_) => " Put the result of a call in a variable first.",
            ParseErrorType::ExprExpected(what) if what == "a literal" => {
                " A `switch` case cannot be a constant; use `if`."
            }
            ParseErrorType::MissingToken(token, _) if token == ";" => " It may belong at the end of the line above.",
            ParseErrorType::ExprTooDeep => " Split it into smaller functions.",
            _ => "",
        };
        let message = error.err_type().to_string();
        Self::new(
            Place::at(script, error.position()),
            format!("syntax error: {}.{cure}", message.trim_end_matches('.')),
        )
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        const CALLERS_SHOWN: usize = 8;
        let Some((place, callers)) = self.trail.split_first() else {
            return out.write_str(&self.message);
        };
        write!(out, "{place}: {}\n{:>5} | {}", self.message, place.line, place.source)?;
        for caller in callers.iter().take(CALLERS_SHOWN) {
            write!(out, "\n  called from {caller}\n{:>5} | {}", caller.line, caller.source)?;
        }
        Ok(())
    }
}

/// Every mistake found in one go.
#[derive(Debug, Clone, Default, PartialEq, thiserror::Error)]
#[error("{}", .0.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n"))]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    /// In the order of the files and their lines.
    pub fn sorted(mut faults: Vec<Fault>) -> Self {
        faults.sort_by_key(|fault| fault.trail.first().map(|place| (place.file.clone(), place.line)));
        Self(faults)
    }
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}

/// What went wrong, in a modder's terms and without the position that Rhai would add.
pub fn explain(error: &EvalAltResult) -> String {
    use EvalAltResult as Error;
    match error {
        Error::ErrorRuntime(value, _) => super::data::describe(value),
        Error::ErrorArithmetic(message, _) | Error::ErrorDotExpr(message, _) => message.clone(),
        Error::ErrorPropertyNotFound(name, _) => {
            format!("this map has no `{name}`. If it may be missing, write `.get(\"{name}\")`, which gives ().")
        }
        Error::ErrorVariableNotFound(name, _) => format!("`{name}` has no value yet. Define it above its first use."),
        Error::ErrorFunctionNotFound(call, _) => {
            let cure = match call {
                _ if call.ends_with(" ()") => " It was given none.",
                _ if call.contains("()") => " One of them is (), which stands for no value.",
                _ if call.contains("(Selection") => " For an array's functions, call `.to_array()` first.",
                _ if call.starts_with("say (") => " It takes text, such as `${value}` in backticks.",
                _ => "",
            };
            format!("no function takes these arguments: {}.{cure}", plain_types(call))
        }
        Error::ErrorMismatchDataType(wanted, found, _) | Error::ErrorMismatchOutputType(wanted, found, _) => {
            plain_types(&format!("expected {wanted}, but found {found}."))
        }
        Error::ErrorIndexingType(what, _) => format!("this cannot be indexed like that: {}.", plain_types(what)),
        Error::ErrorArrayBounds(length, index, _) => format!("index {index} is outside an array of {length}."),
        Error::ErrorStackOverflow(_) => "calls nest too deep: does this function call itself without end?".into(),
        Error::ErrorNonPureMethodCallOnConstant(..) | Error::ErrorAssignmentToConstant(..) => {
            "constants cannot change. Keep changing values in a store, such as `game.me`.".into()
        }
        Error::ErrorDataRace(..) => {
            "a closure uses the very variable that is being changed. Give the closure a copy.".into()
        }
        Error::ErrorFor(_) => "`for` needs an array, a range or a selection. For a map, use `.keys()`.".into(),
        other => {
            let message = other.to_string();
            message.strip_suffix(&format!(" ({})", other.position())).unwrap_or(&message).to_owned()
        }
    }
}

fn plain_types(text: &str) -> String {
    text.replace("&str | ImmutableString | String", "string").replace("i64", "int").replace("f64", "float")
}

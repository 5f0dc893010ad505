//! Takes the bodies of functions out of a built-in script, so that each can be linked when it is first called.
//!
//! It goes by lines and not by tokens, which is what makes it cheap. So it suits only scripts in the house style, where a
//! function starts and ends in the first column. A test links every body that it finds.

use std::iter::repeat_n;
use std::ops::Range;

use rhai::ImmutableString;

use crate::script::source::Script;

/// What a function's first line says.
pub struct Head {
    pub name: ImmutableString,
    pub arity: usize,
    pub is_public: bool,
    pub line: usize,
}

/// A function that was taken out.
pub struct Body {
    pub head: Head,
    /// All of it, from `fn` to the closing brace.
    pub bytes: Range<usize>,
}

pub struct Skimmed {
    /// The script without those functions, and without the comments in its first column. No line has moved.
    pub skeleton: Script,
    pub bodies: Vec<Body>,
}

pub fn skim(script: &Script) -> Skimmed {
    let (text, mut kept, mut bodies) = (script.text.as_str(), String::new(), Vec::new());
    let (mut start, mut number) = (0, 1);
    while let Some(line) = text[start..].split_inclusive('\n').next() {
        let function = head(line, number).and_then(|head| Some((head, plain_function(&text[start..])?)));
        let item = function.as_ref().map_or(line, |(_, whole)| whole);
        let lines = item.bytes().filter(|&byte| byte == b'\n').count();
        match function.is_some() || line.starts_with("//") {
            true => kept.extend(repeat_n('\n', lines)),
            false => kept.push_str(line),
        }
        bodies.extend(function.map(|(head, _)| Body { head, bytes: start..start + item.len() }));
        (start, number) = (start + item.len(), number + lines);
    }
    kept.truncate(kept.trim_end().len());
    Skimmed { skeleton: Script { path: script.path.clone(), text: kept, root: script.root.clone() }, bodies }
}

/// Reads the first line of a function that is not a typed method.
fn head(line: &str, number: usize) -> Option<Head> {
    let private = line.strip_prefix("private ");
    let (name, parameters) = private.unwrap_or(line).strip_prefix("fn ")?.strip_suffix(") {\n")?.split_once('(')?;
    let arity = parameters.split_terminator(',').count();
    (!name.contains('.')).then(|| Head { name: name.into(), arity, is_public: private.is_none(), line: number })
}

/// The function that `rest` starts with, unless it uses `this`: a method's body decides how calls of it are linked.
fn plain_function(rest: &str) -> Option<&str> {
    const END: &str = "\n}\n";
    let whole = &rest[..rest.find(END)? + END.len()];
    let is_prose = |after: &str| {
        let next_word = after.strip_prefix(' ').filter(|rest| !rest.starts_with("in "));
        next_word.is_some_and(|word| word.starts_with(char::is_alphabetic))
    };
    whole.split("this").skip(1).all(is_prose).then_some(whole)
}

/// A script with nothing but these functions, each on its own lines.
pub fn only(script: &Script, bodies: &[Body]) -> Script {
    let mut text = String::new();
    for Body { head, bytes } in bodies {
        text.extend(repeat_n('\n', head.line - 1 - text.lines().count()));
        text.push_str(&script.text[bytes.clone()]);
    }
    Script { path: script.path.clone(), text, root: script.root.clone() }
}

//! Takes the bodies of functions out of a built-in script, so that each can be linked when it is first called.
//!
//! It goes by lines and not by tokens, which is what makes it cheap. So it suits only scripts in the house style, where a
//! function starts and ends in the first column. A test links every body that it finds.

use std::ops::Range;

use crate::script::source::Script;

/// A function that was taken out.
pub struct Body {
    pub name: String,
    /// How many lines come before it.
    pub lines_before: usize,
    /// All of it, from `fn` to the closing brace.
    pub bytes: Range<usize>,
}

pub struct Skimmed {
    /// The script without comment lines, and with those functions empty. No line has moved.
    pub skeleton: Script,
    pub bodies: Vec<Body>,
}

pub fn skim(script: &Script) -> Skimmed {
    let (text, mut kept, mut bodies) = (script.text.as_str(), String::new(), Vec::new());
    let (mut start, mut lines_before) = (0, 0);
    while let Some(line) = text[start..].split_inclusive('\n').next() {
        let function = function_at(&text[start..], line);
        let item = function.map_or(line, |(_, whole)| whole);
        let lines = item.bytes().filter(|&byte| byte == b'\n').count();
        if let Some((name, whole)) = function {
            bodies.push(Body { name: name.to_owned(), lines_before, bytes: start..start + whole.len() });
            kept.extend([line.trim_end(), "}"]);
        }
        match function.is_some() || line.starts_with("//") {
            true => kept.extend(std::iter::repeat_n('\n', lines)),
            false => kept.push_str(line),
        }
        (start, lines_before) = (start + item.len(), lines_before + lines);
    }
    Skimmed { skeleton: Script { path: script.path.clone(), text: kept, root: script.root.clone() }, bodies }
}

/// The name and the text of the function whose first line this is. A method stays, since its body decides how calls
/// of it are linked.
fn function_at<'a>(rest: &'a str, line: &'a str) -> Option<(&'a str, &'a str)> {
    const END: &str = "\n}\n";
    let (name, _) = line.trim_start_matches("private ").strip_prefix("fn ")?.strip_suffix(" {\n")?.split_once('(')?;
    let whole = &rest[..rest.find(END)? + END.len()];
    let uses_this = whole.lines().any(|line| line.contains("this") && !line.trim_start().starts_with("//"));
    (!name.contains('.') && !uses_this).then_some((name, whole))
}

/// A script with nothing but these functions, each on its own lines.
pub fn only(script: &Script, bodies: &[Body]) -> Script {
    let mut text = String::new();
    for Body { lines_before, bytes, .. } in bodies {
        text.extend(std::iter::repeat_n('\n', lines_before - text.lines().count()));
        text.push_str(&script.text[bytes.clone()]);
    }
    Script { path: script.path.clone(), text, root: script.root.clone() }
}

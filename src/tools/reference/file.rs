//! What one file offers to those that import it.

use rhai::Token;

use super::{bullet, comments};
use crate::tools::reading::{Function, Reading};

const SEAM: &str = "Seam:";
/// A constant's value is quoted if it is no longer than this.
const LONGEST_VALUE: usize = 60;

pub struct File<'a> {
    /// As `import` takes it.
    pub path: String,
    pub script: Reading<'a>,
}

impl File<'_> {
    /// A bullet for each function that is marked as a seam.
    pub fn seams(&self) -> impl Iterator<Item = String> {
        self.script.public_functions().filter_map(|function| {
            let comment = comments::above(&self.script, function.start);
            let purpose = comment.strip_prefix(SEAM)?.trim_start();
            Some(bullet(&format!("`{}::{}`", self.path, signature(&function)), purpose))
        })
    }

    /// Its constants and public functions under a heading, or nothing if it has none.
    pub fn section(&self) -> String {
        let describe = |function: Function| {
            bullet(&format!("`{}`", signature(&function)), &comments::above(&self.script, function.start))
        };
        let bullets: String = self.constants().chain(self.script.public_functions().map(describe)).collect();
        match comments::opening(&self.script) {
            _ if bullets.is_empty() => bullets,
            purpose if purpose.is_empty() => format!("\n### `{}`\n\n{bullets}", self.path),
            purpose => format!("\n### `{}`\n\n{}\n\n{bullets}", self.path, textwrap::fill(&purpose, super::WIDTH)),
        }
    }

    fn constants(&self) -> impl Iterator<Item = String> {
        let script = &self.script;
        script.level(0).filter(|&index| *script.token(index) == Token::Const).filter_map(|keyword| {
            let end = script.level(keyword).find(|&index| *script.token(index) == Token::SemiColon);
            let value = script.source(keyword + 3..end.unwrap_or(script.len()));
            let is_short = value.len() <= LONGEST_VALUE && !value.contains(['\n', '`']);
            let name = script.name(keyword + 1)?;
            let title = if is_short { format!("`{name} = {value}`") } else { format!("`{name}`") };
            let start = keyword - usize::from(*script.before(keyword) == Token::Export);
            Some(bullet(&title, &comments::above(script, start)))
        })
    }
}

fn signature(Function { name, parameters, receiver, .. }: &Function) -> String {
    let receiver = receiver.map(|receiver| format!("{receiver}.")).unwrap_or_default();
    format!("{receiver}{name}({})", parameters.join(", "))
}

//! The names that a line given to `eval` can use: those of `game.rhai`, and any file's as `FILE::name`.

use std::collections::BTreeMap;

use super::compile::Compiled;
use super::link::Linker;
use super::outline::{Outline, Reader};
use crate::script::fault::Fault;
use crate::script::source::Script;
use crate::script::theme::short_name;

pub struct Vocabulary {
    outlines: Vec<Option<Outline>>,
    aliases: BTreeMap<String, Option<usize>>,
}

impl Vocabulary {
    /// Where two files share a name, it means the one that `game.rhai` imports so, or else the first.
    pub fn new(compiled: Compiled, files: &[Script]) -> Self {
        let Compiled { mut outlines, imports, .. } = compiled;
        let mut aliases: BTreeMap<_, _> = files
            .iter()
            .enumerate()
            .rev()
            .map(|(file, script)| (short_name(&script.path).to_owned(), Some(file)))
            .collect();
        let own = outlines[0].iter().flat_map(|outline| &outline.imports);
        aliases.extend(own.map(|import| import.alias.clone()).zip(imports[0].iter().copied()));
        outlines.iter_mut().flatten().for_each(|outline| outline.tokens = Vec::new());
        Self { outlines, aliases }
    }

    /// The line with its names linked, as if it stood in `game`.
    pub fn link(&self, code: &str, game: &Script) -> Result<String, Fault> {
        let script = Script { text: code.into(), ..game.clone() };
        let mut outline = Reader::new().read(&script)?;
        if !outline.imports.is_empty() {
            return Err(Fault::nowhere(
                "`eval` needs no `import`: write a file's name and two colons before what it defines.",
            ));
        }
        if let Some(Some(own)) = self.outlines.first() {
            (outline.functions, outline.constants) = (own.functions.clone(), own.constants.clone());
        }
        let (laps, mut faults) = (&mut Vec::new(), Vec::new());
        let linker = Linker {
            file: 0,
            script: &script,
            outlines: &self.outlines,
            aliases: &self.aliases,
            laps,
            faults: &mut faults,
        };
        let linked = linker.link(&outline);
        faults.into_iter().next().map_or(Ok(linked), Err)
    }
}

//! From entry files to linked syntax trees: follow the imports, link each file, parse it again.

use std::collections::BTreeMap;

use rhai::{AST, Dynamic, Engine, FnPtr, Module, Token};
use rustc_hash::FxHashSet;

use super::link::{Linker, mangle};
use super::outline::{Outline, Reader};
use crate::script::fault::{Fault, Place};
use crate::script::program::{Definition, Index};
use crate::script::source::{Script, Sources};

const MAX_FILES: usize = 1_000;

/// Every file of a program, numbered in the order found.
#[derive(Default)]
pub struct Compiled {
    pub index: Index,
    pub outlines: Vec<Option<Outline>>,
    /// For each file, the file that each `import` statement names, in order.
    pub imports: Vec<Vec<Option<usize>>>,
    pub trees: Vec<Option<AST>>,
    pub faults: Vec<Fault>,
}

impl Compiled {
    /// Reads a script and all that it imports, and returns its number.
    pub fn read(&mut self, sources: &Sources, reader: &Reader, script: Script, importers: &mut Vec<usize>) -> usize {
        let file = self.index.files.len();
        let outline = reader.read(&script).map_err(|fault| self.faults.push(fault)).ok();
        self.index.files.push(script);
        self.outlines.push(None);
        self.imports.push(Vec::new());
        importers.push(file);
        for import in outline.iter().flat_map(|outline| &outline.imports) {
            let found = self.follow(sources, reader, &import.name, importers);
            let place = |compiled: &Self| Place::at(&compiled.index.files[file], import.position);
            let found = found.map_err(|message| self.faults.push(Fault::new(place(self), message))).ok();
            self.imports[file].push(found);
        }
        importers.pop();
        self.outlines[file] = outline;
        file
    }

    fn follow(
        &mut self,
        sources: &Sources,
        reader: &Reader,
        name: &str,
        importers: &mut Vec<usize>,
    ) -> Result<usize, String> {
        let files = &self.index.files;
        let script = sources.import(&files[importers[importers.len() - 1]].root, name)?;
        let Some(file) = files.iter().position(|known| known.path == script.path) else {
            if files.len() == MAX_FILES {
                return Err(format!("a game has at most {MAX_FILES} scripts."));
            }
            return Ok(self.read(sources, reader, script, importers));
        };
        let Some(start) = importers.iter().position(|&importer| importer == file) else { return Ok(file) };
        let circle: Vec<&str> =
            importers[start..].iter().chain([&file]).map(|&file| files[file].path.as_str()).collect();
        Err(format!("imports run in a circle: {}. Move what they share to a third file.", circle.join(" -> ")))
    }

    /// Links and parses every file, and returns the module of all their functions.
    pub fn link(&mut self, engine: &Engine) -> Module {
        let mut functions = Module::new();
        for (file, outline) in self.outlines.iter().enumerate() {
            let Some(outline) = outline else {
                self.trees.push(None);
                continue;
            };
            let script = &self.index.files[file];
            let aliases =
                outline.imports.iter().map(|import| import.alias.clone()).zip(self.imports[file].iter().copied());
            let aliases: BTreeMap<_, _> = aliases.collect();
            let (laps, faults) = (&mut self.index.laps, &mut self.faults);
            let text = Linker { file, script, outlines: &self.outlines, aliases: &aliases, laps, faults }.link(outline);
            let tree = engine.compile(text).map_err(|error| {
                let mut fault = Fault::syntax(script, &error);
                fault.message += " Does this line change a constant, or give its name to a parameter?";
                self.faults.push(fault);
            });
            for function in tree.iter().flat_map(AST::iter_fn_def) {
                let line = function.body.start_position().line().unwrap_or(1);
                let definition = Definition { file, line, arity: function.params.len() };
                self.index.functions.entry(function.name.clone()).or_default().push(definition);
                functions.set_script_fn(function.clone());
            }
            for (name, pointer) in pointers(file, outline) {
                functions.set_var(name, pointer);
            }
            self.trees.push(tree.ok());
        }
        functions
    }

    /// The names that follow a dot, and those that come before a colon.
    pub fn properties_and_keys(&self) -> (FxHashSet<String>, FxHashSet<String>) {
        let (mut properties, mut keys) = (FxHashSet::default(), FxHashSet::default());
        for three in self.outlines.iter().flatten().flat_map(|outline| outline.tokens.windows(3)) {
            match (&three[0].0, &three[1].0, &three[2].0) {
                (_, _, Token::LeftParen | Token::Unit) => false,
                (Token::Period | Token::Elvis, Token::Identifier(name), _) => properties.insert(name.to_string()),
                (_, Token::Identifier(name), Token::Colon) => keys.insert(name.to_string()),
                _ => false,
            };
        }
        (properties, keys)
    }
}

/// A pointer to each function of a file, under its linked name.
pub fn pointers(file: usize, outline: &Outline) -> impl Iterator<Item = (String, Dynamic)> {
    let names = outline.functions.keys().map(move |name| mangle(name, file));
    names.filter_map(|name| Some((name.clone(), FnPtr::new(name).ok()?.into())))
}

//! Rewrites the names in scripts so that all files can live in one Rhai namespace.
//!
//! Rhai's own modules have traps: functions cannot see their file's constants, and a closure or a function pointer
//! dies when it leaves its module. Linking removes both. In file 3, `fn price` becomes `price__f3`, as does
//! `market::price` elsewhere.
//!
//! Each file is read into an [`Outline`], and the outlines make one table of [`Symbols`]. Then each file's tree is
//! resolved scope by scope into edits of its text, and the edited text is parsed again, to be run.

mod built_ins;
mod context;
mod edits;
mod frames;
mod hints;
mod library;
mod locks;
pub mod marks;
mod members;
mod methods;
mod mistakes;
mod outline;
mod receiver;
mod resolve;
mod scopes;
pub mod skim;
mod symbols;
mod tokens;
mod tree;
mod weave;

use std::rc::Rc;

use rhai::{AST, Engine, ImmutableString, ScriptFuncDef, Stmt};

use self::built_ins::BuiltIns;
use self::context::Context;
use self::edits::Edits;
pub use self::hints::Hints;
pub use self::library::Library;
use self::members::Members;
pub use self::mistakes::Mistake;
pub use self::outline::{Outline, Reader, imported_paths};
pub use self::resolve::Export;
use self::resolve::{Resolved, Resolver};
use self::symbols::Names;
pub use self::symbols::{Symbol, Symbols};
pub use self::tokens::Tokens;
pub use self::weave::{Code, Weaver};
use super::fault::Fault;
use super::sandbox;
use super::source::{Root, Script};

/// A run of top-level statements.
pub struct Part {
    pub tree: AST,
    /// The variables that it needs from earlier parts.
    pub inherited: Vec<ImmutableString>,
}

/// A file that is ready to run.
pub struct Linked {
    pub parts: Vec<Part>,
    pub exports: Vec<Export>,
}

impl Linked {
    pub fn functions(&self) -> impl Iterator<Item = &Rc<ScriptFuncDef>> {
        self.parts.iter().flat_map(|part| part.tree.iter_fn_def())
    }
}

/// Moves the names of every file into one table. An outline is missing where a file could not be read.
pub fn symbols(outlines: &mut [Option<Outline>]) -> Symbols {
    let mut members = Members::default();
    let mut names = |outline: &mut Outline| {
        members.add(&outline.tokens);
        outline.take_names()
    };
    let files = outlines.iter_mut().map(|outline| outline.as_mut().map(&mut names)).collect();
    Symbols::new(files, members)
}

pub struct Linker {
    symbols: Rc<Symbols>,
    built_ins: BuiltIns,
    /// It knows no functions, which its optimiser would go through again for each function of a script.
    parser: Engine,
}

impl Linker {
    /// `engine` has all the functions that scripts need not define.
    pub fn new(symbols: Rc<Symbols>, engine: &Engine) -> Self {
        let mut parser = sandbox::parser();
        // The first reading has bounded the depth, and linking adds a little to it.
        parser.set_max_expr_depths(0, 0);
        Self { symbols, built_ins: BuiltIns::of(engine), parser }
    }

    /// Adds a file's functions to the library. A file with mistakes may still be linked, so that more can be found.
    pub fn link(
        &self,
        file: usize,
        script: &Script,
        outline: &Outline,
        library: &mut Library,
        hints: &mut Hints,
    ) -> (Option<Linked>, Vec<Mistake>) {
        let Some(names) = self.symbols.file(file) else { return (None, Vec::new()) };
        let is_in_mod = matches!(script.root, Root::Mod(_));
        let context = Context { file, is_in_mod, names, symbols: &self.symbols, built_ins: &self.built_ins };
        let mut resolved = Resolver::new(context, outline, library).resolve_file(&outline.trees);
        frames::add(script, outline, &mut resolved.edits);
        self.compile(context, script, outline, resolved, library, hints)
    }

    /// Links a line that a user typed as if it stood in the first file, with some variables in scope. `files` gives
    /// names to more files than that one imports. The parts that it returns hold the line's own functions.
    pub fn link_line(&self, line: &Script, variables: &[&str], files: &[[String; 2]]) -> Result<Vec<AST>, String> {
        let file = self.symbols.file_count();
        let outline = Reader::new().read(line, file).map_err(|fault| fault.message)?;
        if !outline.imports.is_empty() {
            return Err("`eval` needs no `import`: write a file's name and two colons before what it defines.".into());
        }
        let names = self.names_for_line(&outline, files);
        let context =
            Context { file, is_in_mod: false, names: &names, symbols: &self.symbols, built_ins: &self.built_ins };
        let mut library = Library::default();
        let resolved = Resolver::new(context, &outline, &mut library).resolve_line(&outline.trees, variables);
        let (linked, mistakes) = self.compile(context, line, &outline, resolved, &mut library, &mut Hints::default());
        let Some(linked) = linked else {
            let first = mistakes.into_iter().find(Mistake::prevents_linking);
            return Err(first.map(|mistake| mistake.message).unwrap_or_default());
        };
        let functions = Rc::new(library.functions);
        let with_functions = |part: &Part| AST::new(part.tree.statements().iter().cloned(), functions.clone());
        Ok(linked.parts.iter().map(with_functions).collect())
    }

    /// Whether a typed line knows a constant by this name.
    pub fn is_constant(&self, name: &str) -> bool {
        let symbol = self.symbols.file(0).and_then(|names| names.definitions.get(name));
        symbol.is_some_and(|symbol| symbol.function().is_none())
    }

    /// Where two files share a name, it means the one that the first file imports so, or else the earlier.
    fn names_for_line(&self, line: &Outline, files: &[[String; 2]]) -> Names {
        let mut names = self.symbols.file(0).cloned().unwrap_or_default();
        let functions = line.names.definitions.iter().filter(|(_, symbol)| symbol.function().is_some());
        names.definitions.extend(functions.map(|(name, symbol)| (name.clone(), symbol.clone())));
        for (file, aliases) in files.iter().enumerate() {
            for alias in aliases {
                names.aliases.entry(alias.into()).or_insert(Some(file));
            }
        }
        names
    }

    fn compile(
        &self,
        context: Context,
        script: &Script,
        outline: &Outline,
        resolved: Resolved,
        library: &mut Library,
        hints: &mut Hints,
    ) -> (Option<Linked>, Vec<Mistake>) {
        let Resolved { edits, mut mistakes, exports, inherited, variables } = resolved;
        let mut linked = None;
        if !mistakes.iter().any(Mistake::prevents_linking) {
            match self.parse(script, outline, edits) {
                Ok(trees) => {
                    mistakes::drop_unreachable(&mut mistakes, &trees);
                    let parts = trees.into_iter().zip(inherited).map(|(tree, inherited)| Part { tree, inherited });
                    linked = Some(Linked { parts: parts.collect(), exports });
                }
                Err(mistake) => mistakes.push(mistake),
            }
        }
        for function in linked.iter().flat_map(Linked::functions) {
            library.add_script_function(context, function);
        }
        mistakes.sort_by_key(|mistake| mistake.position);
        for mistake in &mut mistakes {
            if let Some(slip) = &mistake.slip {
                mistake.message += &hints.give(|| context.hint(slip, &variables));
            }
        }
        (linked, mistakes)
    }

    fn parse(&self, script: &Script, outline: &Outline, edits: Edits) -> Result<Vec<AST>, Mistake> {
        const MISFIT: &str = "Satrap cannot link this line. Try writing it in a simpler way, and please report it.";
        let texts = edits.apply(&script.text, &outline.parts).map_err(|position| Mistake::new(position, MISFIT))?;
        let (mut trees, mut has_ended) = (Vec::new(), false);
        for (text, source) in texts.iter().zip(&outline.trees) {
            let parsed = self.parser.compile(text);
            let mut tree =
                parsed.map_err(|error| Mistake::new(error.position(), Fault::syntax(script, &error).message))?;
            // A `return` at the top level ends the file, and not just its own part.
            if has_ended {
                tree.clear_statements();
            }
            has_ended |= source.statements().iter().any(Stmt::is_control_flow_break);
            trees.push(tree);
        }
        Ok(trees)
    }
}

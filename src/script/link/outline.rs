//! A first reading of one script: its syntax tree, what it defines and what it imports.

use std::ops::Range;
use std::rc::Rc;

use rhai::{AST, ASTFlags, Engine, Expr, FnAccess, Ident, ImmutableString, OptimizationLevel, Position};
use rhai::{Dynamic, ScriptFuncDef, Stmt, Token};
use rustc_hash::FxHashSet;

use super::marks;
use super::receiver::Receiver;
use super::skim::Head;
use super::symbols::{Kind, Names, Symbol};
use super::tokens::Tokens;
use crate::script::fault::{Fault, Place};
use crate::script::sandbox;
use crate::script::source::Script;

/// Rhai counts lines and columns in 16 bits.
const MAX_LINE_OR_COLUMN: usize = 65_000;

pub struct Import {
    pub path: ImmutableString,
    pub alias: ImmutableString,
    pub position: Position,
    /// The file that the path names, once that is known.
    pub file: Option<usize>,
}

pub struct Outline {
    pub(super) tokens: Tokens,
    /// The tokens of each part of the file, and its tree.
    pub(super) parts: Vec<Range<usize>>,
    pub(super) trees: Vec<AST>,
    pub(super) names: Names,
    pub imports: Vec<Import>,
}

impl Outline {
    /// Where the top level calls a function with a map, as in `mod(#{ ... })`, and the map if it is written out in full.
    pub fn declaration(&self, function: &str) -> Option<(Position, Option<Dynamic>)> {
        let with_map = |statement: &Stmt| {
            let Stmt::Expr(expression) = statement else { return None };
            let Expr::FnCall(call, position) = &**expression else { return None };
            let [map @ Expr::Map(..)] = &call.args[..] else { return None };
            (call.name == function && !call.is_qualified()).then(|| (*position, map.get_literal_value(None)))
        };
        self.trees.iter().flat_map(AST::statements).find_map(with_map)
    }

    pub fn uses_this(&self) -> bool {
        self.tokens.has_this
    }

    /// Adds a function that was skimmed off, and that does not use `this`.
    pub fn add_head(&mut self, head: &Head, file: usize) {
        if let Some(function) = self.names.declare_function(&head.name, head.is_public, file) {
            function.overloads.insert((head.arity, None), Receiver::default());
        }
    }

    /// Gives up the file's names, its imports among them.
    pub(super) fn take_names(&mut self) -> Names {
        let mut names = std::mem::take(&mut self.names);
        names.aliases.extend(self.imports.iter().map(|import| (import.alias.clone(), import.file)));
        names.imported.extend(self.imports.iter().filter_map(|import| import.file));
        names
    }
}

/// The paths that a script imports. They are found without parsing it, so that a faulty one has them too.
pub fn imported_paths(text: &str) -> Vec<String> {
    let tokens = Tokens::new(text);
    let path_at = |index: usize| match (tokens.token(index - 1), tokens.token(index)) {
        (Token::Import, Token::StringConstant(path)) => Some(path.to_string()),
        _ => None,
    };
    (1..tokens.len()).filter_map(path_at).collect()
}

pub struct Reader(Engine);

impl Reader {
    pub fn new() -> Self {
        let mut engine = sandbox::parser();
        engine.set_optimization_level(OptimizationLevel::None);
        Self(engine)
    }

    pub fn read(&self, script: &Script, file: usize) -> Result<Outline, Fault> {
        check_size(script)?;
        let tokens = Tokens::new(&script.text);
        let parts = tokens.parts();
        let parse = |part| {
            let (bytes, blanks) = tokens.layout(part, &script.text);
            self.0.compile(blanks + &script.text[bytes]).map_err(|error| Fault::syntax(script, &error))
        };
        let trees = parts.iter().map(parse).collect::<Result<Vec<_>, _>>()?;
        let mut collector = Collector::new(file, &tokens);
        collector.collect(&trees).map_err(|(position, message)| Fault::new(Place::at(script, position), message))?;
        let Collector { names, imports, .. } = collector;
        Ok(Outline { tokens, parts, trees, names, imports })
    }
}

fn check_size(script: &Script) -> Result<(), Fault> {
    let is_too_long = |(index, line): (usize, &str)| index.max(line.len()) > MAX_LINE_OR_COLUMN;
    let Some(index) = script.text.lines().enumerate().position(is_too_long) else { return Ok(()) };
    let limit = format!("a script has at most {MAX_LINE_OR_COLUMN} lines, of at most as many characters.");
    Err(Fault::new(Place::new(script, index + 1), limit))
}

type Misplaced = (Position, String);

struct Collector<'a> {
    file: usize,
    tokens: &'a Tokens,
    names: Names,
    imports: Vec<Import>,
    /// The top level's variables so far, less those that a constant hides.
    variables: FxHashSet<ImmutableString>,
}

impl<'a> Collector<'a> {
    fn new(file: usize, tokens: &'a Tokens) -> Self {
        Self { file, tokens, names: Names::default(), imports: Vec::new(), variables: FxHashSet::default() }
    }

    fn collect(&mut self, trees: &[AST]) -> Result<(), Misplaced> {
        let functions = trees.iter().flat_map(AST::iter_fn_def);
        for function in functions.filter(|function| !marks::is_closure(&function.name)) {
            self.add_function(function)?;
        }
        trees.iter().flat_map(AST::statements).try_for_each(|statement| self.add_statement(statement))
    }

    fn add_function(&mut self, definition: &Rc<ScriptFuncDef>) -> Result<(), Misplaced> {
        let (name, arity, start) = (&definition.name, definition.params.len(), definition.body.start_position());
        let brace = self.tokens.at(start).unwrap_or_default();
        let uses_this = (brace..self.tokens.partner(brace)).any(|index| self.tokens.is_name(index, "this"));
        let is_public = definition.access == FnAccess::Public;
        let Some(function) = self.names.declare_function(name, is_public, self.file) else { return Ok(()) };
        function.uses_this |= uses_this;
        let receiver = if uses_this { Receiver::of(definition) } else { Receiver::default() };
        match function.overloads.insert((arity, definition.this_type.clone()), receiver) {
            Some(_) => Err((start, format!("this file already defines `{name}` with {arity} parameters."))),
            None => Ok(()),
        }
    }

    fn add_statement(&mut self, statement: &Stmt) -> Result<(), Misplaced> {
        match statement {
            Stmt::Import(import, position) => {
                let Expr::StringConstant(path, _) = &import.0 else {
                    return Err((*position, "`import` needs a path in plain quotes.".into()));
                };
                let alias = import.1.name.clone();
                self.imports.push(Import { path: path.clone(), alias, position: *position, file: None });
            }
            Stmt::Var(definition, flags, _) if flags.contains(ASTFlags::CONSTANT) => {
                self.add_constant(&definition.0, &definition.1)?;
            }
            Stmt::Var(definition, flags, _) => {
                let name = &definition.0.name;
                self.variables.insert(name.clone());
                if flags.contains(ASTFlags::EXPORTED) {
                    self.add_export(name, name);
                }
            }
            Stmt::Export(names, _) => self.add_export(&names.0.name, exported_name(names)),
            _ => {}
        }
        Ok(())
    }

    fn add_constant(&mut self, Ident { name, pos }: &Ident, value: &Expr) -> Result<(), Misplaced> {
        self.variables.remove(name);
        let kind = Kind::Value { literal: literal(value) };
        match self.names.definitions.insert(name.clone(), Symbol { linked: marks::definition(name, self.file), kind }) {
            Some(_) => Err((*pos, format!("this file already defines `{name}`."))),
            None => Ok(()),
        }
    }

    fn add_export(&mut self, name: &str, exported: &ImmutableString) {
        let symbol = if self.variables.contains(name) {
            Some(Symbol { linked: marks::export(exported, self.file), kind: Kind::Value { literal: None } })
        } else {
            self.names.definitions.get(name).cloned()
        };
        self.names.exports.extend(symbol.map(|symbol| (exported.clone(), symbol)));
    }
}

/// The last name in `export name as other`.
pub fn exported_name((name, other): &(Ident, Ident)) -> &ImmutableString {
    if other.is_empty() { &name.name } else { &other.name }
}

/// The brackets keep a number apart from a sign before it or a dot after it.
fn literal(value: &Expr) -> Option<ImmutableString> {
    match value {
        Expr::IntegerConstant(number, _) => Some(format!("({number})").into()),
        Expr::BoolConstant(flag, _) => Some(flag.to_string().into()),
        _ => None,
    }
}

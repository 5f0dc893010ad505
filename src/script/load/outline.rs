//! A first reading of one script: what it defines, what it imports, and where its names stand.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rhai::{AST, ASTFlags, ASTNode, Engine, Expr, FnAccess, OptimizationLevel, Position, Stmt, Token};

use crate::script::fault::{Fault, Place};
use crate::script::sandbox;
use crate::script::source::Script;

/// Rhai counts lines and columns in 16 bits.
const MAX_LINE_OR_COLUMN: usize = 60_000;

pub struct Import {
    pub name: String,
    pub alias: String,
    pub position: Position,
}

#[derive(Default)]
pub struct Outline {
    pub tokens: Vec<(Token, Position)>,
    pub imports: Vec<Import>,
    /// Each name, and whether other files may call it.
    pub functions: BTreeMap<String, bool>,
    /// Each name, with its value's spelling if that is a plain number or truth value.
    pub constants: BTreeMap<String, Option<String>>,
    /// Calls that share a name with a function of this file, but no arity, and so mean a built-in.
    pub foreign_calls: BTreeSet<Position>,
    /// The opening braces of loops that could run without end.
    pub loops: BTreeSet<Position>,
    /// Variables that a closure captures, where they start a chain of calls that may run it.
    pub captured_roots: BTreeSet<Position>,
}

pub struct Reader {
    engine: Engine,
    tokens: Rc<RefCell<Vec<(Token, Position)>>>,
}

impl Reader {
    pub fn new() -> Self {
        let tokens: Rc<RefCell<Vec<_>>> = Rc::default();
        let seen = tokens.clone();
        let mut engine = sandbox::parser();
        engine.set_optimization_level(OptimizationLevel::None);
        #[expect(deprecated, reason = "Rhai marks its unstable API this way")]
        engine.on_parse_token(move |token, position, _| {
            seen.borrow_mut().push((token.clone(), position));
            token
        });
        Self { engine, tokens }
    }

    pub fn read(&self, script: &Script) -> Result<Outline, Fault> {
        let too_long = |&(index, line): &(usize, &str)| index.max(line.len()) > MAX_LINE_OR_COLUMN;
        if let Some((index, _)) = script.text.lines().enumerate().find(too_long) {
            let limit = format!("a script has at most {MAX_LINE_OR_COLUMN} lines, of at most as many characters.");
            return Err(Fault::new(Place::new(script, index + 1), limit));
        }
        let parsed = self.engine.compile(&script.text);
        let mut outline = Outline { tokens: self.tokens.take(), ..Outline::default() };
        let ast = parsed.map_err(|error| Fault::syntax(script, &error))?;
        for function in ast.iter_functions().filter(|function| !function.name.starts_with("anon$")) {
            *outline.functions.entry(function.name.to_owned()).or_default() |= function.access == FnAccess::Public;
        }
        outline
            .read_top_level(&ast)
            .and_then(|()| outline.read_bodies(&ast))
            .map_err(|(position, message)| Fault::new(Place::at(script, position), message))?;
        Ok(outline)
    }
}

type Misplaced = (Position, String);

impl Outline {
    /// The names that are no property, key, function or import.
    pub fn variables(&self) -> impl Iterator<Item = &str> {
        self.tokens.windows(3).filter_map(|three| match (&three[0].0, &three[1].0, &three[2].0) {
            (Token::Period | Token::Elvis | Token::DoubleColon, ..) => None,
            (.., Token::Colon | Token::DoubleColon | Token::LeftParen | Token::Unit) => None,
            (_, Token::Identifier(name), _) => Some(name.as_str()),
            _ => None,
        })
    }

    fn read_top_level(&mut self, ast: &AST) -> Result<(), Misplaced> {
        for statement in ast.statements() {
            match statement {
                Stmt::Import(import, position) => {
                    let Expr::StringConstant(name, _) = &import.0 else {
                        return Err((*position, "`import` needs a path in plain quotes.".into()));
                    };
                    self.imports.push(Import {
                        name: name.to_string(),
                        alias: import.1.name.to_string(),
                        position: *position,
                    });
                }
                Stmt::Var(definition, flags, position) if flags.contains(ASTFlags::CONSTANT) => {
                    let name = definition.0.name.to_string();
                    if self.functions.contains_key(&name) || self.constants.contains_key(&name) {
                        return Err((*position, format!("this file already defines `{name}`.")));
                    }
                    self.constants.insert(name, spelling(&definition.1));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn read_bodies(&mut self, ast: &AST) -> Result<(), Misplaced> {
        let arities: BTreeSet<(&str, usize)> = ast.iter_functions().map(|f| (f.name, f.params.len())).collect();
        let mut captured = BTreeSet::new();
        walk(ast, &mut |node| {
            if let ASTNode::Stmt(Stmt::Share(variables)) = node {
                captured.extend(variables.iter().map(|(variable, _)| variable.name.to_string()));
            }
        });
        let mut misplaced = Ok(());
        walk(ast, &mut |node| match node {
            ASTNode::Stmt(Stmt::While(flow, _) | Stmt::Do(flow, ..)) => self.loops.extend([flow.body.position()]),
            ASTNode::Stmt(Stmt::For(parts, _)) if is_range(&parts.2.expr) => {
                self.loops.extend([parts.2.body.position()])
            }
            ASTNode::Expr(Expr::Dot(chain, ..) | Expr::Index(chain, ..)) => {
                if let Expr::Variable(root, _, position) = &chain.lhs
                    && captured.contains(root.1.as_str())
                    && only_calls_back(&chain.rhs)
                {
                    self.captured_roots.insert(*position);
                }
            }
            ASTNode::Stmt(Stmt::Import(_, position)) if self.imports.iter().all(|top| top.position != *position) => {
                misplaced = Err((*position, "`import` belongs at the top level of a file.".into()));
            }
            ASTNode::Stmt(Stmt::FnCall(call, position)) | ASTNode::Expr(Expr::FnCall(call, position))
                if self.functions.contains_key(call.name.as_str())
                    && !arities.contains(&(&call.name, call.args.len())) =>
            {
                self.foreign_calls.insert(*position);
            }
            _ => {}
        });
        misplaced
    }
}

fn spelling(value: &Expr) -> Option<String> {
    match value {
        Expr::IntegerConstant(number, _) if *number >= 0 => Some(number.to_string()),
        Expr::BoolConstant(flag, _) => Some(flag.to_string()),
        _ => None,
    }
}

fn is_range(iterable: &Expr) -> bool {
    matches!(iterable, Expr::FnCall(call, _) if matches!(call.name.as_str(), ".." | "..=" | "range"))
}

/// Whether the links of a chain call back into scripts, and change nothing that a copy would hide.
fn only_calls_back(links: &Expr) -> bool {
    const CALLERS: [&str; 11] =
        ["map", "filter", "find", "find_map", "some", "all", "reduce", "index_of", "sorted_by", "min_by", "max_by"];
    const CHANGERS: [&str; 6] = ["pop", "shift", "remove", "drain", "retain", "split"];
    let calls = |names: &[&str]| has_link(links, &|method| names.contains(&method));
    calls(&CALLERS) && !calls(&CHANGERS)
}

fn has_link(links: &Expr, is_wanted: &dyn Fn(&str) -> bool) -> bool {
    match links {
        Expr::Dot(next, ..) | Expr::Index(next, ..) => has_link(&next.lhs, is_wanted) || has_link(&next.rhs, is_wanted),
        Expr::MethodCall(call, _) => is_wanted(&call.name),
        _ => false,
    }
}

/// Visits every node, some of them twice.
pub fn walk(ast: &AST, visit: &mut dyn FnMut(ASTNode)) {
    ast.walk(&mut |path: &[ASTNode]| visit_last(path, visit));
}

fn visit_last(path: &[ASTNode], visit: &mut dyn FnMut(ASTNode)) -> bool {
    let Some(&node) = path.last() else { return true };
    visit(node);
    // Rhai's own walk skips the arguments of method calls.
    if let ASTNode::Expr(Expr::MethodCall(call, _)) = node {
        for argument in &call.args {
            argument.walk(&mut Vec::new(), &mut |path: &[ASTNode]| visit_last(path, visit));
        }
    }
    true
}

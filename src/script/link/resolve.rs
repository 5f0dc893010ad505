//! Walks a file's syntax tree scope by scope, finds what each name means, and notes the edits that say so.

mod calls;
mod chains;
mod names;

use std::rc::Rc;

use rhai::{AST, ASTFlags, Expr, FlowControl, Ident, ImmutableString, Position, ScriptFuncDef, Stmt, Token};
use rustc_hash::FxHashMap;

use super::context::Context;
use super::edits::{Edits, Side};
use super::library::Library;
use super::locks::Lock;
use super::marks;
use super::methods::Method;
use super::mistakes::Mistake;
use super::outline::{Import, Outline, exported_name};
use super::scopes::{Binder, HeldClosure, Scopes};
use super::tokens::Tokens;
use super::tree::{self, Chain, Closure};

/// A top-level variable that other files may read.
pub struct Export {
    pub variable: ImmutableString,
    pub linked: ImmutableString,
}

pub struct Resolved<'a> {
    pub edits: Edits<'a>,
    pub mistakes: Vec<Mistake>,
    pub exports: Vec<Export>,
    /// For each part of the file, the variables that it needs from earlier ones.
    pub inherited: Vec<Vec<ImmutableString>>,
    /// Every variable that the file declares.
    pub variables: Vec<ImmutableString>,
}

/// The name that a method is called by once linked, and its meanings.
type LinkedMethod = (ImmutableString, Rc<Method>);

pub struct Resolver<'a, 'l> {
    context: Context<'a>,
    tokens: &'a Tokens,
    library: &'l mut Library,
    found: Resolved<'a>,
    scopes: Scopes,
    closures: FxHashMap<&'a str, &'a Rc<ScriptFuncDef>>,
    /// The imports that the top level has yet to pass, and what each alias meant at the last one that it has.
    imports_ahead: std::slice::Iter<'a, Import>,
    aliases_so_far: FxHashMap<ImmutableString, Option<usize>>,
    methods: FxHashMap<(ImmutableString, usize), Option<LinkedMethod>>,
    locks: Vec<Lock>,
    /// The function that is being walked, and whether it has been seen to call itself.
    caller: Option<(ImmutableString, bool)>,
    has_reflection: bool,
}

impl<'a, 'l> Resolver<'a, 'l> {
    pub fn new(context: Context<'a>, outline: &'a Outline, library: &'l mut Library) -> Self {
        let functions = outline.trees.iter().flat_map(AST::iter_fn_def);
        let closures = functions.filter(|function| marks::is_closure(&function.name));
        Self {
            context,
            tokens: &outline.tokens,
            library,
            found: Resolved {
                edits: Edits::new(&outline.tokens),
                mistakes: Vec::new(),
                exports: Vec::new(),
                inherited: vec![Vec::new(); outline.trees.len()],
                variables: Vec::new(),
            },
            scopes: Scopes::default(),
            closures: closures.map(|function| (function.name.as_str(), function)).collect(),
            imports_ahead: outline.imports.iter(),
            aliases_so_far: FxHashMap::default(),
            methods: FxHashMap::default(),
            locks: Vec::new(),
            caller: None,
            has_reflection: false,
        }
    }

    pub fn resolve_file(mut self, trees: &[AST]) -> Resolved<'a> {
        self.functions(trees);
        self.each_top_statement(trees, Self::top_statement);
        self.finish()
    }

    /// In a line that a user typed, constants are like variables: no other code can see them.
    pub fn resolve_line(mut self, trees: &[AST], variables: &[&str]) -> Resolved<'a> {
        self.functions(trees);
        for &variable in variables {
            self.scopes.declare(&variable.into(), Binder::Parameter);
        }
        self.each_top_statement(trees, Self::statement);
        self.finish()
    }

    fn each_top_statement(&mut self, trees: &[AST], visit: fn(&mut Self, &Stmt)) {
        for (part, tree) in trees.iter().enumerate() {
            self.scopes.part = part;
            tree.statements().iter().for_each(|statement| visit(self, statement));
        }
    }

    fn finish(mut self) -> Resolved<'a> {
        for lock in &self.locks {
            lock.release(&self.scopes.variables[lock.variable], self.tokens, &mut self.found.edits);
        }
        self.found.variables = self.scopes.variables.into_iter().map(|variable| variable.name).collect();
        self.found
    }

    fn functions(&mut self, trees: &[AST]) {
        let functions = trees.iter().flat_map(AST::iter_fn_def);
        functions.filter(|function| !marks::is_closure(&function.name)).for_each(|function| self.function(function));
    }

    fn function(&mut self, function: &Rc<ScriptFuncDef>) {
        let start = function.body.start_position();
        let Some(brace) = self.found.edits.brace_at(start) else { return };
        // The tree has no positions for a function's name and parameters, but they stand just before its body.
        let bracket = self.tokens.partner(brace.wrapping_sub(1));
        let linked = marks::definition(&function.name, self.context.file);
        self.found.edits.rename(self.tokens.position(bracket.wrapping_sub(1)), &function.name, &linked);
        self.caller = Some((linked, false));
        self.body(function, 0, Some(bracket));
        if let Some((_, true)) = self.caller.take() {
            self.lap(start);
        }
    }

    fn closure(&mut self, closure: &Closure, position: Position) {
        let Some(&function) = self.closures.get(closure.function.as_str()) else {
            self.found.edits.expect(None, position);
            return;
        };
        let bar = self.tokens.at(position).filter(|&index| matches!(self.tokens.token(index), Token::Pipe | Token::Or));
        let bar = self.found.edits.expect(bar, position);
        self.scopes.closure_depth += 1;
        self.body(function, closure.captures, bar);
        self.scopes.closure_depth -= 1;
    }

    /// `opening` is the token before the first parameter that the script names.
    fn body(&mut self, function: &Rc<ScriptFuncDef>, captures: usize, opening: Option<usize>) {
        let opened = self.scopes.open();
        for (index, name) in function.params.iter().skip(captures).enumerate() {
            let pos = opening.map_or(Position::START, |opening| self.tokens.position(opening + 1 + 2 * index));
            self.declare(&Ident { name: name.clone(), pos }, Binder::Parameter);
        }
        tree::each_statement(function, |statement| self.statement(statement));
        self.scopes.close(opened);
    }

    fn declaration(&mut self, name: &Ident, value: &Expr, flags: ASTFlags) {
        let first_capture = self.scopes.captures.len();
        self.expression(value);
        let closure = Closure::of(value).map(|_| HeldClosure {
            captures: first_capture..self.scopes.captures.len(),
            changes_its_this: self.changes_its_this(value),
        });
        let number = self.declare(name, if flags.contains(ASTFlags::CONSTANT) { Binder::Const } else { Binder::Let });
        self.scopes.variables[number].closure = closure;
    }

    fn declare(&mut self, Ident { name, pos }: &Ident, binder: Binder) -> usize {
        let number = self.scopes.declare(name, binder);
        self.found.edits.rename(*pos, name, &self.scopes.variables[number].linked);
        number
    }

    fn top_statement(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Import(..) => {
                self.aliases_so_far.extend(self.imports_ahead.next().map(|import| (import.alias.clone(), import.file)));
            }
            Stmt::Var(definition, flags, _) if flags.contains(ASTFlags::CONSTANT) => {
                let (Ident { name, pos }, value, _) = &**definition;
                self.expression(value);
                self.scopes.hide(name);
                self.found.edits.rename(*pos, name, &marks::definition(name, self.context.file));
            }
            Stmt::Var(definition, flags, _) if flags.contains(ASTFlags::EXPORTED) => {
                self.statement(statement);
                self.export(&definition.0, &definition.0.name);
            }
            Stmt::Export(names, _) => self.export(&names.0, exported_name(names)),
            _ => self.statement(statement),
        }
    }

    fn export(&mut self, Ident { name, pos }: &Ident, exported: &str) {
        if let Some(number) = self.scopes.find(name) {
            let variable = &mut self.scopes.variables[number];
            variable.is_exported = true;
            let linked = marks::export(exported, self.context.file);
            self.found.exports.push(Export { variable: variable.linked.clone(), linked });
        } else if !self.context.names.definitions.contains_key(name) {
            self.found.mistakes.push(Mistake::new(*pos, format!("there is no `{name}` to export.")));
        }
    }

    fn statement(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Var(definition, flags, _) => self.declaration(&definition.0, &definition.1, *flags),
            Stmt::Assignment(assignment) => {
                self.check_assignment(tree::root_of(&assignment.1.lhs));
                self.expressions([&assignment.1.lhs, &assignment.1.rhs]);
            }
            Stmt::If(flow, _) => self.flow(flow),
            Stmt::While(flow, _) | Stmt::Do(flow, ..) => {
                self.lap(flow.body.position());
                self.flow(flow);
            }
            Stmt::For(parts, _) => self.for_loop(&parts.0, parts.1.as_ref(), &parts.2),
            Stmt::TryCatch(flow, _) => self.try_catch(flow),
            Stmt::Switch(switch, _) => {
                self.expression(&switch.0);
                switch.1.expressions.iter().for_each(|arm| self.switch_arm(&arm.lhs, &arm.rhs));
            }
            Stmt::Block(block) => self.block(block.statements()),
            Stmt::FnCall(call, position) => self.call(call, *position),
            Stmt::Expr(value) | Stmt::Return(Some(value), ..) | Stmt::BreakLoop(Some(value), ..) => {
                self.expression(value);
            }
            Stmt::Import(_, position) => {
                self.found.mistakes.push(Mistake::new(*position, "`import` belongs at the top level of a file."));
            }
            _ => {}
        }
    }

    fn block(&mut self, statements: &[Stmt]) {
        let opened = self.scopes.open();
        statements.iter().for_each(|statement| self.statement(statement));
        self.scopes.close(opened);
    }

    fn flow(&mut self, flow: &FlowControl) {
        self.expression(&flow.expr);
        self.block(flow.body.statements());
        self.block(flow.branch.statements());
    }

    fn for_loop(&mut self, item: &Ident, counter: Option<&Ident>, flow: &FlowControl) {
        self.expression(&flow.expr);
        if matches!(&flow.expr, Expr::FnCall(call, _) if matches!(call.name.as_str(), ".." | "..=" | "range")) {
            self.lap(flow.body.position());
        }
        self.clause(counter.into_iter().chain([item]), flow.body.statements());
    }

    fn try_catch(&mut self, flow: &FlowControl) {
        self.block(flow.body.statements());
        let caught = match &flow.expr {
            Expr::Variable(variable, _, pos) => Some(Ident { name: variable.1.clone(), pos: *pos }),
            _ => None,
        };
        self.clause(&caught, flow.branch.statements());
    }

    /// Once optimised, an arm that ends in a captured variable gives the variable itself, which may change later.
    fn switch_arm(&mut self, guard: &Expr, value: &Expr) {
        self.expressions([guard, value]);
        if let Expr::Variable(variable, _, position) = tree::result_of(value)
            && variable.2.is_empty()
            && self.scopes.is_captured_here(&variable.1)
            && let Some(token) = self.found.edits.name_at(*position, &variable.1)
        {
            self.found.edits.add(token, Side::Before, format!("{}(", marks::COPY));
            self.found.edits.add(token, Side::After, ")");
        }
    }

    fn clause<'b>(&mut self, variables: impl IntoIterator<Item = &'b Ident>, statements: &[Stmt]) {
        let opened = self.scopes.open();
        for variable in variables {
            self.declare(variable, Binder::Clause);
        }
        self.block(statements);
        self.scopes.close(opened);
    }

    /// Makes a block that could run without end tell the meter where it is.
    fn lap(&mut self, block: Position) {
        let Some(brace) = self.found.edits.brace_at(block) else { return };
        self.found.edits.add(brace, Side::After, format!("{}({});", marks::LAP, self.library.laps.len()));
        self.library.laps.push((self.context.file, block.line().unwrap_or(1)));
    }

    fn expressions<'b>(&mut self, expressions: impl IntoIterator<Item = &'b Expr>) {
        expressions.into_iter().for_each(|expression| self.expression(expression));
    }

    fn expression(&mut self, expression: &Expr) {
        if let Some(closure) = Closure::of(expression) {
            return self.closure(&closure, expression.position());
        }
        match expression {
            Expr::Variable(variable, _, position) => self.value(&variable.2, &variable.1, *position),
            Expr::FnCall(call, position) => self.call(call, *position),
            Expr::Dot(..) | Expr::Index(..) => Chain::of(expression).iter().for_each(|chain| self.chain(chain)),
            Expr::Stmt(block) => self.block(block.statements()),
            Expr::InterpolatedString(items, _) | Expr::Array(items, _) => self.expressions(items),
            Expr::And(items, _) | Expr::Or(items, _) | Expr::Coalesce(items, _) => self.expressions(items.iter()),
            Expr::Map(map, _) => self.expressions(map.0.iter().map(|(_, value)| value)),
            _ => {}
        }
    }
}

//! Finds names that cannot work, before any of the code runs.

use std::collections::{BTreeMap, BTreeSet};

use rhai::{AST, ASTNode, Engine, Expr, FnCallExpr, Position, Stmt};
use rustc_hash::{FxHashMap, FxHashSet};

use super::link::{mangle, unmangle};
use super::outline::{Outline, walk};
use crate::script::fault::{Fault, Place};
use crate::script::source::Script;
use crate::script::suggest::{alternatives, did_you_mean};

/// Calls that the interpreter handles by itself.
const KEYWORDS: [&str; 9] =
    ["call", "curry", "type_of", "Fn", "is_def_var", "is_def_fn", "is_shared", "print", "debug"];

pub struct Lint {
    arities: FxHashMap<String, BTreeSet<usize>>,
    /// A map can hold a function under any of these, to be called like a method.
    map_keys: FxHashSet<String>,
}

impl Lint {
    pub fn new(engine: &Engine, map_keys: FxHashSet<String>) -> Self {
        let mut arities: FxHashMap<String, BTreeSet<usize>> = FxHashMap::default();
        let functions =
            engine.collect_fn_metadata(None, |f| Some((f.metadata.name.to_string(), f.metadata.num_params)), true);
        for (name, arity) in functions {
            arities.entry(name).or_default().insert(arity);
        }
        Self { arities, map_keys }
    }

    pub fn check(&self, file: usize, script: &Script, outline: &Outline, ast: &AST) -> Vec<Fault> {
        let mut found: BTreeMap<Position, String> = BTreeMap::new();
        walk(ast, &mut |node| match node {
            ASTNode::Stmt(Stmt::FnCall(call, position)) | ASTNode::Expr(Expr::FnCall(call, position)) => {
                found.extend(self.check_call(file, outline, call, 0).map(|message| (*position, message)));
            }
            ASTNode::Expr(Expr::MethodCall(call, position)) if !self.is_script_method(call) => {
                found.extend(self.check_call(file, outline, call, 1).map(|message| (*position, message)));
            }
            _ => {}
        });
        // Inside a closure a captured variable looks undefined; it is checked where it is captured.
        let mut named = ast.clone();
        named.retain_functions(|_, _, name, _| !name.starts_with("anon$"));
        walk(&named, &mut |node| {
            if let ASTNode::Expr(Expr::Variable(variable, None, position)) = node
                && let (None, name, namespace, _) = &**variable
                && namespace.is_empty()
                && !self.arities.contains_key(&mangle(&unmangle(name), file))
            {
                let hint = variable_hint(name, outline);
                found.insert(*position, format!("there is no variable `{name}` here.{hint}"));
            }
        });
        found.into_iter().map(|(position, message)| Fault::new(Place::at(script, position), message)).collect()
    }

    fn is_script_method(&self, call: &FnCallExpr) -> bool {
        let native = self.arities.contains_key(call.name.as_str());
        unmangle(&call.name) != call.name.as_str() || (!native && self.map_keys.contains(call.name.as_str()))
    }

    /// `receivers` is 1 for a method call, whose first argument stands before the dot.
    fn check_call(&self, file: usize, outline: &Outline, call: &FnCallExpr, receivers: usize) -> Option<String> {
        let name = call.name.as_str();
        let arities = self.arities.get(name);
        let fits = arities.is_some_and(|arities| arities.contains(&(call.args.len() + receivers)));
        if fits || call.op_token.is_some() || call.is_qualified() || KEYWORDS.contains(&name) {
            return None;
        }
        let own = self.arities.get(&mangle(name, file));
        if own.is_some() && receivers == 1 && arities.is_none() {
            return Some(format!("`{name}` is not a method. Write `{name}(x, ...)` in place of `x.{name}(...)`."));
        }
        let Some(arities) = own.filter(|_| receivers == 0).or(arities) else {
            if receivers == 1 && self.arities.contains_key(&format!("get${name}")) {
                return Some(format!("`{name}` is a property. Write it without brackets."));
            }
            let built_in = self.arities.keys().filter(|known| !known.contains(['$']) && !known.contains("__"));
            let hint = did_you_mean(name, built_in.chain(outline.functions.keys()).map(String::as_str));
            return Some(format!("there is no function `{name}`.{hint}"));
        };
        if receivers == 0 && own.is_none() && arities.contains(&(call.args.len() + 1)) {
            return Some(format!("`{name}` needs one more argument, or something before it, as in `x.{name}(...)`."));
        }
        let counts: Vec<String> =
            arities.iter().filter_map(|arity| arity.checked_sub(receivers)).map(|n| n.to_string()).collect();
        let counts = alternatives(counts.iter().map(String::as_str));
        Some(format!("`{}` takes {counts} arguments, not {}.", unmangle(name), call.args.len()))
    }
}

fn variable_hint(name: &str, outline: &Outline) -> String {
    if outline.imports.iter().any(|import| import.alias == name) {
        return format!(" What an import defines is reached with two colons: `{name}::`.");
    }
    match did_you_mean(name, outline.variables().filter(|other| *other != name)) {
        hint if hint.is_empty() => " A function sees only its parameters, its own variables and constants.".into(),
        hint => hint,
    }
}

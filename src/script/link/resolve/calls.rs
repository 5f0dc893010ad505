//! Calls of functions and methods.

use std::collections::BTreeSet;
use std::rc::Rc;

use rhai::{Expr, FnCallExpr, ImmutableString, Position, Token};

use super::{LinkedMethod, Resolver};
use crate::script::link::edits::Side;
use crate::script::link::methods::Method;
use crate::script::link::mistakes::{Among, Mistake};
use crate::script::link::symbols::Function;
use crate::script::link::{built_ins, marks};
use crate::script::suggest::alternatives;

impl Resolver<'_, '_> {
    pub(super) fn call(&mut self, call: &FnCallExpr, position: Position) {
        self.expressions(&call.args);
        if call.is_qualified() {
            self.qualified_call(call, position);
        } else if built_ins::is_keyword(&call.name) {
            self.keyword_call(call, position);
        } else if !call.is_operator_call() {
            self.plain_call(call, position);
        }
    }

    fn qualified_call(&mut self, call: &FnCallExpr, position: Position) {
        let Some(symbol) = self.qualified(&call.namespace, &call.name, true, position) else { return };
        self.replace_qualified(&call.namespace, &call.name, position, &symbol.linked);
        if let Some(function) = symbol.function().filter(|function| function.untyped(call.args.len()).is_none()) {
            self.found.mistakes.push(Mistake::new(position, misuse(call, function)).when_run(&symbol.linked));
        }
    }

    fn plain_call(&mut self, call: &FnCallExpr, position: Position) {
        let own = self.context.names.function(&call.name);
        match own {
            Some((linked, function)) if function.untyped(call.args.len()).is_some() => {
                self.found.edits.rename(position, &call.name, linked);
                if let Some((caller, calls_itself)) = &mut self.caller {
                    *calls_itself |= caller == linked;
                }
            }
            _ if self.context.built_ins.has(&call.name, call.args.len()) => self.built_in_call(call, position),
            Some((_, function)) => {
                self.found.mistakes.push(Mistake::new(position, misuse(call, function)).when_run(&call.name));
            }
            None => self.found.mistakes.push(self.unknown_function(call, position).when_run(&call.name)),
        }
    }

    fn built_in_call(&mut self, call: &FnCallExpr, position: Position) {
        let special = self.context.is_in_mod.then(|| marks::for_mods(&call.name));
        if let Some(special) = special.filter(|name| self.context.built_ins.has(name, call.args.len())) {
            self.found.edits.rename(position, &call.name, &special);
        }
    }

    /// Links the keywords that take a name as text.
    fn keyword_call(&mut self, call: &FnCallExpr, position: Position) {
        match (call.name.as_str(), call.args.as_slice()) {
            ("Fn", [_]) | ("is_def_fn", _) => {
                if !std::mem::replace(&mut self.has_reflection, true) {
                    self.library.add_reflection(self.context);
                }
                self.found.edits.rename(position, &call.name, &marks::definition(&call.name, self.context.file));
            }
            ("is_def_var", [Expr::StringConstant(name, position)]) => self.quoted_variable(name, *position),
            _ => {}
        }
    }

    fn quoted_variable(&mut self, name: &ImmutableString, position: Position) {
        let linked = match (self.variable(name), self.context.names.definitions.get(name)) {
            (Some(number), _) => self.scopes.variables[number].linked.clone(),
            (None, Some(symbol)) => symbol.linked.clone(),
            (None, None) => return,
        };
        let text =
            self.tokens.at(position).filter(|&index| matches!(self.tokens.token(index), Token::StringConstant(_)));
        if linked != *name
            && let Some(index) = self.found.edits.expect(text, position)
        {
            self.found.edits.add(index, Side::Instead, format!("\"{linked}\""));
        }
    }

    pub(super) fn method_call(&mut self, call: &FnCallExpr, position: Position) {
        if let Some((linked, _)) = self.script_method(&call.name, call.args.len()) {
            self.found.edits.rename(position, &call.name, &linked);
        } else if built_ins::is_keyword(&call.name) {
            self.keyword_call(call, position);
        } else if !self.context.built_ins.has(&call.name, call.args.len() + 1) {
            if self.context.symbols.members.is_key(&call.name) && !self.is_surely_built_in(&call.name) {
                self.library.add_record_method(&call.name, call.args.len());
            } else {
                self.found.mistakes.push(self.unknown_method(call, position).when_run(&call.name));
            }
        }
    }

    fn is_surely_built_in(&self, name: &str) -> bool {
        !self.context.built_ins.arities(name).is_empty() && !self.context.symbols.members.may_hold_function(name)
    }

    /// `None` unless a script's function is among the method's meanings.
    pub(super) fn script_method(&mut self, name: &ImmutableString, arity: usize) -> Option<LinkedMethod> {
        let context = self.context;
        context.symbols.methods(context.names, name).next()?;
        let link = || {
            let method = Rc::new(Method::find(context, name, arity)?);
            let linked = method.sole_meaning().cloned().unwrap_or_else(|| {
                let dispatcher = marks::dispatcher(name, context.file);
                self.library.add_dispatcher(&dispatcher, arity, method.clone());
                dispatcher
            });
            Some((linked, method))
        };
        self.methods.entry((name.clone(), arity)).or_insert_with(link).clone()
    }

    fn unknown_function(&self, call: &FnCallExpr, position: Position) -> Mistake {
        let (name, arities) = (&call.name, self.context.built_ins.arities(&call.name));
        if arities.is_empty() && self.scopes.find(name).is_some() {
            let message = format!("`{name}` is a variable. To call the function in it, write `{name}.call(...)`.");
            return Mistake::new(position, message);
        }
        if arities.is_empty() {
            return no_function(name, position);
        }
        if arities.contains(&(call.args.len() + 1)) {
            let message = format!("`{name}` needs one more argument, or something before it, as in `x.{name}(...)`.");
            return Mistake::new(position, message);
        }
        Mistake::new(position, wrong_count(call, &arities))
    }

    fn unknown_method(&self, call: &FnCallExpr, position: Position) -> Mistake {
        let (context, name) = (self.context, &call.name);
        let methods = context.symbols.methods(context.names, name).map(|(_, function)| function);
        let of_scripts = methods.filter(|function| function.is_method()).flat_map(Function::arities);
        let built_in = context.built_ins.arities(name).into_iter().filter_map(|arity| arity.checked_sub(1));
        let arities: BTreeSet<usize> = built_in.chain(of_scripts).collect();
        let message = if !arities.is_empty() {
            wrong_count(call, &arities)
        } else if context.names.function(name).is_some() || context.built_ins.has(name, 0) {
            format!("`{name}` is not a method. Write `{name}(x, ...)` in place of `x.{name}(...)`.")
        } else if context.built_ins.is_property(name) {
            format!("`{name}` is a property. Write it without brackets.")
        } else {
            return no_function(name, position);
        };
        Mistake::new(position, message)
    }
}

fn no_function(name: &ImmutableString, position: Position) -> Mistake {
    Mistake::new(position, format!("there is no function `{name}`.")).slip(name, Among::Functions)
}

/// Why a call without a dot does not fit a script's function.
fn misuse(call: &FnCallExpr, function: &Function) -> String {
    let name = &call.name;
    let arities: BTreeSet<usize> =
        function.arities().into_iter().filter(|&arity| function.untyped(arity).is_some()).collect();
    if arities.is_empty() {
        return format!("`{name}` is a method, and needs something before it, as in `x.{name}(...)`.");
    }
    wrong_count(call, &arities)
}

fn wrong_count(call: &FnCallExpr, arities: &BTreeSet<usize>) -> String {
    let counts: Vec<String> = arities.iter().map(usize::to_string).collect();
    format!(
        "`{}` takes {} arguments, not {}.",
        call.name,
        alternatives(counts.iter().map(String::as_str)),
        call.args.len()
    )
}

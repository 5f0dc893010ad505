//! Chains of dots and indexes, and what they do to the variable that they start from.

use std::iter::once;

use rhai::{Expr, FnCallExpr};

use super::Resolver;
use crate::script::link::built_ins;
use crate::script::link::locks::{Arguments, Lock};
use crate::script::link::methods::Method;
use crate::script::link::receiver::Receiver;
use crate::script::link::scopes::HeldClosure;
use crate::script::link::tree::{Chain, Closure, Link};

impl Resolver<'_, '_> {
    pub(super) fn chain(&mut self, chain: &Chain) {
        if self.chain_from_variable(chain).is_none() {
            self.expression(chain.root);
            self.links(&chain.links);
        }
    }

    /// Does nothing unless the chain starts from a variable and has a call.
    fn chain_from_variable(&mut self, chain: &Chain) -> Option<()> {
        let (Expr::Variable(root, _, root_position), (at, call, position)) = (chain.root, chain.first_method()?) else {
            return None;
        };
        let name = Some(&root.1).filter(|_| root.2.is_empty())?;
        let variable = self.variable(name)?;
        let (head, tail) = chain.links.split_at(at + 1);
        let (head, tail) = (self.watch(variable, head), self.watch(variable, tail));
        let method = self.script_method(&call.name, call.args.len()).map(|(_, method)| method);
        let only_reads = self.only_reads(call, method.as_deref());
        if !only_reads {
            self.scopes.note_change(variable);
        }
        if !head.calls_back && !tail.calls_back {
            self.found.edits.rename(*root_position, name, &self.scopes.variables[variable].linked);
            return Some(());
        }
        let is_for_handles = method.is_none() && self.context.built_ins.is_for_handles(&call.name, call.args.len() + 1);
        let tokens = self.found.edits.name_at(*root_position, name).zip(self.found.edits.name_at(position, &call.name));
        self.locks.extend(tokens.map(|(root, method)| Lock {
            variable,
            root,
            method,
            head,
            tail,
            is_optional: chain.is_optional,
            head_only_reads: only_reads || is_for_handles,
        }));
        Some(())
    }

    fn links(&mut self, links: &[Link]) {
        for link in links {
            if let Link::Method(call, position) = link {
                self.method_call(call, *position);
            }
            self.expressions(link.arguments());
        }
    }

    /// Walks some links, and describes their arguments and what those do to a variable.
    fn watch(&mut self, variable: usize, links: &[Link]) -> Arguments {
        let (first_capture, changes) = (self.scopes.captures.len(), self.scopes.variables[variable].changes);
        self.links(links);
        let is_closure = |argument: &Expr| Closure::of(argument).is_some() || self.held_closure(argument).is_some();
        let held = links.iter().flat_map(Link::arguments).filter_map(|argument| self.held_closure(argument));
        let mut captures =
            held.map(|closure| closure.captures.clone()).chain(once(first_capture..self.scopes.captures.len()));
        let mut arguments = Arguments::of(links, is_closure);
        arguments.capture_root = captures.any(|stretch| self.scopes.captures[stretch].contains(&variable));
        arguments.change_root = self.scopes.variables[variable].changes > changes;
        arguments
    }

    fn held_closure(&self, argument: &Expr) -> Option<&HeldClosure> {
        let Expr::Variable(variable, ..) = argument else { return None };
        let number = self.scopes.find(&variable.1).filter(|_| variable.2.is_empty())?;
        self.scopes.variables[number].closure.as_ref()
    }

    fn only_reads(&self, call: &FnCallExpr, method: Option<&Method>) -> bool {
        let built_in_reads = built_ins::only_reads(&call.name);
        let reads = method.map_or(built_in_reads, |method| method.only_reads(built_in_reads));
        reads && !call.args.iter().any(|argument| self.changes_its_this(argument))
    }

    /// A function with no parameter gets each item as `this`, so even `map` can change an array.
    pub(super) fn changes_its_this(&self, argument: &Expr) -> bool {
        if let Some(closure) = Closure::of(argument) {
            let function = self.closures.get(closure.function.as_str()).filter(|_| self.tokens.has_this);
            return function.is_some_and(|function| Receiver::of(function).may_change);
        }
        let Expr::Variable(variable, ..) = argument else { return false };
        if self.scopes.find(&variable.1).is_some() {
            return self.held_closure(argument).is_some_and(|closure| closure.changes_its_this);
        }
        let function = self.context.names.function(&variable.1);
        function.and_then(|(_, function)| function.untyped(0)).is_some_and(|receiver| receiver.may_change)
    }
}

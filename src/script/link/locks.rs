//! Lets a closure use the variable that its chain of calls starts from.
//!
//! Rhai locks a captured variable while such a chain runs, so `view.all("x").map(|x| view.round)` would be a "data
//! race". The chain's *head* runs up to its first call, and only that can change the variable. The rest is its *tail*.

use rhai::{Expr, Token};

use super::built_ins;
use super::edits::{Edits, Side};
use super::marks::{COPY, HELD, RESULT};
use super::scopes::{Binder, Variable};
use super::tokens::Tokens;
use super::tree::{Closure, Link};

/// What the arguments of a head or a tail are like.
#[derive(Clone, Copy)]
pub struct Arguments {
    has_closure: bool,
    /// Whether a function among them may be called.
    pub calls_back: bool,
    /// Whether they are all literals and closures, which nothing done before them can affect.
    are_fixed: bool,
    /// Whether evaluating them does nothing.
    are_idle: bool,
    /// Whether a closure among them names the root, so that Rhai would be certain to fail.
    pub capture_root: bool,
    pub change_root: bool,
}

impl Arguments {
    /// `is_closure` also knows the variables that hold one.
    pub fn of(links: &[Link], is_closure: impl Fn(&Expr) -> bool + Copy) -> Self {
        let all = || links.iter().flat_map(Link::arguments);
        let is_fixed = |argument: &Expr| argument.is_constant() || Closure::of(argument).is_some();
        let calls_back = |link: &Link| match link {
            Link::Method(call, _) if built_ins::is_visitor(&call.name) => {
                call.args.iter().any(|argument| is_closure(argument) || !argument.is_constant())
            }
            Link::Method(call, _) => call.args.iter().any(is_closure),
            _ => false,
        };
        Self {
            has_closure: all().any(is_closure),
            calls_back: links.iter().any(calls_back),
            are_fixed: all().all(is_fixed),
            are_idle: all().all(|argument| is_fixed(argument) || matches!(argument, Expr::Variable(..))),
            capture_root: false,
            change_root: false,
        }
    }

    fn must_fail(&self) -> bool {
        self.has_closure && self.capture_root
    }
}

/// A chain that starts from a variable and calls back. Whether a closure captures the variable is known only later.
pub struct Lock {
    pub variable: usize,
    /// The tokens of the variable and of the first method's name.
    pub root: usize,
    pub method: usize,
    pub head: Arguments,
    pub tail: Arguments,
    pub is_optional: bool,
    pub head_only_reads: bool,
}

#[derive(PartialEq)]
enum Cure {
    /// Start from a copy.
    Copy,
    /// Let the head finish before the tail starts.
    Split,
    /// Run the head on a copy, and then put that in the variable.
    WriteBack,
}

impl Lock {
    /// `None` leaves the chain to Rhai, which reports a clash and never loses a change.
    fn cure(&self, variable: &Variable) -> Option<Cure> {
        let (head, tail) = (&self.head, &self.tail);
        // Splitting evaluates the tail's arguments before the head's.
        let keeps_order = head.are_fixed || tail.are_fixed || (head.are_idle && tail.are_idle);
        let can_split = tail.calls_back && !self.is_optional;
        let can_write_back = !self.is_optional
            && !head.change_root
            && !variable.is_changed_by_closure
            && variable.binder != Binder::Const;
        match self.head_only_reads {
            _ if !variable.is_captured => None,
            true if can_split && keeps_order && !head.calls_back => Some(Cure::Split),
            true => Some(Cure::Copy),
            false if head.must_fail() && can_write_back => Some(Cure::WriteBack),
            false => (can_split && (keeps_order || tail.must_fail())).then_some(Cure::Split),
        }
    }

    /// Writes the root's linked name, with whatever cure the chain needs.
    pub fn release(&self, variable: &Variable, tokens: &Tokens, edits: &mut Edits) {
        let name = &variable.linked;
        let Some(cure) = self.cure(variable) else { return edits.add(self.root, Side::Instead, name) };
        if cure == Cure::Copy {
            return edits.add(self.root, Side::Instead, format!("{COPY}({name})"));
        }
        let (first, last) = self.head_tokens(tokens);
        if cure == Cure::Split {
            edits.add(first, Side::Before, format!("{COPY}("));
            edits.add(self.root, Side::Instead, name);
            edits.add(last, Side::After, ")");
        } else {
            edits.add(first, Side::Before, format!("{COPY}({{ let {HELD} = {COPY}({name}); let {RESULT} = "));
            edits.add(self.root, Side::Instead, HELD);
            edits.add(last, Side::After, format!("; {name} = {HELD}; {RESULT} }})"));
        }
    }

    /// The first and last token of the head, which takes in the brackets of `(a.b).c()`.
    fn head_tokens(&self, tokens: &Tokens) -> (usize, usize) {
        let closes_in_head =
            |&index: &usize| *tokens.token(index) == Token::LeftParen && tokens.partner(index) < self.method;
        let first = (0..self.root).rev().take_while(closes_in_head).last().unwrap_or(self.root);
        (first, tokens.partner(self.method + 1))
    }
}

//! The variables that are in scope at one point of a script.

use std::ops::Range;

use rhai::ImmutableString;
use rustc_hash::FxHashMap;

use super::marks;

/// How a variable comes to be.
#[derive(Clone, Copy, PartialEq)]
pub enum Binder {
    Let,
    Const,
    Parameter,
    /// `for` or `catch`.
    Clause,
}

pub struct Variable {
    pub name: ImmutableString,
    pub linked: ImmutableString,
    pub binder: Binder,
    /// The part of the file that last had a use for it.
    pub part: usize,
    pub is_exported: bool,
    pub is_captured: bool,
    /// The closure that it was declared with, if it was.
    pub closure: Option<HeldClosure>,
    /// How often it may have been changed so far.
    pub changes: usize,
    pub is_changed_by_closure: bool,
    /// How many closures its declaration is inside.
    depth: usize,
    is_distinct: bool,
}

pub struct HeldClosure {
    /// Its stretch of [`Scopes::captures`].
    pub captures: Range<usize>,
    pub changes_its_this: bool,
}

#[derive(Default)]
pub struct Scopes {
    /// Every variable so far, in scope or not. Each is known by its place here.
    pub variables: Vec<Variable>,
    visible: FxHashMap<ImmutableString, usize>,
    /// The variables in scope, the newest last, each with the one that it hides.
    stack: Vec<(usize, Option<usize>)>,
    /// Each time so far that a closure has named a variable from outside it.
    pub captures: Vec<usize>,
    pub closure_depth: usize,
    pub part: usize,
}

impl Scopes {
    pub fn declare(&mut self, name: &ImmutableString, binder: Binder) -> usize {
        let number = self.variables.len();
        let hidden = self.visible.insert(name.clone(), number);
        let is_distinct = hidden.is_some_and(|hidden| self.variables[hidden].is_confused_with(binder));
        self.stack.push((number, hidden));
        self.variables.push(Variable {
            name: name.clone(),
            linked: match is_distinct && binder != Binder::Parameter {
                true => marks::distinct_variable(name, number),
                false => marks::variable(name),
            },
            binder,
            part: self.part,
            is_exported: false,
            is_captured: false,
            closure: None,
            changes: 0,
            is_changed_by_closure: false,
            depth: self.closure_depth,
            is_distinct,
        });
        number
    }

    /// Ends a top-level variable, because a constant of the file takes its name.
    pub fn hide(&mut self, name: &str) {
        self.visible.remove(name);
    }

    /// A point that `close` returns to.
    pub fn open(&self) -> usize {
        self.stack.len()
    }

    pub fn close(&mut self, opened: usize) {
        for (number, hidden) in self.stack.drain(opened..).rev() {
            let name = &self.variables[number].name;
            match hidden {
                Some(hidden) => self.visible.insert(name.clone(), hidden),
                None => self.visible.remove(name),
            };
        }
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.visible.get(name).copied()
    }

    pub fn is_captured_here(&self, name: &str) -> bool {
        self.find(name).is_some_and(|number| self.variables[number].depth < self.closure_depth)
    }

    pub fn note_use(&mut self, number: usize) {
        let variable = &mut self.variables[number];
        if variable.depth < self.closure_depth {
            variable.is_captured = true;
            self.captures.push(number);
        }
    }

    pub fn note_change(&mut self, number: usize) {
        let variable = &mut self.variables[number];
        variable.changes += 1;
        variable.is_changed_by_closure |= variable.depth < self.closure_depth;
    }
}

impl Variable {
    /// Rhai's optimiser does not see that `for` and `catch` hide a constant, and an export is read by its name.
    fn is_confused_with(&self, newer: Binder) -> bool {
        self.is_distinct || self.is_exported || (self.binder == Binder::Const && newer == Binder::Clause)
    }
}

//! Makes each function of a script report its calls to the profile.

use rhai::{AST, FuncRegistration, Module};

use super::edits::{Edits, Side};
use super::marks;
use super::outline::Outline;
use crate::script::source::Script;
use crate::script::{meter, profile};

const ENTER: &str = "__enter";
/// What the added statement takes. It is given back, so that a budget ends where it would without a profile.
const OPERATIONS_TO_ENTER: i64 = 4;

pub fn register(module: &mut Module) {
    FuncRegistration::new(ENTER).set_into_module(module, |site: i64| {
        meter::refund(OPERATIONS_TO_ENTER);
        profile::enter(site as usize)
    });
}

/// Starts each function with a variable that holds its frame, and that Rhai drops when the function ends.
pub fn add(script: &Script, outline: &Outline, edits: &mut Edits) {
    if !profile::is_recording() {
        return;
    }
    let functions = outline.trees.iter().flat_map(AST::iter_fn_def);
    for function in functions.filter(|function| !marks::is_closure(&function.name)) {
        let start = function.body.start_position();
        let site = profile::site(&function.name, format!("{}:{}", script.path, start.line().unwrap_or(1)));
        if let Some((brace, site)) = edits.brace_at(start).zip(site) {
            edits.add(brace, Side::After, format!("let __frame = {ENTER}({site});"));
        }
    }
}

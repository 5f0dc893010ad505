//! Puts wrappers around functions by writing more functions, so that a wrapped call is as quick as a script's own
//! and other calls are untouched. With two wrappers, `fn price(good)` becomes
//! `fn price(good) { outer(Fn("inner").curry(Fn("original")), good) }`.

use std::rc::Rc;

use rhai::{ASTNode, Engine, Expr, ImmutableString, Module, ScriptFuncDef};

use super::{marks, methods, tree};
use crate::script::sandbox;

/// A linked function, and the file that it is in.
#[derive(Clone)]
pub struct Code {
    pub file: usize,
    pub function: Rc<ScriptFuncDef>,
}

impl Code {
    pub fn line(&self) -> usize {
        self.function.body.start_position().line().unwrap_or(1)
    }

    pub fn arity(&self) -> usize {
        self.function.params.len()
    }

    /// A typed method cannot be called without a dot.
    pub fn needs_receiver(&self) -> bool {
        self.function.this_type.is_some()
    }

    fn is_method(&self) -> bool {
        let mut uses_this = false;
        tree::each_node(&tree::alone(&self.function), &mut |node| {
            uses_this |= matches!(node, ASTNode::Expr(Expr::ThisPtr(_)));
        });
        uses_this || self.needs_receiver()
    }
}

pub struct Weaver {
    parser: Engine,
    batch: char,
    /// The engine must be given these after the functions that they wrap, some of which they hide.
    pub functions: Module,
    /// Those that have new names.
    pub made: Vec<Code>,
}

impl Weaver {
    /// `batch` is a letter that no other weaver of the program has, nor any other mark.
    pub fn new(batch: char) -> Self {
        Self { parser: sandbox::parser(), batch, functions: Module::new(), made: Vec::new() }
    }

    /// Sends every call of a function through its wrappers, of which the last is the outermost. `overloads` are all of
    /// its name and arity, which differ in the type that they are methods of.
    pub fn wrap_in_place(&mut self, overloads: &[Code], wrappers: &[Code]) -> Option<()> {
        let is_declared = |name: &str| overloads.iter().any(|code| code.function.this_type.as_deref() == Some(name));
        for original in overloads {
            let ScriptFuncDef { name, this_type, .. } = (*original.function).clone();
            let front = ScriptFuncDef { name, this_type, ..self.front(original, wrappers)? };
            let frozen = front.this_type.as_deref().and_then(methods::frozen_type).filter(|name| !is_declared(name));
            if let Some(frozen) = frozen {
                self.functions.set_script_fn(ScriptFuncDef { this_type: Some(frozen.into()), ..front.clone() });
            }
            self.functions.set_script_fn(front);
        }
        Some(())
    }

    /// Makes a function that calls the wrappers around all of `originals`, which run in turn. Returns its name.
    pub fn wrap_all(&mut self, originals: &[Code], wrappers: &[Code]) -> Option<ImmutableString> {
        let innermost = wrappers.first()?;
        let (site, arity) = (originals.first().unwrap_or(innermost), innermost.arity().checked_sub(1)?);
        let call = |code: &Code| format!("{}({})", self.copy(code), parameters(arity).join(", "));
        let calls: Vec<String> = originals.iter().map(call).collect();
        let all = Code { file: site.file, function: self.write(site, arity, &calls.join("; "))?.into() };
        let front = Code { file: site.file, function: self.front(&all, wrappers)?.into() };
        Some(self.copy(&front))
    }

    fn front(&mut self, original: &Code, wrappers: &[Code]) -> Option<ScriptFuncDef> {
        let (outermost, inner) = wrappers.split_last()?;
        let mut next = format!("Fn(\"{}\")", self.copy(original));
        for wrapper in inner {
            next = format!("Fn(\"{}\").curry({next})", self.copy(wrapper));
        }
        let arguments = [vec![next], parameters(original.arity())].concat().join(", ");
        let (receiver, outermost) = (if original.is_method() { "this." } else { "" }, self.copy(outermost));
        self.write(original, original.arity(), &format!("{receiver}{outermost}({arguments})"))
    }

    /// Gives a function a second name, which text can spell even if it is a closure.
    fn copy(&mut self, code: &Code) -> ImmutableString {
        let name = marks::woven(marks::source_name(&code.function.name), self.batch, self.made.len());
        let function = Rc::new(ScriptFuncDef { name: name.clone(), this_type: None, ..(*code.function).clone() });
        self.functions.set_script_fn(function.clone());
        self.made.push(Code { file: code.file, function });
        name
    }

    /// The function stands on the line of `site`, so that a fault's trail leads there.
    fn write(&self, site: &Code, arity: usize, body: &str) -> Option<ScriptFuncDef> {
        let blank_lines = "\n".repeat(site.line() - 1);
        let text = format!("{blank_lines}fn {}({}) {{ {body} }}", marks::WOVEN, parameters(arity).join(", "));
        self.parser.compile(text).ok()?.iter_fn_def().next().map(|function| (**function).clone())
    }
}

fn parameters(arity: usize) -> Vec<String> {
    (0..arity).map(|position| format!("p{position}")).collect()
}

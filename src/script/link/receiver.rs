//! What a function does with `this`.

use std::rc::Rc;

use rhai::{ASTNode, Expr, FnCallExpr, ImmutableString, ScriptFuncDef, Stmt};

use super::built_ins;
use super::tree::{self, Chain, Closure, Link};

/// Something that `this` must offer.
#[derive(Clone)]
pub enum Need {
    Property(ImmutableString),
    TextIndex,
    NumberIndex,
    /// With the number of arguments after the dot.
    Method(ImmutableString, usize),
    Operator(ImmutableString),
    Items,
}

#[derive(Clone, Default)]
pub struct Receiver {
    needs: Vec<Need>,
    asks_its_type: bool,
    pub may_change: bool,
}

impl Receiver {
    pub fn of(function: &Rc<ScriptFuncDef>) -> Self {
        let mut receiver = Self::default();
        tree::each_node(&tree::alone(function), &mut |node| receiver.study(node));
        receiver
    }

    /// A function that asks for the type of `this` may do something else for each.
    pub fn needs(&self) -> &[Need] {
        if self.asks_its_type { &[] } else { &self.needs }
    }

    fn study(&mut self, node: ASTNode) {
        match node {
            ASTNode::Stmt(Stmt::Assignment(assignment)) => {
                let (operation, target) = (&assignment.0, &assignment.1.lhs);
                self.may_change |= is_this(tree::root_of(target));
                if let Some((.., operator)) = operation.get_op_assignment_info().filter(|_| is_this(target)) {
                    self.study_operator(operator);
                }
            }
            ASTNode::Stmt(Stmt::For(parts, _)) if is_this(&parts.2.expr) => self.needs.push(Need::Items),
            ASTNode::Stmt(Stmt::FnCall(call, _)) | ASTNode::Expr(Expr::FnCall(call, _)) => self.study_call(call),
            ASTNode::Expr(expression) => {
                if let Some(chain) = Chain::of(expression).filter(|chain| is_this(chain.root)) {
                    self.study_chain(&chain);
                }
            }
            _ => {}
        }
    }

    fn study_call(&mut self, call: &FnCallExpr) {
        if !call.args.first().is_some_and(is_this) {
            return;
        }
        if call.is_operator_call() {
            return self.study_operator(&call.name);
        }
        self.asks_its_type |= call.name == "type_of";
        self.may_change |= !built_ins::only_reads(&call.name);
    }

    /// Nearly every type has `+` and the comparisons, so they tell nothing.
    fn study_operator(&mut self, operator: &str) {
        if matches!(operator, "-" | "*" | "/" | "%") {
            self.needs.push(Need::Operator(operator.into()));
        }
    }

    fn study_chain(&mut self, chain: &Chain) {
        if let Some((_, method, _)) = chain.first_method() {
            // A closure with no parameter gets each item as its own `this`, and may change it.
            let has_closure = method.args.iter().any(|argument| Closure::of(argument).is_some());
            self.may_change |= has_closure || !built_ins::only_reads(&method.name);
        }
        match chain.links.first() {
            Some(Link::Property(name)) => self.needs.push(Need::Property((*name).clone())),
            Some(Link::Index(Expr::StringConstant(..) | Expr::InterpolatedString(..))) => {
                self.needs.push(Need::TextIndex);
            }
            Some(Link::Index(Expr::IntegerConstant(..))) => self.needs.push(Need::NumberIndex),
            Some(Link::Method(call, _)) if call.name == "type_of" => self.asks_its_type = true,
            Some(Link::Method(call, _)) => self.needs.push(Need::Method(call.name.clone(), call.args.len())),
            _ => {}
        }
    }
}

fn is_this(expression: &Expr) -> bool {
    matches!(expression, Expr::ThisPtr(_))
}

//! Ways into Rhai's syntax tree.

use std::rc::Rc;

use rhai::{AST, ASTFlags, ASTNode, Expr, FnCallExpr, FnPtr, ImmutableString, Module, Position, ScriptFuncDef, Stmt};
use smallvec::SmallVec;

/// A function's body is private to Rhai, and can be reached only by walking a tree that holds nothing else.
pub fn alone(function: &Rc<ScriptFuncDef>) -> AST {
    let mut module = Module::new();
    module.set_script_fn(function.clone());
    AST::new([], module)
}

/// Visits the outermost statements of a function.
pub fn each_statement(function: &Rc<ScriptFuncDef>, mut visit: impl FnMut(&Stmt)) {
    alone(function).walk(&mut |path: &[ASTNode]| {
        if let [ASTNode::Stmt(statement)] = path {
            visit(statement);
        }
        true
    });
}

/// Visits every node, some of them twice.
pub fn each_node(tree: &AST, visit: &mut dyn FnMut(ASTNode)) {
    tree.walk(&mut |path: &[ASTNode]| visit_last(path, visit));
}

fn visit_last(path: &[ASTNode], visit: &mut dyn FnMut(ASTNode)) -> bool {
    let Some(&node) = path.last() else { return true };
    visit(node);
    let skipped_by_rhai = match node {
        ASTNode::Expr(Expr::MethodCall(call, _)) => call.args.as_slice(),
        ASTNode::Stmt(Stmt::BreakLoop(Some(value), ..)) => std::slice::from_ref(&**value),
        _ => &[],
    };
    for expression in skipped_by_rhai {
        expression.walk(&mut Vec::new(), &mut |path: &[ASTNode]| visit_last(path, visit));
    }
    true
}

/// A closure as it stands in the tree. Its body is a function of its own.
pub struct Closure {
    pub function: ImmutableString,
    /// How many of that function's parameters are variables that Rhai takes it to capture.
    pub captures: usize,
}

impl Closure {
    pub fn of(expression: &Expr) -> Option<Self> {
        match expression {
            Expr::DynamicConstant(value, _) => {
                Some(Self { function: value.read_lock::<FnPtr>()?.fn_name().into(), captures: 0 })
            }
            Expr::Stmt(block) => {
                let [Stmt::Share(captured), Stmt::Expr(curried)] = block.statements() else { return None };
                let Expr::FnCall(curry, _) = &**curried else { return None };
                Some(Self { captures: captured.len(), ..Self::of(curry.args.first()?)? })
            }
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Link<'a> {
    Property(&'a ImmutableString),
    Index(&'a Expr),
    Method(&'a FnCallExpr, Position),
}

impl<'a> Link<'a> {
    fn of(expression: &'a Expr, parent: &Expr) -> Self {
        match (parent, expression) {
            (Expr::Dot(..), Expr::Property(property, _)) => Self::Property(&property.2),
            (Expr::Dot(..), Expr::MethodCall(call, position)) => Self::Method(call, *position),
            _ => Self::Index(expression),
        }
    }

    pub fn arguments(&self) -> &'a [Expr] {
        match *self {
            Self::Property(_) => &[],
            Self::Index(index) => std::slice::from_ref(index),
            Self::Method(call, _) => &call.args,
        }
    }
}

/// Dots and indexes in a row, such as `piles[0].cards.pop()`.
pub struct Chain<'a> {
    pub root: &'a Expr,
    pub links: SmallVec<[Link<'a>; 4]>,
    /// Whether a link is `?.` or `?[`, and so may skip the rest.
    pub is_optional: bool,
}

impl<'a> Chain<'a> {
    pub fn of(expression: &'a Expr) -> Option<Self> {
        let (Expr::Dot(pair, ..) | Expr::Index(pair, ..)) = expression else { return None };
        let mut chain = Self { root: &pair.lhs, links: SmallVec::new(), is_optional: false };
        let (mut parent, mut rest) = (expression, &pair.rhs);
        loop {
            chain.is_optional |= parent.options().contains(ASTFlags::NEGATED);
            match rest {
                // After a break, it is an index that happens to be a chain itself.
                Expr::Dot(next, ..) | Expr::Index(next, ..) if !parent.options().contains(ASTFlags::BREAK) => {
                    chain.links.push(Link::of(&next.lhs, parent));
                    (parent, rest) = (rest, &next.rhs);
                }
                last => {
                    chain.links.push(Link::of(last, parent));
                    return Some(chain);
                }
            }
        }
    }

    /// The only call that can change the root, since later ones work on its result, and its place among the links.
    pub fn first_method(&self) -> Option<(usize, &'a FnCallExpr, Position)> {
        self.links.iter().enumerate().find_map(|(index, link)| match *link {
            Link::Method(call, position) => Some((index, call, position)),
            _ => None,
        })
    }
}

/// What an assignment to `target` changes.
pub fn root_of(target: &Expr) -> &Expr {
    Chain::of(target).map_or(target, |chain| chain.root)
}

/// The expression that ends a block, or else the expression itself.
pub fn result_of(expression: &Expr) -> &Expr {
    let Expr::Stmt(block) = expression else { return expression };
    match block.statements().last() {
        Some(Stmt::Expr(last)) => result_of(last),
        _ => expression,
    }
}

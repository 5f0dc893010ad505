//! What the linker finds wrong with a script, and the names that it suggests.

use rhai::{AST, ASTNode, Expr, ImmutableString, Position, Stmt};
use rustc_hash::FxHashSet;

use super::{marks, tree};

pub struct Mistake {
    pub position: Position,
    pub message: String,
    pub(super) slip: Option<Slip>,
    /// The name, as linked, if only running this code would fail. Otherwise the file cannot be linked at all.
    pub(super) unknown: Option<ImmutableString>,
}

/// A word that may be a slip for another.
pub struct Slip {
    pub word: ImmutableString,
    pub among: Among,
}

pub enum Among {
    Variables,
    Functions,
    /// The aliases of this file, or else of the file being linked.
    Aliases(Option<usize>),
    Definitions(Option<usize>),
}

impl Mistake {
    pub(super) fn new(position: Position, message: impl Into<String>) -> Self {
        Self { position, message: message.into(), slip: None, unknown: None }
    }

    pub(super) fn when_run(self, linked: &ImmutableString) -> Self {
        Self { unknown: Some(linked.clone()), ..self }
    }

    pub(super) fn slip(self, word: &ImmutableString, among: Among) -> Self {
        Self { slip: Some(Slip { word: word.clone(), among }), ..self }
    }

    pub(super) fn prevents_linking(&self) -> bool {
        self.unknown.is_none()
    }
}

/// Forgives the unknown names in code that can never run, such as `if DEBUG { ... }`, which the linked trees lack.
pub fn drop_unreachable(mistakes: &mut Vec<Mistake>, trees: &[AST]) {
    if mistakes.is_empty() {
        return;
    }
    let mut names = FxHashSet::default();
    for tree in trees {
        tree::each_node(tree, &mut |node| names.extend(called_name(node)));
        // A closure's variables count where it captures them.
        let mut named = tree.clone();
        named.retain_functions(|_, _, name, _| !marks::is_closure(name));
        tree::each_node(&named, &mut |node| names.extend(variable_name(node)));
    }
    mistakes
        .retain(|mistake| mistake.unknown.clone().is_none_or(|name| names.contains(&(mistake.position.line(), name))));
}

type NameOnLine = (Option<usize>, ImmutableString);

fn called_name(node: ASTNode) -> Option<NameOnLine> {
    match node {
        ASTNode::Stmt(Stmt::FnCall(call, position))
        | ASTNode::Expr(Expr::FnCall(call, position) | Expr::MethodCall(call, position)) => {
            Some((position.line(), call.name.clone()))
        }
        _ => None,
    }
}

fn variable_name(node: ASTNode) -> Option<NameOnLine> {
    let ASTNode::Expr(Expr::Variable(variable, _, position)) = node else { return None };
    Some((position.line(), variable.1.clone()))
}

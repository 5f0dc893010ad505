//! Names that stand for values, and names that start with an import's alias.

use rhai::{Expr, ImmutableString, Namespace, Position, Token};

use super::Resolver;
use crate::script::link::edits::Side;
use crate::script::link::marks;
use crate::script::link::mistakes::{Among, Mistake};
use crate::script::link::symbols::{Kind, Symbol};

/// As in `global::RATE`, which is the file's own whatever hides it.
const OWN_FILE: &str = "global";

impl<'a> Resolver<'a, '_> {
    pub(super) fn value(&mut self, path: &Namespace, name: &ImmutableString, position: Position) {
        if !path.is_empty() {
            if let Some(symbol) = self.qualified(path, name, false, position) {
                self.replace_qualified(path, name, position, &spelling(symbol));
            }
        } else if let Some(number) = self.variable(name) {
            self.found.edits.rename(position, name, &self.scopes.variables[number].linked);
        } else if let Some(symbol) = self.context.names.definitions.get(name) {
            self.found.edits.rename(position, name, &spelling(symbol));
        } else {
            self.unknown_variable(name, position);
        }
    }

    /// Notes a use of the variable, if there is one of this name.
    pub(super) fn variable(&mut self, name: &str) -> Option<usize> {
        let number = self.scopes.find(name)?;
        self.scopes.note_use(number);
        let (part, variable) = (self.scopes.part, &mut self.scopes.variables[number]);
        if std::mem::replace(&mut variable.part, part) != part {
            self.found.inherited[part].push(variable.linked.clone());
        }
        Some(number)
    }

    fn unknown_variable(&mut self, name: &ImmutableString, position: Position) {
        let linked = marks::variable(name);
        self.found.edits.rename(position, name, &linked);
        let mut mistake = Mistake::new(position, format!("there is no variable `{name}` here.")).when_run(&linked);
        if self.context.names.aliases.contains_key(name) {
            mistake.message += &format!(" What an import defines is reached with two colons: `{name}::`.");
        } else {
            mistake = mistake.slip(name, Among::Variables);
        }
        self.found.mistakes.push(mistake);
    }

    /// What is written in place cannot be left to refuse a change as the script runs.
    pub(super) fn check_assignment(&mut self, root: &Expr) {
        let Expr::Variable(variable, _, position) = root else { return };
        let (_, name, path, _) = &**variable;
        let symbol = match self.scopes.find(name) {
            _ if !path.is_empty() => self.look_up(path, name, false, *position).ok().flatten(),
            Some(number) => return self.scopes.note_change(number),
            None => self.context.names.definitions.get(name),
        };
        let message = match symbol.map(|symbol| &symbol.kind) {
            Some(Kind::Function(_)) => format!("`{name}` is a function. To make a variable, write `let {name}`."),
            Some(Kind::Value { literal: Some(_) }) => {
                format!("`{name}` is a constant. Keep changing values in a store, such as `game.me`.")
            }
            _ => return,
        };
        self.found.mistakes.push(Mistake::new(*position, message));
    }

    /// What `path::name` means. If nothing, a mistake has been noted here or in the file that the path leads to.
    pub(super) fn qualified(
        &mut self,
        path: &Namespace,
        name: &ImmutableString,
        is_call: bool,
        position: Position,
    ) -> Option<&'a Symbol> {
        self.look_up(path, name, is_call, position).map_err(|mistake| self.found.mistakes.push(mistake)).ok()?
    }

    fn look_up(
        &self,
        path: &Namespace,
        name: &ImmutableString,
        is_call: bool,
        position: Position,
    ) -> Result<Option<&'a Symbol>, Mistake> {
        let mistake = |message: String| Mistake::new(position, message);
        let mut file = None;
        for (step, alias) in path.path.iter().map(|alias| &alias.name).enumerate() {
            let Some(names) = self.context.names_of(file) else { return Ok(None) };
            let passed = self.aliases_so_far.get(alias).filter(|_| file.is_none());
            file = match passed.or_else(|| names.aliases.get(alias)) {
                _ if step == 0 && alias == OWN_FILE => None,
                Some(None) => return Ok(None),
                Some(imported) => *imported,
                None => {
                    return Err(mistake(format!("nothing is imported as `{alias}`.")).slip(alias, Among::Aliases(file)));
                }
            };
        }
        let Some(names) = self.context.names_of(file) else { return Ok(None) };
        let symbol = if file.is_some() { names.offered(name, is_call) } else { names.definitions.get(name) };
        match symbol.map(Symbol::function) {
            None => Err(mistake(format!("`{path}` defines no `{name}`.")).slip(name, Among::Definitions(file))),
            Some(Some(function)) if !function.is_public && file.is_some() => {
                Err(mistake(format!("`{name}` is private to `{path}`.")))
            }
            Some(None) if is_call => Err(mistake(format!("`{path}::{name}` is a constant, not a function."))),
            Some(_) => Ok(symbol),
        }
    }

    pub(super) fn replace_qualified(
        &mut self,
        path: &Namespace,
        name: &str,
        position: Position,
        linked: &ImmutableString,
    ) {
        for alias in &path.path {
            let Some(index) = self.found.edits.name_at(alias.pos, &alias.name) else { continue };
            let colons = Some(index + 1).filter(|&next| *self.tokens.token(next) == Token::DoubleColon);
            for token in self.found.edits.expect(colons, alias.pos).into_iter().chain([index]) {
                self.found.edits.add(token, Side::Instead, "");
            }
        }
        if let Some(index) = self.found.edits.name_at(position, name) {
            self.found.edits.add(index, Side::Instead, linked);
        }
    }
}

/// The code that gives a symbol's value. It is never a bare name, which a closure would try to capture.
fn spelling(Symbol { linked, kind }: &Symbol) -> ImmutableString {
    match kind {
        Kind::Function(_) => format!("Fn(\"{linked}\")").into(),
        Kind::Value { literal: Some(literal) } => literal.clone(),
        Kind::Value { literal: None } => format!("{}::{linked}", marks::CONSTANTS).into(),
    }
}

//! Statements and blocks. `depth` is how much further they may nest.

use super::{Generator, NAMES, Type, cured};

const TYPES: [Type; 7] = [Type::Number, Type::Number, Type::List, Type::List, Type::Piles, Type::Map, Type::Closure];
const GAPS: [&str; 5] = [" ", "\n", "\r\n\t", " /* é */ ", " // ü\n"];

impl Generator {
    /// A block that ends in a number.
    pub(super) fn valued_block(&mut self, depth: usize) -> String {
        self.block(depth, |generator| generator.number(depth))
    }

    /// Some statements, then a `print` of each variable that they declared, then `last`.
    fn block(&mut self, depth: usize, last: impl FnOnce(&mut Self) -> String) -> String {
        let outside = self.scope.len();
        let mut code = String::new();
        for _ in 0..=self.below(3 * depth + 1) {
            code += GAPS[self.below(GAPS.len())];
            code += &std::iter::repeat_with(|| self.statement(depth.saturating_sub(1), depth > 0))
                .flatten()
                .next()
                .unwrap();
        }
        for (index, variable) in self.scope.clone().iter().enumerate().skip(outside) {
            let is_newest = self.scope[index + 1..].iter().all(|later| later.name != variable.name);
            let name = variable.name;
            match variable.kind {
                Type::Map if is_newest => code += &format!(" print([{name}.rate, {name}.cost]);"),
                Type::Number | Type::List | Type::Piles if is_newest => code += &format!(" print({name});"),
                _ => {}
            }
        }
        let last = last(self);
        self.scope.truncate(outside);
        format!("{{{code} {last} }}")
    }

    fn statement(&mut self, depth: usize, may_nest: bool) -> Option<String> {
        match self.below(10) {
            0..=3 => Some(self.declaration(depth)),
            4..=7 => self.change(depth),
            _ if may_nest => Some(self.compound(depth)),
            _ => None,
        }
    }

    fn declaration(&mut self, depth: usize) -> String {
        let (name, kind) = (self.name(), TYPES[self.below(TYPES.len())]);
        let value = self.expression(kind, depth);
        let is_constant = kind == Type::Number && self.below(3) == 0;
        let name = if is_constant { NAMES[self.below(NAMES.len())] } else { name };
        format!("{} {} = {value};", if is_constant { "const" } else { "let" }, self.declare(name, kind, !is_constant))
    }

    fn change(&mut self, depth: usize) -> Option<String> {
        let (kind, value) = (TYPES[self.below(TYPES.len())], self.number(depth));
        let target = self.variable(kind, true)?;
        Some(match (kind, self.below(4)) {
            (Type::Number, 0) => format!("{target}.bump({value});"),
            (Type::Number, _) => format!("{target} = ({target} + {value}) % 997;"),
            (Type::List, 0) => format!("{target}[{}] = {value};", self.index(depth, 1)),
            (Type::List, 1) => self.thinning(&target),
            (Type::List, 2) => self.growing(&target, depth),
            (Type::List, _) => format!("{target}.push({value});"),
            (Type::Piles, 0) => format!("{target}[{}][0] += {value};", self.index(depth, 2)),
            (Type::Piles, _) => format!("{target}[{}].push({value});", self.index(depth, 2)),
            (Type::Map, 0) => format!("{target}[\"cost\"] = {value};"),
            (Type::Map, _) => format!("{target}.rate += {value};"),
            (Type::Closure, _) => return None,
        })
    }

    /// An index below `length`, found by a call.
    fn index(&mut self, depth: usize, length: usize) -> String {
        match self.below(2) {
            0 => format!("[4, 5].index_of({})", 4 + self.below(length)),
            _ => format!("[1].map({})[0].abs() % {length}", self.closure(depth)),
        }
    }

    /// The cure: a closure may read the variable that its call is changing.
    fn thinning(&mut self, list: &str) -> String {
        let test = format!("|item| item % 2 == {list}[0] % 2");
        cured(
            &format!("{list}.retain({test});"),
            &format!("{{ let copy = {list}; copy.retain({test}); {list} = copy; }}"),
        )
    }

    /// The cure: a closure later in a chain sees what the first call has changed.
    fn growing(&mut self, list: &str, depth: usize) -> String {
        let (grown, closure) = (format!("{list}.grown({})", self.below(10)), self.closure(depth));
        format!("print({}.map({closure}));", cured(&grown, &format!("({grown} + [])")))
    }

    fn compound(&mut self, depth: usize) -> String {
        let (outside, name, value) = (self.scope.len(), self.name(), self.number(0));
        let opening = match self.below(5) {
            0 => format!("if {value} % 3 != 0"),
            1 => format!("for {} in 0..2", self.declare(name, Type::Number, false)),
            2 => {
                let counter = self.name_other_than(&[name]);
                let [item, counter] = [name, counter].map(|name| self.declare(name, Type::Number, false));
                format!("for ({item}, {counter}) in [{value}, 4]")
            }
            3 => format!("try {{ throw {value}; }} catch ({})", self.declare(name, Type::Number, false)),
            _ => String::new(),
        };
        let body = self.block(depth, |generator| format!("print({});", generator.number(0)));
        self.scope.truncate(outside);
        format!("{opening} {body};")
    }
}

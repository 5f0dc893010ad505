//! Expressions of each type. `depth` is how much further they may nest.

use super::{Generator, Type, cured};

impl Generator {
    pub(super) fn expression(&mut self, kind: Type, depth: usize) -> String {
        match kind {
            Type::Number => self.number(depth),
            Type::List => self.list(depth),
            Type::Piles => format!("[{}, {}]", self.list(depth), self.list(0)),
            Type::Map => format!("#{{ rate: {}, cost: {} }}", self.number(depth), self.number(0)),
            Type::Closure => self.closure(depth),
        }
    }

    /// Tries kinds of expression until one has the variables that it needs.
    pub(super) fn number(&mut self, depth: usize) -> String {
        let attempt = || if depth == 0 { self.plain_number() } else { self.nested_number(depth - 1) };
        std::iter::repeat_with(attempt).flatten().next().unwrap()
    }

    fn plain_number(&mut self) -> Option<String> {
        Some(match self.below(12) {
            0 => self.below(10).to_string(),
            1 | 2 => self.known_constant(Type::Number)?,
            3 => format!("{}[0]", self.known_constant(Type::List)?),
            4 => format!("{}.rate", self.known_constant(Type::Map)?),
            5 => format!("(-{}.abs())", self.known_constant(Type::Number)?),
            6 => format!("{}[-1]", self.variable(Type::List, false)?),
            7 => format!("{}[1].len()", self.variable(Type::Piles, false)?),
            8 => format!("{}.cost", self.variable(Type::Map, false)?),
            _ => self.variable(Type::Number, false)?,
        })
    }

    fn nested_number(&mut self, depth: usize) -> Option<String> {
        Some(match self.below(12) {
            0 => format!("(({} * 7 + {}) % 997)", self.number(depth), self.number(depth)),
            1 => format!("(if {} % 2 == 0 {} else {{ {} }})", self.number(0), self.valued_block(depth), self.number(0)),
            2 => format!("({})", self.valued_block(depth)),
            3 => self.switch(depth),
            4 => format!("`é\\${{a}} ${{{}}}\n${{{}}}`.len()", self.number(depth), self.number(0)),
            5 => format!("{}.call({})", self.variable(Type::Closure, false)?, self.number(depth)),
            6 => format!("({}.twice() % 997)", self.number(depth)),
            7 => format!("{}[0]", self.list(depth + 1)),
            8 | 9 => self.call(depth)?,
            _ => self.plain_number()?,
        })
    }

    fn switch(&mut self, depth: usize) -> String {
        let (value, guard) = (self.number(0), self.number(0));
        let (first, second, last) = (self.valued_block(depth), self.number(depth), self.number(0));
        format!("(switch {value} % 3 {{ 0 if {guard} > 2 => {first}, 1 | 2 => {second}, _ => {last} }})")
    }

    fn call(&mut self, depth: usize) -> Option<String> {
        let (path, arity) = self.pick(&self.functions(|function| function.is_leaf)).filter(|_| self.may_call)?;
        let arguments: Vec<String> = (0..arity).map(|_| self.number(depth)).collect();
        let arguments = arguments.join(", ");
        Some(match self.below(3) {
            0 if !path.contains("::") => format!("Fn(\"{path}\").call({arguments})"),
            _ => format!("{path}({arguments})"),
        })
    }

    fn list(&mut self, depth: usize) -> String {
        match (self.variable(Type::List, false), self.below(4)) {
            (Some(list), 0) => list,
            (Some(list), 1) => format!("{list}.twice().extract(0..3)"),
            (Some(list), _) if depth > 0 => self.mapped(&list, depth - 1),
            _ => format!("[{}, {}]", self.number(depth.saturating_sub(1)), self.number(0)),
        }
    }

    /// The cure: a closure may use the variable that its chain starts from.
    fn mapped(&mut self, list: &str, depth: usize) -> String {
        let closure = self.closure(depth);
        let may_use_list = closure.contains(list) || closure.contains(".call(");
        let root = if may_use_list { cured(list, &format!("({list} + [])")) } else { list.to_owned() };
        let between = if self.below(2) == 0 { ".extract(0..2)" } else { "" };
        format!("{root}{between}.map({closure})")
    }

    /// It may change the numbers that it captures, but nothing that a chain could be working on.
    pub(super) fn closure(&mut self, depth: usize) -> String {
        let outside = self.scope.clone();
        self.scope.iter_mut().for_each(|variable| variable.can_change &= variable.kind == Type::Number);
        let name = self.name();
        let parameter = self.declare(name, Type::Number, true);
        let body = if self.below(2) == 0 { self.valued_block(depth) } else { self.number(depth) };
        self.scope = outside;
        format!("|{parameter}| {body}")
    }
}

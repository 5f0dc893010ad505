//! Random programs that draw all their names from one small pool, so that they hide each other at every turn.
//!
//! A program is the same text for Satrap and for Rhai, except where it relies on a cure that `docs/rhai.md` lists.
//! There `cured` holds both spellings.

mod expressions;
mod statements;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const NAMES: [&str; 10] = ["a", "b", "rate", "LIMIT", "piles", "cost", "step", "total", "a__f0", "__copy"];
const LIBRARIES: [&str; 2] = ["one", "two"];
/// The marks around the two spellings of a cure.
const OPEN: char = '«';
const BETWEEN: char = '¦';
const CLOSE: char = '»';

const TYPED_TWICE: &str = "fn int.twice() { this * 2 } fn \"array\".twice() { this + this }";
const UNTYPED_TWICE: &str = "fn twice() { this + this }";
const METHODS: &str = "
fn bump(by) { this = (this + by) % 997; }
fn grown(item) { this.push(item); this }
";

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Satrap,
    Rhai,
}

pub struct Program {
    libraries: Vec<String>,
    main: String,
}

impl Program {
    pub fn generate(seed: u64) -> Self {
        let mut generator = Generator {
            dice: Xoshiro256PlusPlus::seed_from_u64(seed),
            files: Vec::new(),
            scope: Vec::new(),
            may_call: false,
            is_tame: seed.is_multiple_of(2),
        };
        let libraries = LIBRARIES.iter().map(|_| generator.file()).collect();
        let main = generator.file() + generator.answer().as_str();
        Self { libraries, main }
    }

    pub fn libraries(&self, dialect: Dialect) -> impl Iterator<Item = (&str, String)> {
        LIBRARIES.into_iter().zip(self.libraries.iter().map(move |code| spell(code, dialect)))
    }

    pub fn main(&self, dialect: Dialect) -> String {
        spell(&self.main, dialect)
    }
}

fn cured(satrap: &str, rhai: &str) -> String {
    format!("{OPEN}{}{BETWEEN}{}{CLOSE}", spell(satrap, Dialect::Satrap), spell(rhai, Dialect::Rhai))
}

fn spell(code: &str, dialect: Dialect) -> String {
    let (mut text, mut current) = (String::new(), None);
    for character in code.chars() {
        match character {
            OPEN => current = Some(Dialect::Satrap),
            BETWEEN => current = Some(Dialect::Rhai),
            CLOSE => current = None,
            _ if current.is_none_or(|current| current == dialect) => text.push(character),
            _ => {}
        }
    }
    text
}

#[derive(Clone, Copy, PartialEq)]
enum Type {
    Number,
    /// Of at least one number.
    List,
    /// A list of two lists.
    Piles,
    /// With a number under each of the keys `rate` and `cost`.
    Map,
    /// From a number to a number.
    Closure,
}

#[derive(Clone)]
struct Variable {
    name: &'static str,
    kind: Type,
    can_change: bool,
}

#[derive(Clone, Copy)]
struct Function {
    name: &'static str,
    arity: usize,
    /// Others call only those that call nothing, which keeps a run short.
    is_leaf: bool,
}

impl Function {
    /// The cure: Rhai can mistake a function for a variable of its name, or for another file's function.
    fn spelling(&self, file: usize) -> String {
        cured(self.name, &format!("{}_of_{file}", self.name))
    }
}

#[derive(Clone)]
struct Constant {
    name: &'static str,
    kind: Type,
    value: String,
}

#[derive(Default)]
struct File {
    constants: Vec<Constant>,
    /// Those that are written so far.
    functions: Vec<Function>,
}

struct Generator {
    dice: Xoshiro256PlusPlus,
    /// The last is being written, and imports the others.
    files: Vec<File>,
    scope: Vec<Variable>,
    may_call: bool,
    /// Half the programs go without typed methods and variables that hide constants. A linker that refused those
    /// would otherwise never get to run one.
    is_tame: bool,
}

impl Generator {
    fn below(&mut self, limit: usize) -> usize {
        self.dice.random_range(0..limit)
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> Option<T> {
        (!choices.is_empty()).then(|| choices[self.below(choices.len())].clone())
    }

    fn name(&mut self) -> &'static str {
        let constants = self.files.last().filter(|_| self.is_tame).map_or(&[][..], |file| &file.constants);
        let is_free = |name: &&str| constants.iter().all(|constant| constant.name != *name);
        self.pick(&NAMES.into_iter().filter(is_free).collect::<Vec<_>>()).unwrap()
    }

    fn name_other_than(&mut self, taken: &[&str]) -> &'static str {
        std::iter::repeat_with(|| self.name()).find(|name| !taken.contains(name)).unwrap()
    }

    fn own(&mut self) -> &mut File {
        self.files.last_mut().unwrap()
    }

    fn file(&mut self) -> String {
        let imports = LIBRARIES[..self.files.len()].iter().map(|name| format!("import \"{name}\" as {name};\n"));
        let mut code: String = imports.collect();
        let mut taken = Vec::new();
        (0..5).for_each(|_| taken.push(self.name_other_than(&taken)));
        let (constants, functions) = taken.split_at(3);
        self.files.push(File::default());
        for name in constants {
            code += &self.constant(name);
        }
        for (index, arity) in [1, 1, 0, 2].into_iter().enumerate() {
            code += &self.function(Function { name: functions[index % 2], arity, is_leaf: index < 2 });
        }
        code + if self.is_tame { UNTYPED_TWICE } else { TYPED_TWICE } + METHODS
    }

    fn constant(&mut self, name: &'static str) -> String {
        let number = self.below(20) as i64 - 5;
        let (kind, value) = match self.below(4) {
            0 => (Type::List, format!("[{number}, 3]")),
            1 => (Type::Map, format!("#{{ rate: {number}, cost: 2 }}")),
            2 => (Type::Number, format!("{number} + 1")),
            _ => (Type::Number, number.to_string()),
        };
        self.own().constants.push(Constant { name, kind, value: value.clone() });
        format!("export const {name} = {value};\n")
    }

    fn function(&mut self, function: Function) -> String {
        let mut names = Vec::new();
        (0..function.arity).for_each(|_| names.push(self.name_other_than(&names)));
        self.may_call = !function.is_leaf;
        let parameters: Vec<&str> = names.into_iter().map(|name| self.declare(name, Type::Number, true)).collect();
        let body = self.valued_block(2);
        self.scope.clear();
        self.own().functions.push(function);
        format!("fn {}({}) {body}\n", function.spelling(self.files.len() - 1), parameters.join(", "))
    }

    /// Calls every function of every file.
    fn answer(&mut self) -> String {
        let functions = self.functions(|_| true).into_iter();
        let calls: String =
            functions.map(|(path, arity)| format!("print({path}({}));\n", vec!["3"; arity].join(", "))).collect();
        self.may_call = true;
        format!("fn answer() {{ {calls} {} }}\n", self.valued_block(3))
    }

    /// Each function as the current file names it, with its arity.
    fn functions(&self, is_wanted: fn(&Function) -> bool) -> Vec<(String, usize)> {
        let of_file = |(index, file): (usize, &File)| {
            let path = if index + 1 == self.files.len() { String::new() } else { format!("{}::", LIBRARIES[index]) };
            let wanted = file.functions.iter().filter(|function| is_wanted(function));
            wanted.map(|function| (format!("{path}{}", function.spelling(index)), function.arity)).collect::<Vec<_>>()
        };
        self.files.iter().enumerate().flat_map(of_file).collect()
    }

    fn declare(&mut self, name: &'static str, kind: Type, can_change: bool) -> &'static str {
        self.scope.push(Variable { name, kind, can_change });
        name
    }

    fn is_hidden(&self, name: &str) -> bool {
        self.scope.iter().any(|variable| variable.name == name)
    }

    /// A variable that nothing hides.
    fn variable(&mut self, kind: Type, to_change: bool) -> Option<String> {
        let newest = NAMES.iter().filter_map(|&name| self.scope.iter().rfind(|variable| variable.name == name));
        let fitting = newest.filter(|variable| variable.kind == kind && (variable.can_change || !to_change));
        let names: Vec<&str> = fitting.map(|variable| variable.name).collect();
        self.pick(&names).map(str::to_owned)
    }

    /// A constant of any file. The cure: functions and closures see their own file's, which Rhai's cannot be trusted to.
    fn known_constant(&mut self, kind: Type) -> Option<String> {
        let file = self.below(self.files.len());
        let fitting = self.files[file].constants.iter().filter(|constant| constant.kind == kind);
        let Constant { name, value, .. } = self.pick(&fitting.cloned().collect::<Vec<_>>())?;
        if file + 1 < self.files.len() {
            return Some(format!("{}::{name}", LIBRARIES[file]));
        }
        let path = if self.is_hidden(name) { "global::" } else { "" };
        Some(cured(&format!("{path}{name}"), &format!("({value})")))
    }
}

//! Themes: data files that extend one another and are checked against the shape a game declares.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use rhai::{AST, Dynamic, Expr, OptimizationLevel, Position, Stmt};

use super::fault::{Fault, Place, explain};
use super::meter::{self, Budget};
use super::source::{Script, Sources};
use super::style::Style;
use super::suggest::{alternatives, did_you_mean};
use super::types::{Form, Names, Type};
use super::{data, sandbox};
use crate::kernel::value::Value;

/// The entry that every theme may have, whatever the game's shape.
const MODS_ENTRY: &str = "mods";

pub struct Theme {
    pub value: Value,
    /// The files that it was merged from, the base first.
    layers: Vec<(Script, AST)>,
    /// The file that was asked for, as opposed to those that it extends and mods' changes to it.
    chosen: Script,
}

impl Theme {
    /// Reads a theme, those that it extends, and each mod's changes to it.
    pub fn load(sources: &Sources, name: &str) -> Result<Self, Fault> {
        let script = find(sources, name).map_err(Fault::nowhere)?;
        let mut theme = Self { value: Value::Unit, layers: Vec::new(), chosen: script.clone() };
        for script in [script].into_iter().chain(sources.theme_patches()) {
            theme.add(sources, script, &mut Vec::new())?;
        }
        Ok(theme)
    }

    fn add(&mut self, sources: &Sources, script: Script, extending: &mut Vec<String>) -> Result<(), Fault> {
        let (tree, value, base) = evaluate(&script)?;
        if let Some((base, position)) = base {
            let fault = |message: String| Fault::new(Place::at(&script, position), message);
            let base = find(sources, &base).map_err(fault)?;
            extending.push(script.path.clone());
            if extending.contains(&base.path) {
                return Err(fault(format!("themes extend each other in a circle: {}.", extending.join(" -> "))));
            }
            self.add(sources, base, extending)?;
        }
        merge(&mut self.value, value);
        self.layers.push((script, tree));
        Ok(())
    }

    /// Reports every entry that does not fit the shape, and fills in the shape's defaults.
    pub fn conform(&mut self, shape: &Type) -> Vec<Fault> {
        let mut problems = Vec::new();
        conform(&mut self.value, shape, "", &mut problems);
        problems.into_iter().map(|(path, message)| self.fault(&path, &message)).collect()
    }

    /// The same for a mod's own entry, which is made if it is missing.
    pub fn conform_share(&mut self, owner: &str, shape: &Type) -> Vec<Fault> {
        let empty = || Value::from(BTreeMap::new());
        let share = [MODS_ENTRY, owner].into_iter().try_fold(&mut self.value, |value, key| match value {
            Value::Map(entries) => Some(Arc::make_mut(entries).entry(key.to_owned()).or_insert_with(empty)),
            _ => None,
        });
        let Some(share) = share else { return vec![self.fault(MODS_ENTRY, "expected a map.")] };
        let mut problems = Vec::new();
        conform(share, shape, &child(MODS_ENTRY, owner), &mut problems);
        problems.into_iter().map(|(path, message)| self.fault(&path, &message)).collect()
    }

    /// A fault at the line that wrote the entry, or else its nearest parent. `path` is like `goods.3.price`,
    /// or empty for the chosen file as a whole.
    pub fn fault(&self, path: &str, message: &str) -> Fault {
        if path.is_empty() {
            return Fault::new(Place::new(&self.chosen, 1), message);
        }
        let steps: Vec<&str> = path.split('.').collect();
        let found: Vec<_> = self.layers.iter().map(|(script, tree)| (script, locate(tree, &steps))).collect();
        // An array replaces all that earlier files put there.
        let first = found.iter().rposition(|(_, trace)| trace.enters_array).unwrap_or(0);
        let message = format!("theme entry `{path}`: {message}");
        match found[first..].iter().max_by_key(|(_, trace)| trace.depth) {
            Some((script, trace)) => Fault::new(Place::at(script, trace.position), message),
            None => Fault::nowhere(message),
        }
    }
}

/// What a theme or a script is called: its name, or its file's name without the folder and the extension.
pub fn short_name(name: &str) -> &str {
    let file = name.rsplit(['/', '\\']).next().unwrap_or(name);
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
}

fn find(sources: &Sources, name: &str) -> Result<Script, String> {
    sources.theme(name).ok_or_else(|| {
        format!(
            "there is no theme `{name}`. Choose {}.",
            alternatives(sources.theme_names().iter().map(String::as_str))
        )
    })
}

/// The theme that a file extends, and where it says so.
type Base = Option<(String, Position)>;

fn evaluate(script: &Script) -> Result<(AST, Value, Base), Fault> {
    let base: Rc<RefCell<Base>> = Rc::default();
    let named = base.clone();
    let mut engine = sandbox::engine();
    engine.set_optimization_level(OptimizationLevel::None);
    engine.register_fn("extends", move |call: rhai::NativeCallContext, name: &str| {
        named.replace(Some((name.to_owned(), call.call_position())));
    });
    let tree = engine.compile(&script.text).map_err(|error| Fault::syntax(script, &error))?;
    let (result, overrun) = meter::metered(Budget::Ordinary, || data::to_value(&engine.eval_ast::<Dynamic>(&tree)?));
    let last = tree.statements().last().map_or(Position::START, Stmt::position);
    let (position, message) = match (result, overrun) {
        (Ok(value @ Value::Map(_)), None) => return Ok((tree, value, base.take())),
        (Ok(_), None) => (last, "a theme ends in one map, `#{ ... }`.".to_owned()),
        (Err(error), None) => (error.unwrap_inner().position(), explain(error.unwrap_inner())),
        (result, Some(overrun)) => (result.err().map_or(last, |error| error.position()), overrun.to_string()),
    };
    Err(Fault::new(Place::at(script, position.or_else(last)), message))
}

/// Maps merge key by key, and `()` removes a key. Anything else replaces what was there.
fn merge(base: &mut Value, over: Value) {
    let (Value::Map(entries), Value::Map(changes)) = (&mut *base, &over) else {
        *base = over;
        return;
    };
    let entries = Arc::make_mut(entries);
    for (key, change) in changes.iter() {
        match change {
            Value::Unit => drop(entries.remove(key)),
            _ => merge(entries.entry(key.clone()).or_default(), change.clone()),
        }
    }
}

/// How many steps of a path a file spells out, and where the last of them stands.
#[derive(Default)]
struct Trace {
    depth: usize,
    position: Position,
    enters_array: bool,
}

fn locate(tree: &AST, steps: &[&str]) -> Trace {
    let Some(Stmt::Expr(root)) = tree.statements().last() else { return Trace::default() };
    let (mut node, mut found): (&Expr, _) = (root, Trace { position: root.position(), ..Trace::default() });
    for step in steps {
        let next = match resolve(tree, node) {
            Expr::Map(map, _) => map.0.iter().find(|(key, _)| key.name == *step).map(|(key, value)| (value, key.pos)),
            Expr::Array(items, _) => {
                found.enters_array = true;
                step.parse().ok().and_then(|at: usize| items.get(at)).map(|item| (item, item.position()))
            }
            _ => None,
        };
        let Some((inner, position)) = next else { break };
        (node, found) = (inner, Trace { depth: found.depth + 1, position, ..found });
    }
    found
}

/// Looks through a variable to the expression that defined it.
fn resolve<'a>(tree: &'a AST, node: &'a Expr) -> &'a Expr {
    let Expr::Variable(variable, ..) = node else { return node };
    let defines = |statement: &'a Stmt| match statement {
        Stmt::Var(definition, ..) if definition.0.name == variable.1 => Some(&definition.1),
        _ => None,
    };
    tree.statements().iter().find_map(defines).unwrap_or(node)
}

type Problems = Vec<(String, String)>;

fn child(path: &str, key: impl std::fmt::Display) -> String {
    if path.is_empty() { key.to_string() } else { format!("{path}.{key}") }
}

fn conform(value: &mut Value, shape: &Type, path: &str, problems: &mut Problems) {
    let fits = match (&shape.form, &mut *value) {
        (Form::Any, _) | (Form::Flag, Value::Bool(_)) => true,
        (_, Value::Unit) => shape.default == Some(Value::Unit),
        (Form::Int { low, high }, Value::Int(number)) => (*low..=*high).contains(number),
        (Form::Number | Form::Decimal { .. }, value) => value.is_number(),
        (Form::Word | Form::Text, Value::Text(_)) => true,
        (Form::Color, Value::Text(words)) => {
            problems.extend(Style::parse(words).err().map(|message| (path.to_owned(), message)));
            true
        }
        (Form::OneOf(choices), Value::Text(name)) => {
            matches!(&choices.names, Names::Fixed(names) if names.contains(name))
        }
        (Form::ListOf(shape), Value::List(items)) => {
            let items = Arc::make_mut(items).iter_mut().enumerate();
            items.for_each(|(index, item)| conform(item, shape, &child(path, index), problems));
            true
        }
        (Form::MapOf(shape), Value::Map(entries)) => {
            Arc::make_mut(entries).iter_mut().for_each(|(key, item)| conform(item, shape, &child(path, key), problems));
            true
        }
        (Form::Record { fields, open }, Value::Map(entries)) => {
            conform_record(Arc::make_mut(entries), fields, *open, path, problems);
            true
        }
        _ => false,
    };
    if !fits {
        let found = match value {
            Value::Unit | Value::List(_) | Value::Map(_) => value.type_name().to_owned(),
            _ => data::literal(&data::from_value(value)),
        };
        problems.push((path.to_owned(), format!("expected {}, but found {found}.", shape.form.describe())));
    }
}

fn conform_record(
    entries: &mut BTreeMap<String, Value>,
    fields: &BTreeMap<String, Type>,
    open: bool,
    path: &str,
    problems: &mut Problems,
) {
    for key in entries.keys().filter(|&key| !open && !fields.contains_key(key) && child(path, key) != MODS_ENTRY) {
        let mut hint = did_you_mean(key, fields.keys().map(String::as_str));
        if hint.is_empty() && path.is_empty() {
            hint = format!(" A mod's own entries go under `{MODS_ENTRY}`.");
        }
        problems.push((child(path, key), format!("the game has no use for it.{hint}")));
    }
    for (key, shape) in fields {
        match (entries.get_mut(key), &shape.default) {
            (Some(value), _) => conform(value, shape, &child(path, key), problems),
            (None, Some(default)) => drop(entries.insert(key.clone(), default.clone())),
            (None, None) => {
                problems.push((child(path, key), format!("it is missing; expected {}.", shape.form.describe())))
            }
        }
    }
}

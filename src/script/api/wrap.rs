//! Changing what another script defines: its functions, constants, hooks and commands.

use std::rc::Rc;

use rhai::{Dynamic, FnPtr};

use super::{Declarations, command, declare};
use crate::kernel::ensure;
use crate::script::link::{Symbol, marks};
use crate::script::manifest::Action;
use crate::script::mods::Verb;
use crate::script::registry::{Api, When};
use crate::script::rewiring::{NewConstant, Wrapper};
use crate::script::source::Script;
use crate::script::suggest::did_you_mean;
use crate::script::{Fallible, data, imports};

pub fn register(api: &mut Api, to: &Rc<Declarations>) {
    api.section(
        "Changing rules",
        When::Loading,
        "A wrapper takes `original` and then what the wrapped thing takes, and need not call it. Wrappers stack: the \
         `original` of each is the one that loaded before it. A target is a path as in `import`, two colons and a name.",
        r#"wrap_hook("opening", |original, view| { say("Hear ye!"); original.call(view); });"#,
    );
    api.add(
        "wrap(target: string, wrapper: Fn)",
        "Sends every call of a function to the wrapper, as in `wrap(\"rules/market::price\", |original, good| \
         original.call(good) + 1)`. For a constant, `original` is its value, and the wrapper returns the new one. What \
         was computed from either while loading follows.",
        sharing!(to, move |target: &str, wrapper: FnPtr| wrap(&to, target, &wrapper)),
    );
    api.add(
        "replace_constant(target: string, value: any)",
        "Gives a constant another value of the same type, which its wrappers then start from. Two that replace one constant clash.",
        sharing!(to, move |target: &str, value: Dynamic| replace_constant(&to, target, value)),
    );
    api.add(
        "wrap_hook(hook: string, wrapper: Fn)",
        "Wraps a hook or an event. `original` calls all its functions, and returns what the last one does.",
        sharing!(to, move |hook: &str, wrapper: FnPtr| wrap_hook(&to, hook, &wrapper)),
    );
    api.add(
        "wrap_command(name: string, wrapper: Fn)",
        "Wraps a command. The wrapper takes `original`, `game`, and each argument.",
        sharing!(to, move |name: &str, wrapper: FnPtr| wrap_command(&to, name, &wrapper)),
    );
}

fn wrap(to: &Declarations, target: &str, wrapper: &FnPtr) -> Fallible<()> {
    let mut manifest = to.manifest()?;
    let (file, symbol) = find(to, target)?;
    if symbol.function().is_some() {
        let wrapper = keep(to, wrapper, &parameters(to, symbol, wrapper))?;
        let key = (symbol.linked.clone(), wrapper.code.arity() - 1);
        to.rewiring.borrow_mut().functions.entry(key).or_default().push(wrapper);
    } else {
        let wrapper = keep(to, wrapper, "original")?;
        change_constant(to, file, symbol, |constant| constant.wrappers.push(wrapper));
    }
    to.note(&mut manifest, Verb::Wraps, target.to_owned());
    Ok(())
}

/// What a wrapper of a function must take. Of several overloads it wraps the one that it fits, if there is one.
fn parameters(to: &Declarations, function: &Symbol, wrapper: &FnPtr) -> String {
    let overloads = to.index.definitions(&function.linked);
    let fitting = overloads.iter().find(|code| to.index.callable(wrapper.fn_name(), code.arity() + 1).is_some());
    let names = fitting.or(overloads.first()).into_iter().flat_map(|code| &code.function.params);
    names.fold("original".to_owned(), |all, name| format!("{all}, {}", marks::source_name(name)))
}

fn replace_constant(to: &Declarations, target: &str, value: Dynamic) -> Fallible<()> {
    let mut manifest = to.manifest()?;
    let (file, symbol) = find(to, target)?;
    ensure!(symbol.function().is_none(), "`{target}` is a function. Use `wrap`.");
    let replacement = (data::freeze(value)?, to.place());
    if let Some((_, earlier)) = change_constant(to, file, symbol, |constant| constant.replacement.replace(replacement))
    {
        return Err(format!("`{target}` is already replaced at {earlier}. To build on that value, use `wrap`.").into());
    }
    to.note(&mut manifest, Verb::Replaces, target.to_owned());
    Ok(())
}

fn change_constant<T>(
    to: &Declarations,
    file: usize,
    symbol: &Symbol,
    change: impl FnOnce(&mut NewConstant) -> T,
) -> T {
    let untouched = NewConstant { file, is_literal: symbol.is_literal(), ..NewConstant::default() };
    change(to.rewiring.borrow_mut().constants.entry(symbol.linked.clone()).or_insert(untouched))
}

fn wrap_hook(to: &Declarations, name: &str, wrapper: &FnPtr) -> Fallible<()> {
    let mut manifest = to.manifest()?;
    let hook = manifest.hooks.get(name).ok_or_else(|| declare::unknown_hook(name, &manifest))?;
    let wrapper = keep(to, wrapper, format!("original, {}", hook.parameters).trim_end_matches([',', ' ']))?;
    to.rewiring.borrow_mut().hooks.entry(name.to_owned()).or_default().push(wrapper);
    to.note(&mut manifest, Verb::Wraps, format!("hook {name}"));
    Ok(())
}

fn wrap_command(to: &Declarations, name: &str, wrapper: &FnPtr) -> Fallible<()> {
    let position = command::find(to, name)?;
    let mut manifest = to.manifest()?;
    let is_engines = matches!(manifest.commands[position].action, Action::BuiltIn(_));
    ensure!(!is_engines, "`{name}` is the engine's, and cannot be wrapped.");
    to.index.unchecked_handler(wrapper)?;
    let codes = to.index.definitions(wrapper.fn_name()).into_iter().filter(|code| !code.needs_receiver());
    let wanted = manifest.commands[position].arguments.len() + ["original", "game"].len();
    let kept = codes.min_by_key(|code| code.arity() != wanted).map(|code| Wrapper { code, place: to.place() });
    to.rewiring.borrow_mut().commands.entry(name.to_owned()).or_default().extend(kept);
    to.note(&mut manifest, Verb::Wraps, format!("command {name}"));
    Ok(())
}

fn keep(to: &Declarations, wrapper: &FnPtr, parameters: &str) -> Fallible<Wrapper> {
    to.index.handler(wrapper, parameters)?;
    let code = to.index.callable(wrapper.fn_name(), parameters.split(',').count());
    Ok(Wrapper { code: code.ok_or("a wrapper must be a script's function.")?, place: to.place() })
}

/// The file that a target names, and the function or constant in it.
fn find<'a>(to: &'a Declarations, target: &str) -> Fallible<(usize, &'a Symbol)> {
    let Some((path, name)) = target.rsplit_once("::") else {
        let hint = elsewhere(to, target).unwrap_or_else(|| " Write it as in \"rules/market::price\".".into());
        return Err(format!("`{target}` names no file.{hint}").into());
    };
    let file = find_file(to, path, name)?;
    let definitions = &to.symbols.file(file).ok_or("its file has a fault.")?.definitions;
    let Some(symbol) = definitions.get(name) else {
        let offered = definitions.iter().filter(|(_, symbol)| is_public(symbol)).map(|(name, _)| name.as_str());
        let hint = elsewhere(to, name).unwrap_or_else(|| did_you_mean(name, offered));
        return Err(format!("`{path}` defines no `{name}`.{hint}").into());
    };
    ensure!(is_public(symbol), "`{name}` is private to `{path}`. Wrap a function that calls it.");
    Ok((file, symbol))
}

fn is_public(symbol: &Symbol) -> bool {
    symbol.function().is_none_or(|function| function.is_public)
}

fn find_file(to: &Declarations, path: &str, name: &str) -> Result<usize, String> {
    let script = imports::find(&to.sources, &to.packages, &to.index.files[to.file()].root, path);
    let file = script.ok().and_then(|script| to.index.files.iter().position(|loaded| loaded.path == script.path));
    file.ok_or_else(|| {
        let paths = import_paths(to);
        let hint =
            elsewhere(to, name).unwrap_or_else(|| did_you_mean(path, paths.iter().map(|(_, path)| path.as_str())));
        format!("neither the game nor a mod that this one requires imports a file `{path}`.{hint}")
    })
}

/// Suggests another file that defines the name.
fn elsewhere(to: &Declarations, name: &str) -> Option<String> {
    let defines =
        |file: usize| to.symbols.file(file).and_then(|names| names.definitions.get(name)).is_some_and(is_public);
    let (_, path) = import_paths(to).into_iter().find(|&(file, _)| defines(file))?;
    Some(format!(" Did you mean `{path}::{name}`?"))
}

/// The shortest path by which the running file could import each file that it can reach.
fn import_paths(to: &Declarations) -> Vec<(usize, String)> {
    let from = &to.index.files[to.file()].root;
    let shortest = |(file, script): (usize, &Script)| {
        let full = script.path.trim_end_matches(".rhai");
        let mut tails = full.rmatch_indices('/').map(|(slash, _)| &full[slash + 1..]).chain([full]);
        let leads_there = |tail: &&str| {
            imports::find(&to.sources, &to.packages, from, tail).is_ok_and(|found| found.path == script.path)
        };
        Some((file, tails.find(leads_there)?.to_owned()))
    };
    to.index.files.iter().enumerate().filter_map(shortest).collect()
}

//! Registering functions together with their documentation, from which the reference is generated.

use rhai::{FuncRegistration, Module, NativeCallContext, RhaiNativeFunc, Variant};

/// Stands first in the parameters of a function that calls back into scripts.
pub type Call<'a> = NativeCallContext<'a>;

/// When the functions of a section are meant to be called.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum When {
    /// At the top level of a file.
    Loading,
    /// In a command or a hook.
    Playing,
}

pub struct Section {
    pub title: &'static str,
    pub when: When,
    pub introduction: &'static str,
    pub example: &'static str,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    pub signatures: Vec<&'static str>,
    pub description: &'static str,
}

#[derive(Default)]
pub struct Api {
    pub module: Module,
    pub sections: Vec<Section>,
}

impl Api {
    pub fn section(&mut self, title: &'static str, when: When, introduction: &'static str, example: &'static str) {
        self.sections.push(Section { title, when, introduction, example, entries: Vec::new() });
    }

    /// Registers a function under the name in its signature, which has one of these forms:
    /// `say(text: string)`, `Dice.pick(items: array) -> any`, `Game.round -> int`, `Game.mode = string`,
    /// `Grid[square: int] -> int`, `Grid[square: int] = int`, `Grid + Grid -> Grid`.
    pub fn add<A: 'static, const N: usize, const X: bool, R: Variant + Clone, const F: bool>(
        &mut self,
        signature: &'static str,
        description: &'static str,
        function: impl RhaiNativeFunc<A, N, X, R, F> + 'static,
    ) {
        self.describe(&[], description);
        self.also(signature, function);
    }

    /// Registers another form of the last entry.
    pub fn also<A: 'static, const N: usize, const X: bool, R: Variant + Clone, const F: bool>(
        &mut self,
        signature: &'static str,
        function: impl RhaiNativeFunc<A, N, X, R, F> + 'static,
    ) {
        if let Some(entry) = self.sections.last_mut().and_then(|section| section.entries.last_mut()) {
            entry.signatures.push(signature);
        }
        registration(signature).set_into_module(&mut self.module, function);
    }

    /// Documents something that is registered in another way.
    pub fn describe(&mut self, signatures: &[&'static str], description: &'static str) {
        if let Some(section) = self.sections.last_mut() {
            section.entries.push(Entry { signatures: signatures.to_vec(), description });
        }
    }

    /// Gives a Rust type the name that scripts and messages know it by.
    pub fn name_type<T>(&mut self, name: &str) {
        self.module.set_custom_type::<T>(name);
    }
}

fn registration(signature: &str) -> FuncRegistration {
    let head = signature.split(" -> ").next().unwrap_or(signature);
    let member = |text: &str| text.rsplit('.').next().unwrap_or(text).to_owned();
    match (head.split_once('('), head.split_once(" = "), head.split(' ').nth(1)) {
        (Some((name, _)), ..) => FuncRegistration::new(member(name)),
        (_, Some(_), _) if head.contains('[') => FuncRegistration::new_index_setter(),
        _ if head.contains('[') => FuncRegistration::new_index_getter(),
        // Rhai writes a property back after any call on it, even on a constant; setters check for themselves.
        (_, Some((name, _)), _) => FuncRegistration::new_setter(member(name)).with_purity(true),
        (.., Some(operator)) => FuncRegistration::new(operator),
        _ => FuncRegistration::new_getter(member(head)),
    }
}

//! All that the names of one file are looked up in.

use rhai::ImmutableString;

use super::built_ins::BuiltIns;
use super::mistakes::{Among, Slip};
use super::symbols::{Names, Symbols};
use crate::script::suggest::did_you_mean;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub file: usize,
    pub is_in_mod: bool,
    pub names: &'a Names,
    pub symbols: &'a Symbols,
    pub built_ins: &'a BuiltIns,
}

impl<'a> Context<'a> {
    /// The names of another file, or else of this one.
    pub fn names_of(&self, file: Option<usize>) -> Option<&'a Names> {
        file.map_or(Some(self.names), |file| self.symbols.file(file))
    }

    /// A sentence to end a message with. `variables` are all that the file declares.
    pub fn hint(&self, Slip { word, among }: &Slip, variables: &[ImmutableString]) -> String {
        let own = |is_function: bool| {
            let wanted =
                self.names.definitions.iter().filter(move |(_, symbol)| symbol.function().is_some() == is_function);
            wanted.map(|(name, _)| name)
        };
        match *among {
            Among::Functions => did_you_mean(word, texts(own(true)).chain(self.built_ins.names())),
            Among::Variables => {
                match did_you_mean(word, texts(own(false).chain(variables).filter(|name| *name != word))) {
                    hint if hint.is_empty() => {
                        " A function sees only its parameters, its own variables and constants.".into()
                    }
                    hint => hint,
                }
            }
            Among::Aliases(file) => {
                did_you_mean(word, texts(self.names_of(file).into_iter().flat_map(|names| names.aliases.keys())))
            }
            Among::Definitions(file) => {
                let offered = |names: &'a Names| names.definitions.keys().chain(names.exports.keys());
                did_you_mean(word, texts(self.names_of(file).into_iter().flat_map(offered)))
            }
        }
    }
}

fn texts<'a>(names: impl Iterator<Item = &'a ImmutableString>) -> impl Iterator<Item = &'a str> {
    names.map(ImmutableString::as_str)
}

//! Every name that a program could give to something, under any of its themes.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rhai::Token;

use crate::kernel::value::Value;
use crate::script::Rules;
use crate::script::manifest::{HOOKS, Manifest};
use crate::shell::command_line::sections;
use crate::tools::reading::Reading;

/// The properties of Rhai's own types.
const LANGUAGE: &str = "len is_empty bytes chars name is_anonymous tag bits start end is_inclusive \
                        is_exclusive is_zero is_odd is_even floor ceiling round int fraction is_nan is_finite \
                        is_infinite message line position source error";

type Names = BTreeSet<String>;

#[derive(Default)]
pub struct Vocabulary {
    /// Each with its attributes.
    pub kinds: BTreeMap<String, Names>,
    pub events: Names,
    pub options: Names,
    /// The properties of every `Game`, layers among them, and of every `Entity`.
    pub of_game: Names,
    pub of_entity: Names,
    /// Attributes, and the keys that scripts and themes spell out.
    pub declared: Names,
    /// Keys that a script asks after before it reads them, and constants that a mod may change.
    pub optional: Names,
    /// The scripts' own functions and keys, which may stand in for the API's functions.
    pub callable: Names,
    /// Words that could become keys.
    mentioned: Names,
    /// Pieces of text, such as `_lost`, from which keys may be put together.
    fragments: Names,
    /// The files that are handed a save's data, whose keys are the format's and those of older rules.
    pub migrating_files: Names,
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').map(str::to_owned)
}

impl Vocabulary {
    pub fn new(themed: &[Rc<Rules>], scripts: &[Reading]) -> Self {
        let mut all = Self::default();
        all.add_api();
        for rules in themed {
            all.add_manifest(&rules.manifest);
            all.add_theme(&rules.theme);
        }
        for script in scripts {
            (0..script.len()).for_each(|index| all.add_token(script, index));
        }
        all.declared.extend(all.kinds.values().flatten().chain(&all.options).cloned());
        all
    }

    pub fn could_have(&self, property: &str) -> bool {
        let is_part = |fragment: &String| property.contains(fragment.as_str());
        [&self.declared, &self.mentioned, &self.of_game, &self.of_entity].iter().any(|names| names.contains(property))
            || self.fragments.iter().any(is_part)
    }

    fn add_api(&mut self) {
        self.mentioned.extend(words(LANGUAGE));
        let mut texts = HOOKS.map(|(.., purpose)| purpose).to_vec();
        let sections = sections();
        texts.extend(sections.iter().map(|section| section.introduction));
        for entry in sections.iter().flat_map(|section| &section.entries) {
            texts.push(entry.description);
            for signature in entry.signatures.iter().filter(|signature| !signature.contains('(')) {
                match signature.split(' ').next().and_then(|head| head.split_once('.')) {
                    Some(("Game", name)) => self.of_game.insert(name.into()),
                    Some(("Entity", name)) => self.of_entity.insert(name.into()),
                    other => other.is_some_and(|(_, name)| self.mentioned.insert(name.into())),
                };
            }
        }
        // The keys of the maps that the API hands out are known only from their descriptions.
        self.mentioned.extend(texts.iter().flat_map(|text| text.split('`').skip(1).step_by(2)).flat_map(words));
    }

    fn add_manifest(&mut self, manifest: &Manifest) {
        for kind in &manifest.schema.kinds {
            let attributes = kind.attributes().iter().map(|attribute| attribute.name.clone());
            self.kinds.entry(kind.name.clone()).or_default().extend(attributes);
        }
        self.events.extend(manifest.hooks.keys().cloned());
        self.options.extend(manifest.options.iter().map(|option| option.name.clone()));
        self.options.extend(manifest.options.iter().filter_map(|option| option.own_name()));
        self.of_game.extend(manifest.schema.layers.iter().map(|layer| layer.name.clone()));
        let of_mods =
            manifest.mods.iter().flat_map(|own| own.migrations.iter().map(|step| &step.1).chain(&own.removal));
        let migrations = of_mods.chain(manifest.handlers("migrate"));
        self.migrating_files.extend(migrations.map(|handler| handler.place.file.clone()));
    }

    /// A declaration counts even if none of these themes makes it run.
    fn add_declaration(&mut self, script: &Reading, callee: usize, function: &str) {
        let Some(name) = script.literal_argument(callee).filter(|_| !script.follows_dot(callee)) else { return };
        match function {
            "kind" | "add_attributes" => {
                let attributes = script.keys_of_argument(callee, 1).map(|(_, key)| key.to_owned());
                self.kinds.entry(name.into()).or_default().extend(attributes);
            }
            "event" => drop(self.events.insert(name.into())),
            "option" => drop(self.options.insert(name.into())),
            "layer" => drop(self.of_game.insert(name.into())),
            _ => {}
        }
    }

    fn add_theme(&mut self, value: &Value) {
        match value {
            Value::Text(text) => self.add_text(text),
            Value::List(items) => items.iter().for_each(|item| self.add_theme(item)),
            Value::Map(entries) => {
                self.declared.extend(entries.keys().cloned());
                entries.values().for_each(|item| self.add_theme(item));
            }
            _ => {}
        }
    }

    fn add_text(&mut self, text: &str) {
        self.mentioned.extend([text.to_owned(), text.to_lowercase().replace([' ', '-'], "_")]);
    }

    fn add_token(&mut self, script: &Reading, index: usize) {
        match (script.token(index), script.token(index + 1)) {
            (Token::Identifier(name), Token::Colon) => self.add_key(name),
            (Token::Identifier(name), Token::Equals) if script.follows_dot(index) => self.add_key(name),
            (Token::Identifier(name), Token::LeftParen) => self.add_declaration(script, index, name),
            (Token::Fn, Token::Identifier(name)) => drop(self.callable.insert(name.to_string())),
            (Token::StringConstant(text) | Token::InterpolatedString(text), _) => self.add_string(script, index, text),
            _ => {}
        }
    }

    fn add_key(&mut self, name: &str) {
        self.declared.insert(name.into());
        self.callable.insert(name.into());
    }

    fn add_string(&mut self, script: &Reading, index: usize, text: &str) {
        self.add_text(text);
        let is_argument_of = |name| script.is_name(index.wrapping_sub(2), name);
        if is_argument_of("get")
            || is_argument_of("contains")
            || matches!(script.token(index + 1), Token::In | Token::NotIn)
        {
            self.optional.insert(text.into());
        }
        self.optional.extend(text.rsplit_once("::").map(|(_, constant)| constant.to_owned()));
        if script.is_name(index + 2, "split") {
            self.mentioned.extend(words(text));
        }
        if text.len() > 1 && (text.starts_with('_') || text.ends_with('_')) {
            self.fragments.insert(text.into());
        }
    }
}

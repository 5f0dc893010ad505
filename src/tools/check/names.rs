//! Judges one literal name: a kind, an attribute, a property, an event or a theme's key.

use std::collections::BTreeSet;

use super::guess::Guess;
use super::vocabulary::Vocabulary;
use crate::kernel::value::Value;
use crate::script::suggest::did_you_mean;

pub struct Complaint {
    pub message: String,
    /// Whether the name could yet be right, as a key that is made while the game runs.
    pub is_doubtful: bool,
}

pub type Judged<T> = Result<T, Complaint>;

fn wrong<'n, T>(message: String, name: &str, known: impl IntoIterator<Item = &'n str>) -> Judged<T> {
    Err(Complaint { message: message + did_you_mean(name, known).as_str(), is_doubtful: false })
}

fn each(names: &BTreeSet<String>) -> impl Iterator<Item = &str> {
    names.iter().map(String::as_str)
}

pub struct Names<'a> {
    pub vocabulary: &'a Vocabulary,
}

impl<'a> Names<'a> {
    pub fn kind(&self, name: &str) -> Judged<&'a str> {
        let kinds = || self.vocabulary.kinds.keys().map(String::as_str);
        kinds()
            .find(|&kind| kind == name)
            .map_or_else(|| wrong(format!("there is no kind `{name}`."), name, kinds()), Ok)
    }

    pub fn event(&self, name: &str) -> Judged<()> {
        let events = &self.vocabulary.events;
        if events.contains(name) { Ok(()) } else { wrong(format!("there is no event `{name}`."), name, each(events)) }
    }

    /// An attribute of this kind, or else of any.
    pub fn attribute(&self, kind: Option<&str>, name: &str) -> Judged<()> {
        let kinds = || self.vocabulary.kinds.iter().filter(move |(own, _)| kind.is_none_or(|kind| kind == *own));
        let known = || kinds().flat_map(|(_, attributes)| each(attributes)).chain(each(&self.vocabulary.of_entity));
        match kind {
            _ if known().any(|known| known == name) => Ok(()),
            Some(kind) => wrong(format!("a {kind} has no attribute `{name}`."), name, known()),
            None => wrong(format!("no kind has an attribute `{name}`."), name, known()),
        }
    }

    /// What `owner.name` holds.
    pub fn property(&self, owner: &Guess<'a>, name: &str) -> Judged<Guess<'a>> {
        let Vocabulary { of_game, options, optional, .. } = self.vocabulary;
        match owner {
            Guess::Game if name == "options" => Ok(Guess::Options),
            Guess::Game if name == "view" => Ok(Guess::Game),
            Guess::Game if of_game.contains(name) => Ok(Guess::Unknown),
            Guess::Game => wrong(format!("the game has no property or layer `{name}`."), name, each(of_game)),
            Guess::Options if options.contains(name) || optional.contains(name) => Ok(Guess::Unknown),
            Guess::Options => wrong(format!("there is no option `{name}`."), name, each(options)),
            Guess::Entity(kind) => self.attribute(Some(kind), name).map(|()| Guess::Unknown),
            Guess::Theme(values) if values.iter().all(|value| matches!(value, Value::Map(_))) => {
                self.theme_entry(values, name)
            }
            _ => self.any_property(name).map(|()| Guess::Unknown),
        }
    }

    fn theme_entry(&self, maps: &[&'a Value], key: &str) -> Judged<Guess<'a>> {
        let entries = || maps.iter().filter_map(|map| map.get(key));
        if entries().next().is_some() || self.vocabulary.optional.contains(key) {
            return Ok(Guess::in_themes(entries()));
        }
        let known = maps.iter().filter_map(|map| if let Value::Map(entries) = map { Some(entries) } else { None });
        wrong(format!("no theme has `{key}` here."), key, known.flat_map(|entries| entries.keys()).map(String::as_str))
    }

    fn any_property(&self, name: &str) -> Judged<()> {
        let Vocabulary { declared, of_entity, .. } = self.vocabulary;
        if self.vocabulary.could_have(name) {
            return Ok(());
        }
        let hint = did_you_mean(name, each(declared).chain(each(of_entity)));
        let message = format!("no kind, theme, store or map has a property `{name}`.{hint}");
        Err(Complaint { message, is_doubtful: hint.is_empty() || !self.vocabulary.migrating_files.is_empty() })
    }
}

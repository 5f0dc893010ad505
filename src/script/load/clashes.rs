//! Finds commands that want the same word in the same mode.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::script::manifest::Command;

/// A word that a command takes in one mode, or else in all.
type Claim<'a> = (&'a str, Option<&'a str>);

/// The first command to take each word.
#[derive(Default)]
struct Owners<'a> {
    by_claim: FxHashMap<Claim<'a>, &'a Command>,
    in_any_mode: FxHashMap<&'a str, &'a Command>,
}

impl<'a> Owners<'a> {
    fn of(&self, (word, mode): Claim<'a>) -> Option<&'a Command> {
        match mode {
            None => self.in_any_mode.get(word).copied(),
            Some(_) => self.by_claim.get(&(word, None)).or(self.by_claim.get(&(word, mode))).copied(),
        }
    }

    fn add(&mut self, claims: &[Claim<'a>], command: &'a Command) {
        for &claim in claims {
            self.by_claim.entry(claim).or_insert(command);
            self.in_any_mode.entry(claim.0).or_insert(command);
        }
    }
}

pub struct Clashes<'a> {
    modes: &'a FxHashSet<&'a str>,
    names: Owners<'a>,
    shorts: Owners<'a>,
}

impl<'a> Clashes<'a> {
    pub fn new(modes: &'a FxHashSet<&'a str>) -> Self {
        Self { modes, names: Owners::default(), shorts: Owners::default() }
    }

    /// Adds a command, and returns a message for each earlier one that it clashes with.
    pub fn add(&mut self, command: &'a Command) -> Vec<String> {
        let names = self.claims(command, &command.name, None);
        let shorts = command.shorts.iter().flat_map(|(short, only)| self.claims(command, short, only.as_deref()));
        let shorts: Vec<Claim> = shorts.collect();
        let same_name = names.iter().filter_map(|&claim| self.names.of(claim));
        let taken = |&claim: &Claim<'a>| Some((self.shorts.of(claim)?, claim.0));
        // Within a layer, a full name may be another command's short form.
        let name_taken = names.iter().filter_map(taken).filter(|(earlier, _)| command.layer > earlier.layer);
        let short_taken = shorts.iter().filter_map(taken).chain(name_taken);
        let clashes = same_name
            .map(|earlier| (earlier, declared_twice(earlier)))
            .chain(short_taken.map(|(earlier, word)| (earlier, already_short(earlier, word))));
        let mut seen = FxHashSet::default();
        let messages =
            clashes.filter_map(|(earlier, message)| seen.insert(std::ptr::from_ref(earlier)).then_some(message));
        let messages = messages.collect();
        self.names.add(&names, command);
        self.shorts.add(&shorts, command);
        messages
    }

    fn claims(&self, command: &'a Command, word: &'a str, only: Option<&'a str>) -> Vec<Claim<'a>> {
        let modes: Vec<&str> = match only {
            None if command.modes.is_empty() => return vec![(word, None)],
            None => command.modes.iter().map(String::as_str).collect(),
            Some(mode) => command.works_in(mode).then_some(mode).into_iter().collect(),
        };
        modes.into_iter().filter(|mode| self.modes.contains(mode)).map(|mode| (word, Some(mode))).collect()
    }
}

fn declared_twice(Command { name, place, .. }: &Command) -> String {
    match place {
        None => format!("`{name}` is one of the engine's commands. Choose another name."),
        Some(place) => format!("`{name}` is already declared at {place}. To replace it, use `replace_command`."),
    }
}

fn already_short(Command { name, place, .. }: &Command, word: &str) -> String {
    let declared = place.as_ref().map_or("by the engine".to_owned(), |place| format!("at {place}"));
    format!("`{word}` is already the short form of `{name}`, declared {declared}.")
}
